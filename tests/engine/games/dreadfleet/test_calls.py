import random
import re

import pytest

from engine.core.calls import Caller
from engine.core.referee import Referee
from engine.text import ENGLISH, LANGUAGES, Wording
from tests.support.dreadfleet import EAST, NORTH, Battle, abeam, at, random_battle, ship, unsteady_hand
from tests.support.playout import random_answer, tidy

NOT_FOR_THE_EAR = re.compile(r"\d[dD]6|\b[dD][36]\b|\d\+|\b[A-Z]\d+\b|[→°()]|\d[.,]\d|[a-z]-call-|\{")


class Listener:
    """Returns each call once."""

    def __init__(self, referee):
        self._referee, self._caller, self._last = referee, Caller(), None

    def call(self):
        call = self._caller.at(self._referee.moment).call
        is_new, self._last = call != self._last, call
        return call if is_new else None

    def again(self):
        self._caller.repeat(self._referee.moment)
        return self()

    def __call__(self, *_after):
        call = self.call()
        return call and call.worded(ENGLISH)


def listening(*fleets, **more):
    battle = Battle(*fleets, **more)
    heard = Listener(battle.referee)
    heard()
    return battle, heard


def test_a_shot_is_called_before_the_press_and_not_again_after_it():
    battle, heard = listening(None, [ship("Sapphire", at(700, 425, 90))], mode="light")
    assert heard(battle.sail("Ruby", 1)) == "Ruby rakes Sapphire. Four dice, needing threes."
    assert heard(battle.next()) == "Blue to play."


@pytest.mark.parametrize(("mode", "then"), [("light", "Blue to play."), ("full", "How many hits?")])
def test_a_repeat_gives_the_dice_again_to_whoever_pressed_before_rolling(mode, then):
    battle, heard = listening(None, [ship("Sapphire", at(700, 425, 90))], mode=mode)
    heard(battle.sail("Ruby", 1))
    assert heard(battle.next()) == then
    assert heard.again() == f"Ruby rakes Sapphire. Four dice, needing threes. {then}"


def test_a_tray_is_called_for_the_roll_and_the_count_is_asked_again_when_it_is_lost():
    battle, heard = listening(None, [ship("Sapphire", at(700, 425, 90))])
    battle.referee.see_tray(reads_dice=True)
    heard(battle.sail("Ruby", 1))
    assert heard(battle.next()) == "Roll to hit."
    battle.referee.see_tray(reads_dice=False)
    assert heard().endswith("How many hits?")


def test_a_change_of_mode_is_called():
    battle, heard = listening()
    assert heard(battle.send("set-mode", mode="light")) == "Light mode."
    assert heard(battle.send("set-mode", hands_off=True)) == "Hands-off."
    assert heard(battle.send("set-mode", mode="full")) == "Full mode, with your own dice and cards."
    assert heard(battle.send("set-mode", dice="box")) == "Full mode, with the box’s dice and your own cards."


def test_a_repeat_after_a_change_of_mode_gives_the_shot_that_is_still_to_be_rolled():
    battle, heard = listening(None, [ship("Sapphire", abeam(5))])
    shot = heard(battle.sail("Ruby", 1))
    assert heard(battle.send("set-mode", mode="light")) == "Light mode."
    assert heard.again() == f"Light mode. {shot}"


def test_the_reasons_for_a_shot_are_not_mixed_with_those_of_the_next_one_on_offer():
    battle, heard = listening(None, [ship("Sapphire", abeam(5))], mode="light")
    assert battle.sail("Ruby", 1).next().labels[0] == "Sapphire stays, and fires at Ruby"
    saves = [said for said in map(ENGLISH, heard.call().reasons) if "saves" in said]
    assert [said.split()[0] for said in saves] == ["Sapphire"]


def test_w6_in_full_mode_a_move_made_before_its_headwind_test_is_not_called_legal():
    battle, heard = listening(None, [ship("Sapphire", at(600, 630))], wind=(NORTH, 2))
    assert heard(battle.sail("Ruby", 8)).startswith("Ruby fires at Sapphire.")
    assert heard(battle.sail("Ruby", 9)) == "Needs its headwind test."
    assert battle.prompt.shows.status == "conditional"
    assert heard(battle.next()) == "Headwind test. One die, needing four or more."
    assert heard(battle.roll(6)) == "Ruby fires at Sapphire. Four dice, needing threes. How many hits?"
    assert "too far" in heard(battle.send("undo").roll(1))


def test_another_target_is_called_after_the_press():
    battle, heard = listening(None, [ship("Sapphire", abeam(3)), ship("Opal", at(200, 400))], mode="light")
    heard(battle.sail("Ruby", 1))
    assert (
        heard(battle.choose("Fire at Opal")) == "Ruby fires at Opal. Four dice, needing threes. Blue to play."
    )


@pytest.mark.parametrize(
    ("mode", "paces", "said"),
    [
        ("full", 5, "Ruby: legal, no shot."),
        ("full", 12, "Two paces too far."),
        ("full", 2.5, "A pace and a half short."),
        ("light", 14, "Four paces too far: needs Full Speed Ahead, rolling four."),
        ("light", -2, "Two paces astern: needs a desperate manoeuvre."),
    ],
)
def test_a_move_is_called_once_though_the_cameras_figures_waver(mode, paces, said):
    battle, heard = listening(mode=mode, wind=(EAST, 4))
    assert heard(battle.sail("Ruby", paces)) == said
    assert heard(battle.sail("Ruby", paces + 0.02)) is None


