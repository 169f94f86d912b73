"""The card's counts are those that the ring gives."""

from device.buttons.card import card_tables
from device.buttons.menu import menu_of
from engine.core.registry import find_game, game_names
from engine.text import ENGLISH
from tests.support import boarding_table, sea_battle


def counted(moment):
    signs = ((entry.shows[-1], ENGLISH(entry.label)) for entry in menu_of(moment).entries)
    return {sign.number: label for sign, label in signs if sign.kind == "count"}


def row_of(name):
    return next(ENGLISH(text) for title, text in card_tables()[-1] if title == find_game(name).title)


def test_every_game_has_a_row():
    assert [title for title, _ in card_tables()[-1][1:]] == [find_game(name).title for name in game_names()]


def test_the_results_of_a_shot_are_counted_as_the_card_says():
    table = sea_battle.Table().roll(12, 8)
    table.send("fire", ship="Halberd", target="Libeccio", by_word=True)
    assert counted(table.moment) == {1: "Noted on paper", 2: "No effect", 3: "She sinks", 4: "Enter damage"}
    assert "1 on paper, 2 no effect, 3 sinks, 4 enter damage" in row_of("signal-close-action")


def test_the_losses_of_a_phase_are_counted_as_the_card_says():
    fight = boarding_table.Fight(red=[boarding_table.unit("Pikes", standard=True)]).to_phase("movement")
    assert counted(fight.moment) == {
        1: "On to magic",
        2: "Flotation lost (15 left)",
        3: "Unit destroyed",
        4: "Standard captured",
    }
    assert "1 go on, 2 flotation lost, 3 unit destroyed, 4 standard captured" in row_of("boarding-action")
