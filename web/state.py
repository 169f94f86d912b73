"""A moment as one phone may see it, in JSON."""

import hashlib
import threading
from functools import lru_cache, partial
from typing import Any

from pydantic_core import to_json

from engine.core.computer.hints import prompts_with_hints
from engine.core.computer.roles import roles_shown
from engine.core.log import lines_of, rulings_of
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.seats import Viewer
from engine.core.view import View
from engine.measuring import outline_points
from engine.table import Footprint, Piece, Table
from engine.text import Wording, say
from web.json_template import JsonTemplate, age_since, with_ages

Json = dict[str, Any]

_POSE_FIELDS = ("x_mm", "y_mm", "heading_deg", "uncertainty_mm", "uncertainty_deg")


class States:
    """Words a moment once for all the phones that share a seat and a language."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def json(self, moment: Moment, viewer: Viewer, wording: Wording, more: Json) -> bytes:
        wording = wording.in_units(moment.match.unit)
        with self._lock:
            templates = moment.once(("templates", viewer), lambda: _templates(moment, viewer))
            game, pieces = (moment.once((one, wording), partial(one.worded, wording)) for one in templates)
            on_table, on_pieces = (
                moment.once((one, wording, "pictures"), partial(one.card_pictures, wording))
                for one in templates
            )
        own = to_json(
            {"version": moment.version, "card_pictures": on_pieces | on_table, **more}, context=wording
        )
        return b'%b,"pieces":%b,%b' % (game[:-1], with_ages(pieces), own[1:])


def _templates(moment: Moment, viewer: Viewer) -> tuple[JsonTemplate, JsonTemplate]:
    """The cards are most of a state, so viewers who are handed the very same ones share their template."""
    view = moment.view(viewer)
    # The cards are kept beside it, so that no others can come to have their id.
    _, pieces = moment.once(
        ("cards", id(view.cards)), lambda: (view.cards, JsonTemplate(pieces_of(moment, view)))
    )
    return JsonTemplate(_game(moment, viewer, view)), pieces


def pieces_of(moment: Moment, view: View) -> Json:
    return {piece.name: _piece(moment, view, piece) for piece in moment.match.board.table.pieces}


def _game(moment: Moment, viewer: Viewer, view: View) -> Json:
    game, prompts = moment.match.game, moment.prompts_for(viewer)
    return {
        "revision": moment.revision,
        "game": game.name_in(moment.match.state),
        "unit": moment.match.unit,
        "game_id": moment.saved.id if moment.saved else None,
        "title": (moment.saved and moment.saved.title) or game.title,
        **{name: value for name, value in view if name not in ("cards", "ring")},
        "prompt": prompts[0] if prompts and not prompts[0].aside else _waiting(moment),
        "prompts": prompts,
        "result": moment.result,
        "undo": moment.undo_for(viewer),
        "undoing": moment.undo_offer(viewer),
        "seats": moment.seats,
        "roles": roles_shown(game, moment.match.state, moment.match.board.computer),
        "hints_for": list(prompts_with_hints(moment, viewer)),
        "last": _last(moment),
        "chart_version": chart_version(moment.match.board.table),
    }


def chart(table: Table) -> Json:
    """What never moves, and each piece's outlines in its own frame."""
    return {
        "version": chart_version(table),
        "mat": table.mat,
        "references": table.references,
        "terrain": table.terrain,
        "pieces": {
            piece.name: {
                "side": piece.side,
                "kind": piece.kind,
                "base": _outline(piece.base),
                "hull": _outline(piece.hull or piece.base),
            }
            for piece in table.pieces
        },
    }


@lru_cache(maxsize=4)
def chart_version(table: Table) -> str:
    return hashlib.blake2b(table.model_dump_json().encode(), digest_size=6).hexdigest()


def _outline(footprint: Footprint) -> list[tuple[float, float]]:
    return [(round(starboard, 1), round(forward, 1)) for starboard, forward in outline_points(footprint)]


def _piece(moment: Moment, view: View, piece: Piece) -> Json:
    situation, name = moment.situation, piece.name
    sighting, accepted = moment.sightings.get(name), situation.accepted.get(name)
    in_play = accepted is not None or name in situation.movable
    is_shown = in_play or name in view.cards
    seen = is_shown and sighting is not None and sighting.seen and name not in situation.board.told
    pose = sighting.pose if seen and sighting else situation.poses.get(name)
    if pose is None:
        status = "off"
    elif name in situation.board.told:
        status = "by_hand"
    else:
        status = sighting.status if sighting else "unseen"
    lost_at_s = sighting.lost_at_s if sighting and status in ("hidden", "gone") else None
    return {
        "seen": seen,
        "status": status,
        "lost_for_s": None if lost_at_s is None else age_since(lost_at_s),
        **{field: round(getattr(pose, field), 2) for field in _POSE_FIELDS if pose},
        "accepted": accepted and {field: round(getattr(accepted, field), 2) for field in _POSE_FIELDS[:3]},
        "movable": name in situation.movable,
        "side": piece.side,
        "kind": piece.kind,
        "card": view.cards.get(name),
    }


def _waiting(moment: Moment) -> Prompt:
    """What to show a phone that is asked nothing: the question that others are answering, or the result."""
    for prompt in moment.prompts:
        if not prompt.aside:
            shown = Prompt(key=prompt.key, seat=prompt.seat, text=prompt.text, piece=prompt.piece)
            return shown.but(box_plays=prompt.box_plays, why=prompt.why)
    return Prompt(key="over", seat=None, text=moment.result.text if moment.result else say("http-waiting"))


def _last(moment: Moment) -> Json | None:
    if moment.change is None:
        return None
    events = moment.events
    return {"revision": moment.change.revision, "lines": lines_of(events), "rulings": rulings_of(events)}
