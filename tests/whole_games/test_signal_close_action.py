"""A battle read from rendered frames."""

from itertools import count

import pytest

from engine.text import ENGLISH
from tests.support.sea_battle import Table, at
from vision.simulated import SimulatedTable
from vision.tracker import Tracker


def test_a_deployment_a_rake_and_the_angle_to_the_wind_are_read_from_frames():
    table = Table(ready_deployed=False)
    laid = table.moment.match.board.table
    simulated, tracker, clock = SimulatedTable(laid), Tracker(laid), count()

    def put(**poses):
        for name, pose in poses.items():
            simulated.move(name, pose)
        for _ in range(3):
            table.referee.see(tracker.observe(simulated.render(), next(clock)).sightings)

    put(Halberd=at(300, 200, 60), Merganser=at(150, 330, 0), Sandpiper=at(160, 560, 0))
    put(Libeccio=at(500, 400, 0), Ardesia=at(850, 550), Procellaria=at(850, 300))
    assert ENGLISH(table.prompt.text).startswith("Every ship is on the mat")
    table.press("Deployed")
    assert ENGLISH(table.card("Halberd").badge) == "Close-hauled 60°"

    table.roll(12, 8)
    put(Halberd=at(500, 220, 90))
    table.press("Halberd fires")
    shot = table.moment.events[-1].shot
    assert (shot.target, shot.arc, shot.rake) == ("Libeccio", "port", "stern")
    assert shot.range_mm == pytest.approx(400 - 40 - 220 - 15, abs=1)
    assert ENGLISH(table.card("Halberd").badge) == "Wind abeam 90°"

    put(Merganser=at(200, 380, 45))
    assert table.moment.prompts[-1].key == "Merganser to the wind"
