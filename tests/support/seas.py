"""Made-up tables, and moves sailed on them one leg at a time, for tests and benchmarks of the geometry."""

import math

import numpy as np
import shapely

from engine.base.units import PACE_MM
from engine.measuring import Arcs, Scene, outline_points
from engine.movement import Allowance
from engine.table import Footprint, Marker, Mat, Piece, Table, Terrain
from engine.table.pose import Pose
from engine.table.references import standard_references

MAT = Mat(width_mm=1524, height_mm=1067)
OVAL = Footprint(shape="ellipse", length_mm=100, width_mm=50)
BOX = Footprint(shape="rectangle", length_mm=100, width_mm=50)
STADIUM = Footprint(shape="stadium", length_mm=90, width_mm=40)
CATAMARAN = Footprint(
    shape="polygon",
    outline_mm=((-25, -45), (25, -45), (25, 45), (12, 45), (12, 15), (-12, 15), (-12, 45), (-25, 45)),
)
FOOTPRINTS = (OVAL, BOX, STADIUM, CATAMARAN)


def at(x, y, heading=0.0, **doubts):
    return Pose(x_mm=x, y_mm=y, heading_deg=heading, **doubts)


def ship(name, pose, base=BOX, **fields):
    return Piece(name=name, base=base, **{"side": name} | fields), pose


def rock(name, west, south, east, north):
    return Terrain(name=name, outline_mm=((west, south), (east, south), (east, north), (west, north)))


def sea(*things, mat=MAT, **options):
    ships = [thing for thing in things if isinstance(thing, tuple)]
    terrain = tuple(thing for thing in things if isinstance(thing, Terrain))
    table = Table(mat=mat, pieces=tuple(piece for piece, _ in ships), terrain=terrain)
    return Scene(table, {piece.name: pose for piece, pose in ships}, **options)


def footing(footprint, pose):
    return shapely.Polygon([pose.to_mat(ahead, aside) for aside, ahead in outline_points(footprint, 0.02)])


def random_sea(chance, ships, islands, mat=MAT, footprints=FOOTPRINTS, **doubts):
    """Ships of two sides among ragged islands, with nothing overlapping."""
    things, taken = [], []
    while len(things) < ships + islands:
        x, y = chance.uniform(70, mat.width_mm - 70), chance.uniform(70, mat.height_mm - 70)
        if len(things) < islands:
            radii = [chance.uniform(20, 65) for _ in range(10)]
            ring = [
                (x + r * math.cos(n * math.tau / 10), y + r * math.sin(n * math.tau / 10))
                for n, r in enumerate(radii)
            ]
            thing, shape = (
                Terrain(name=f"island {len(things)}", outline_mm=tuple(ring)),
                shapely.Polygon(ring),
            )
        else:
            base, pose = chance.choice(footprints), at(x, y, chance.uniform(0, 360), **doubts)
            side = ("red", "blue")[len(things) % 2]
            thing, shape = ship(f"ship {len(things) - islands}", pose, base, side=side), footing(base, pose)
        if not shapely.dwithin(shape, taken, 0.1).any():
            things.append(thing)
            taken.append(shape)
    return sea(*things, mat=mat)


def with_markers(table):
    """The same table with references, and a marker at each end of each piece."""
    pieces = []
    for number, piece in enumerate(table.pieces):
        reach = piece.base.extent_mm[0] / 2 + 13
        ends = enumerate((-reach, reach), start=10 + 2 * number)
        pieces.append(piece.but(markers=tuple(Marker(id=n, size_mm=18, forward_mm=mm) for n, mm in ends)))
    return table.but(references=standard_references(table.mat), pieces=tuple(pieces))


def sail(pose, *legs):
    """Each pose on the way, for legs of (run, then turn)."""
    poses = [pose]
    for run, turn in legs:
        poses.append(at(*poses[-1].to_mat(run), poses[-1].heading_deg))
        poses.append(poses[-1].but(heading_deg=poses[-1].heading_deg + turn))
    return poses


