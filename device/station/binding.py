"""Binds a piece to the card that is shown to the camera."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

import shapely

from engine.base.units import Point
from engine.core.muster import stern_to_bow
from engine.measuring import outline_points
from engine.refusals.errors import BadInput
from engine.table import TERRAIN_KINDS, Footprint, Marker, Piece, Table
from engine.table.pose import Pose, turn_deg
from engine.text import say
from vision.layouts import Layout, apart_mm, laid_out, layout_of
from vision.reading import Stray

_LEAST_REACH_MM = 120.0
_SAME_HEADING_DEG = 8.0
_SAME_PLACE_MM = 2.5
_SAME_SIZE = 0.08


def reach_mm(piece: Piece) -> float:
    """The radius of a circle that the piece's card fits in with room to spare."""
    offsets = [math.hypot(marker.forward_mm, marker.starboard_mm) for marker in piece.markers]
    return max(_LEAST_REACH_MM, 1.6 * max([*offsets, max(piece.base.extent_mm) / 2]))


def shown_markers(piece: Piece, in_view: Iterable[Stray], at: Point) -> tuple[Marker, ...]:
    """The markers that a piece would have with the card that lies round a point.

    A card laid out like the piece's own, or in a layout made for its base, keeps the print's true figures.
    Another is measured only if it says where the base stands: midway between a bow and a stern marker.
    """
    card = [stray for stray in in_view if math.dist((stray.x_mm, stray.y_mm), at) <= reach_mm(piece)]
    _require_one_card(card)
    seen = _measured(card)
    own, size_mm = stern_to_bow(piece.markers), round(fmean(stray.size_mm for stray in card))
    if len(own) == len(seen) and any(marker.height_mm for marker in own):
        return tuple(marker.but(id=found.id) for marker, found in zip(own, seen, strict=True))
    # A lone marker may be half of any card, so it is a wake only for a piece that has one.
    layouts: list[Layout] = ["corners", "long_wake"]
    if layout_of(piece) == "wake":
        layouts.append("wake")
    sizes = [size for size in (size_mm, size_mm + 1) if size > 0]  # real markers measure a little small
    known = [own, *(laid_out(layout, piece.base, size) for layout in layouts for size in sizes)]
    if matches := [match for one in known if (match := _matched(one, seen))]:
        return min(matches, key=lambda match: match[0])[1]
    if len(card) > max(2, len(own)):
        raise _several(card)
    is_pair = len(seen) == 2 and not any(marker.starboard_mm for marker in seen)
    if is_pair and layout_of(piece) not in (None, "tabs") and apart_mm(*seen) > piece.base.extent_mm[0]:
        return tuple(seen)
    # One tab taken for the base's centre would put the ship half its length out.
    if len(card) < len(own):
        raise BadInput(say("setup-card-part", name=piece.name, count=len(card), due=len(own)))
    if len(own) == len(seen) == 1:
        return (own[0].but(id=seen[0].id, size_mm=seen[0].size_mm),)
    if any(marker.starboard_mm for marker in seen) or math.hypot(*_middle(own)) > _SAME_PLACE_MM:
        raise BadInput(say("setup-card-unlike", name=piece.name))
    return tuple(seen)


def with_bound(table: Table, piece: Piece) -> Table:
    """The table with a piece's markers as given, which no other piece keeps. It is added if need be."""
    ids = {marker.id for marker in piece.markers}
    pieces = [
        other.but(markers=piece.markers)
        if other.name == piece.name
        else other.but(markers=tuple(marker for marker in other.markers if marker.id not in ids))
        for other in table.pieces
    ]
    return table.but(pieces=tuple(pieces if table.piece(piece.name) else [*pieces, piece]))


def with_card(club: Table, piece: Piece, markers: tuple[Marker, ...], *, is_printed: bool) -> Table:
    """The club's table with a game's piece bound to a card. It lends no more than the card decides.

    The entry has no side, so that one bound ship is never taken for the club's whole fleet.
    """
    old, bound = club.piece(piece.name), piece.but(side=None, arcs_from=None, markers=markers)
    if old and old.lends == "model":
        return with_bound(club, bound)
    is_measured = (old is not None and old.lends == "markers") or _layout(bound) != _layout(piece)
    return with_lending(
        with_bound(club, bound), piece.name, "markers" if is_printed and is_measured else "ids"
    )


def with_entry(club: Table, name: str, former: Piece | None) -> Table:
    """The club's table with a piece's card as a former entry had it. With none, it has no entry."""
    if former is None:
        return club.but(pieces=tuple(one for one in club.pieces if one.name != name or not is_binding(one)))
    return with_lending(with_bound(club, former), name, former.lends)


