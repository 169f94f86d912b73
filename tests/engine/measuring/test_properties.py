"""Random crowded tables, held against their own mirror images and against brute force."""

from random import Random

import numpy as np
import pytest
import shapely

from engine.measuring import Scene
from engine.measuring.convex import convex_parts
from engine.table import Mat
from tests.support.seas import FOOTPRINTS, at, random_sea, sea, ship

SMALL = Mat(width_mm=560, height_mm=480)
SEEDS = range(8)


def crowded(seed):
    return random_sea(Random(seed), ships=6, islands=2, mat=SMALL)


def mapped(scene, point_to, heading_to):
    terrain = tuple(t.but(outline_mm=tuple(map(point_to, t.outline_mm))) for t in scene.table.terrain)
    poses = {
        name: at(*point_to(pose.point), heading_to(pose.heading_deg)) for name, pose in scene.poses.items()
    }
    return Scene(scene.table.but(terrain=terrain), poses)


def rulings(scene):
    measured = [scene.measure(*pair) for pair in scene.opposing_pairs()]
    return [m.range_mm for m in measured], [(m.arc, m.band, m.contact, m.enfilade, m.sight) for m in measured]


def assert_same_when_turned(scene, frame):
    ranges, verdicts = rulings(
        mapped(scene, lambda p: frame.to_mat(p[1], p[0]), lambda h: h + frame.heading_deg)
    )
    assert (pytest.approx(ranges), verdicts) == rulings(scene)


@pytest.mark.parametrize("seed", SEEDS)
def test_turning_and_shifting_the_table_changes_no_ruling(seed):
    assert_same_when_turned(crowded(seed), at(1000 - 300 * seed, 71 * seed, 47.3 * seed + 5))


@pytest.mark.parametrize("seed", SEEDS)
def test_mirroring_swaps_port_and_starboard(seed):
    ranges, verdicts = rulings(mapped(crowded(seed), lambda p: (-p[0], p[1]), lambda h: -h))
    swap = {"port": "starboard", "starboard": "port"}
    assert (pytest.approx(ranges), [(swap.get(arc, arc), *rest) for arc, *rest in verdicts]) == rulings(
        crowded(seed)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_range_and_blocked_sight_are_symmetric(seed):
    scene = crowded(seed)
    for a, b in scene.opposing_pairs():
        there, back = scene.measure(a, b), scene.measure(b, a)
        assert (there.range_mm, there.sight == "blocked") == (back.range_mm, back.sight == "blocked")


@pytest.mark.parametrize("seed", SEEDS)
def test_parallel_hulls_in_ranks_are_no_special_case(seed):
    """On a grid, edges line up and hulls touch exactly, which is where rounding would show."""
    chance = Random(seed)
    cells = chance.sample([(50 * x, 100 * y) for x in range(5) for y in range(3)], 6)
    ships = [
        ship(str(n), at(*cell), chance.choice(FOOTPRINTS), side="ab"[n % 2]) for n, cell in enumerate(cells)
    ]
    assert_same_when_turned(sea(*ships), at(400, 300, 45 * seed + 17 * (seed % 2)))


def rim(polygon, step_mm):
    return shapely.get_coordinates(polygon.simplify(0.1).exterior.segmentize(step_mm))


def crossed(obstacles, starts, ends):
    shapely.prepare(obstacles)
    lines = np.stack(np.broadcast_arrays(starts[:, None], ends[None]), axis=2)
    return shapely.intersects(obstacles, shapely.linestrings(lines))


def test_m5_agrees_with_brute_force():
    """Sample lines can prove an opening but never its absence, so each ruling is checked from both sides."""
    seen = set()
    for scene in map(crowded, SEEDS):
        for firer, target in scene.opposing_pairs():
            sight = scene.measure(firer, target).sight
            seen.add(sight)
            obstacles = shapely.union_all([scene.hull(n) for n in scene.names if n not in (firer, target)])
            eyes, marks = rim(scene.hull(firer), 12), rim(scene.hull(target), 8)
            if sight == "blocked":
                assert crossed(obstacles.buffer(0.05), eyes, marks).all()
                continue
            lines = [shape.points for shape in scene.deciding_lines(firer, target) if shape.role == "sight"]
            eye, mark = map(shapely.Point, lines[0])
            assert max(scene.hull(firer).distance(eye), scene.hull(target).distance(mark)) < 1e-3
            if sight == "clear":
                assert not crossed(obstacles, np.array(lines[0][:1]), rim(scene.hull(target), 1)).any()
            else:
                assert not obstacles.intersects(shapely.LineString(lines[0]))
                assert crossed(obstacles.buffer(4), eyes, marks).any(axis=1).all()
    assert seen == {"clear", "masked", "blocked"}


@pytest.mark.parametrize("seed", SEEDS)
def test_m3_agrees_with_cutting_the_base_into_wedges(seed):
    scene = crowded(seed)
    scene = Scene(scene.table, scene.poses, scene.rules.but(end_arc_deg=(half := 20 + 8 * seed) * 2))
    spans = {
        "bow": (-half, half),
        "starboard": (half, 180 - half),
        "stern": (180 - half, 180 + half),
        "port": (half - 180, -half),
    }
    for firer, target in scene.opposing_pairs():
        pose, base, shares = scene.poses[firer], scene.base(target), {}
        for arc, span in spans.items():
            far = [pose.but(heading_deg=pose.heading_deg + b).to_mat(5000) for b in np.linspace(*span, 5)]
            shares[arc] = base.intersection(shapely.Polygon([pose.point, *far])).area / base.area
        assert scene.arcs(firer, target) == (next((arc for arc in shares if shares[arc] > 0.5), "split"),)
        in_order = [shares[arc] for arc in scene.arcs_by_share(firer, target)]
        assert in_order == pytest.approx(sorted(in_order, reverse=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_convex_parts_are_convex_and_make_up_the_whole(seed):
    for island in crowded(seed).terrain.values():
        parts = convex_parts(island)
        assert sum(part.convex_hull.area for part in parts) == pytest.approx(island.area)
        assert shapely.union_all(parts).symmetric_difference(island).area < 1e-6
