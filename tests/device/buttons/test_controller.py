"""Each kind of prompt, put by a game that only asks what it is given."""

from typing import Literal

import pytest
from pydantic import JsonValue

from device.buttons.controller import Controller
from device.buttons.remarks import Remarks
from device.ring.patterns import pattern_for
from engine.core.calls import Caller
from engine.core.commands import Command
from engine.core.events import Noted
from engine.core.journal import Journal
from engine.core.prompts import Choice, DiceInput, Form, NumberInput, Option, PickInput, Prompt, TextInput
from engine.core.referee import Referee
from engine.core.ruling import Reason, Ruling
from engine.core.view import Inspection
from engine.display.signals import Bearing, Count, Doubt, Shot, Verdict, Wind
from engine.refusals.errors import AgainstRules
from engine.table.pose import Sighting
from engine.text import ENGLISH, verbatim
from tests.support.skirmish import POSES, TABLE, Options, Skirmish

TEXT = verbatim("?")
WIND = Wind(from_deg=315, strength=2)


class Answer(Command):
    type: Literal["answer"] = "answer"
    value: JsonValue = None
    more: JsonValue = None


class Asker(Skirmish):
    commands = (Answer,)

    def __init__(self, **prompt):
        self.prompt, self.answers, self.rulings = Prompt(key="ask", seat="red", text=TEXT, **prompt), [], ()

    def prompts(self, state, situation):
        return (self.prompt,)

    def decide(self, draft, command):
        self.answers.append(command.model_dump(include={"value", "more"}, exclude_none=True))
        draft.emit(Noted(text="answered"))

    def inspect(self, state, situation, viewer, piece):
        return Inspection(rulings=self.rulings)


class Player:
    def __init__(self, journal, game):
        self.game, self.referee = game, Referee(journal)
        self.referee.start(game, game.open(TABLE, Options(), None))
        self.caller, self.now_s = Caller(), 0
        remarks = Remarks(self.referee, self.caller, lambda: self.now_s)
        self.controller = Controller(self.referee, 24, remarks=remarks)
        self.controller.catch_up()

    def press(self, buttons):
        for button in buttons.split():
            cue = getattr(self.controller, button)()
            self.controller.catch_up()
        return cue

    def hears(self, buttons):
        heard = []
        for button in buttons.split():
            self.press(button)
            heard.append(self.caller.at(self.referee.moment).latest.worded(ENGLISH))
        return heard

    def sees(self, *signals, patterns=None):
        shown = self.controller.rest if patterns is None else patterns
        return [pattern.steps for pattern in shown] == [pattern_for(signal, 24).steps for signal in signals]

    def camera_sees(self, **poses):
        self.referee.see(
            {name: Sighting(status="still", pose=pose) for name, pose in (POSES | poses).items()}
        )
        return self.controller.catch_up()


@pytest.fixture
def asked():
    with Journal() as journal:
        yield lambda **prompt: Player(journal, Asker(**prompt))


def choice(value, **more):
    return Choice(label=verbatim(value), command=Answer(value=value), **more)


def form(*inputs):
    return Form(label=TEXT, command={"type": "answer"}, inputs=inputs)


def test_next_alone_sends_the_first_choice_and_select_goes_round(asked):
    player = asked(
        choices=(choice("a"), choice("on the chart", at=POSES["Petrel"]), choice("b"), choice("c"))
    )
    assert player.sees(WIND)
    player.press("next select")
    assert player.sees(Count(number=2, of=3))
    player.press("next select select select next")
    assert player.game.answers == [{"value": "a"}, {"value": "b"}, {"value": "a"}]


def test_a_ship_is_pointed_at_from_the_middle_and_the_default_shows_before_any_press(asked):
    player = asked(choices=(choice("a", piece="Petrel"), choice("b", piece="Wraith")))
    assert player.sees(Bearing(deg=270), WIND)
    player.press("select")
    assert player.sees(Bearing(deg=90))


def test_a_target_is_pointed_at_from_the_active_ship(asked):
    player = asked(piece="Wraith", choices=(choice("hold"), choice("fire", piece="Petrel")))
    player.press("select")
    assert player.sees(Bearing(deg=270))


def test_dice_are_entered_one_by_one_and_never_invented(asked):
    player = asked(forms=(form(DiceInput(key="value", label=TEXT, count=2)),))
    for presses in ("select select select", "select"):
        with pytest.raises(AgainstRules, match="Select first"):
            player.press("next")
        player.press(presses)
        assert player.sees(Count(number=len(presses.split()), of=6))
        player.press("next")
    assert player.game.answers == [{"value": [3, 1]}]