def has_outgrown(piece: Piece, binding: Piece) -> bool:
    """Whether a base now stands on a marker of its card that was clear of it when the card was bound."""

    def covered(base: Footprint) -> set[int]:
        outline = shapely.Polygon(outline_points(base))
        on_card = (marker for marker in piece.markers if marker.on_card)
        return {
            marker.id
            for marker in on_card
            if outline.distance(shapely.Point(marker.starboard_mm, marker.forward_mm)) < marker.size_mm / 2
        }

    return binding.lends == "markers" and bool(covered(piece.base) - covered(binding.base))


def with_lending(club: Table, name: str, lends: str) -> Table:
    return club.but(pieces=tuple(one.but(lends=lends) if one.name == name else one for one in club.pieces))


def is_binding(piece: Piece | None) -> bool:
    """Whether an entry of the club's table only lends to a game's piece."""
    return piece is not None and piece.side is None and piece.kind not in TERRAIN_KINDS


def with_own_cards(playing: Table, unbound: Sequence[Piece], afresh: Sequence[Table]) -> Table:
    """A game's table once some bindings are gone, given the tables that games would open with now.

    A piece whose card one of them had taken gets it back.
    """
    freed = {marker.id for binding in unbound for marker in binding.markers}
    lent = {binding.name: binding.lends for binding in unbound}
    own = {piece.name: piece for table in reversed(afresh) for piece in table.pieces}
    kept = [piece.but(markers=()) if piece.name in lent else piece for piece in playing.pieces]
    taken = playing.reserved_ids | {m.id for piece in kept for m in piece.markers}
    pieces = []
    for piece in kept:
        fresh = own.get(piece.name, piece)
        ids, held = {marker.id for marker in fresh.markers}, {marker.id for marker in piece.markers}
        if (piece.name in lent or ids & freed) and held <= ids and not (ids - held) & taken:
            piece, taken = piece.but(markers=fresh.markers), taken | ids
        pieces.append(
            piece.but(base=fresh.base, hull=fresh.hull) if lent.get(piece.name) == "model" else piece
        )
    return playing.but(pieces=tuple(pieces))


def _require_one_card(card: Sequence[Stray]) -> None:
    ids = sorted(stray.id for stray in card)
    if not card:
        raise BadInput(say("setup-card-none"))
    if twice := [number for number in ids if ids.count(number) > 1]:
        raise BadInput(say("setup-marker-twice", id=str(twice[0])))
    if any(abs(turn_deg(card[0].heading_deg, s.heading_deg)) > _SAME_HEADING_DEG for s in card):
        raise _several(card)


def _several(card: Sequence[Stray]) -> BadInput:
    return BadInput(say("setup-card-several", ids=tuple(map(str, sorted(stray.id for stray in card)[:8]))))


def _measured(card: Sequence[Stray]) -> list[Marker]:
    first = card[0].heading_deg
    heading = first + fmean(turn_deg(first, stray.heading_deg) for stray in card)
    middle = Pose(x_mm=fmean(s.x_mm for s in card), y_mm=fmean(s.y_mm for s in card), heading_deg=heading)
    offsets = [middle.offset_to((stray.x_mm, stray.y_mm)) for stray in card]
    # Tabs at bow and stern are on the centre line: a little across it is the error in their headings.
    if all(abs(starboard) < _SAME_PLACE_MM for _, starboard in offsets):
        offsets = [(forward, 0.0) for forward, _ in offsets]
    markers = (
        Marker(
            id=s.id, size_mm=max(round(s.size_mm), 1), forward_mm=round(f, 1), starboard_mm=round(across, 1)
        )
        for s, (f, across) in zip(card, offsets, strict=True)
    )
    return stern_to_bow(markers)


def _layout(piece: Piece) -> list[Marker]:
    return [marker.but(id=0) for marker in stern_to_bow(piece.markers)]


def _middle(markers: Sequence[Marker]) -> tuple[float, float]:
    if not markers:
        return (0.0, 0.0)
    return fmean(m.forward_mm for m in markers), fmean(m.starboard_mm for m in markers)


def _matched(known: Sequence[Marker], seen: Sequence[Marker]) -> tuple[float, tuple[Marker, ...]] | None:
    """How far a card is from a known one, and that one with the ids seen. None if they are unlike."""
    forward, starboard = _middle(known)
    moved = [m.but(forward_mm=m.forward_mm + forward, starboard_mm=m.starboard_mm + starboard) for m in seen]
    pairs = [
        (one, found)
        for one in known
        for found in moved
        if apart_mm(one, found) < _SAME_PLACE_MM
        and abs(one.size_mm - found.size_mm) <= max(1.0, _SAME_SIZE * one.size_mm)
    ]
    if not len(pairs) == len({found.id for _, found in pairs}) == len(known) == len(seen):
        return None
    return round(max(apart_mm(*pair) for pair in pairs), 2), tuple(one.but(id=m.id) for one, m in pairs)
