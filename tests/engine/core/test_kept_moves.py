"""Moves that are not yet accepted outlast leaving the game, in every game."""

import random

import pytest

from engine.core.archive import export_game, import_game
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import find_game, library_of
from engine.text import ENGLISH
from tests.support.playout import (
    move_as_the_demo_does,
    press_next,
    random_answer,
    show,
    start,
    tidy,
    word_everything,
)


class Interrupted:
    """A game in its first turn or later, with a move on the table that nobody has confirmed."""

    def __init__(self, name, journal):
        self.game = game = find_game(name)
        self.referee = referee = start(game, journal=journal)
        self.id = referee.moment.saved.id
        while True:
            match = referee.moment.match
            show(referee, game.simulated_moves(match.state, referee.moment.situation))
            self.moves = referee.moment.situation.moves
            if game.turn(match.state) and self.moves and self.moves.keys() <= match.board.poses.keys():
                break
            press_next(referee)
            tidy(referee)
        self.match, self.piece = match, next(iter(self.moves))

    def start_another(self):
        library = library_of(self.game)
        demo = self.game.demo(library)
        self.referee.start(self.game, self.game.open(demo.table, demo.options, library))

    def switch(self):
        self.start_another()
        self.referee.resume(self.id)

    def put_aside(self):
        self.referee.pause()
        self.referee.resume(self.id)

    def resume_another(self):
        journal = self.referee.journal
        self.referee.resume(
            import_game(journal, export_game(journal, self.referee.history_of(self.id)), "file").id
        )
        self.referee.resume(self.id)

    def restart(self):
        self.referee.stop()
        self.cut_the_power()

    def cut_the_power(self):
        self.referee = Referee(self.referee.journal)
        self.referee.reopen()

    def carry_away(self):
        journal = self.referee.journal
        self.referee.pause()
        self.referee.resume(
            import_game(journal, export_game(journal, self.referee.history_of(self.id)), "file").id
        )

    @property
    def now(self):
        return self.referee.moment.situation.moves

    @property
    def guides(self):
        return [p for p in self.referee.moment.prompts if p.aside and p.piece == self.piece]


@pytest.fixture(params=["dreadfleet", "signal-close-action", "boarding-action", "mississippi-queen"])
def table(request):
    with Journal() as journal:
        table = Interrupted(request.param, journal)
        yield table
        word_everything(table.referee.moment)


def test_moves_outlast_every_way_of_leaving_one_after_another(table):
    for leave in (table.switch, table.put_aside, table.resume_another, table.restart, table.carry_away):
        leave()
        show(table.referee, table.match.board.poses)
        assert (table.now, table.referee.moment.match) == (table.moves, table.match), leave.__name__
        assert ENGLISH(table.guides[0].text).startswith(f"Stand {table.piece} where you had moved it: ")


def test_once_stood_there_a_piece_is_the_cameras_again(table):
    table.switch()
    show(table.referee, table.moves)
    assert (table.now, table.guides) == (table.moves, [])
    show(table.referee, table.match.board.poses)
    assert (table.now, table.guides) == ({}, [])
    table.restart()
    assert table.now == {}


def test_a_kept_move_is_played_as_it_would_have_been_and_replays_and_undoes(table):
    press_next(table.referee)
    played = table.referee.moment.match
    table.referee.submit({"type": "undo"})
    table.switch()
    show(table.referee, table.match.board.poses)
    press_next(table.referee)
    assert table.referee.moment.match == played
    table.referee.submit({"type": "undo"})
    assert (table.now, len(table.guides)) == (table.moves, 1)
    press_next(table.referee)
    table.cut_the_power()
    assert (table.referee.moment.match, table.now) == (played, {})


def test_a_kept_move_can_be_forgotten_and_that_undone(table):
    table.switch()
    table.referee.submit(table.guides[0].choices[0].command)
    assert table.piece not in table.now
    table.referee.submit({"type": "undo"})
    assert table.now == table.moves


def test_moves_are_kept_when_the_table_is_cleared_first(table):
    sightings = table.referee.moment.sightings
    table.referee.see({name: seen.but(status="gone", lost_at_s=1.0) for name, seen in sightings.items()})
    table.put_aside()
    assert table.now == table.moves


def test_a_glance_at_a_game_gives_it_none_of_anothers_moves(table):
    journal = table.referee.journal
    twin = import_game(journal, export_game(journal, table.referee.history_of(table.id)), "file").id
    table.referee.resume(twin)
    show(table.referee, table.moves)
    table.referee.resume(table.id)
    table.referee.resume(twin)
    assert table.now == {}


def test_a_piece_that_stands_where_another_game_left_it_has_not_moved_until_it_is_touched(table):
    referee, journal = table.referee, table.referee.journal
    twin = import_game(journal, export_game(journal, referee.history_of(table.id)), "file").id
    referee.resume(twin)
    show(referee, {**table.match.board.poses, **table.moves})
    assert table.now == {}
    assert ENGLISH(table.guides[0].text).startswith(f"Move {table.piece} to its place: ")
    show(referee, table.match.board.poses)
    assert table.guides == []
    show(referee, table.moves)
    assert table.now == table.moves


def test_leaving_at_any_step_of_a_random_game_changes_neither_it_nor_its_question(table):
    def standing():
        moment = table.referee.moment
        return moment.match, table.now, [prompt.key for prompt in moment.prompts if not prompt.aside]

    rng = random.Random(1)
    for _ in range(15):
        move_as_the_demo_does(table.referee, rng)
        before = standing()
        rng.choice((table.switch, table.put_aside, table.restart))()
        show(table.referee, table.referee.moment.match.board.poses)
        assert standing() == before
        table.referee.submit(random_answer(table.referee.moment, rng))
        tidy(table.referee)
