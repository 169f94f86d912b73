"""A game stored in an old shape is replayed, told, exported and imported in today's."""

import json
from dataclasses import replace

import pytest

from engine.core.archive import export_game, import_game
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import find_game
from engine.core.stored.upgrades import CORE_UPGRADES, Upgrades, upgraded
from engine.refusals.errors import BadInput
from tests.support.playout import press_next, start, tidy

GAME = find_game("dreadfleet")
OLD_NAMES = {
    '"type":"rolled"': '"type":"thrown"',
    '"type":"planned"': '"type":"listed"',
    '"kind":"end-phase"': '"kind":"dusk"',
}


class Upgrading(type(GAME)):
    upgrades = Upgrades(
        events={"listed": lambda old: old | {"type": "planned"}},
        steps={"dusk": lambda old: old | {"kind": "end-phase"}},
        terms=lambda old: old.get("wrapped", old),
    )


def aged(text):
    events = json.loads(text)
    if events[0]["type"] == "opened":
        events[0]["terms"] = {"wrapped": events[0]["terms"]}
    text = json.dumps(events, separators=(",", ":"))
    for new, old in OLD_NAMES.items():
        text = text.replace(new, old)
    return text


@pytest.fixture
def played(monkeypatch):
    monkeypatch.setitem(CORE_UPGRADES.events, "thrown", lambda old: old | {"type": "rolled"})
    referee = start(GAME)
    for _ in range(3):
        press_next(referee)
        tidy(referee)
    return referee


def exported(referee):
    return export_game(referee.journal, referee.history_of(1))


def test_an_old_journal_is_replayed_told_and_exported_as_a_new_one(played):
    saved, entries = played.moment.saved, played.journal.entries(1)
    with Journal() as journal:
        journal.set_open(journal.add_game(saved.game, saved.title, saved.seed, saved.begun).id)
        stored = "".join(journal.append(replace(one, events=aged(one.events))).events for one in entries)
        assert all(old in stored for old in (*OLD_NAMES.values(), "wrapped"))
        referee = Referee(journal, find=lambda name: Upgrading())
        referee.reopen()
        assert referee.moment.match.state == played.moment.match.state
        assert referee.moment.match.board == played.moment.match.board
        assert (referee.log(), exported(referee)) == (played.log(), exported(played))


def test_an_old_export_is_imported_only_with_its_upgrades(played):
    archive = json.loads(exported(played))
    for entry in archive["entries"]:
        entry["events"] = json.loads(aged(json.dumps(entry["events"])))
    content = json.dumps(archive).encode()
    with Journal() as journal:
        with pytest.raises(BadInput, match="entry 1"):
            import_game(journal, content, "old.json")
        referee = Referee(journal, find=lambda name: Upgrading())
        referee.resume(import_game(journal, content, "old.json", referee.find_game).id)
        assert referee.moment.match.state == played.moment.match.state


def test_a_name_is_followed_through_each_renaming():
    table = {"a": lambda old: old | {"type": "b"}, "b": lambda old: old | {"type": "c", "by": 1}}
    assert upgraded({"type": "a"}, "type", {}, table) == {"type": "c", "by": 1}
