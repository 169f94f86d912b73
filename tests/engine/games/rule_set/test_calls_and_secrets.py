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
