"""Puts both armies' movement trays on a club's table."""

from collections.abc import Iterator
from itertools import count, islice

from engine.core.game import Opening
from engine.core.muster import mustered
from engine.core.sides import Side
from engine.files.library import Library
from engine.games.boarding_action.documents import MOST_UNITS, Army, Tray, Unit
from engine.games.boarding_action.options import Options, Terms
from engine.refusals import limits
from engine.table import DICTIONARY_SIZES, TERRAIN_KINDS, Footprint, Marker, Piece, Table

KIND = "unit"
_MARKER_MM = 24.0
_MARGIN_MM = 5.0
TAB_MM = _MARKER_MM + 2 * _MARGIN_MM
"""The markers lie on a strip behind the tray, since its front is where the enemy will be."""
_FIRST_ID = 10


def opening(table: Table, options: Options, library: Library) -> Opening[Terms]:
    names = {terrain.name.casefold() for terrain in table.terrain}
    names |= {piece.name.casefold() for piece in table.pieces if piece.kind in TERRAIN_KINDS}
    chosen: dict[Side, str] = {"red": options.red_army, "blue": options.blue_army}
    armies: dict[Side, Army] = {}
    for side, file_name in chosen.items():
        army = library.read("armies", file_name, Army)
        units = (*army.units, *_unlisted(table, side, library))[:MOST_UNITS]
        armies[side] = army.but(units=tuple(unit.but(name=_claim(unit.name, names)) for unit in units))
    terms = Terms(options=options, armies=armies)
    return Opening(_marked(mustered(table, _pieces(terms, table))), terms)


def _unlisted(table: Table, side: Side, library: Library) -> list[Unit]:
    """A side's units in the table file that no army lists, as plain troops."""
    pieces = {piece.name: piece for piece in table.pieces if (piece.kind, piece.side) == (KIND, side)}
    for army in library.readable("armies", Army) if pieces else ():
        for unit in army.units:
            pieces.pop(unit.name, None)
    # The table file's own base is the one measured, so any tray will do.
    return [Unit(name=name, tray=Tray(width_mm=100, depth_mm=100)) for name in pieces]


def _claim(name: str, taken: set[str]) -> str:
    """Both sides may field the same army."""
    numbered = (f"{name[: limits.NAME_LENGTH - 4].rstrip()} {number}" for number in count(2))
    while name.casefold() in taken:
        name = next(numbered)
    taken.add(name.casefold())
    return name


def _pieces(terms: Terms, table: Table) -> Iterator[Piece]:
    for side, army in terms.armies.items():
        for unit in army.units:
            if tray := unit.tray:
                base = Footprint(shape="rectangle", length_mm=tray.depth_mm, width_mm=tray.width_mm)
                ids = [n for n in dict.fromkeys(tray.marker_ids) if n < DICTIONARY_SIZES[table.dictionary]]
                if bound := table.piece(unit.name):  # so that its markers are laid out for this tray
                    ids = [marker.id for marker in bound.markers]
                yield Piece(name=unit.name, side=side, kind=KIND, base=base, markers=_markers(base, ids))


def _marked(table: Table) -> Table:
    """A tray whose ids were not given, or were taken, gets spare ones while there are any."""
    taken = table.reserved_ids
    taken |= {marker.id for piece in table.pieces for marker in piece.markers}
    spare = (n for n in range(_FIRST_ID, DICTIONARY_SIZES[table.dictionary]) if n not in taken)
    return table.but(
        pieces=tuple(
            piece.but(markers=_markers(piece.base, list(islice(spare, 2))))
            if piece.kind == KIND and not piece.markers
            else piece
            for piece in table.pieces
        )
    )


def _markers(base: Footprint, ids: list[int]) -> tuple[Marker, ...]:
    """Two go as far apart as the tray allows, which fixes its heading."""
    depth_mm, width_mm = base.extent_mm
    aside_mm = max(width_mm - TAB_MM, TAB_MM) / 2 if len(ids) == 2 else 0.0
    return tuple(
        Marker(id=number, size_mm=_MARKER_MM, forward_mm=-(depth_mm + TAB_MM) / 2, starboard_mm=offset)
        for number, offset in zip(ids, (-aside_mm, aside_mm), strict=False)
    )
