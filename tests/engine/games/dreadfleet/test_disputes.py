"""A correction reaches the shot, collision or boarding that it corrects."""

from dataclasses import replace

import pytest

from engine.core.archive import export_game, import_game
from engine.core.commands import Overrule
from engine.core.disputes.review import caution_about
from engine.core.disputes.trail import Trail
from engine.core.history import History
from engine.core.seats import TABLE, Viewer
from engine.refusals.errors import AgainstRules, NotAllowed, Stale
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, abeam, at, escort, ship

PAIR = {"firer": "Ruby", "target": "Sapphire"}
SHOT = "the shot from Ruby at Sapphire"
MOVED = at(400, 440)


def fired(blue=(), **more):
    """Ruby moves and fires at Sapphire in one press, with Topaz on her other side."""
    enemies = [ship("Sapphire", abeam(5), **dict(blue)), ship("Topaz", at(150, 420))]
    return Battle(blue=enemies, **more).put("Ruby", MOVED).send("end-move", piece="Ruby", target="Sapphire")


def block(battle):
    return battle.send("overrule", **PAIR, field="sight", value="blocked")


def rammed(**more):
    battle = Battle(blue=[ship("Sapphire", at(400, 560))], **more)
    return battle.put("Ruby", at(400, 460)).send("end-move", piece="Ruby", hold_fire=True)


def part(battle):
    return battle.send("overrule", **PAIR, field="contact", value=False)


@pytest.mark.parametrize("mode", ["full", "light"])
def test_a_shot_overruled_before_any_die_is_withdrawn_and_another_target_offered(mode):
    battle = block(fired(mode=mode))
    assert f"The box rules again on {SHOT}. Ruby cannot fire at Sapphire." in battle.told
    assert not battle["Ruby"].has_fired
    assert battle.moment.match.board.poses["Ruby"] == MOVED
    assert (battle.prompt.seat, [choice.piece for choice in battle.prompt.choices]) == (
        "red",
        ["Topaz", None],
    )
    assert "Ruby fires at Topaz: 4 dice, 4+." in battle.next().told


def test_under_m8_the_withdrawn_shot_is_lost_but_the_first_broadside_is_not():
    battle = block(fired(measure="after_declaring"))
    assert (battle.prompt.seat, battle["Ruby"].has_fired) == ("blue", False)


@pytest.mark.parametrize(
    "correction",
    [
        {"type": "tape", **PAIR, "range_mm": 200.0},
        {"type": "overrule", **PAIR, "field": "band", "value": "medium"},
        {"type": "place", "piece": "Sapphire", "pose": abeam(8).model_dump()},
    ],
)
def test_a_shot_corrected_into_another_band_is_rolled_for_its_new_number(correction):
    battle = fired()
    typed = battle.prompt.roll.with_faces([3, 3, 3, 3])
    assert battle.verdict == "4 dice, 3+"
    battle.referee.submit(correction)
    assert battle.verdict == "4 dice, 4+"
    with pytest.raises(Stale):
        battle.referee.submit(typed)
    assert battle.roll(3, 3, 3, 3).prompt.seat == "blue"
    assert battle.state.agenda[0].kind == "choose-piece"


def test_in_light_mode_the_shot_is_reached_though_the_next_side_has_a_hand_on_the_target():
    battle = fired(mode="light").sail("Sapphire", 2)
    assert "Ruby fires at Sapphire: 4 dice, 4+." in battle.send("tape", **PAIR, range_mm=200.0).told
    assert (battle.prompt.seat, battle["Ruby"].has_fired) == ("blue", True)


def test_in_light_mode_damage_marked_on_the_card_shows_that_dice_were_rolled():
    battle = block(fired(mode="light").send("set-value", piece="Sapphire", stat="hull", value=2))
    assert battle.labels == ["Take it back", "Let it stand"]
    assert battle.next().value("Sapphire", "hull") == 4


def test_after_the_dice_just_the_shot_is_taken_back_with_its_cards_sinking_and_tally():
    battle = fired(blue={"hull": 2}).score(3, 1).draw("hull", "hull")
    battle.send("set-value", piece="Topaz", stat="crew", value=3)
    assert (battle["Sapphire"].where, battle.state.damage_dealt["red"]) == ("sunk", 2)
    assert f"That changes {SHOT}, for which dice have been rolled." in block(battle).told
    assert battle["Sapphire"].where == "sunk"
    assert f"The players take back {SHOT}" in battle.choose("Take it back").told
    assert (battle["Sapphire"].where, battle.value("Sapphire", "hull")) == ("afloat", 2)
    assert (battle.state.damage_dealt["red"], battle.state.decks["damage"].drawn) == (0, 0)
    assert (battle["Ruby"].has_fired, battle.value("Topaz", "crew")) == (False, 3)
    assert battle.moment.match.board.poses["Ruby"] == MOVED
    assert battle.moment.situation.measure("Ruby", "Sapphire").sight == "blocked"
    assert [choice.piece for choice in battle.prompt.choices] == ["Topaz", None]


