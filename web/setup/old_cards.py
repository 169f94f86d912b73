"""Cards that were replaced may still be in the box. No new card puts their ids anywhere else."""

from collections.abc import Collection, Iterable, Sequence

from engine.refusals.errors import BadInput
from engine.table import Marker, Piece, Table
from engine.text import say
from vision.layouts import lie_alike
from vision.printing.spares import unused_ids
from web.setup.context import context

_FIRST_PIECE_ID = 10  # those below are for references and the ruler check


def remember(pieces: Iterable[Piece]) -> None:
    """Call this before their cards are replaced."""
    notes = context().notes
    old = dict(notes.current.old_markers)
    for piece in (piece for piece in pieces if piece.markers):
        old[piece.name] = tuple(dict.fromkeys((*piece.markers, *old.get(piece.name, ()))))
    notes.update(old_markers=old)


def fresh_ids(*tables: Table, avoid: Collection[int] = ()) -> list[int]:
    """Those that neither these tables nor any old card has, the best first."""
    old = {marker.id for markers in context().notes.current.old_markers.values() for marker in markers}
    return [number for number in unused_ids(*tables, least=_FIRST_PIECE_ID, avoid=avoid) if number not in old]


def numbered(places: Sequence[Marker], *tables: Table, avoid: Collection[int]) -> tuple[Marker, ...]:
    if len(free := fresh_ids(*tables, avoid=avoid)) < len(places):
        has_old = bool(context().notes.current.old_markers)
        raise BadInput(say("setup-ids-on-old-cards" if has_old else "setup-ids-all-used"))
    return tuple(marker.but(id=number) for marker, number in zip(places, free, strict=False))


def renumbered(
    piece: Piece, places: Sequence[Marker], *tables: Table, avoid: Collection[int]
) -> tuple[Marker, ...]:
    """A marker that the piece has had in the same place keeps its id, so that card still reads true."""
    had = (*piece.markers, *context().notes.current.old_markers.get(piece.name, ()))
    taken = {number for table in tables for number in table.reserved_ids}
    taken |= {m.id for table in tables for one in table.pieces if one.name != piece.name for m in one.markers}
    kept = {}
    for place in places:
        alike = (m for m in had if m.id not in taken and m.on_card and lie_alike([m], [place]))
        if marker := next(alike, None):
            kept[place] = marker
            taken.add(marker.id)
    new = iter(numbered([place for place in places if place not in kept], *tables, avoid=avoid))
    return tuple(kept.get(place) or next(new) for place in places)
