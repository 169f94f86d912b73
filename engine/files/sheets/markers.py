"""Gives the pieces that a sheet adds their marker ids."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from engine.files.fields import KeyPath
from engine.files.numbers import parse_number
from engine.files.sheets.parts import Part

_SIZE_MM = 18
_TAB_PER_SIZE = 2 / 3
"""Half a marker and its white border."""


def ids_in(part: Part, value: Any) -> Iterator[int]:
    if (
        part.role == "marker_id"
        and part.kind == "number"
        and (number := parse_number(str(value))) is not None
    ):
        yield int(number)
    elif part.item and isinstance(value, list):
        yield from (number for entry in value for number in ids_in(part.item, entry))
    elif isinstance(value, dict):
        yield from (number for one in part.parts for number in ids_in(one, value.get(one.key)))


@dataclass
class MarkerIds:
    spare: list[int]
    taken: set[int]

    def settle(self, row: Part, entry: dict[str, Any], *, is_new: bool) -> bool:
        """Whether there were ids enough. A row copied from another gives up the ids that it copied."""
        found = next(_marker_lists(row, ()), None)
        if found is None:
            return True
        path, group, markers = found
        holder = entry
        for step in path:
            if holder.get(step) is None and group.optional:  # type: ignore[arg-type]
                return True
            holder = holder.setdefault(step, {})  # type: ignore[arg-type]
        given, is_enough = holder.get(markers.key), True
        if is_new and (given is None or self.taken.intersection(ids_in(markers, given))):
            # A tray needs only one marker, and a ship has one at each end.
            count = len(given) if given else 1 if group.optional else 2
            ids = self.spare[:count] if len(self.spare) >= count else []
            self.spare, is_enough = self.spare[len(ids) :], bool(ids)
            pairs = zip(ids, given or [{}] * count, strict=False)
            holder[markers.key] = [{**was, "id": n} for n, was in pairs] if markers.has_entries else ids
        if markers.has_entries and holder.get(markers.key):
            holder[markers.key] = list(_placed(holder[markers.key], group, holder))
        self.taken.update(ids_in(markers, holder.get(markers.key)))
        return is_enough


def _marker_lists(group: Part, path: KeyPath) -> Iterator[tuple[KeyPath, Part, Part]]:
    for part in group.parts:
        if part.holds_markers:
            yield path, group, part
        elif part.kind == "group":
            yield from _marker_lists(part, (*path, part.key))


def _placed(
    markers: Iterable[dict[str, Any]], group: Part, model: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    """A marker of which only the id is known goes on a tab: the first astern, the second ahead."""
    part = next(part for part in group.parts if part.model == "Footprint")
    base = model.get(part.key) or part.default

    def length(written: object) -> float:
        return parse_number(str(written), "mm") or 0

    half = length(base.get("length_mm")) / 2
    along = [length(point[-1]) for point in base.get("outline_mm") or ()] or [-half, half]
    tabs = (min(along) - _TAB_PER_SIZE * _SIZE_MM, max(along) + _TAB_PER_SIZE * _SIZE_MM)
    for n, marker in enumerate(markers):
        is_bare = set(marker) == {"id"} and n < len(tabs)
        yield {**marker, "size_mm": _SIZE_MM, "forward_mm": round(tabs[n], 1)} if is_bare else marker