def test_no_seat_takes_back_a_roll_by_its_own_correction_alone():
    battle = fired().score(1, 0).draw("hull")
    battle.referee.submit({"type": "overrule", **PAIR, "field": "sight", "value": "blocked"}, Viewer("blue"))
    assert battle.told.endswith("Red is asked whether to take it back.")
    take_back = battle.prompt.choices[0].command
    for command in (take_back, take_back.but(prompt=None)):
        with pytest.raises(NotAllowed):
            battle.referee.submit(command, Viewer("blue"))
    battle.referee.submit(take_back, Viewer("red"))
    assert battle.value("Sapphire", "hull") == 4


def test_the_players_may_let_it_stand():
    battle = block(fired().score(1, 0).draw("hull")).choose("Let it stand")
    assert battle.told == f"The players let {SHOT} stand as it was rolled."
    assert (battle.value("Sapphire", "hull"), battle.prompt.seat) == (3, "blue")
    with pytest.raises(AgainstRules):
        battle.send("take-back", number=2)


def test_a_correction_that_changes_nothing_asks_nothing_and_ends_an_offer():
    battle = block(fired().score(1)).send("overrule", **PAIR, field="sight", value="clear")
    assert battle.told.endswith(f"That does not change {SHOT}.")
    assert battle.state.agenda[0].kind == "saves"
    assert len(battle.moment.prompts) == 1


@pytest.mark.parametrize("seed", range(3))
def test_taking_back_cannot_fish_for_the_boxs_dice(seed):
    battle = fired(dice="box", cards="box", seed=seed)
    first = battle.state
    assert not block(battle).choose("Take it back")["Ruby"].has_fired
    battle.send("overrule", **PAIR, field="sight", value="clear")
    assert (battle.state.vessels, battle.state.decks) == (first.vessels, first.decks)
    assert battle.state.rolls == first.rolls


def test_once_the_next_piece_has_acted_the_log_says_that_the_shot_stands():
    battle = block(fired(mode="light").send("end-move", piece="Topaz", hold_fire=True))
    assert f"Play has moved on, so that does not change {SHOT}." in battle.told
    assert battle["Ruby"].has_fired


def test_a_take_back_survives_a_restart_an_export_and_an_undo():
    battle = block(fired().score(1, 0).draw("hull"))
    referee, offered = battle.referee, battle.moment.match
    battle.next()
    history = History(referee.journal, battle.moment.saved, offered.game)
    assert history.present()[1] == battle.moment.match
    copy = import_game(referee.journal, export_game(referee.journal, history), "copy")
    assert referee.history_of(copy.id).present()[1] == battle.moment.match
    assert battle.send("undo").moment.match == offered


def test_a_collision_and_its_boarding_are_withdrawn_when_contact_is_overruled():
    battle = rammed()
    assert (len(battle.state.locks), battle.state.agenda[0].kind) == (1, "clash")
    assert "The box rules again on what Ruby ran into." in part(battle).told
    assert (battle.state.locks, battle.state.agenda[0].kind) == ((), "choose-piece")


def test_a_boarding_that_was_rolled_is_taken_back_with_its_wound():
    battle = part(rammed().score(2, 0))
    assert battle["Sapphire"].wounds == 1
    battle.choose("Take it back")
    assert (battle["Sapphire"].wounds, battle.state.locks, battle.prompt.seat) == (0, (), "blue")


def test_ships_ruled_to_touch_after_all_collide_and_board():
    battle = Battle(blue=[ship("Sapphire", at(400, 566))]).put("Ruby", at(400, 460))
    battle.send("end-move", piece="Ruby", hold_fire=True).send(
        "overrule", **PAIR, field="contact", value=True
    )
    assert (len(battle.state.locks), battle.state.agenda[0].kind) == (1, "clash")


def test_a_shot_lost_by_docking_is_logged():
    red = [ship("Ruby", at(400, 400)), escort("Gig", at(435, 400))]
    battle = Battle(red, [ship("Sapphire", abeam(5))]).send("end-move", piece="Gig", target="Sapphire")
    assert "Gig has docked, so its shot at Sapphire is lost." in battle.choose("Dock with Ruby").told


