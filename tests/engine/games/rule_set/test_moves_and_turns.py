import json
import math
import random

import pytest

from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.refusals.errors import NotAllowed
from tests.support.rule_sets import INCH, Battle, at

FAR = at(1300, 900)


def stepped(start, *turns_deg):
    for turn in turns_deg:
        start = at(*start.to_mat(4 * INCH, 0), (start.heading_deg + turn) % 360)
    return start


def trade_wind(start=None, enemy=FAR):
    return Battle("trade-wind", {"Nutmeg": start or at(400, 300), "Magpie": enemy})


def test_any_run_of_whole_steps_is_legal_and_is_counted():
    rng, battle = random.Random(1), trade_wind()
    for _ in range(25):
        turns = [rng.uniform(-30, 30) for _ in range(rng.randint(1, 3))]
        verdict = battle.put("Nutmeg", stepped(at(400, 300), *turns)).verdict
        assert verdict == f"The move is legal: {['one step', '2 steps', '3 steps'][len(turns) - 1]}."


@pytest.mark.parametrize(
    ("end", "call"),
    [
        (at(400, 300 + 6 * INCH), "off its steps."),
        (at(400, 300 + 16 * INCH), "Four inches too far."),
        (stepped(at(400, 300), 50), "degrees too sharp."),
    ],
)
def test_a_move_off_its_steps_is_called_and_next_alone_never_allows_it(end, call):
    battle = trade_wind().put("Nutmeg", end)
    assert battle.call.endswith(call)
    assert battle.next().labels == ["We will move it again", "Allow it"]
    assert battle.choose("Allow it").moment.situation.accepted["Nutmeg"] == end


def test_next_alone_never_lets_a_ship_stay_that_must_move():
    battle = trade_wind().next()
    assert battle.call.endswith("Move it, or allow it to stay?")
    assert battle.labels == ["Let Nutmeg carry on", "Allow it"]
    assert (
        battle.next().next().moment.situation.accepted["Nutmeg"].is_near(stepped(at(400, 300), 0), 0.1, 0.1)
    )


def test_speed_is_remembered_and_changes_by_one():
    battle = trade_wind().sail("Nutmeg", 12 * INCH).next().sail("Magpie", 4 * INCH).next().next().roll(3)
    assert battle.text == "Move Nutmeg: 2 to 3 steps of 4″."
    assert battle.sail("Nutmeg", 4 * INCH).call == "One step to go."


def test_head_to_wind_allows_one_step_and_a_doubtful_heading_is_a_close_call():
    assert trade_wind(at(400, 300, 305)).text == "Move Nutmeg: one step of 4″."
    battle = trade_wind(at(400, 300, 310.2, doubt_mm=2))
    assert battle.sail("Nutmeg", 4 * INCH).prompt.rulings[0].answer == "yes"
    assert (
        battle.sail("Nutmeg", 8 * INCH).call == "Too close to call: Nutmeg is drawing, or Nutmeg is in irons?"
    )


def test_a_ship_fires_after_a_step_and_sails_on_with_what_is_left():
    battle = trade_wind(enemy=at(600, 400)).put("Nutmeg", stepped(at(400, 300), 10))
    battle.choose("Nutmeg fires at Magpie, then moves on").roll(9, 9, 9, 9)
    assert battle.labels == ["Nutmeg is done"], "that broadside is spent"
    assert battle.sail("Nutmeg", 12 * INCH).prompt.rulings[0].answer == "no"
    assert battle.put("Nutmeg", stepped(at(400, 300), 30, 0, 0)).verdict == "The move is legal: 3 steps."
    assert battle.put("Nutmeg", stepped(at(400, 300), 40, 0)).prompt.rulings[0].answer == "no"


def test_upwind_goes_first_and_ships_that_are_level_are_left_to_the_players():
    battle = Battle("trade-wind", {"Nutmeg": at(900, 300), "Magpie": at(400, 800), "Caper": at(900.5, 600)})
    assert battle.prompt.piece == "Magpie"
    assert battle.sail("Magpie", 4 * INCH).next().text == "Next to move: one of Nutmeg and Caper."


def test_running_into_a_ship_ends_the_move_early_and_brings_the_reminder():
    battle = trade_wind(enemy=at(420, 420, 90)).put("Nutmeg", at(400, 359.5))
    assert battle.call == "Nutmeg: legal, no shot. Stopped short. Touching Magpie."
    assert "Nutmeg and Magpie: The ships are foul" in battle.next().told