def test_a_conditional_move_is_one_sentence_and_its_shot_waits_for_the_reasons_or_the_press():
    battle, heard = listening(None, [ship("Sapphire", at(700, 755, 90))], mode="light")
    battle.sail("Ruby", 14)
    call, shot = heard.call(), "Ruby rakes Sapphire. Four dice, needing threes."
    assert call.worded(ENGLISH) == "Four paces too far: needs Full Speed Ahead, rolling four."
    assert ENGLISH(call.reasons[0]) == shot
    assert heard(battle.next()) == f"{shot} Blue to play."


def test_a_move_made_afresh_is_not_talked_back_to_its_start():
    battle, heard = listening()
    heard(battle.sail("Ruby", 12))
    assert heard(battle.next()) == "Put it back, or allow it?"
    battle.referee.submit(battle.prompt.choices[0].command)
    assert heard() == "Move Ruby: 30 centimetres astern."
    assert heard(battle.sail("Ruby", 13)) == "Three paces too far."
    assert heard(battle.sail("Ruby", 9)) == "Ruby: legal, no shot."


def test_a_piece_on_its_way_back_gets_guidance_and_no_verdict():
    battle, heard = listening()
    heard(battle.sail("Ruby", 12).next())
    battle.referee.submit(battle.prompt.choices[0].command)
    assert heard(battle.sail("Ruby", -1.2)) == "Move Ruby: three centimetres ahead."
    assert heard(battle.sail("Ruby", 0)) == "Ruby is in place. Move Ruby. At most ten paces."


def test_undoing_put_it_back_brings_the_move_back():
    battle = Battle().sail("Ruby", 12).next()
    battle.referee.submit(battle.prompt.choices[0].command)
    assert not battle.moment.situation.moves
    battle.referee.submit({"type": "undo"})
    assert battle.labels[:2] == ["Put it back", "Allow it anyway"]


def test_a_piece_set_down_somewhere_else_is_called_though_its_verdict_is_the_same():
    battle, heard = listening()
    said = [heard(battle.sail("Ruby", paces)) for paces in (2, 2.5, 5)]
    assert said == ["Ruby: legal, no shot.", None, "Ruby: legal, no shot."]


def test_a_restart_does_not_call_a_shot_that_has_been_fired():
    battle = Battle(None, [ship("Sapphire", abeam(3))], mode="light").sail("Ruby", 1).next()
    again = Referee(battle.referee.journal)
    again.reopen()
    assert Listener(again)() == "The game goes on. Blue to play."


def test_hands_off_asks_for_a_press_whenever_the_next_move_would_end_nothing():
    red = [ship("Ruby", at(400, 400)), ship("Garnet", at(200, 150))]
    battle, heard = listening(red, mode="light")
    assert heard(battle.send("set-mode", hands_off=True).sail("Ruby", 2)).endswith("Blue to play.")
    assert heard(battle.sail("Garnet", 3)) == "Garnet: legal, no shot. Press Next."
    heard(battle.sail("Garnet", 0).sail("Sapphire", 2))
    battle.referee.submit({"type": "undo"})
    assert heard().startswith("Undone. Ruby: legal, no shot. Press Next. Sapphire has moved.")


def test_a_broadside_with_the_players_dice_is_called_roll_by_roll():
    battle, heard = listening(None, [ship("Sapphire", abeam(3))], cards="box")
    heard(battle.sail("Ruby", 1))
    assert heard(battle.next()) == "How many hits?"
    assert heard(battle.score(3)) == "Three hits. Sapphire saves. Three dice, needing fives."
    assert heard(battle.score(1)) == "One saved. Sapphire takes two cards. Blue to play."


def test_a_ramming_is_called_with_its_dice():
    battle, heard = listening(None, [ship("Sapphire", at(400, 602, 90), crew=5)], mode="light")
    said = heard(battle.sail("Ruby", 5))
    assert said.startswith("Ruby boards Sapphire. Duel, two against two. Crews, four against five.")
    assert heard(battle.next()) == "Locked together. Blue to play."


def test_the_wind_is_called_once_its_strength_is_known():
    battle, heard = listening(mode="light", wind=(65, 2), until="fate")
    assert heard(battle.roll(5, 6)) == "Gauge on 56. What strength?"
    assert heard(battle.choose("Strength 4")) == "Wind south-west, strength four. First player to move."
    battle, heard = listening(
        fate=[{"title": "Squall", "strength": 4, "marks": -4}], wind=(11, 2), until="fate"
    )
    assert heard(battle.draw(0)) == "Squall. Wind backs west, strength four. Gauge on 63. Blue draws Fate."


def test_every_call_of_random_games_is_short_and_fit_for_the_ear_in_three_languages():
    lengths = []
    for seed in range(8):
        referee, rng = random_battle(seed, last_turn=1), random.Random(seed)
        heard, calls = Listener(referee), []
        while not referee.moment.result:
            unsteady_hand(referee, rng)
            calls.append(heard.call())
            referee.submit(random_answer(referee.moment, rng))
            tidy(referee)
            calls.append(heard.call())
        assert calls[-1].sentences[-1] == referee.moment.result.text
        for call in filter(None, calls):
            texts = [call.worded(Wording(language)) for language in LANGUAGES]
            assert len(set(texts)) == len(LANGUAGES), texts
            assert not any(map(NOT_FOR_THE_EAR.search, texts)), texts
            assert len(call.worded(Wording(terse=True))) <= len(texts[0])
            lengths.append(len(texts[0].split()))
    assert len(lengths) > 200
    assert sum(words > 12 for words in lengths) < len(lengths) / 10
