"""Real gpiozero buttons on mock pins, through to the referee and the ring."""

from contextlib import ExitStack
from unittest.mock import Mock

import pytest
from gpiozero import LED

from device.panel import FrontPanel
from device.pins import mock_pins
from device.power import REQUEST_FILE_VARIABLE
from device.ring import patterns
from device.settings import SettingsFile
from engine.core.calls import Caller
from engine.core.computer.roles import GiveRoles
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.display.signals import Count, Doubt
from engine.refusals.errors import BadInput, DeviceFault
from engine.table.pose import Sighting
from engine.text import ENGLISH, say, verbatim
from tests.support.skirmish import POSES, SKIRMISH, TABLE, Hoist, Options, Sail
from tests.support.skirmish_captain import Steady, let_the_box_play
from tests.support.waiting import eventually

NEXT, UNDO, SELECT, MEASURE = 17, 27, 22, 23


class Bench:
    def __init__(self, opened, folder):
        self.now_s, self.look, self.settings = 0.0, Mock(), SettingsFile(folder / "box.toml")
        self.pins = opened.enter_context(mock_pins())
        self.referee = Referee(opened.enter_context(Journal()))
        self.referee.start(SKIRMISH, SKIRMISH.open(TABLE, Options(), None))
        self.caller = Caller(self.referee.refresh)
        self.panel = FrontPanel(
            self.referee,
            self.settings,
            pins=self.pins,
            caller=self.caller,
            look_afresh=self.look,
            clock=lambda: self.now_s,
        )
        opened.enter_context(self.panel)
        # Recorded, since a slow machine may not look at a cue before it is over.
        self.panel.ring.show = self.shown = Mock(wraps=self.panel.ring.show)

    @property
    def state(self):
        return self.referee.moment.match.state

    @property
    def cue(self):
        return next(call.args[1] for call in reversed(self.shown.call_args_list) if call.args[1])

    @property
    def rest(self):
        self.panel.settle()
        return [pattern.text.id for pattern in self.panel.state.lit.rest]

    def press(self, buttons, after_s=1):
        for button in buttons.split():
            self.now_s += after_s
            self.panel.press(button)
        return self.caller.at(self.referee.moment).latest.worded(ENGLISH)

    def sail_to_the_edge_of_a_band(self):
        self.press("next next")
        on_the_edge = POSES["Petrel"].but(x_mm=550 - 50 - 6 * 25.4, uncertainty_mm=2)
        self.referee.see({"Petrel": Sighting(status="still", pose=on_the_edge)})
        self.panel.settle()

    def hold(self, *pins):
        for pin in pins:
            self.pins.pin(pin).drive_low()
        self.panel.settle()
        self.now_s += 3.5

    def let_go(self, *pins):
        for pin in pins:
            self.pins.pin(pin).drive_high()
        self.panel.settle()


@pytest.fixture
def box(tmp_path):
    with ExitStack() as opened:
        yield Bench(opened, tmp_path)


def test_a_whole_game_on_the_buttons_alone(box):
    box.press("select next next")
    assert box.state.flags == {"red": "bravo", "blue": "alfa"}
    box.press("next next" + " next" * 8)
    assert box.referee.moment.result
    box.press("next")
    assert box.panel.state.refusal == verbatim("A draw.")
    box.press("undo")
    assert box.referee.moment.result is None


def test_the_ring_tells_the_press_the_phase_and_whose_turn_and_then_the_wind(box):
    box.press("next next")
    assert [pattern.text.id for pattern in box.cue] == ["ring-taken", "ring-phase", "ring-turn"]
    assert box.cue[1].steps[-1].lights.count("w") == 2
    assert box.cue[2].steps[0].lights == "." * 15 + "w" * 7 + ".."
    assert box.rest == ["ring-wind-strength"]


def test_the_ring_follows_a_phone_too(box):
    box.panel.settle()
    box.referee.submit(Hoist(flag="alfa"))
    box.panel.settle()
    assert box.cue == [patterns.turn_of(verbatim("blue"), 90, 24)]


def test_a_double_press_of_next_takes_one_step(box):
    for _ in range(3):
        box.pins.pin(NEXT).drive_low()
        box.pins.pin(NEXT).drive_high()
        box.now_s += 0.2
    box.panel.settle()
    assert list(box.state.flags) == ["red"]


def test_a_phone_and_a_finger_at_once_take_one_step(box):
    box.pins.pin(NEXT).drive_low()
    box.referee.submit(Hoist(flag="bravo"))
    box.let_go(NEXT)
    assert (box.state.flags, box.panel.state.refusal.id) == ({"red": "bravo"}, "button-overtaken")


@pytest.mark.parametrize("gap_s", [0.2, 0.8, 1.2])
def test_no_run_of_presses_answers_a_question_that_has_just_been_put(box, gap_s):
    box.sail_to_the_edge_of_a_band()
    said = box.press("next " * 6, after_s=gap_s)
    assert not box.referee.moment.match.board.settled
    assert said.startswith("Too quick: there is a question first. Close call")
    box.press("next", after_s=2)
    assert box.referee.moment.match.board.settled