def test_a_ship_that_touches_the_edge_is_lost():
    battle = trade_wind(at(400, 1067 - 45 - 4 * INCH)).sail("Nutmeg", 4 * INCH)
    assert "It leaves the table." in battle.call
    assert battle.next().next().moment.result.winners == ("blue",)


@pytest.mark.parametrize(
    ("ship", "heading", "most"), [("Icefang", 90, 11), ("Icefang", 0, 9), ("Sleet", 90, 9)]
)
def test_the_wind_helps_sails_and_not_oars(ship, heading, most):
    battle = Battle("wyrm-tides", {ship: at(400, 300, heading), "Kiln": FAR})
    answers = [battle.sail(ship, inches * INCH).prompt.rulings[0].answer for inches in (2, most, most + 0.5)]
    assert answers == ["no", "yes", "no"]


def test_sides_alternate_and_the_longer_fleet_finishes():
    poses = {"Icefang": at(200, 200), "Rimewing": at(300, 200), "Sleet": at(400, 200), "Kiln": at(1300, 700)}
    battle, seats = Battle("wyrm-tides", poses), []
    for name in ("Sleet", "Kiln", "Icefang", "Rimewing"):
        seats.append(battle.prompt.seat)
        battle.sail(name, 4 * INCH).next()
    assert (seats, battle.text) == (["red", "blue", "red", "red"], "End of turn 1.")


def test_the_lot_is_the_same_after_an_undo_and_differs_between_games():
    poses = {
        name: at(200 + 200 * n, 200) for n, name in enumerate(("Granite", "Basalt", "Monsoon", "Cyclone"))
    }
    battle = Battle("grey-horizon", poses)
    second = battle.sail(battle.prompt.piece, 60).next().prompt.piece
    assert battle.send("undo").next().prompt.piece == second
    assert len({Battle("grey-horizon", poses, seed=seed).prompt.piece for seed in range(5)}) > 1


def ember_run():
    return Battle("ember-run", {"Firefly": at(500, 200), "Raven": at(900, 800, 180)})


def banked(way):
    """From (900, 800) heading south: half a base, 45° on a radius of 140, and half a base."""
    side, along = 140 * (1 - math.sqrt(0.5)) + 20 * math.sqrt(0.5), 20 + 160 * math.sqrt(0.5)
    return at(900 - way * side, 800 - along, 180 + 45 * way)


def test_a_plot_is_secret_until_its_ships_go_and_then_binds_it():
    battle = ember_run().send("plot", Viewer("blue"), piece="Raven", template="bank, port")
    assert battle.moment.match.game.has_secrets(battle.state)
    for viewer, sees in ((TABLE, False), (SPECTATOR, False), (Viewer("red"), False), (Viewer("blue"), True)):
        shown = (
            json.dumps(battle.moment.view(viewer).model_dump(mode="json", context=battle.words)) + battle.told
        )
        assert ("Bank" in shown) == sees
    with pytest.raises(NotAllowed):
        battle.send("withdraw-plots", Viewer("red"), side="blue")
    assert battle.next().text == "Move Raven: Bank to port."
    assert [battle.put("Raven", banked(way)).prompt.rulings[0].answer for way in (-1, 1)] == ["yes", "no"]


def test_with_the_players_own_dials_the_box_tells_which_template_was_flown():
    battle = ember_run().next().next()
    assert battle.put("Raven", banked(1)).verdict.startswith("Bank to starboard. The move is legal")
    assert battle.sail("Raven", 130).verdict.endswith("The piece is 30 mm from where the template ends.")


def test_a_rolled_distance_is_added_and_adjustments_and_reminders_come_at_their_moments():
    battle = Battle("everything", {"Ruby": at(300, 300, 180), "Sapphire": at(1400, 900)})
    assert battle.text == "Hoist your signals."
    assert battle.send("proceed").roll(6, 3).text == "Move Ruby: up to 12.5 cm."
    battle.send("set-value", piece="Ruby", name="Hull", value=5).next().roll(1, 1).next()
    assert battle.text == "Hull of Ruby, -D2: roll 1D6."
    assert battle.roll(4).value("Ruby", "Hull") == 3
