"""What happens at a real table. The game here only asks for rolls, and keeps them."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from device.buttons.controller import Controller
from device.decks.samples import sample_picture
from device.demo.card_hand import lay_card
from device.tray.dice import EARLY_S
from device.tray.fitting import reads_dice
from engine.core.calls import Caller
from engine.core.computer.roles import GiveRoles
from engine.core.seats import Viewer
from engine.refusals.errors import NotAllowed, Stale
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.rolling_game import RollingGame, rolling
from tests.support.skirmish_captain import Steady, let_the_box_play
from tests.support.tray import Roller, die
from vision.simulated import Arm, Conditions
from vision.simulated.dice import RED, WHITE, Die, paint_dice


def red(face):
    return die(face, body=RED, pip=WHITE)


def table(*rolls):
    referee = rolling(*rolls)
    roller, caller = Roller(referee), Caller()
    return roller, SimpleNamespace(
        referee=referee,
        made=lambda: [sorted(faces) for faces in referee.moment.match.state.made],
        last=lambda: list(referee.moment.match.state.made[-1]),
        call=lambda: caller.at(referee.moment).call.worded(ENGLISH),
        next=lambda: referee.submit(referee.moment.prompts[0].choices[0].command),
    )


def shown(roller, face):
    return next(one.id for one in roller.reader.shown.dice if one.face == face)


def test_dice_left_lying_count_once_whatever_passes_over_or_jogs_them():
    roller, game = table(3, 3)
    roller.roll(2, 4, 6)
    scene, tray = roller.source.table, roller.tray
    scene.put("arm", Arm((200, 130), (200, -400)))
    roller.rest(5)
    scene.take("arm")
    roller.rest()
    tray.dice = [replace(one, x_mm=one.x_mm + 4, turn_deg=one.turn_deg + 20) for one in tray.dice]
    roller.rest()
    tray.pose = Pose(x_mm=190, y_mm=125, heading_deg=8)
    tray.dice = [replace(one, x_mm=200 - one.x_mm) for one in tray.dice]
    roller.rest()
    scene.conditions = Conditions(exposure=0.5)
    roller.rest()
    assert game.made() == [[2, 4, 6]]
    assert game.referee.moment.tray is None
    assert list(roller.kept) == [game.referee.moment.revision]


def test_the_same_faces_count_again_after_an_empty_tray_and_are_asked_about_without_one():
    roller, game = table(2, 2, 2)
    roller.roll(3, 5)
    roller.clear()
    roller.roll(3, 5)
    roller.roll(3, 5)
    assert len(game.made()) == 2
    assert game.call() == "The same faces as before. Is that a new roll?"
    game.next()
    assert game.made() == [[3, 5]] * 3


def test_ten_dice_are_rolled_with_five_and_the_hits_again_beside_the_misses():
    roller, game = table(10, 2)
    roller.roll(1, 2, 3, 4, 5)
    assert game.call() == "Five more dice."
    roller.roll(6, 6, 2, 2, 1)
    roller.roll(4, 3, beside=roller.tray.dice[2:])
    assert game.made() == [[1, 1, 2, 2, 2, 3, 4, 5, 6, 6], [3, 4]]


def test_an_old_die_that_a_new_one_knocks_is_not_counted():
    roller, game = table(1, 2)
    roller.roll(5)
    [old] = roller.tray.dice
    roller.roll(1, 2, beside=[replace(old, x_mm=old.x_mm + (25 if old.x_mm < 100 else -25))])
    assert game.made() == [[5], [1, 2]]


def test_too_many_are_not_read_until_some_are_taken_out_or_all_are_rolled_again():
    roller, game = table(2, 2)
    roller.roll(1, 3, 5)
    assert game.call().startswith("One die too many.")
    roller.roll(beside=roller.tray.dice[1:])
    roller.roll(2, 2, 4, 4)
    roller.roll(6, 1)
    assert game.made() == [[3, 5], [1, 6]]


def test_a_whole_roll_replaces_a_false_start_and_a_die_outside_the_tray_is_still_owed():
    roller, game = table(3)
    roller.roll(1, 2, beside=[replace(die(6), x_mm=-40, y_mm=60)])
    assert game.call() == "One more die."
    roller.roll(4, 5, 6)
    assert game.made() == [[4, 5, 6]]


@pytest.mark.parametrize(("wait_s", "made"), [(1.0, [[2, 5]]), (EARLY_S + 1, []), (60, [])])
def test_a_roll_made_before_it_is_due_counts_only_if_it_is_fresh_or_a_player_says_so(wait_s, made):
    roller, game = table("press", 2)
    roller.roll(2, 5)
    roller.rest(wait_s)
    game.next()
    roller.rest()
    assert game.made() == made
    assert ("already rolled" in game.call()) == (wait_s == EARLY_S + 1)
    if not made:
        game.referee.submit({"type": "tray", "action": "count"})
        assert game.made() == [[2, 5]]


def test_dice_that_were_typed_before_they_settled_do_not_answer_the_next_roll():
    roller, game = table(2, 2)
    roller.tray.throw([die(2), die(5)], roller.luck)
    roller.rest(0.1)
    game.referee.submit(game.referee.moment.prompts[0].roll.with_faces([2, 5]))
    roller.rest()
    assert game.made() == [[2, 5]]


def test_dice_that_were_rolled_and_typed_while_the_camera_was_out_do_not_answer_the_next_roll():
    roller, game = table(2, 2)
    roller.watcher.see(None, None)
    assert (roller.watcher.status, reads_dice(roller.watcher)) == ("lost", False)
    roller.tray.throw([die(2), die(5)], roller.luck)
    game.referee.submit(game.referee.moment.prompts[0].roll.with_faces([2, 5]))
    roller.rest()
    assert (game.made(), reads_dice(roller.watcher)) == ([[2, 5]], True)


@pytest.mark.parametrize("way", ["rolled", "tapped", "buttons"])
def test_a_cocked_die_alone_is_asked_about(way):
    roller, game = table(3)
    flat = [replace(die(2), x_mm=50, y_mm=90), replace(die(4), x_mm=100, y_mm=110)]
    roller.roll(beside=[*flat, replace(die(6, cocked=True), x_mm=170, y_mm=25)])
    assert "to the north-east" in game.call()
    [asked] = [one for one in roller.reader.shown.dice if one.id == roller.reader.shown.asked]
    assert asked.at[0] / asked.seen_in.px_per_mm == pytest.approx(170, abs=6)
    if way == "rolled":
        roller.roll(5, beside=flat)
    elif way == "tapped":
        game.referee.submit({"type": "tray", "action": "face", "die": asked.id, "face": 5})
    else:
        buttons = Controller(game.referee, 12)
        buttons.catch_up()
        for _ in range([one.command.face for one in game.referee.moment.prompts[0].choices].index(5)):
            buttons.select()
        buttons.next()
    assert game.made() == [[2, 4, 5]]


def test_a_stack_is_asked_about_in_a_lid_that_has_been_turned():
    roller, game = table(3)
    roller.tray.pose = Pose(x_mm=215, y_mm=130, heading_deg=180)
    roller.rest()
    flat = replace(die(2), x_mm=50, y_mm=90)
    roller.roll(beside=[flat, replace(die(6, stacked=True), x_mm=170, y_mm=25)])
    assert game.call().startswith("The die to the south-west lies on another.")
    picture, rig = roller.watcher.latest, roller.source.table.rig
    under_lens = roller.tray.to_mat(np.divide(picture.lens[:2], picture.px_per_mm))
    assert under_lens == pytest.approx((rig.x_mm, rig.y_mm), abs=15)
    roller.roll(4, 5, beside=[flat])
    assert game.made() == [[2, 4, 5]]


@pytest.mark.parametrize(("is_emptied", "turn_deg"), [(True, 0), (False, 9)])
def test_a_die_that_lands_much_as_an_old_one_lay_is_part_of_the_roll(is_emptied, turn_deg):
    roller, game = table(2, 3)
    roller.roll(5, 2)
    twin = replace(roller.tray.dice[0], turn_deg=roller.tray.dice[0].turn_deg + turn_deg)
    if is_emptied:
        roller.clear()
    roller.roll(4, 6, beside=[twin])
    assert game.made() == [[2, 5], [4, 5, 6]]


def test_a_face_is_corrected_after_the_game_has_gone_on_but_only_by_its_own_seat():
    roller, game = table(2, 2)
    roller.roll(2, 5)
    correction = {"type": "tray", "action": "face", "die": shown(roller, 2), "face": 3}
    with pytest.raises(NotAllowed):
        game.referee.submit(correction, Viewer("blue"))
    game.referee.submit(correction, Viewer("red"))
    assert game.made() == [[3, 5]]
    assert [entry.undone for entry in game.referee.log()[1:]] == [True, False, False]
    roller.roll(1, 1)
    with pytest.raises(Stale):
        game.referee.submit(correction | {"face": 4})


def test_after_undo_the_lying_dice_wait_to_be_corrected_or_rolled_again():
    roller, game = table(2)
    roller.roll(2, 5)
    game.referee.submit({"type": "undo"})
    roller.tray.dice = [replace(one, x_mm=one.x_mm + 3) for one in roller.tray.dice]
    roller.rest()
    assert game.made() == []
    game.referee.submit({"type": "tray", "action": "face", "die": shown(roller, 5), "face": 6})
    assert game.made() == [[2, 6]]
    game.referee.submit({"type": "undo"})
    roller.rest()
    roller.roll(4, 4)
    assert game.made() == [[4, 4]]


def test_nothing_counts_that_was_rolled_during_a_pause_or_lay_there_at_a_restart():
    roller, game = table(2)
    saved = game.referee.moment.saved
    game.referee.pause()
    roller.roll(2, 5)
    game.referee.resume(saved.id)
    roller.rest()
    Roller(game.referee, lying=roller.tray.dice).rest()
    assert game.made() == []


def test_red_and_white_are_told_apart_by_colour_or_by_turn_or_by_asking():
    roller, game = table(*["red and white"] * 4)
    roller.roll(6, red(1))
    assert game.last() == [1, 6]
    roller.roll(red(5), 2)
    assert game.last() == [5, 2]
    roller.roll(red(4))
    assert game.call() == "Now the white die."
    roller.add(red(3))
    assert game.last() == [4, 3]
    roller.roll(1, 2)
    assert game.call() == "Which is the red die?"
    game.referee.submit(game.referee.moment.prompts[0].choices[1].command)
    assert game.last() == [2, 1]


def test_of_two_seats_the_one_that_is_called_rolls_first_unless_the_other_claims_the_tray():
    roller, game = table("both")
    first, second = game.referee.moment.prompts
    claim = {"type": "tray", "action": "mine", "prompt": second.id}
    with pytest.raises(NotAllowed):
        game.referee.submit(claim, Viewer(first.seat))
    game.referee.submit(claim, Viewer(second.seat))
    roller.roll(1, 2)
    roller.roll(3, 4)
    assert [entry.seat for entry in game.referee.log()[1:]] == [second.seat, first.seat]


@pytest.mark.parametrize("roll", ["d10", "secret"])
def test_other_dice_and_secret_rolls_are_left_to_the_phone(roll):
    roller, game = table(roll)
    roller.roll(1, 2)
    assert game.made() == []


def test_dice_printed_on_a_card_are_no_roll_and_a_die_that_lands_on_it_is():
    roller, game = table(1)
    card = paint_dice(sample_picture("sample-fate-1"), [Die(31, 30, 5, body=RED, pip=WHITE)], 4.4)
    lay_card(roller.tray, "card", card, (100, 70), 30)
    roller.rest()
    assert (game.made(), game.referee.moment.tray, roller.reader.shown.lying) == ([], None, ())
    roller.tray.take()
    lay_card(roller.tray, "card", paint_dice(card, [Die(31, 65, 2)], 4.4), (100, 70), 30)
    roller.rest()
    assert game.made() == [[2]]


def test_a_cocked_die_that_was_rolled_for_the_box_is_asked_about_like_any_other(monkeypatch):
    monkeypatch.setattr(RollingGame, "captain", Steady())
    roller, game = table(2)
    game.referee.submit(GiveRoles(roles=("red",), strength="easy"))
    flat = [replace(die(2), x_mm=50, y_mm=90)]
    roller.roll(beside=[*flat, replace(die(6, cocked=True), x_mm=170, y_mm=25)])
    assert "to the north-east" in game.call()
    let_the_box_play(game.referee)
    roller.roll(5, beside=flat)
    assert game.made() == [[2, 5]]