def test_a_refused_press_says_why(box):
    assert box.press("undo") == "There is nothing to undo."
    box.referee.pause()
    assert box.press("next") == box.press("measure") == "No game is open. Start one from a phone."


def test_measure_repeats_the_call_even_without_a_camera(box):
    first = box.caller.at(box.referee.moment).call
    box.look.side_effect = DeviceFault(say("capture-none"))
    assert box.press("select measure") == first.worded(ENGLISH)
    assert box.caller.at(box.referee.moment).call.id != first.id


def test_a_close_calls_three_answers_are_counted(box):
    box.sail_to_the_edge_of_a_band()
    shown = [box.panel.state.lit.rest[:2]]
    for _ in range(2):
        box.press("select")
        shown.append(box.panel.state.lit.rest)
    signals = [Doubt(), *(Count(number=number, of=3) for number in (1, 2, 3))]
    assert [p.steps for rest in shown for p in rest] == [patterns.pattern_for(s, 24).steps for s in signals]
    box.press("next")
    assert box.referee.moment.match.board.settled[0].die


@pytest.mark.parametrize(
    ("error", "told"),
    [(ZeroDivisionError(), "button-failed"), (DeviceFault(say("capture-none")), "capture-none")],
)
def test_an_error_in_one_press_never_stops_the_next(box, error, told):
    box.look.side_effect = error
    box.press("measure")
    assert box.panel.state.refusal.id == box.cue[0].text.id == told
    box.press("next")
    assert (list(box.state.flags), box.panel.state.refusal) == (["red"], None)


def test_holding_two_buttons_asks_for_power_off_and_plays_neither(box, tmp_path, monkeypatch):
    monkeypatch.setenv(REQUEST_FILE_VARIABLE, str(tmp_path / "poweroff"))
    box.hold(NEXT, UNDO)
    eventually((tmp_path / "poweroff").exists)
    box.let_go(NEXT, UNDO)
    assert (box.rest, box.state.flags) == (["ring-shutting-down"], {})


def test_outside_the_service_nothing_shuts_down(box, monkeypatch):
    monkeypatch.delenv(REQUEST_FILE_VARIABLE, raising=False)
    box.hold(NEXT, UNDO)
    assert eventually(lambda: box.panel.state.refusal).id == "box-cannot-shut-down"


def test_the_ring_is_aligned_from_the_buttons_or_from_the_page(box):
    box.hold(MEASURE)
    eventually(lambda: box.panel.state.aligning)
    box.let_go(MEASURE)
    assert box.rest == ["ring-align"]
    box.press("select select select measure select next")
    saved = SettingsFile(box.settings.path).current.ring
    assert (saved.north_led, saved.clockwise, box.state.flags) == (2, False, {})

    box.panel.begin_alignment()
    box.panel.end_alignment(points_deg=90)
    box.panel.settle()
    assert (box.panel.ring.settings.north_led, box.panel.state.aligning) == (8, False)


def test_during_a_game_only_measure_admits_a_phone_and_only_for_a_while(box):
    admit = Mock()
    box.panel.permission.ask(verbatim("May I join?"), admit)
    box.press("next")
    assert (admit.call_count, box.rest[0]) == (0, "unit-text")
    box.press("measure measure")
    box.panel.permission.ask(verbatim("And I?"), admit, for_s=0.5)
    box.press("measure")
    assert admit.call_count == 1


def test_a_camera_fault_shares_the_ring_with_the_wind(box):
    box.panel.fault = say("capture-frozen")
    assert box.rest == ["ring-wind-strength"] * 3 + ["capture-frozen"]


def test_an_unknown_button_is_refused(box):
    with pytest.raises(BadInput, match="no button “fire”"):
        box.panel.press("fire")


def test_a_pin_in_use_is_a_fault_and_not_the_end():
    with mock_pins() as pins, LED(SELECT, pin_factory=pins), Journal() as journal:
        panel = FrontPanel(Referee(journal), SettingsFile(), pins=pins)
        with panel:
            assert [fault.id for fault in panel.state.faults] == ["box-buttons-failed"]


def test_a_next_that_was_meant_for_the_boxs_move_does_not_play_the_persons_turn(box, monkeypatch):
    monkeypatch.setattr(type(SKIRMISH), "captain", Steady())
    box.referee.submit(GiveRoles(roles=("blue",), strength="easy"))
    let_the_box_play(box.referee)
    box.referee.submit(Hoist(flag="alfa"))
    box.referee.submit(Sail())
    let_the_box_play(box.referee)
    box.panel.settle()
    [intent] = box.referee.moment.intents.values()
    box.now_s += 10
    box.referee.see({"Wraith": Sighting(status="still", pose=intent.move.courses[0].pose)})
    let_the_box_play(box.referee)
    box.panel.settle()
    box.press("next")
    assert ("red" in box.state.flags, box.panel.state.refusal.id) == (False, "button-too-late")
    box.press("next")
    assert "red" in box.state.flags