def test_undo_takes_back_a_value_then_a_selection_and_only_then_a_step(asked):
    player = asked(choices=(choice("a"),), forms=(form(DiceInput(key="value", label=TEXT, count=2)),))
    player.press("next select next select next undo select select next select next")
    assert player.game.answers == [{"value": "a"}, {"value": [2, 1]}]
    revision = player.referee.moment.revision
    player.press("select next undo select undo")
    assert (player.referee.moment.revision, player.sees(WIND)) == (revision, True)
    player.press("undo undo")
    with pytest.raises(AgainstRules, match="nothing to undo"):
        player.press("undo")


def test_a_number_starts_from_its_present_value_and_a_pick_shows_its_own_signal(asked):
    sides = tuple(Option(value=deg, label=TEXT, shows=Bearing(deg=deg, wide=True)) for deg in (0, 180))
    number = NumberInput(key="value", label=TEXT, least=0, most=4, now=4)
    player = asked(forms=(form(number, PickInput(key="more", label=TEXT, options=sides)),))
    player.press("select select next select select")
    assert player.sees(Bearing(deg=180, wide=True))
    player.press("next")
    assert player.game.answers == [{"value": 0, "more": 180}]


def test_a_form_that_needs_a_keyboard_is_left_to_the_phones(asked):
    with pytest.raises(AgainstRules, match="use a phone"):
        asked(forms=(form(TextInput(key="value", label=TEXT)),)).press("select")


def test_a_question_about_the_table_waits_behind_the_games_own(asked):
    player = asked(choices=(choice("a"),))
    player.camera_sees()
    player.camera_sees(Wraith=POSES["Wraith"].but(x_mm=600))
    assert player.sees(WIND, Doubt())
    player.press("select select")
    assert player.sees(Doubt(), Bearing(deg=90), Count(number=2, of=2))
    player.press("next")
    assert (player.referee.moment.situation.accepted["Wraith"].x_mm, player.game.answers) == (600, [])


def test_a_selection_follows_its_choice_when_the_camera_reorders_them_and_says_when_it_has_gone(asked):
    player = asked(choices=(choice("a"), choice("b"), choice("c")))
    player.press("select")
    player.game.prompt = player.game.prompt.but(choices=(choice("a"), choice("c"), choice("b")))
    assert player.camera_sees() == []
    assert ENGLISH(player.controller.chosen.label) == "b"
    player.game.prompt = player.game.prompt.but(choices=(choice("a"),))
    (cue,) = player.camera_sees(Petrel=POSES["Petrel"].but(x_mm=250.1))
    assert (cue.text.id, player.controller.chosen) == ("button-choice-gone", None)


def test_measure_points_at_the_best_target_and_shows_its_dice(asked):
    player = asked(piece="Petrel", choices=(choice("a"),))
    shot = Ruling(
        title=TEXT, verdict=TEXT, answer="close", pair=("Petrel", "Wraith"), shows=Shot(dice=3, band=2)
    )
    player.game.rulings = (shot,)
    assert player.sees(
        Bearing(deg=90), Bearing(deg=90), shot.shows, Doubt(), patterns=player.press("measure")
    )
    player.game.rulings = (shot.but(answer="no", verdict=verbatim("Out of range")),)
    with pytest.raises(AgainstRules, match="Out of range"):
        player.press("measure")


def test_select_says_each_choice_and_a_shots_dice(asked):
    shot = Ruling(title=TEXT, verdict=TEXT, shows=Shot(dice=5, band=1, needs=2))
    player = asked(choices=(choice("Hold"), choice("Fire", ruling=shot)))
    assert player.hears("select") == ["Fire. Five dice, needing twos."]
    assert player.sees(Count(number=2, of=2), shot.shows)
    assert player.hears("select undo") == ["Hold", "Cancelled. ?"]


def test_a_form_says_what_it_wants_and_each_value(asked):
    player = asked(forms=(form(DiceInput(key="value", label=verbatim("Hits"), count=2)),))
    assert player.hears("select select next select") == ["1", "2", "Hits (die 2 of 2)", "1"]


def test_a_second_measure_gives_the_reasons_in_words(asked):
    reasons = (Reason(rule="B3", text=verbatim("Roll 3D6 for 4+, at -1 within 45°.")),)
    player = asked(choices=(choice("a"),), rulings=(Ruling(title=TEXT, verdict=TEXT, reasons=reasons),))
    why = "Roll three dice for 4 or more, at minus 1 within 45 degrees."
    assert player.hears("measure measure measure select measure") == ["?", why, "?", "a", "?"]
    player.now_s += 60
    assert player.hears("measure measure") == ["?", why]


@pytest.mark.parametrize("status", ["legal", "conditional", "illegal", "close"])
def test_a_verdict_has_the_ring_to_itself_as_soon_as_the_piece_rests(asked, status):
    player, verdict = asked(choices=(choice("a"),)), Verdict(status=status)
    player.game.prompt = player.game.prompt.but(rulings=(Ruling(title=TEXT, verdict=TEXT, shows=verdict),))
    assert player.sees(verdict, patterns=player.camera_sees())
    assert player.sees(verdict)
    assert player.press("next") == []
