import json
import math
import sys
import threading
from types import SimpleNamespace

import pytest

from engine.core import history
from engine.core.archive import export_game, import_game
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.files.problems import NewerFormat
from engine.refusals import limits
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


@pytest.fixture
def long_game(referee, monkeypatch):
    """Many times the pages, strides and limits on one value, which are made small to suit."""
    for turn in range(12):
        press_next(referee)
        referee.submit({"type": "note", "text": f"Thé ☕ {turn}"})
        if turn % 3 == 2:
            referee.submit({"type": "undo"})
    while len(json.loads(exported(referee))["entries"]) < len(referee.log()):  # until no flag is a secret
        press_next(referee)
    monkeypatch.setattr("engine.core.journal._PAGE", 4)
    monkeypatch.setattr("engine.core.archive.SNAPSHOT_EVERY", 5)
    monkeypatch.setattr("engine.files.long_json._STRIDE_BYTES", 50)
    return referee


def test_the_limit_on_values_holds_for_an_entry_and_not_for_the_game(long_game, monkeypatch):
    archive = json.loads(exported(long_game))
    archive["entries"] += [archive["entries"][2]] * 200
    content = json.dumps(archive).encode()
    monkeypatch.setattr(limits, "JSON_VALUES", content.count(b",") // 2)
    assert len(long_game.journal.entries(imported(long_game, content).id)) == len(archive["entries"])


def test_a_long_import_is_the_same_game_and_opens_with_little_replay(long_game, monkeypatch):
    match, story, saved = long_game.moment.match, told(long_game), imported(long_game, exported(long_game))
    replays, replayed = [], history.replayed
    monkeypatch.setattr(history, "replayed", lambda *step: replays.append(step) or replayed(*step))
    long_game.resume(saved.id)
    assert (long_game.moment.match, told(long_game)[:-1]) == (match, story)
    assert len(replays) < 4
    assert [long_game.log(last=n) for n in (0, 9)] == [[], long_game.log()[-9:]]


def test_play_goes_on_between_the_pages_of_an_import(long_game, monkeypatch):
    content, before, listed = exported(long_game), told(long_game), []

    def play(_):
        listed.append(len(long_game.journal.games()))
        player = threading.Thread(target=long_game.submit, args=({"type": "note", "text": "Meanwhile"},))
        player.start()
        player.join(10)

    monkeypatch.setattr("engine.core.journal.time", SimpleNamespace(sleep=play))
    saved = imported(long_game, content)
    pages = math.ceil(len(before) / 4)
    assert (listed, len(told(long_game))) == ([1] * (pages - 1) + [2], len(before) + pages)
    assert export_game(long_game.journal, long_game.history_of(saved.id)) == content


def test_an_import_that_is_cut_off_leaves_no_game_and_is_swept_away(long_game, monkeypatch):
    content, journal = exported(long_game), long_game.journal
    entries = len(journal.revisions())
    with monkeypatch.context() as cut:
        cut.setattr("engine.core.journal.time", SimpleNamespace(sleep=sys.exit))
        with pytest.raises(SystemExit):
            imported(long_game, content)
    journal.check()
    assert (len(journal.games()), len(journal.revisions())) == (1, entries + 4)
    imported(long_game, content)
    assert (len(journal.games()), len(journal.revisions())) == (2, 2 * entries)


def test_a_long_export_that_is_cut_short_or_spoilt_says_which(long_game):
    content = exported(long_game)
    for end in range(60, len(content), 97):
        with pytest.raises(BadInput, match="cut short"):
            imported(long_game, content[:end])
    with pytest.raises(BadInput, match="not valid JSON"):
        imported(long_game, content.replace(b'"turn":', b'"turn";', 1))
    assert len(long_game.journal.games()) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_long_export_may_have_been_through_an_editor(long_game, encoding):
    content = exported(long_game)
    edited = json.dumps(json.loads(content), indent=2, sort_keys=True, ensure_ascii=False).encode(encoding)
    again = export_game(long_game.journal, long_game.history_of(imported(long_game, edited).id))
    assert json.loads(again) == json.loads(content)
