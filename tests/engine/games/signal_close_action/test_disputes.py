"""A correction reaches the shot, collision, boarding or initiative that it corrects."""

import pytest

from engine.core.log import rulings_of
from engine.text import ENGLISH
from tests.support.sea_battle import RED, Table, at

PAIR = {"firer": "Halberd", "target": "Libeccio"}
CONSORT = next(ship for ship in RED if ship != "Halberd")


def fired(**others):
    table = Table().only(Halberd=at(500, 200), Libeccio=at(500, 430), **others).roll(12, 8)
    table.send("fire", ship="Halberd", target="Libeccio")
    return table


def block(table):
    table.send("overrule", **PAIR, field="sight", value="blocked")
    return table


def test_a_shot_waiting_for_its_result_is_withdrawn_and_she_may_fire_at_another():
    table = block(fired(Ardesia=at(650, 430)))
    assert table.story[-1] == "Halberd has no shot at Libeccio."
    assert (table.battle.turn.shots, table.battle.doings("Libeccio").under_fire) == ({}, False)
    table.press("Halberd fires")
    assert table.battle.turn.shots["red"].target == "Ardesia"


@pytest.mark.parametrize(
    "correction",
    [
        {"type": "tape", **PAIR, "range_mm": 250.0},
        {"type": "place", "piece": "Halberd", "pose": at(500, 150).model_dump()},
        {"type": "place", "piece": "Libeccio", "pose": at(500, 480).model_dump()},
    ],
)
def test_a_shot_waiting_for_its_result_takes_the_new_range(correction):
    table = fired()
    table.referee.submit(correction)
    assert ENGLISH(table.prompt.text).startswith("Halberd → Libeccio. 25 cm")
    assert table.battle.doings("Halberd").fired == ("port",)
    assert ENGLISH(rulings_of(table.moment.events)[-1].shapes[0].label) == "25 cm"


def test_a_shot_on_the_players_word_is_withdrawn_by_their_word_alone():
    table = Table().only(Halberd=at(500, 200), Libeccio=at(900, 200)).roll(12, 8)
    table.send("fire", ship="Halberd", target="Libeccio", by_word=True)
    table.send("tape", **PAIR, range_mm=100.0)
    assert table.battle.turn.shots
    assert block(table).story[-1] == "Halberd has no shot at Libeccio."
    assert table.battle.doings("Halberd").fired == ()


def test_just_the_disputed_shot_is_taken_back_and_a_later_one_stays():
    table = fired(**{CONSORT: at(650, 200)})
    table.send("enter-result", hull=7, rigging=2)
    table.send("fire", ship=CONSORT, target="Libeccio")
    table.send("enter-result", hull=1, rigging=1)
    block(table).press("Take it back")
    target = table.battle.ships["Libeccio"]
    assert (target.hull_damage, target.rigging_damage) == (1, 1)
    assert (table.battle.doings("Halberd").fired, table.battle.doings(CONSORT).fired) == ((), ("port",))


def test_the_shot_that_won_the_battle_can_be_taken_back():
    table = fired()
    table.press("She sinks")
    assert table.moment.result.winners == ("red",)
    block(table).press("Take it back")
    assert (table.moment.result, table.asked) == (None, ["red"])
    assert "Libeccio" in table.moment.situation.accepted


def alongside():
    table = Table().only(Halberd=at(500, 200), Libeccio=at(500, 300), Ardesia=at(900, 600)).roll(12, 8)
    table.move(Halberd=at(500, 270))
    table.send("end-manoeuvre")
    return table


def test_a_collision_is_withdrawn_when_contact_is_overruled():
    table = alongside()
    assert table.battle.turn.collisions
    table.send("overrule", **PAIR, field="contact", value=False)
    assert (table.battle.turn.collisions, table.asked) == ((), ["blue"])


def test_a_capture_is_taken_back_when_contact_is_overruled():
    table = alongside()
    table.send("set-foul", ship="Halberd", other="Libeccio", fouled=False)
    table.sail().send("board", ship="Halberd", target="Libeccio", score=3)
    table.send("overrule", **PAIR, field="contact", value=False)
    table.press("Take it back")
    assert (table.battle.ships["Libeccio"].fate, table.battle.turn.phase) == ("fighting", "morale")


def test_backing_out_of_choosing_a_target_leaves_her_free_to_fire():
    table = Table().only(Halberd=at(500, 200), Libeccio=at(500, 430), Ardesia=at(650, 430)).roll(12, 8)
    for label in ("Halberd fires", "Back", "Halberd fires", "Libeccio"):
        table.press(label)
    assert table.battle.turn.shots["red"].target == "Libeccio"


def test_a_declared_shot_whose_target_is_lost_during_a_close_call_is_logged():
    table = Table(house_rules={"gunnery": {"short_cm": 20}})
    table.only(Halberd=at(500, 200), Libeccio=at(500, 430).but(uncertainty_mm=2), Ardesia=at(900, 600))
    table.roll(12, 8).send("fire", ship="Halberd", target="Libeccio")
    table.send("set-fate", ship="Libeccio", fate="struck")
    assert "Halberd does not fire at Libeccio, which is out of the fight." in table.story


def test_a_corrected_roll_scores_the_initiative_again_while_nobody_has_moved():
    table = Table().roll(12, 11)
    table.send("set-roll", seat="blue", total=15)
    assert (table.asked, table.battle.turn.scores) == (["blue"], {"red": 12, "blue": 15})
    assert table.story[-2:] == [
        "Nobody has moved, so the initiative is scored again.",
        "Blue has the initiative.",
    ]


def test_a_corrected_rating_does_the_same():
    table = Table().roll(12, 11)
    table.send("set-admiral", side="blue", rating=2)
    assert (table.asked, table.battle.turn.scores) == (["blue"], {"red": 12, "blue": 13})


def test_a_correction_can_make_a_tie_and_unmake_it():
    table = Table().roll(12, 11)
    table.send("set-roll", seat="blue", total=12)
    assert table.prompt.key == "tie"
    table.send("set-roll", seat="red", total=9)
    assert table.asked == ["blue"]


def test_a_tie_by_correction_keeps_the_last_turns_order_not_this_ones():
    table = Table().roll(8, 12).finish_turn().roll(12, 11)
    table.send("set-roll", seat="blue", total=12)
    assert table.asked == ["blue"]


def test_under_i11_the_white_die_is_corrected_apart_from_the_total():
    table = Table(white_die_only=True).roll([4, 1, 1], [3, 1, 1])
    table.send("set-roll", seat="blue", total=15)
    assert (table.asked, table.battle.ability("Libeccio")) == (["red"], 15)
    table.send("set-roll", seat="blue", total=15, white=5)
    assert table.asked == ["blue"]


def test_once_a_ship_has_moved_the_log_says_what_changed_and_what_did_not():
    table = Table().roll(12, 11)
    table.move(Halberd=at(500, 350))
    table.send("set-roll", seat="blue", total=15)
    assert (table.asked, table.battle.ability("Libeccio")) == (["red"], 15)
    assert table.story[-1].startswith(
        "The scores are now Red 12 and Blue 15. Ships have moved, so the initiative stays with Red"
    )


def test_an_initiative_that_the_players_gave_is_not_scored_again():
    table = Table().roll(12, 11)
    table.send("give-initiative", to="blue")
    table.send("set-roll", seat="red", total=15)
    assert table.asked == ["blue"]
