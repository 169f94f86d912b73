"""Choosing where the markers lie on one piece's card, or on all, and going back."""

from collections.abc import Iterator, Mapping, Sequence

from flask import Blueprint, Response, request

from device.station.binding import with_card, with_entry
from engine.files.fields import FileValue
from engine.refusals.errors import BadInput
from engine.table import TERRAIN_KINDS, Piece, Table
from engine.text import Length, Message, say
from vision.layout_advice import Offers, marker_sizes, mean_hidden, offers, recommended
from vision.layouts import LAYOUTS, Layout, layout_of, lie_alike
from vision.paper_advice import some_names
from web.box import answer, body, box
from web.setup.bindings import rebinding, save_and_release
from web.setup.contents import ids_of
from web.setup.context import club_table, context, save_club_table, sound
from web.setup.games import required_game
from web.setup.mat import chosen_camera
from web.setup.old_cards import remember, renumbered
from web.state import chart

routes = Blueprint("layouts", __name__, url_prefix="/layouts")


class _Whose(FileValue):
    name: str | None = None
    """With none, every piece that stands on a card."""


class _Choice(_Whose):
    layout: Layout


def takes_layout(piece: Piece) -> bool:
    return piece.kind not in (*TERRAIN_KINDS, "tile")


def goes_with_all(piece: Piece) -> bool:
    """One with a flag, or a marker on its deck, changes only when it is named."""
    return takes_layout(piece) and all(marker.on_card for marker in piece.markers)


@routes.get("")
def layouts() -> Response:
    table = required_game().table
    pieces = _pieces(table, request.args.get("name"))
    fleet = {piece.name: _offers(piece, table) for piece in pieces}
    shown, best = max(pieces, key=lambda piece: piece.base.extent_mm), recommended([*fleet.values()])
    listed = [
        {
            "layout": layout,
            "fits": any(one[layout].layout == layout for one in fleet.values()),
            "is_chosen": all(layout_of(piece) == fleet[piece.name][layout].layout for piece in pieces),
            "markers": fleet[shown.name][layout].markers,
            "notes": list(_notes_on(layout, fleet, table)),
        }
        for layout in LAYOUTS
    ]
    return answer(
        {
            "model": chart(table)["pieces"][shown.name],
            "layouts": listed,
            "recommended": best,
            "reason": say("setup-layout-why-tabs" if best == "tabs" else "setup-layout-why-clear"),
            "can_go_back": not fleet.keys().isdisjoint(context().notes.current.before_layout),
            "has_old_cards": bool(context().notes.current.old_markers),
        }
    )


@routes.post("")
def choose() -> Response:
    asked, notes = body(_Choice), context().notes
    with context().writing:
        coming, club, before = required_game(), club_table(), dict(notes.current.before_layout)
        in_use = (coming.table, club, box().station.capture_loop.watched_table())
        changed, changes, in_files = club, [], ids_of([coming.game])
        for piece in _pieces(coming.table, asked.name):
            places = _offers(piece, coming.table)[asked.layout].markers
            if not lie_alike(places, piece.markers):
                before.setdefault(piece.name, club.piece(piece.name))
                markers = renumbered(piece, places, *in_use, changed, avoid=in_files)
                changed = with_card(changed, piece, markers, is_printed=True)
                changes.append(piece)
        with rebinding(changes):
            remember(changes)
            save_club_table(sound(changed))
            notes.update(before_layout=before)
    return answer({})


@routes.post("/back")
def go_back() -> Response:
    """To the cards that the pieces had before any layout was chosen."""
    asked, notes = body(_Whose), context().notes
    with context().writing:
        club, before = club_table(), dict(notes.current.before_layout)
        pieces = [piece for piece in _pieces(required_game().table, asked.name) if piece.name in before]
        with rebinding([piece for piece in pieces if before[piece.name]]):
            remember(pieces)
            for piece in pieces:
                club = with_entry(club, piece.name, before.pop(piece.name))
            save_and_release(sound(club))
            notes.update(before_layout=before)
    return answer({})


@routes.post("/forget")
def forget_old_cards() -> Response:
    """They have been thrown away, so their ids are free."""
    with context().writing:
        context().notes.update(old_markers={}, before_layout={})
    return answer({})


def _pieces(table: Table, name: str | None) -> Sequence[Piece]:
    if name is not None and not table.piece(name):
        raise BadInput(say("table-no-such-piece", piece=name[:60]))
    pieces = [p for p in table.pieces if (goes_with_all(p) if name is None else p.name == name)]
    if not pieces or not all(map(takes_layout, pieces)):
        raise BadInput(say("setup-layout-no-pieces"))
    return pieces


def _offers(piece: Piece, table: Table) -> Offers:
    return offers(piece, table, chosen_camera(), context().notes.current.card_tint)


def _notes_on(layout: Layout, fleet: Mapping[str, Offers], table: Table) -> Iterator[Message]:
    sizes_mm = marker_sizes(table, chosen_camera(), context().notes.current.card_tint)
    advised, least = (Length(mm=mm, unit="mm") for mm in sizes_mm)
    unfit = [name for name, one in fleet.items() if one[layout].layout != layout]
    if len(unfit) == len(fleet):
        yield say("setup-layout-no-room", least=least)
        return
    alone, melee = (round(100 * share) for share in mean_hidden([*fleet.values()], layout))
    yield say("setup-layout-hidden", alone=alone, melee=melee)
    if unfit:
        yield say("setup-layout-fallback", names=some_names(unfit))
    own = [piece for piece in table.pieces if piece.name in fleet and layout_of(piece) == layout]
    if other := [p for p in own if p.markers[0].size_mm != fleet[p.name][layout].markers[0].size_mm]:
        now, then = (one.markers[0].size_mm for one in (other[0], fleet[other[0].name][layout]))
        yield say("setup-layout-resize", now=Length(mm=now, unit="mm"), then=Length(mm=then, unit="mm"))
    if sizes := [one[layout].markers[0].size_mm for one in fleet.values() if not one[layout].has_margin]:
        yield say("setup-layout-shrunk", size=Length(mm=min(sizes), unit="mm"), advised=advised)
