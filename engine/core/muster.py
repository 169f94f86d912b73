"""Puts a game's pieces on a club's table."""

from collections.abc import Iterable

from engine.table import TERRAIN_KINDS, Piece, Table


def mustered(table: Table, wanted: Iterable[Piece], keep_kinds: Iterable[str] = TERRAIN_KINDS) -> Table:
    """The table with a game's pieces in place of its own, but for those of the kinds kept.

    A piece of the same name in the table file describes the real model, so its base, hull and markers
    win, and so does its `arcs_from` if it has one. A marker whose id the table already uses is dropped,
    and can be bound later.
    """
    wanted, kinds = tuple(wanted), set(keep_kinds)
    names = {piece.name for piece in wanted}
    kept = [piece for piece in table.pieces if piece.kind in kinds and piece.name not in names]
    taken = {reference.id for reference in table.references}
    taken |= {m.id for piece in table.pieces if piece.name in names or piece in kept for m in piece.markers}
    pieces = []
    for piece in wanted:
        if real := table.piece(piece.name):
            model = piece.but(base=real.base, hull=real.hull, markers=real.markers)
            pieces.append(model.but(arcs_from=real.arcs_from or piece.arcs_from))
        else:
            pieces.append(piece.but(markers=tuple(m for m in piece.markers if m.id not in taken)))
            taken |= {marker.id for marker in piece.markers}
    return table.but(pieces=(*pieces, *kept))
