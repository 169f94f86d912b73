"""Fleets, decks and the like by name: those that ship with a game, and the user's own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from engine.files.atomic import delete_durably
from engine.files.documents import D, read_document, write_document
from engine.files.fields import Document
from engine.files.spelling import clean_name, excerpt, nearest, same_word
from engine.refusals import limits
from engine.refusals.errors import BadInput, StorageError
from engine.text import say

_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|%;]|^\.')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def safe_file_name(name: str, fallback: str = "untitled") -> str:
    """A user's text as the stem of a file name that is harmless on any system. Accents stay."""
    printable = "".join(filter(str.isprintable, clean_name(name)))
    stem = re.sub("-+", "-", _UNSAFE.sub("-", printable))[: limits.NAME_LENGTH].strip("-. ")
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem or fallback


@dataclass(frozen=True)
class Library:
    """Two folders of `KIND/NAME.toml`. A file in `own` hides the shipped one of the same name.

    A name is only ever looked up among the files that are there, or escaped, so none can lead elsewhere.
    """

    shipped: Path
    own: Path | None = None

    def names(self, kind: str) -> tuple[str, ...]:
        return tuple(sorted(self._files(kind), key=str.casefold))

    def readable(self, kind: str, model: type[D]) -> Iterator[D]:
        """A broken file is reported when it is chosen, and must not stop a game without it."""
        for name in self.names(kind):
            with suppress(BadInput):
                yield self.read(kind, name, model)

    def read(self, kind: str, name: str, model: type[D]) -> D:
        return read_document(self.path(kind, name), model)

    def is_shipped(self, kind: str, name: str) -> bool:
        """Whether the name leads to a shipped file, which no file of the user's hides."""
        return _find(name, self._files(kind)) in _listing(self.shipped, kind).values()

    def save(self, kind: str, name: str, document: Document, text: str | None = None) -> str:
        """Keep a document, or its `text`, among the user's own. Returns the name that it is listed under."""
        if self.own is None:
            raise StorageError(say("file-library-no-folder"))
        name = clean_name(name)
        if not name or len(name) > limits.NAME_LENGTH or not name.isprintable():
            raise BadInput(say("file-library-bad-name", most=limits.NAME_LENGTH))
        name = next((known for known in self._files(kind) if known.casefold() == name.casefold()), name)
        path = (
            _listing(self.own, kind).get(name) or self.own / safe_file_name(kind) / f"{_escaped(name)}.toml"
        )
        write_document(path, document, text)
        return name

    def delete(self, kind: str, name: str) -> None:
        """Delete the user's file. A shipped one that it hid shows again."""
        path = self.path(kind, name)
        if path not in _listing(self.own, kind).values():
            raise BadInput(say("file-library-shipped", name=excerpt(name)))
        delete_durably(path)

    def path(self, kind: str, name: str) -> Path:
        files = self._files(kind)
        if path := _find(name, files):
            return path
        if meant := nearest(name, files):
            raise BadInput(say("file-library-unknown-near", name=excerpt(name), nearest=meant))
        if files:
            raise BadInput(say("file-library-unknown", name=excerpt(name), choices=self.names(kind)))
        raise BadInput(say("file-missing", source=excerpt(name)))

    def _files(self, kind: str) -> dict[str, Path]:
        own = _listing(self.own, kind)
        hidden = {name.casefold() for name in own}
        shipped = _listing(self.shipped, kind)
        return {name: path for name, path in shipped.items() if name.casefold() not in hidden} | own


def _escaped(name: str) -> str:
    """Reversible, unlike `safe_file_name`, so that two names never share a file."""
    return _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name)


def _find(name: str, files: dict[str, Path]) -> Path | None:
    known = same_word(name, files)
    return None if known is None else files[known]


def _listing(root: Path | None, kind: str) -> dict[str, Path]:
    if root is None:
        return {}
    folder = root / safe_file_name(kind)
    try:
        paths = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise StorageError(say("file-unreadable", source=str(folder), reason=error.strerror or "")) from error
    return {
        clean_name(unquote(path.stem.encode(errors="replace"))): path
        for path in paths
        if path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()
    }