def random_allowance(chance):
    return Allowance(
        most_mm=chance.randint(6, 16) * PACE_MM,
        least_mm=chance.choice((0, 0, 2, 4)) * PACE_MM,
        run_mm=chance.randint(2, 5) * PACE_MM,
        free_turns=chance.choice((0, 0, 0, 1)),
    )


def random_legs(chance, allowance, most_turns=99):
    """Legs that keep the rules, often at their very limits."""
    left = chance.choice((allowance.most_mm, chance.uniform(allowance.least_mm, allowance.most_mm)))
    legs, free = [], allowance.free_turns
    while len(legs) < most_turns:
        run = allowance.run_mm + chance.choice((0, chance.uniform(0, 80)))
        if free and chance.random() < 0.5:
            run, free = chance.choice((0, chance.uniform(0, allowance.run_mm))), free - 1
        if run > left:
            break
        left -= run
        legs.append((run, allowance.turn_deg * chance.choice((-1, 1, chance.uniform(-1, 1)))))
    return [*legs, (left, 0)]


def keeps_clear(scene, name, poses):
    """Whether a base stays on the mat and off everything else, tried every 2 mm."""
    base = scene.piece(name).base
    others = shapely.union_all([scene.base(other) for other in scene.names if other != name])
    mat = shapely.box(0, 0, scene.table.mat.width_mm, scene.table.mat.height_mm)
    closed = others.union(mat.exterior)
    shapely.prepare(closed)
    for start, end in zip(poses[::2], poses[1::2], strict=False):
        ring = shapely.get_coordinates(footing(base, start))
        steps = int(math.dist(start.point, end.point) / 2) + 1
        east, north = (end.x_mm - start.x_mm) / steps, (end.y_mm - start.y_mm) / steps
        if shapely.intersects(
            closed, shapely.polygons(ring + np.arange(steps + 1)[:, None, None] * (east, north))
        ).any():
            return False
    return True


def as_seen(chance, scene):
    """The scene with each pose off by a normal error that has the 95% bounds which it claims."""
    poses = {
        name: pose.but(
            x_mm=chance.gauss(pose.x_mm, pose.uncertainty_mm / 2.448),
            y_mm=chance.gauss(pose.y_mm, pose.uncertainty_mm / 2.448),
            heading_deg=chance.gauss(pose.heading_deg, pose.uncertainty_deg / 1.96),
        )
        for name, pose in scene.poses.items()
    }
    return Scene(scene.table, poses, scene.rules)


def near_a_boundary(chance, scene, firer, target, call, within_mm=2.0, apart_mm=(130, 450)):
    """The target's pose, moved to within a hair of where one ruling changes."""
    origin, heading = scene.poses[firer], chance.uniform(0, 360)
    off = chance.uniform(-within_mm, within_mm)

    def placed(bearing, distance):
        x, y = origin.but(heading_deg=bearing).to_mat(distance)
        return scene.poses[target].but(x_mm=x, y_mm=y, heading_deg=heading)

    if call == "arc":
        distance, arcs = chance.uniform(*apart_mm), Arcs.of(scene.piece(firer), origin, scene.rules)
        start, bearing = chance.choice((*arcs.edges("starboard"), *arcs.edges("port")))
        x, y = at(*start, bearing).to_mat(distance, off)
        return scene.poses[target].but(x_mm=x, y_mm=y, heading_deg=heading)
    gap = scene.rules.contact_mm if call == "contact" else chance.choice(scene.rules.band_limits_mm)
    gap, bearing = max(gap + off, 0.01), chance.uniform(0, 360)
    distance = gap + 150
    for _ in range(6):
        poses = {firer: origin, target: placed(bearing, distance)}
        distance -= Scene(scene.table, poses).gap_mm(firer, target) - gap
    return placed(bearing, distance)


def wrong_unflagged(truth, seen):
    calls = ("band", "contact", "arc", "enfilade", "sight")
    return [
        call for call in calls if getattr(truth, call) != getattr(seen, call) and call not in seen.close_calls
    ]
