"""A boarding action read from rendered frames."""

from itertools import count

import pytest

from engine.base.units import PACE_MM
from engine.games.boarding_action.documents import Weapon
from engine.text import ENGLISH
from tests.support.boarding_table import Fight, at, unit
from vision.simulated import SimulatedTable
from vision.tracker import Tracker


def test_a_zone_a_range_a_charge_over_the_rail_and_a_pursuit_are_read_from_frames():
    fight = Fight(red=[unit("Bows", weapon=Weapon(range_paces=24))]).to_deployment()
    table = fight.moment.match.board.table
    simulated, tracker, clock = SimulatedTable(table), Tracker(table), count()

    def put(**poses):
        for name, pose in poses.items():
            simulated.move(name, pose)
        for _ in range(3):
            fight.referee.see(tracker.observe(simulated.render(), next(clock)).sightings)

    put(Bows=at(20, 17.3))
    assert fight.next().verdicts == {"Bows": "Outside its zone."}
    put(Bows=at(20, 17))
    assert fight.prompt.rulings[0].answer == "close"
    put(Bows=at(20, 16), Axes=at(20, 32, 180))
    shot = fight.next(2).roll(6, 1).prompt.choices[0].ruling
    assert (shot.answer, shot.pair) == ("yes", ("Bows", "Axes"))
    assert shot.verdict.args["range"].mm == pytest.approx(14 * PACE_MM, abs=1)

    fight.next(2)
    put(Bows=at(20, 22), Axes=at(20, 24, 180))
    assert fight.verdicts == {"Axes": "Across the rail: test for dangerous terrain."}
    assert fight.next(3).verdicts == {"Axes": "Fighting astride the rail, it cannot be steadfast."}

    put(Bows=at(0.9, 22, 270))
    assert ENGLISH(fight.next().prompt.text) == "Bows: at the table’s edge. Pursuit or flight?"
    assert fight.next().place_of("Bows") == pytest.approx((2, 22), abs=0.05)
