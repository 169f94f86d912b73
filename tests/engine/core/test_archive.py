import json

import pytest

from engine.core.archive import export_game, import_game
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.files.problems import NewerFormat
from engine.refusals.errors import BadInput
from tests.support.fuzz import fuzz
from tests.support.playout import press_next, start
from tests.support.skirmish import SKIRMISH


@pytest.fixture
def referee():
    with Journal() as journal:
        yield start(SKIRMISH, seed=987654321, journal=journal)


def exported(referee):
    return export_game(referee.journal, referee.history_of(referee.moment.saved.id))


def imported(referee, content):
    return import_game(referee.journal, content, "battle.json", lambda name: SKIRMISH)


def told(referee):
    return [(entry.kind, entry.lines, entry.undone) for entry in referee.log()]


def test_a_game_carried_to_another_box_is_the_same_game(referee):
    for command in (None, None, None, {"type": "undo"}, {"type": "note", "text": "Tea"}, None):
        referee.submit(command) if command else press_next(referee)
    assert b"987654321" not in exported(referee)
    with Journal() as journal:
        other = Referee(journal, find=lambda name: SKIRMISH)
        other.resume(imported(other, exported(referee)).id)
        assert (other.moment.match, told(other)[:-1]) == (referee.moment.match, told(referee))
        for either in (referee, other):
            either.submit({"type": "undo"})
        assert other.moment.match == referee.moment.match


def test_an_import_leaves_the_open_game_open(referee):
    imported(referee, exported(referee))
    again = Referee(referee.journal, find=lambda name: SKIRMISH)
    assert (again.reopen(), again.moment.saved) == (True, referee.moment.saved)


def test_no_export_holds_a_secret_even_an_undone_one(referee):
    referee.submit({"type": "hoist", "flag": "zulu"})
    assert b"zulu" not in exported(referee)
    referee.submit({"type": "undo"})
    assert b"zulu" not in exported(referee)
    referee.submit({"type": "hoist", "flag": "zulu"})
    press_next(referee)
    assert b"zulu" in exported(referee)


def test_an_undone_secret_is_kept_past_other_steps_while_secrets_are_taken():
    class Patient(type(SKIRMISH)):
        def takes_secrets(self, state):
            return len(state.flags) < 2

    with Journal() as journal:
        referee = start(Patient(), journal=journal)
        referee.submit({"type": "hoist", "flag": "zulu"})
        referee.submit({"type": "undo"})
        referee.submit({"type": "put-back", "piece": "Petrel"})
        assert b"zulu" not in exported(referee)


@pytest.mark.parametrize(
    ("spoil", "entry"),
    [
        (lambda entries: entries.pop(0), 1),
        (lambda entries: entries[2]["events"][0].update(type="mutiny"), 3),
        (lambda entries: entries.insert(1, {"kind": "undo", "turn": 1, "events": []}), 2),
    ],
)
def test_a_broken_game_is_refused_whole(referee, spoil, entry):
    for _ in range(3):
        press_next(referee)
    archive = json.loads(exported(referee))
    spoil(archive["entries"])
    with pytest.raises(BadInput, match=f"entry {entry} cannot be replayed"):
        imported(referee, json.dumps(archive).encode())
    assert len(referee.journal.games()) == 1


def test_a_newer_export_is_refused(referee):
    with pytest.raises(NewerFormat):
        imported(referee, exported(referee).replace(b'"format":3', b'"format":99', 1))


def test_whatever_is_imported_can_be_opened_and_read(referee):
    for _ in range(3):
        press_next(referee)

    def open_and_read(content):
        referee.resume(imported(referee, content).id)
        return referee.log()

    indented = json.dumps(json.loads(exported(referee)), indent=1).encode()
    assert all(fuzz(open_and_read, indented, count=200))


def test_an_undone_secret_is_kept_when_the_turn_before_it_is_played_anew(referee):
    for _ in range(4):
        press_next(referee)
    referee.submit({"type": "hoist", "flag": "zulu"})
    for _ in range(3):
        referee.submit({"type": "undo"})
    press_next(referee)
    assert b"zulu" not in exported(referee)


def test_a_game_deleted_during_its_export_is_refused_plainly(referee):
    history = referee.history_of(1)
    referee.pause()
    referee.delete(1)
    with pytest.raises(BadInput, match="no such saved game"):
        export_game(referee.journal, history)
