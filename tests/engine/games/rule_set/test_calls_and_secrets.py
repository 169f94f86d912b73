import pytest

from engine.core.archive import export_game
from engine.core.seats import Viewer
from tests.support.rule_sets import Battle, at

WORDS = ("No hits", "One hit", "Two hits", "Three hits", "Four hits")


@pytest.mark.parametrize("seed", range(4))
def test_two_turrets_are_called_as_one_and_the_boxs_dice_by_their_totals(seed):
    poses = {"Granite": at(500, 500), "Monsoon": at(700, 500)}
    battle = Battle("grey-horizon", poses, ("least = 2", "least = 0"), dice="box", seed=seed).next().next()
    assert "Two shots, each: Two dice, needing seven or more." in battle.call
    rolls = [event for event in battle.next().moment.events if event.type == "rolled"]
    hits = sum(roll.successes for roll in rolls if roll.purpose.id == "rules-roll-hits")
    assert battle.call.startswith(WORDS[hits])
    assert (battle.call.count(" hit"), battle.call.count("so far") <= 1) == (1, True)


def test_an_export_holds_no_template_that_is_still_to_be_flown():
    battle = Battle("ember-run", {"Firefly": at(500, 200), "Raven": at(900, 800, 180)})

    def exported():
        return str(export_game(battle.referee.journal, battle.referee.history_of(battle.moment.saved.id)))

    battle.send("plot", Viewer("red"), piece="Firefly", template="bank, port").next()
    assert (battle.prompt.piece, "Bank, port" in exported()) == ("Raven", False)
    for piece in ("Raven", "Firefly"):
        battle.send("end-move", piece=piece, anyway=True)
    assert "Bank, port" in exported()


def test_with_the_players_dice_the_second_turret_is_not_announced_again():
    poses = {"Granite": at(500, 500), "Monsoon": at(700, 500)}
    battle = Battle("grey-horizon", poses, ("least = 2", "least = 0")).next().next()
    battle.choose("Granite fires at Monsoon").roll(1, 1)
    assert battle.call == "No hits. Granite at Monsoon. Two dice, needing seven or more."


def test_a_ship_that_misses_its_template_is_told_by_how_much():
    battle = Battle("ember-run", {"Firefly": at(500, 200), "Raven": at(900, 800, 180)}).next().next()
    assert battle.sail("Raven", 130).call == "30 millimetres off the template."


def test_a_close_call_on_one_weapons_reach_can_be_ruled_while_another_weapon_bears():
    poses = {"Icefang": at(400, 400, 0, 2), "Kiln": at(400, 744, 0, 2)}
    all_round = ('arcs = ["port", "starboard"]\neach_arc = true\n', "")
    battle = Battle("wyrm-tides", poses, ("least = 3", "least = 0"), all_round, ("damage = 3", "damage = 9"))
    battle.choose("Icefang fires at Kiln: only Archers").choose("We rule: range beyond 10″")
    assert "Icefang has no shot at Kiln: it is just beyond the reach of 10″." in battle.told


def test_a_ship_is_not_said_to_have_no_shot_when_its_other_turret_fires():
    poses = {"Granite": at(500, 500, 0, 2), "Monsoon": at(628.6, 362, 0, 2)}
    battle = Battle("grey-horizon", poses, ("least = 2", "least = 0")).next().next()
    battle.choose("Granite fires at Monsoon").choose("We rule: the centre of Monsoon is outside the fore arc")
    assert "Turret, fore: Granite has no shot at Monsoon" in battle.told
    assert ("no shot" in battle.call, "Granite fires at Monsoon" in battle.call) == (False, True)
