"""Puts a game's pieces on a club's table."""

from collections.abc import Collection, Iterable

from engine.core.sides import SIDES, Side
from engine.table import DICTIONARY_SIZES, TERRAIN_KINDS, Marker, Piece, Table

_ABREAST_MM = 10.0


def mustered(table: Table, wanted: Iterable[Piece], keep_kinds: Iterable[str] = TERRAIN_KINDS) -> Table:
    """The table with a game's pieces in place of its own, but for those of the kinds kept.

    What a piece of the same name in the table file lends wins, and so does its `arcs_from` if it has
    one. A marker whose id is taken, or is not in the dictionary, is dropped, and can be bound later.
    """
    wanted, kinds = tuple(wanted), set(keep_kinds)
    names = {piece.name for piece in wanted}
    kept = [piece for piece in table.pieces if piece.kind in kinds and piece.name not in names]
    taken = table.reserved_ids
    taken |= {m.id for piece in table.pieces if piece.name in names or piece in kept for m in piece.markers}
    pieces, ids = [], DICTIONARY_SIZES[table.dictionary]
    for piece in wanted:
        piece = piece.but(markers=tuple(marker for marker in piece.markers if marker.id < ids))
        if lender := table.piece(piece.name):
            pieces.append(_borrowing(piece, lender).but(arcs_from=lender.arcs_from or piece.arcs_from))
        else:
            pieces.append(piece.but(markers=tuple(m for m in piece.markers if m.id not in taken)))
            taken |= {marker.id for marker in piece.markers}
    return table.but(pieces=(*pieces, *kept))


def own_pieces(table: Table, side: Side, kinds: Collection[str]) -> list[Piece]:
    """Those of the table file that fight for a side. A side of another name joins whichever has fewer."""
    sided: dict[str, list[Piece]] = {}
    for piece in table.pieces:
        if piece.side and piece.kind in kinds:
            sided.setdefault(piece.side, []).append(piece)
    own = {one: sided.pop(one, []) for one in SIDES}
    for pieces in sided.values():
        min(own.values(), key=len).extend(pieces)
    return own[side]


def stern_to_bow(markers: Iterable[Marker]) -> list[Marker]:
    """Then port to starboard. Rounded, so that noise cannot swap two that lie abreast."""
    return sorted(markers, key=lambda marker: (round(marker.forward_mm / _ABREAST_MM), marker.starboard_mm))


def _borrowing(piece: Piece, lender: Piece) -> Piece:
    if lender.lends == "model":
        return piece.but(base=lender.base, hull=lender.hull, markers=lender.markers)
    if lender.lends == "markers" or len(piece.markers) != len(lender.markers):
        return piece.but(markers=lender.markers)
    places = dict(zip(stern_to_bow(lender.markers), stern_to_bow(piece.markers), strict=True))
    return piece.but(markers=tuple(places[marker].but(id=marker.id) for marker in lender.markers))
