"""A whole Light turn from gpiozero buttons on mock pins, with no phone."""

from itertools import count

from device.buttons.controller import Controller
from device.panel import FrontPanel
from device.pins import mock_pins
from device.settings import SettingsFile
from engine.games.dreadfleet.wind import WindMarks, gauge_pose
from engine.text import ENGLISH
from tests.support.dreadfleet import MAT, SOUTH, Battle, abeam, at, ship


def test_a_light_turn_is_played_on_the_buttons_alone():
    red = [ship("Ruby", at(400, 400)), ship("Garnet", at(200, 150))]
    blue = [ship("Sapphire", abeam(5)), ship("Opal", abeam(12))]
    lair = {"lair": [{"monster": "old-coil", "x_mm": 1300, "y_mm": 1000}]}
    battle, clock = Battle(red, blue, mode="light", until="fate", scenario=lair), count()
    settings = SettingsFile()
    settings.update(buttons={"lock_out_s": 0})

    with (
        mock_pins() as pins,
        FrontPanel(battle.referee, settings, pins=pins, clock=lambda: next(clock) / 1e4) as panel,
    ):

        def press(buttons):
            for button in buttons.split():
                panel.press(button)
                assert panel.state.refusal is None
            return battle.told

        battle.put("Wind gauge", gauge_pose(MAT, WindMarks(), SOUTH))
        press("select select next")
        assert (battle.state.phase, battle.state.mark, battle.state.strength) == ("action", SOUTH, 2)

        battle.sail("Opal", 9)
        assert (
            press("select next")
            == "Blue goes first this turn. Opal moves. The move is legal and uses 9 paces."
        )

        battle.sail("Ruby", 3)
        press("measure")
        assert ENGLISH(panel.state.measured.verdict) == "4 dice, 3+"
        assert "Ruby fires at Sapphire: 4 dice, 3+." in press("next")
        press("undo")
        assert "Ruby fires at Opal" in press("select select next")

        battle.sail("Sapphire", 14)
        assert "Legal if “Full Speed Ahead” rolled 2 or more." in press("next")
        battle.sail("Garnet", 2)
        press("next")
        assert (battle.state.phase, battle.prompt.seat) == ("monsters", "red")
        battle.sail("Old Coil", -3)
        assert "Turn 2 begins." in press("next next")
    assert [name for name in battle.state.vessels if battle[name].has_fired] == ["Ruby"]


def ring_after(battle, *presses):
    buttons = Controller(battle.referee, 8)
    cue = buttons.catch_up()
    for press in presses:
        cue = getattr(buttons, press)() + buttons.catch_up()
    return [ENGLISH(pattern.text) for pattern in (cue if presses else buttons.rest)]


def sailed(paces):
    battle = Battle([ship("Ruby", at(400, 400))], [ship("Sapphire", abeam(5))], mode="light")
    battle.sail("Ruby", paces)
    return battle


def test_the_ring_gives_the_number_to_hit_before_any_press():
    assert ring_after(sailed(1)) == ["The move is legal.", "4 dice, hitting on 3 or more."]


def test_a_move_that_needs_a_roll_never_flashes_taken():
    battle, needs = sailed(14), "The move is legal only on a roll of 4 or more."
    assert ring_after(battle) == [needs]
    assert ring_after(battle, "next")[0] == needs


def test_an_illegal_move_shows_before_the_press_and_after_it():
    battle = sailed(30)
    assert ring_after(battle) == ring_after(battle, "next")[:1] == ["The move is illegal."]


def test_in_light_the_press_for_the_wind_accepts_what_fate_moved():
    battle, settings = Battle(mode="light", until="fate"), SettingsFile()
    with mock_pins() as pins, FrontPanel(battle.referee, settings, pins=pins) as panel:
        battle.put("Wind gauge", gauge_pose(MAT, WindMarks(), SOUTH)).sail("Ruby", 2).sail("Sapphire", -2)
        panel.press("next")
    assert "A card moves Ruby and Sapphire." in battle.told
    assert battle.labels == ["Red goes first", "Blue goes first"]
