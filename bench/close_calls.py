"""Wrong calls and close calls on rendered frames, from a survey through the tracker to the ruling."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle
from random import Random
from typing import get_args

import click
import cv2
import numpy as np
import shapely

from engine.measuring import Scene
from engine.table import ArcsFrom, CameraMount, Footprint, Table
from engine.table.pose import Pose
from tests.support.scenes import cast_shadows
from tests.support.seas import BOX, MAT, OVAL, at, near_a_boundary, sea, ship, with_markers, wrong_unflagged
from vision.simulated import Paper, Quiver, Rig, SimulatedTable, SurveySheet
from vision.survey import Survey
from vision.tracker import Tracker

PAIRS = [(f"red {number}", f"blue {number}") for number in range(8)]
CALLS = ("band", "contact", "arc", "enfilade", "sight")
HULL = Footprint(shape="ellipse", length_mm=88, width_mm=30)
PLAY_AREA = shapely.box(100, 100, MAT.width_mm - 100, MAT.height_mm - 100)
PLACEMENTS_AN_EVENING = 200


def make_table(arcs_from: ArcsFrom) -> Table:
    names = [name for pair in PAIRS for name in pair]
    bases = cycle((OVAL, OVAL, BOX))
    ships = (ship(n, at(0, 0), next(bases), hull=HULL, side=n.split()[0], arcs_from=arcs_from) for n in names)
    table = with_markers(sea(*ships).table)
    pieces = [
        piece.but(markers=(piece.markers[0].but(forward_mm=0, height_mm=95),)) if n % 5 == 0 else piece
        for n, piece in enumerate(table.pieces)
    ]
    return table.but(pieces=tuple(pieces))


def surveyed(table: Table, seed: int, mild: float) -> tuple[SimulatedTable, Tracker]:
    """A camera hung askew over references that were laid by tape, and nine pictures of the sheet.

    `mild` is the strength of an ordinary evening's faults: 1, or 0 for perfect paper.
    """
    chance = Random(seed)

    def up_to(most: float, least: float = 0.0) -> float:
        return mild * chance.uniform(least, most)

    rig = Rig.over(MAT, tilt_deg=chance.uniform(-5, 5), roll_deg=chance.uniform(-1, 1))
    table = table.but(camera=CameraMount(height_mm=round(rig.height_mm + chance.uniform(-5, 5))))
    simulated, survey = SimulatedTable(table, rig=rig, seed=seed), Survey(table)
    simulated.scatter_references(table.reference_tolerance_mm)
    scale, stretch = 1 + up_to(0.0005, -0.0005), 1 + up_to(0.002, -0.002)
    for east in (0.18, 0.5, 0.82):
        for north in (0.25, 0.5, 0.75):
            pose = at(east * MAT.width_mm, north * MAT.height_mm, chance.uniform(0, 360))
            simulated.put("sheet", SurveySheet(pose, scale, stretch))
            survey.add(simulated.render(), live=False)
    simulated.take("sheet")
    simulated.rig = rig.zoomed(1 + up_to(0.005, -0.005))
    scale, lift_mm = 1 + up_to(0.002, -0.002) - 0.03 * mild * (seed % 5 == 0), up_to(0.5)
    for piece in table.pieces:
        paper = Paper(scale, lift_mm + up_to(0.3), up_to(1.0), up_to(3.0), margin_cells=1 - up_to(0.4))
        simulated.reprint(paper, piece.name)
    return simulated, Tracker(table, survey.calibration())


def anywhere(chance: Random) -> Pose:
    return at(chance.uniform(0, MAT.width_mm), chance.uniform(0, MAT.height_mm), chance.uniform(0, 360))


def laid_out(table: Table, chance: Random, calls: Iterator[str] | None) -> Scene:
    """Each pair within a millimetre of the next kind of boundary, or else anywhere."""
    poses: dict[str, Pose] = {}
    taken: list[shapely.Geometry] = []
    for red, blue in PAIRS:
        call = next(calls) if calls else None
        while red not in poses:
            pair = {red: anywhere(chance), blue: anywhere(chance)}
            if call:
                pair[blue] = near_a_boundary(chance, Scene(table, pair), red, blue, call, 1.0)
            scene = Scene(table, pair)
            room = [shapely.LineString([p.to_mat(-50), p.to_mat(50)]).buffer(40) for p in pair.values()]
            apart = scene.gap_mm(red, blue) > 0 and not any(shapely.intersects(r, taken).any() for r in room)
            if apart and all(map(PLAY_AREA.contains, room)):
                poses |= pair
                taken += room
    return Scene(table, poses)


def seen(
    simulated: SimulatedTable, tracker: Tracker, truth: Scene, clock: Iterator[int], mild: float
) -> Scene:
    simulated.arrange(truth.poses)
    rng = np.random.default_rng(next(clock))
    width_mm = 30.0 if rng.random() < 0.3 else rng.uniform(1.5, 4)
    cast_shadows(simulated, rng, width_mm, depth=rng.uniform(0.3, 0.7), share=mild / 4)
    quiver = Quiver(rng.uniform(0, 0.6), rng.uniform(0.5, 2.5), rng.uniform(0, 180))
    simulated.quiver = quiver if rng.random() < mild / 10 else None
    for _ in range(2):
        reading = tracker.observe(simulated.render(), next(clock) / 5)
    return Scene(truth.table, {name: s.pose for name, s in reading.sightings.items() if s.status == "still"})


@click.command()
@click.option("--placements", default=2000)
@click.option("--arcs-from", type=click.Choice(get_args(ArcsFrom)), default="corners")
@click.option("--perfect", is_flag=True, help="Flat, exact prints in even light, under a steady camera.")
def main(placements: int, arcs_from: ArcsFrom, perfect: bool) -> None:
    cv2.setNumThreads(1)
    table, chance, clock = make_table(arcs_from), Random(0), count()
    calls = cycle(("band", "arc", "contact"))
    mild = 0.0 if perfect else 1.0
    near, flagged, pairs = Counter[str](), Counter[str](), 0
    for evening in count(1):
        simulated, tracker = surveyed(table, evening, mild)
        while near["placements"] < min(evening * PLACEMENTS_AN_EVENING, placements):
            truth = laid_out(table, chance, calls)
            scene = seen(simulated, tracker, truth, clock, mild)
            for pair in PAIRS:
                if not set(pair) <= set(scene.poses):
                    near["not seen"] += 1
                    continue
                due, given = truth.measure(*pair), scene.measure(*pair)
                near["placements"] += 1
                near["differ from the truth"] += any(getattr(due, c) != getattr(given, c) for c in CALLS)
                near["flagged"] += bool(given.close_calls)
                near["wrong and not flagged"] += bool(wrong_unflagged(due, given))
        for _ in range(2):
            truth = laid_out(table, chance, None)
            scene = seen(simulated, tracker, truth, clock, mild)
            for pair in scene.opposing_pairs():
                given = scene.measure(*pair)
                pairs += 1
                flagged.update(given.close_calls)
                flagged["any"] += bool(given.close_calls)
                flagged["wrong and not flagged"] += bool(wrong_unflagged(truth.measure(*pair), given))
        click.echo(f"Evening {evening}: {dict(near)}, {flagged['any']} of {pairs} at random", err=True)
        if near["placements"] >= placements:
            break
    print(f"Within 1 mm of a boundary, over {evening} surveys:", dict(near))
    print(f"Of {pairs} pairs placed at random:", {call: f"{n / pairs:.2%}" for call, n in flagged.items()})
    sys.exit(near["wrong and not flagged"] >= near["placements"] / 1000 or flagged["any"] >= 0.05 * pairs)


if __name__ == "__main__":
    main()
