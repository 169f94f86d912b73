"""The boats and tiles as pieces that the camera can find."""

from engine.core.muster import mustered
from engine.games.mississippi_queen.documents import BOATS, START_TILE, TABS, TILE_EDGE
from engine.games.mississippi_queen.hexes import offset
from engine.games.mississippi_queen.options import Terms
from engine.refusals.errors import BadInput
from engine.table import Footprint, Marker, Mat, Piece, Table
from engine.table.pose import Pose
from engine.text import Length, say

_FIRST_BOAT_ID, _FIRST_TILE_ID = 10, 20
_DECK_MM = 12.0
_LEAST_MARKER_MM = 18.0


def race_table(table: Table, terms: Terms) -> Table:
    """A club's mat and references, with this race's pieces in place of its own."""
    hex_mm = terms.options.hex_mm
    # Height can be allowed for only when the camera's is known. A boat snaps to its hex without it.
    deck_mm = _DECK_MM if table.camera else 0.0
    boats = [
        Piece(
            name=name,
            side=seat,
            kind="boat",
            base=Footprint(shape="stadium", length_mm=0.9 * hex_mm, width_mm=0.5 * hex_mm),
            markers=(
                Marker(
                    id=_FIRST_BOAT_ID + number, size_mm=max(hex_mm / 2, _LEAST_MARKER_MM), height_mm=deck_mm
                ),
            ),
        )
        for number, (seat, name) in enumerate(list(BOATS.items())[: terms.options.players])
    ]
    names = (START_TILE, *(tile.name for tile in terms.tile_set.tiles))
    outline = tuple((round(across * hex_mm, 1), round(along * hex_mm, 1)) for along, across in TILE_EDGE)
    base = Footprint(shape="polygon", outline_mm=outline)
    if max(base.extent_mm) > min(table.mat.width_mm, table.mat.height_mm):
        raise BadInput(say("queen-mat-too-small", size=Length(mm=max(base.extent_mm), unit="mm")))
    tiles = [
        Piece(name=name, kind="tile", base=base, markers=_tile_markers(number, hex_mm))
        for number, name in enumerate(names)
    ]
    return mustered(table.but(terrain=()), (*boats, *tiles), keep_kinds=())


def usual_start(mat: Mat, hex_mm: float) -> Pose:
    """Near one end of the mat, flowing along its length."""
    x_mm, y_mm = mat.centre
    if mat.width_mm >= mat.height_mm:
        return Pose(x_mm=5 * hex_mm, y_mm=y_mm, heading_deg=90)
    return Pose(x_mm=x_mm, y_mm=5 * hex_mm, heading_deg=0)


def _tile_markers(number: int, hex_mm: float) -> tuple[Marker, ...]:
    return tuple(
        Marker(
            id=_FIRST_TILE_ID + len(TABS) * number + tab,
            size_mm=max(hex_mm / 2, _LEAST_MARKER_MM),
            forward_mm=round(forward * hex_mm, 1),
            starboard_mm=round(starboard * hex_mm, 1),
        )
        for tab, (forward, starboard) in enumerate(map(offset, TABS))
    )
