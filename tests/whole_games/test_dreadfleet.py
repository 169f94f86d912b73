"""A ramming, from rendered frames to the boarding."""

from itertools import count

import pytest

from engine.games.dreadfleet.wind import WindMarks, gauge_pose
from engine.table import Table
from engine.table.references import standard_references
from engine.text import ENGLISH
from tests.support.dreadfleet import BOX, MAT, Battle, at, ship
from vision.simulated import SimulatedTable
from vision.tracker import Tracker

RAMMING = at(400, 527)
"""Ruby's bow against Sapphire's side, so that its bow marker lies under her base."""


def marked(name, pose, first_id):
    markers = [{"id": first_id + n, "size_mm": 22, "forward_mm": mm} for n, mm in enumerate((66, -66))]
    return ship(name, pose, model={**BOX, "markers": markers})


class Filmed:
    def __init__(self, **more):
        red, blue = [marked("Ruby", at(400, 400), 10)], [marked("Sapphire", at(400, 602, 90), 12)]
        self.battle = Battle(red, blue, table=Table(mat=MAT, references=standard_references(MAT)), **more)
        board = self.battle.moment.match.board
        self.simulated, self._tracker, self._clock = (
            SimulatedTable(board.table, board.poses),
            Tracker(board.table),
            count(),
        )
        self.film()

    def film(self):
        for _ in range(3):
            self.battle.referee.see(
                self._tracker.observe(self.simulated.render(), next(self._clock)).sightings
            )

    def press_next(self):
        self.battle.referee.submit(self.battle.moment.prompts[0].choices[0].command)
        self.film()


def test_v9_a_ramming_with_the_bow_marker_hidden_is_fought_through_the_boarding():
    table = Filmed(cards="box")
    battle = table.battle
    table.simulated.move("Ruby", RAMMING)
    table.simulated.hide_markers(10)
    table.film()
    move, boarding = battle.prompt.rulings
    assert (move.answer, ENGLISH(boarding.title)) == ("yes", "Ruby boards Sapphire")
    assert battle.moment.situation.moves["Ruby"].point == pytest.approx(RAMMING.point, abs=1)

    table.press_next()
    if battle.text.startswith("Close call"):
        assert battle.labels[0] == "We rule: in contact"
        table.press_next()
    assert [ruling.keep_picture for ruling in battle.ruled[-2:]] == [True, True]
    assert [shape.kind for shape in battle.ruled[-1].shapes] == ["polygon", "polygon", "mark"]
    assert (battle.state.locks, battle.text) == ((("Ruby", "Sapphire"),), "Duel for Ruby: roll 2D6 for 5+.")
    battle.score(1, 0, 3, 1)
    assert (battle["Sapphire"].wounds, len(battle["Sapphire"].statuses)) == (1, 2)


def test_v9_a_ship_lost_to_view_beside_the_rammer_is_boarded_after_one_press():
    table = Filmed(mode="light")
    battle = table.battle
    table.simulated.move("Ruby", RAMMING)
    table.simulated.hide_markers(10, 12, 13)
    struck = table.simulated.poses["Sapphire"]
    table.simulated.move("Sapphire", struck.but(heading_deg=struck.heading_deg + 3))  # or its look would do
    table.film()
    assert battle.text == "The camera has lost Sapphire beside Ruby. Are they in contact?"
    table.press_next()
    table.press_next()
    assert "Ruby boards Sapphire. Crews 4 against 4, 5+." in battle.told
    assert [prompt.seat for prompt in battle.moment.prompts] == ["blue"]


def test_w1_the_gauge_is_read_from_its_marker():
    table = Filmed(mode="light", until="fate")
    table.simulated.move("Wind gauge", gauge_pose(MAT, WindMarks(), 54))
    table.film()
    assert "The gauge is on 54." in table.battle.text
