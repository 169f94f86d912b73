"""Wrong calls and close calls on rendered frames, from a survey through the tracker to the ruling."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle
from random import Random
from typing import get_args

import click
import cv2
import shapely

from engine.measuring import Scene
from engine.table import ArcsFrom, Footprint, Table
from engine.table.pose import Pose
from tests.support.seas import BOX, MAT, OVAL, at, near_a_boundary, sea, ship, with_markers, wrong_unflagged
from vision.simulated import Rig, SimulatedTable, SurveySheet
from vision.survey import Survey
from vision.tracker import Tracker

PAIRS = [(f"red {number}", f"blue {number}") for number in range(8)]
CALLS = ("band", "contact", "arc", "enfilade", "sight")
HULL = Footprint(shape="ellipse", length_mm=88, width_mm=30)
PLAY_AREA = shapely.box(100, 100, MAT.width_mm - 100, MAT.height_mm - 100)
PLACEMENTS_AN_EVENING = 400


def make_table(arcs_from: ArcsFrom) -> Table:
    names = [name for pair in PAIRS for name in pair]
    bases = cycle((OVAL, OVAL, BOX))
    ships = (ship(n, at(0, 0), next(bases), hull=HULL, side=n.split()[0], arcs_from=arcs_from) for n in names)
    return with_markers(sea(*ships).table)


def surveyed(table: Table, seed: int) -> tuple[SimulatedTable, Tracker]:
    """A camera hung askew over references that were laid by tape, and nine pictures of the sheet."""
    chance = Random(seed)
    rig = Rig.over(MAT, tilt_deg=chance.uniform(-5, 5), roll_deg=chance.uniform(-1, 1))
    simulated, survey = SimulatedTable(table, rig=rig, seed=seed), Survey(table)
    simulated.scatter_references(table.reference_tolerance_mm)
    for east in (0.18, 0.5, 0.82):
        for north in (0.25, 0.5, 0.75):
            pose = at(east * MAT.width_mm, north * MAT.height_mm, chance.uniform(0, 360))
            simulated.put("sheet", SurveySheet(pose))
            survey.add(simulated.render(), live=False)
    simulated.take("sheet")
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


def seen(simulated: SimulatedTable, tracker: Tracker, truth: Scene, clock: Iterator[int]) -> Scene:
    simulated.arrange(truth.poses)
    for _ in range(2):
        reading = tracker.observe(simulated.render(), next(clock))
    return Scene(truth.table, {name: s.pose for name, s in reading.sightings.items() if s.status == "still"})


@click.command()
@click.option("--placements", default=2000)
@click.option("--arcs-from", type=click.Choice(get_args(ArcsFrom)), default="corners")
def main(placements: int, arcs_from: ArcsFrom) -> None:
    cv2.setNumThreads(1)
    table, chance, clock = make_table(arcs_from), Random(0), count()
    calls = cycle(("band", "arc", "contact"))
    near, flagged, pairs = Counter[str](), Counter[str](), 0
    for evening in count(1):
        simulated, tracker = surveyed(table, evening)
        while near["placements"] < min(evening * PLACEMENTS_AN_EVENING, placements):
            truth = laid_out(table, chance, calls)
            scene = seen(simulated, tracker, truth, clock)
            for pair in PAIRS:
                if not set(pair) <= set(scene.poses):
                    near["not seen"] += 1
                    continue
                due, given = truth.measure(*pair), scene.measure(*pair)
                near["placements"] += 1
                near["differ from the truth"] += any(getattr(due, c) != getattr(given, c) for c in CALLS)
                near["flagged"] += bool(given.close_calls)
                near["wrong and not flagged"] += bool(wrong_unflagged(due, given))
        for _ in range(4):
            truth = laid_out(table, chance, None)
            scene = seen(simulated, tracker, truth, clock)
            for pair in scene.opposing_pairs():
                given = scene.measure(*pair)
                pairs += 1
                flagged.update(given.close_calls)
                flagged["any"] += bool(given.close_calls)
                flagged["wrong and not flagged"] += bool(wrong_unflagged(truth.measure(*pair), given))
        if near["placements"] >= placements:
            break
    print(f"Within 1 mm of a boundary, over {evening} surveys:", dict(near))
    print(f"Of {pairs} pairs placed at random:", {call: f"{n / pairs:.2%}" for call, n in flagged.items()})
    sys.exit(near["wrong and not flagged"] >= near["placements"] / 1000 or flagged["any"] >= 0.03 * pairs)


if __name__ == "__main__":
    main()
