"""A correction reaches the shot or the result that it corrects."""

from dataclasses import replace

import pytest

from engine.base.units import PACE_MM
from engine.core.commands import Tape
from engine.core.disputes.trail import Trail
from engine.games.boarding_action.documents import Weapon
from engine.text import ENGLISH
from tests.support.boarding_table import Fight, at, unit

TOO_FAR = {"firer": "Gun", "target": "Axes", "range_mm": 25 * PACE_MM}
LAPSED = "Gun does not fire at Axes, which is out of range."


def fired(gap=18, doubt_mm=0.0, **weapon):
    fight = Fight(
        red=[unit("Gun", weapon=Weapon(range_paces=24, **weapon))], blue=[unit("Axes"), unit("Clubs")]
    )
    fight.to_cannonade(Gun=at(36, 12), Axes=at(36, 14 + gap, 180, doubt_mm), Clubs=at(44, 32, 180))
    return fight.send("fire", target="Axes")


@pytest.mark.parametrize("flaming", [False, True])
def test_a_shot_taped_out_of_range_is_withdrawn_and_another_target_offered(flaming):
    fight = fired(flaming=flaming).send("tape", **TOO_FAR)
    assert LAPSED in fight.told
    assert (fight.battle.acted, fight.battle.shot, fight.prompt.seat) == ((), None, "red")
    assert [choice.piece for choice in fight.prompt.choices] == ["Clubs", None]


def test_so_is_one_whose_target_is_placed_out_of_range_by_hand():
    assert LAPSED in fired().send("place", piece="Axes", pose=at(36, 42, 180).model_dump()).told


def test_a_tape_has_the_last_word_over_a_close_call_that_was_ruled_in_range():
    fight = fired(24, doubt_mm=2.0)
    fight.send("settle", question=fight.battle.query.model_dump(), yes=True)
    assert fight.battle.acted == ("Gun",)
    assert fight.send("tape", **TOO_FAR).battle.acted == ()


def test_a_close_call_that_goes_against_the_shot_is_logged():
    assert LAPSED in fired(24, doubt_mm=2.0).send("tape", **TOO_FAR).told


def test_after_the_dice_the_flotation_and_the_loss_go_back_with_the_shot():
    fight = fired(flaming=True).send("strike", hits=1).send("set-fate", unit="Axes", fate="destroyed")
    assert fight.battle.flotation == fight.battle.full_flotation - 1
    fight.send("tape", **TOO_FAR).choose("Take it back")
    assert (fight.battle.flotation, fight.battle.fate("Axes")) == (fight.battle.full_flotation, "fighting")
    assert [choice.piece for choice in fight.prompt.choices] == ["Clubs", None]


def test_a_tape_within_range_gives_the_shot_its_new_figure():
    fight = fired().send("tape", **TOO_FAR | {"range_mm": 20 * PACE_MM})
    [ruling] = [event.ruling for event in fight.moment.events if event.type == "fired"]
    assert ENGLISH(ruling.shapes[0].label) == "20 paces"


def test_a_late_loss_that_changes_the_winner_is_told():
    fight = fired().send("set-fate", unit="Axes", fate="destroyed").send("end-battle")
    assert "overturns" in fight.send("set-fate", unit="Gun", fate="destroyed").told
    fight.send("set-extra-points", side="blue", points=2)
    assert fight.moment.result.winners == ("blue",)
    assert fight.told.endswith(f"That overturns the result. {ENGLISH(fight.moment.result.text)}")
    assert "That changes the final score." in fight.send("set-extra-points", side="blue", points=3).told


def test_a_shot_that_was_saved_with_no_declaration_says_that_it_stands():
    match = fired(flaming=True).moment.match
    as_released = replace(match, trail=Trail(), board=match.board.but(declared=()))
    events, _ = as_released.after(Tape(**TOO_FAR), seed="")
    assert ENGLISH(events[-1].tell()).startswith("Play has moved on, so that does not change the shot")