def test_a_shot_at_a_ship_that_is_lost_before_the_roll_is_logged():
    battle = fired().send("remove", piece="Sapphire", fate="sunk")
    assert "Ruby does not fire at Sapphire, which is out of the fight." in battle.told


def test_the_lines_of_a_ruling_carry_the_players_word():
    battle = Battle(blue=[ship("Sapphire", abeam(5))]).send("tape", **PAIR, range_mm=203.2)
    for ruling in (battle.inspect("Ruby").rulings[0], battle.moment.ruler(TABLE, "Ruby", "Sapphire")):
        assert ENGLISH(ruling.shapes[0].label) == "8 paces"
        assert "sight" in {shape.role for shape in ruling.shapes}
    shapes = block(battle).moment.ruler(TABLE, "Ruby", "Sapphire").shapes
    assert ENGLISH(shapes[0].label) == "8 paces · no line of sight"
    assert "sight" not in {shape.role for shape in shapes}


def test_overruling_from_the_log_warns_only_when_it_cannot_be_about_that_ruling():
    battle, pair = fired(mode="light"), ("Ruby", "Sapphire")
    then = battle.moment.match
    battle.send("remove", piece="Sapphire", fate="sunk")
    assert caution_about(pair, then, battle.moment.match) is None
    battle.send("undo").sail("Sapphire", 2).send("end-move", piece="Sapphire", hold_fire=True)
    assert ENGLISH(caution_about(pair, then, battle.moment.match)).startswith("They have moved since.")


BLOCKED = {"type": "overrule", **PAIR, "field": "sight", "value": "blocked"}


@pytest.mark.parametrize(
    "reply", [{"type": "tape", **PAIR, "range_mm": 127.0}, {**BLOCKED, "target": "Topaz"}]
)
def test_a_correction_that_is_beside_the_point_does_not_hand_the_question_to_the_other_side(reply):
    battle = fired().score(1, 0).draw("hull")
    battle.referee.submit(BLOCKED, Viewer("blue"))
    battle.referee.submit(reply, Viewer("red"))
    assert (battle.prompt.seat, battle.labels[0]) == ("red", "Take it back")
    battle.choose("Let it stand").referee.submit(reply, Viewer("red"))
    assert "Take it back" not in battle.labels


def test_a_shot_that_was_let_stand_is_asked_about_again_when_its_ruling_changes_again():
    battle = fired().score(1, 0).draw("hull").send("tape", **PAIR, range_mm=200.0).choose("Let it stand")
    assert block(battle).labels == ["Take it back", "Let it stand"]


def test_the_log_says_that_a_disputed_shot_stands_when_play_goes_on_without_an_answer():
    battle = block(fired().score(1, 0).draw("hull")).send("activate", piece="Topaz")
    assert f"Play has moved on, so {SHOT} stands as it was rolled." in battle.told
    assert "Take it back" not in battle.labels


def test_no_seat_alone_undoes_a_shot_whose_dice_the_box_has_shown():
    """Or it could look at them, and then hold its fire or tape the range that they need."""
    battle = fired(dice="box")
    with pytest.raises(NotAllowed):
        battle.referee.submit({"type": "undo"}, Viewer("red"))
    battle.referee.submit({"type": "ask-undo"}, Viewer("red"))
    battle.referee.submit({"type": "answer-undo", "agree": True}, Viewer("blue"))
    assert not battle["Ruby"].has_fired


def test_a_seat_alone_undoes_its_own_dice_that_it_typed_wrongly():
    battle = fired().score(1)
    battle.referee.submit({"type": "undo"}, Viewer("red"))
    assert battle.state.agenda[0].kind == "hits"


def test_a_shot_that_was_saved_with_no_declaration_says_that_it_stands():
    battle = fired()
    match = battle.moment.match
    as_released = replace(match, trail=Trail(), board=match.board.but(declared=()))
    events, _ = as_released.after(Overrule(**PAIR, field="sight", value="blocked"), seed="")
    assert ENGLISH(events[-1].tell()).endswith(f"does not change {SHOT}. Undo can go back to it.")


@pytest.mark.parametrize("seed", range(4))
def test_a_close_range_is_rolled_off_with_the_same_die_from_either_ship(seed):
    battle = Battle(blue=[ship("Sapphire", abeam(6, uncertainty_mm=2))], seed=seed)
    die = battle.send("roll-off", **PAIR, field="band").moment.events[0].die
    battle.send("undo").send("roll-off", firer="Sapphire", target="Ruby", field="band")
    assert battle.moment.events[0].die == die
