"""What the log says of a step, and the turn under which it says it."""

import pytest

from engine.core.events import Noted
from engine.core.flow.events import Narrated
from engine.core.log import gist_of
from engine.core.registry import find_game, game_names
from engine.core.ruling import Ruling
from engine.core.seats import TABLE
from engine.text import ENGLISH, verbatim
from tests.support import playout
from tests.support.dreadfleet import Battle, abeam, at, ship
from tests.support.sea_battle import Table


def test_an_undone_move_is_told_with_its_shot():
    battle = Battle([ship("Ruby")], [ship("Sapphire", abeam(5))], mode="light")
    battle.sail("Ruby", 1)
    battle.next()
    told = battle.told
    assert told.index("Ruby fires at Sapphire") > 0
    assert battle.send("undo").told == f"Undone: {told}"


def test_a_long_step_is_told_by_its_first_lines_and_its_rulings():
    ruling = Ruling(title=verbatim("Shot"), verdict=verbatim("Hit"))
    events = [*(Noted(text=f"{n}.") for n in range(9)), Narrated(text=verbatim("Fire!"), ruling=ruling)]
    assert ENGLISH(gist_of(events)) == "Note: 0. Note: 1. Note: 2. Note: 3. Fire! (And 5 more lines.)"


def test_the_lines_of_one_step_are_filed_under_their_own_turns():
    table = Table().roll(12, 8).sail()
    table.send("fail-morale", ship="Halberd")
    table.send("end-turn")
    entry = table.referee.log()[-1]
    assert (entry.turn, entry.line_turns, ENGLISH(entry.lines[1])) == (2, (1, 2), "Turn 2 begins.")
    assert table.moment.change.turn == 1, "the journal holds what it always did"
    table.referee.resume(table.moment.saved.id)
    assert table.referee.log(last=1)[0].turn == 2


def test_an_answer_that_leads_to_nothing_yet_is_told_in_its_own_words():
    table = Table(last_turn=1).roll(12, 8).sail()
    table.send("end-turn")
    assert table.story[-1] == "The players choose “End the turn”."


@pytest.mark.parametrize("name", game_names())
def test_whatever_gives_up_a_game_is_confirmed_first_and_is_taken_as_it_stands(name):
    referee = playout.start(find_game(name))
    while referee.moment.view(TABLE).turn < 1 or referee.moment.revision < 3:
        playout.press_next(referee)
    view, endings = referee.moment.view(TABLE), 0
    for choice in (*view.choices, *(choice for card in view.cards.values() for choice in card.choices)):
        referee.submit(choice.command)
        if referee.moment.result or choice.command.type == "retire":
            assert choice.confirm, choice
            endings += 1
        referee.submit({"type": "undo"})
    assert endings >= 2


def test_losing_a_sides_last_ship_is_confirmed_first():
    table = Table()
    asked = []
    for lost in ("Merganser", "Sandpiper"):
        table.send("set-fate", ship=lost, fate="sunk")
        card = table.card("Halberd")
        fates = table.moment.match.game.fates(table.battle, table.moment.situation, "Halberd")
        asked.append([bool(offer.confirm) for offer in (*fates, card.forms[-1])])
    assert asked == [[False] * 3, [True] * 3]


def test_a_choice_on_a_card_that_tells_nothing_itself_is_logged_by_its_label():
    battle = Battle(red=[ship("Ruby", at(400, 400)), ship("Garnet", at(200, 200))])
    battle.send("remove", piece="Garnet", fate="sunk")
    [choice] = [c for c in battle.moment.view(TABLE).cards["Garnet"].choices if c.command.type == "bring-on"]
    battle.referee.submit(choice.command)
    assert battle.told == "Garnet chooses “Put on the mat”."
