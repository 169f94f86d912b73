"""What a sheet needs to know of an editor's form, and which of a document's lists makes the rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.files.fields import KeyPath
from engine.files.spelling import folded
from engine.text import LANGUAGES, Message, Wording, say, verbatim


@dataclass(frozen=True, eq=False)
class Part:
    """A field, an entry of a list, or one of a field's choices."""

    key: Any
    label: Message
    kind: str = "text"
    parts: tuple["Part", ...] = ()
    """A group's fields, a choice's values, or a union's groups by their tags."""
    item: "Part | None" = None
    tag: "Part | None" = None
    """The choice that tells a union's groups apart."""
    default: Any = None
    optional: bool = False
    model: str | None = None
    role: str | None = None
    unit: str | None = None
    most: float | None = None

    def at(self, key: object) -> "Part | None":
        return next((part for part in self.parts if part.key == key), None)

    @property
    def naming(self) -> "Part | None":
        """The field that says what a group is called."""
        return self.at("name") or self.at("title") if self.kind == "group" else None

    @property
    def has_entries(self) -> bool:
        """Whether it is a list too rich for one cell."""
        return self.kind == "list" and self.item is not None and self.item.kind in ("group", "union")

    @property
    def is_cell(self) -> bool:
        return not self.has_entries and self.kind not in ("group", "union", "mapping", "cells")

    @property
    def is_miniature(self) -> bool:
        """Whether it describes the model on the table, and not the piece in the game."""
        return any(part.model == "Footprint" for part in (self, *self.parts))

    @property
    def holds_markers(self) -> bool:
        item = self.item if self.kind == "list" else None
        return item is not None and any(part.role == "marker_id" for part in (item, *item.parts))

    @property
    def reminder(self) -> tuple["Part", "Part"] | None:
        """The group of a union that takes free text, and its field for it."""
        found = ((one, part) for one in self.parts for part in one.parts if part.kind == "words")
        return next(found, None) if self.kind == "union" else None


@dataclass(frozen=True)
class Layout:
    """`holder` is the group at `at` in the document. Its list `rows` has an entry for each row."""

    at: KeyPath
    holder: Part
    rows: Part
    row: Part

    def held_in(self, document: Any) -> dict[str, Any]:
        for step in self.at:
            document = document[step]
        assert isinstance(document, dict)
        return document

    @property
    def above(self) -> tuple[Part, ...]:
        """The holder's own values, which stand above the headings."""
        return tuple(part for part in self.holder.parts if part.is_cell)


def layouts_of(form: Part, document: Any) -> Iterator[Layout]:
    """One for a fleet or a deck, one for each fleet of a rule set, and none for any other file."""
    if layout := _layout((), form):
        yield layout
        return
    for part in form.parts:
        if part.has_entries and part.item and isinstance(entries := document.get(part.key), list):
            found = (
                _layout((part.key, n), part.item) for n, one in enumerate(entries) if isinstance(one, dict)
            )
            yield from (
                one for one in found if one and one.row.naming and one.row.naming.role == "piece_name"
            )


def _layout(at: KeyPath, holder: Part) -> Layout | None:
    rich = [part for part in holder.parts if not part.is_cell]
    row = rich[0].item if len(rich) == 1 and rich[0].has_entries else None
    if row is None or row.naming is None or any(part.kind == "cells" for part in row.parts):
        return None
    return Layout(at, holder, rich[0], row)


def plain(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return re.sub(r"[\W_]", "", folded(text))


def in_every_language(message: Message) -> tuple[str, ...]:
    return tuple(Wording(language)(message) for language in LANGUAGES)


@lru_cache(maxsize=4096)
def _spellings(key: str, label_id: str | None, is_list: bool) -> dict[str, int]:
    labels = in_every_language(say(label_id)) if label_id else (key,)
    short = [re.sub("_(mm|deg|paces)$", "", key), *(re.split("[,:(]", label)[0] for label in labels)]
    if is_list:  # in the singular too
        short += [re.sub(r"s\b", "", word) for word in short]
        short += [re.sub("i$", ending, labels[-1]) for ending in "oae"]
    ranked = ((2, short), (1, labels), (0, [key]))
    return {plain(word): cost for cost, words in ranked for word in words if plain(word)}


def spellings(part: Part) -> dict[str, int]:
    """The plain words for a part, each with a cost that is greater the looser it is."""
    return _spellings(str(part.key), None if part.label.args else part.label.id, part.kind == "list")


def name_of(entry: Any, group: Part, language: str = "en") -> str:
    name = entry.get(group.naming.key) if group.naming and isinstance(entry, dict) else None
    return str((name.get(language) or name.get("en") if isinstance(name, dict) else name) or "")


def part_of(
    node: Any, document: Any, key: Any = "", label: Message | None = None, default: Any = None
) -> Part:
    """From a node of an editor's form. A mapping whose keys the document declares becomes a group."""
    label = label or verbatim(str(key))
    kind, tag = node.kind, None
    item = node.item and part_of(node.item, document, key, label, node.item.fresh)
    parts = [
        part_of(one.node, document, one.key, one.label, (node.fresh or {}).get(one.key))
        for one in node.fields
    ]
    choices = [Part(one.value, one.label) for one in node.options]
    if kind == "union":
        tag = Part(node.tag, node.fields[0].label, "choice", tuple(choices))
        parts = [part_of(one.node, document, one.value, one.label) for one in node.options]
    elif kind == "mapping" and isinstance(declared := document.get(getattr(node.key, "among", None)), list):
        names = [entry.get("name") for entry in declared if isinstance(entry, dict)]
        kind, parts = "group", [part_of(node.item, document, name) for name in names if isinstance(name, str)]
    if node.model == "Footprint":
        default = default or node.fresh
    about = (node.optional, node.model, node.role, node.unit, node.most)
    return Part(key, label, kind, tuple(parts or choices), item, tag, default, *about)
