"""Where the editors' files are kept: the club's table, and each game's library."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from engine.core.registry import AnyGame, every_game, find_game, library_of
from engine.files.documents import keep_if_edited, read_document, terse_text
from engine.files.fields import Document
from engine.files.library import Library
from engine.files.spelling import clean_name, excerpt
from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import Message, say
from web.box import box
from web.setup.bindings import (
    Remark,
    carry_over,
    remarks_on_file,
    remarks_on_table,
    rename_in_options,
    save_and_release,
)
from web.setup.contents import ids_of, pieces_in
from web.setup.labels import SHARED_TOPIC


class FileStore(Protocol):
    @property
    def model(self) -> type[Document]: ...

    @property
    def topic(self) -> str: ...

    def path(self, name: str) -> Path | None:
        """None when nothing is saved under the name."""

    def save(self, name: str, document: Document, text: str | None = None) -> str:
        """Returns the name that it is listed under. `text` is how it was written, if not in a form."""

    def delete(self, name: str) -> None: ...

    def used_ids(self) -> set[int]:
        """The marker ids in any file whose pieces may meet these on the table."""

    def remarks(self, name: str, document: Document) -> Iterable[Remark]: ...

    def renamed(self, name: str, renames: Mapping[str, str]) -> list[Message]:
        """Carry a saved file's renaming of pieces into the other files, and say what that did."""


class TableStore:
    """It holds one file, whatever the name."""

    model = Table
    topic = SHARED_TOPIC

    def path(self, name: str) -> Path | None:
        station = box().station
        if station.table and not station.folder.table.exists():  # the demo's, until it is first changed
            station.save_table(station.table)
        return station.folder.table if station.folder.table.exists() else None

    def save(self, name: str, document: Document, text: str | None = None) -> str:
        assert isinstance(document, Table)
        save_and_release(document)
        return name

    def delete(self, name: str) -> None:
        raise BadInput(say("setup-table-stays"))

    def used_ids(self) -> set[int]:
        return ids_of(every_game())

    def remarks(self, name: str, document: Document) -> Iterable[Remark]:
        assert isinstance(document, Table)
        return remarks_on_table(document)

    def renamed(self, name: str, renames: Mapping[str, str]) -> list[Message]:
        for game in every_game():
            rename_in_options(game, None, renames)
        return []


@dataclass(frozen=True)
class GameStore:
    game: AnyGame
    kind: str

    @property
    def model(self) -> type[Document]:
        return self.game.documents[self.kind]

    @property
    def topic(self) -> str:
        return self.game.topic

    @property
    def library(self) -> Library:
        return library_of(self.game, box().station.folder.path)

    def path(self, name: str) -> Path | None:
        listed = (
            one for one in self.library.names(self.kind) if one.casefold() == clean_name(name).casefold()
        )
        return next((self.library.path(self.kind, one) for one in listed), None)

    @property
    def holds_games(self) -> bool:
        """Each file is a whole game. It is tried out as it is edited, and kept as it was written."""
        return self.kind == self.game.variants

    def save(self, name: str, document: Document, text: str | None = None) -> str:
        if (path := self.path(name)) and not self.library.is_shipped(self.kind, name):
            try:
                as_read = read_document(path, self.model)
            except BadInput:
                as_read = None
            keep_if_edited(path, as_read)
        text = (text or terse_text(document)) if self.holds_games else None
        return self.library.save(self.kind, name, document, text)

    def delete(self, name: str) -> None:
        self.library.delete(self.kind, name)

    def used_ids(self) -> set[int]:
        return set(self.game.token_ids) if self.holds_games else ids_of([self.game])

    def remarks(self, name: str, document: Document) -> Iterable[Remark]:
        return remarks_on_file(
            self.game, self.path(name), pieces_in(document, self.topic), self.game.pieces_in(document)
        )

    def renamed(self, name: str, renames: Mapping[str, str]) -> list[Message]:
        return carry_over(self.game, self.path(name), renames)


def store_of(game_name: str | None, kind: str) -> FileStore:
    if not game_name:
        return TableStore()
    game = find_game(game_name)
    if kind not in game.documents:
        raise BadInput(say("setup-no-such-kind", kind=excerpt(kind)))
    return GameStore(game, kind)
