"""Light turns on mock pins, by players who have the table and the calls, and nothing else."""

import re
from itertools import count

import pytest

from device.panel import FrontPanel
from device.pins import mock_pins
from device.settings import SettingsFile
from engine.base.units import PACE_MM
from engine.core.calls import Caller
from engine.games.dreadfleet.wind import WindMarks, gauge_pose
from engine.text import ENGLISH
from tests.support.dreadfleet import EAST, MAT, SOUTH, Battle, at, ship
from tests.support.playout import show

FLEETS = {
    "Red": {"Ruby": at(400, 200), "Garnet": at(150, 200)},
    "Blue": {"Sapphire": at(600, 200), "Opal": at(1300, 200)},
}


class Players:
    """They can `hear` the last call, `press` a button and `put` a model down. Opal's hand is too eager."""

    def __init__(self, hear, press, put):
        self._hear, self._press, self._put = hear, press, put
        self._places = {name: pose for fleet in FLEETS.values() for name, pose in fleet.items()}
        self._moved, self.shots, self.heard = [], [], []

    def play(self, turns):
        gauge = iter((SOUTH, EAST))
        while (call := self._hear()) != f"End of turn {turns}.":
            assert call not in self.heard[-1:], "nothing new was called"
            self.heard.append(call)
            self.shots += re.findall(r"(\w+) (?:fires at|rakes) (\w+)\. (\w+ dice, needing \w+)\.", call)
            if "too far" in call:
                self._sail(self._moved[-1], -16)
            elif side := re.search(r"(\w+) to play\.$", call.replace("First player to move", "Red to play")):
                self._moved.append(next(name for name in FLEETS[side[1]] if name not in self._moved))
                self._sail(self._moved[-1], 20 if self._moved[-1] == "Opal" else 4)
            elif call.endswith("Where is the gauge?") or (call.endswith("strength?") and self._moved):
                self._moved = []
                self._put("Wind gauge", gauge_pose(MAT, WindMarks(), next(gauge)))
            elif call.endswith("What strength?"):
                self._press("select", "next")
            else:
                self._press("next")

    def _sail(self, name, paces):
        self._places[name] = self._places[name].but(y_mm=self._places[name].y_mm + paces * PACE_MM)
        self._put(name, self._places[name])


@pytest.fixture
def table():
    fleets = ([ship(*model) for model in fleet.items()] for fleet in FLEETS.values())
    battle, caller, clock = Battle(*fleets, mode="light", until="fate"), Caller(), count()
    referee, settings, pressed = battle.referee, SettingsFile(), []
    settings.update(buttons={"lock_out_s": 0})
    with (
        mock_pins() as pins,
        FrontPanel(referee, settings, pins=pins, clock=lambda: next(clock) / 1e4) as panel,
    ):

        def press(*buttons):
            for button in buttons:
                panel.settle()
                phase = battle.state.phase
                panel.press(button)
                assert panel.state.refusal is None
                pressed.append((phase, battle.state.phase))

        def hear():
            return caller.at(referee.moment).call.worded(ENGLISH)

        yield battle, Players(hear, press, lambda name, pose: show(referee, {name: pose})), pressed


def fired(battle):
    lines = (line for entry in battle.referee.log() for line in entry.model_dump(context=ENGLISH)["lines"])
    return re.findall(r"(\w+) fires at (\w+): ", " ".join(map(str, lines)))


def test_two_light_turns_are_played_knowing_only_the_calls(table):
    battle, players, pressed = table
    players.play("two")
    assert (battle.state.turn, battle.state.phase, battle.state.strength) == (2, "end", 2)
    assert players.shots[0] == ("Ruby", "Sapphire", "Four dice, needing threes")
    assert fired(battle) == [shot[:2] for shot in players.shots]
    assert "Wind veers south, strength one. First player to move." in players.heard
    assert [before for before, _ in pressed].count("action") == 8


def test_hands_off_there_is_no_press_inside_the_action_phase(table):
    battle, players, pressed = table
    battle.send("set-mode", hands_off=True)
    players.play("two")
    assert [after for before, after in pressed if before == "action"] == ["end", "end"]
    assert fired(battle) == [shot[:2] for shot in players.shots]
    assert [firer for firer, *_ in players.shots] == ["Ruby", "Sapphire"] * 2
