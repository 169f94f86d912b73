"""Builds a sound journal from what is sound in a damaged one and in its copies."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from engine.core.journal import Entry, Journal, SavedGame, date_now
from engine.core.journal_file import Damaged

Row = TypeVar("Row", Entry, SavedGame)


def outvoted(journal: Journal, copies: Sequence[Journal]) -> bool:
    """Whether a journal from before the checksums has a row that both its copies hold otherwise."""
    if journal.has_checksums or len(copies) < 2:
        return False
    games = any(
        _agreed([copy.game(saved.id) for copy in copies], saved) != saved for saved in journal.games()
    )
    return games or any(
        _entry(journal, copies, number) != journal.entry(number) for number in journal.revisions()
    )


def mend(journal: Journal, copies: Sequence[Journal], into: Journal) -> int:
    """Returns how many rows no file held whole. A game cannot be replayed past such an entry."""
    own, lost = journal.revisions(), 0
    game_ids = {entry.game_id for number in own if (entry := _entry(journal, copies, number))}
    heads: dict[int, Entry] = {}
    written: set[int] = set()
    last: Entry | None = None

    def write(entry: Entry) -> Entry:
        written.add(entry.revision)
        heads[entry.game_id] = into.append(entry)
        return entry

    def stand_in(number: int, game_id: int) -> None:
        before = heads.get(game_id)
        write(
            Entry(
                game_id,
                "step",
                before.head if before else None,
                before.turn if before else 0,
                "",
                revision=number,
            )
        )

    has_spoilt_game = any(journal.game(number) is None for number in game_ids)
    game_ids |= {saved.id for saved in journal.games()}
    for number in sorted({*own, *(number for copy in copies for number in copy.revisions())}):
        entry = _entry(journal, copies, number)
        if entry and entry.game_id in game_ids:
            if entry.parent and entry.parent not in written:
                stand_in(entry.parent, entry.game_id)
                lost += 1
            last = write(entry)
        elif entry is None and number in own and number <= journal.revision and last:
            claimed = journal.entry(number)
            stand_in(number, claimed.game_id if claimed and claimed.game_id in game_ids else last.game_id)
            lost += 1
    # A row can vanish whole. Its number is then one that was given out, and that no copy has reached.
    uncopied = range(max((copy.revision for copy in copies), default=0) + 1, journal.revision + 1)
    lost += any(number not in written for number in uncopied)
    for game_id in heads:
        saved = _game(journal, copies, game_id)
        lost += saved is None
        into.put_game(saved or _game_from_its_opening(into, game_id))
    # A sound row that says that no game is open is to be believed. A spoilt one may have said otherwise.
    opened = (one.open_game() for one in (journal, *(copies if has_spoilt_game else ())))
    into.set_open(next((saved.id for saved in opened if saved), None))
    return lost


def _entry(journal: Journal, copies: Sequence[Journal], number: int) -> Entry | None:
    def whole(one: Journal) -> Entry | None:
        with suppress(Damaged):
            return entry if (entry := one.entry(number)) and entry.is_sound else None
        return None

    own = whole(journal)
    if own and journal.has_checksums:
        return own
    others = [whole(copy) for copy in copies]
    return _agreed(others, own) or next(filter(None, others), None)


def _game(journal: Journal, copies: Sequence[Journal], game_id: int) -> SavedGame | None:
    own, others = journal.game(game_id), [copy.game(game_id) for copy in copies]
    return own if own and journal.has_checksums else _agreed(others, own) or next(filter(None, others), None)


def _agreed(others: Sequence[Row | None], own: Row | None) -> Row | None:
    """What two copies both hold outweighs the journal's own word."""
    return others[0] if len(others) > 1 and others[0] and others[0] == others[1] else own


def _game_from_its_opening(journal: Journal, game_id: int) -> SavedGame:
    """Its title and date are lost, and the box's dice will be new ones."""
    name = ""
    with suppress(ValueError, LookupError, TypeError):
        name = str(json.loads(journal.entries(game_id)[0].events)[0]["game"])
    return SavedGame(game_id, name, "", secrets.token_hex(16), date_now())
