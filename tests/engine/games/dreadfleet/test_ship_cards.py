"""The figures and the tick on a vessel's card."""

import pytest

from engine.core.seats import TABLE
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, at, ship


def squadron(**options):
    return Battle([ship("Ruby", at(400, 400), hull=2), ship("Garnet", at(200, 800))], **options)


def card(battle, name="Ruby"):
    return battle.moment.view(TABLE).cards[name]


def stat(battle, label):
    return next(stat for stat in card(battle).stats if ENGLISH(stat.label) == label)


def shown(battle, *labels):
    return [(stat(battle, label).value, stat(battle, label).most) for label in labels]


def test_minus_on_the_last_point_of_hull_shows_none_left():
    battle = squadron(mode="light")
    for label in ("Crew", "Hull", "Hull"):
        battle.referee.submit(stat(battle, label).lower)
    assert battle["Ruby"].where == "sunk"
    assert shown(battle, "Hull", "Crew") == [(0, 2), (3, 4)]
    assert not any(stat.lower or stat.higher for stat in card(battle).stats)


def test_a_ship_lost_for_want_of_crew_keeps_the_hull_that_it_had():
    battle = squadron()
    for kind in ("hull", *4 * ["crew"]):
        battle.send("give-damage", piece="Ruby", card=kind)
    assert shown(battle, "Hull", "Crew") == [(1, 2), (0, 4)]


@pytest.mark.parametrize(("fate", "hull"), [("sunk", 0), ("fled", 1)])
def test_a_ship_taken_off_by_hand_shows_how_it_left_and_comes_back_whole(fate, hull):
    battle = squadron().send("give-damage", piece="Ruby", card="hull").send("remove", piece="Ruby", fate=fate)
    assert shown(battle, "Hull") == [(hull, 2)]
    battle.send("bring-on", piece="Ruby").put("Ruby", at(400, 400)).next()
    assert shown(battle, "Hull") == [(2, 2)]


def test_plus_stops_at_the_printed_hull_and_crew():
    battle = squadron(mode="light")
    assert (stat(battle, "Hull").higher, stat(battle, "Crew").higher) == (None, None)


def test_a_bonus_is_not_shown_as_more_than_the_whole():
    battle = squadron(mode="light")
    battle.referee.submit(stat(battle, "Speed").higher)
    battle.send("set-value", piece="Ruby", stat="hull", value=3)
    assert shown(battle, "Speed", "Hull") == [(11, None), (3, None)]


def test_damage_made_good_by_hand_is_not_repaired_a_second_time():
    battle = squadron().send("give-damage", piece="Ruby", card="hull")
    battle.referee.submit(stat(battle, "Hull").higher)
    battle.send("discard", piece="Ruby", status=battle["Ruby"].statuses[0].id)
    assert shown(battle, "Hull") == [(2, 2)]


def test_a_ship_is_ticked_only_when_its_activation_is_over():
    battle = squadron().activate("Ruby")
    assert not card(battle).has_acted
    battle.sail("Ruby", 3).next()
    assert (battle.state.activation, card(battle).has_acted) == (None, True)
    assert not card(battle.send("remove", piece="Ruby", fate="sunk")).has_acted
