"""What the camera asks when the table and the game disagree."""

import math
from collections.abc import Mapping, Set
from typing import Any

from engine.core.commands import Accept, ConfirmContact, Place, PutBack, RemoveTerrain
from engine.core.guidance import guidance
from engine.core.match import Match
from engine.core.prompts import Choice, PoseInput, Prompt, form
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Bearing, Doubt
from engine.measuring import Scene
from engine.table.pose import Sighting, bearing_deg
from engine.text import SILENCE, Message, say

_BESIDE_MM = 30.0
"""A hull this near can cover a marker that lies beyond the end of a base."""
_RAMMED_ON_OFFER = 3
_HULLS = ("ship", "escort", "monster")


def table_questions(
    match: Match[Any],
    situation: Situation,
    awaited: Set[str],
    kept: Mapping[str, Sighting | None],
    left: Mapping[str, Sighting],
) -> list[Prompt]:
    """At most one question a piece. Only a likely ramming comes before the game's own prompt.

    `kept` has the camera's word on each piece that has yet to be stood where it had been moved to,
    and `left` on each that still stands where another game had it.
    """
    questions = [
        *(_unseen_terrain(name) for name in situation.unseen_terrain if name not in situation.movable),
        *(_kept_move(situation, name, sighting) for name, sighting in kept.items()),
        *(_misplaced(situation, name, left[name], awaited=True) for name in sorted(left)),
        *(
            _question(match, situation, n, n in awaited)
            for n in situation.accepted
            if n not in (*kept, *left)
        ),
    ]
    return [question for question in questions if question]


def _unseen_terrain(name: str) -> Prompt:
    label = say("table-place-by-hand")
    return Prompt(
        key=f"{name} unseen",
        seat=None,
        text=say("table-terrain-unseen", piece=name),
        choices=(_not_on_the_mat(name),),
        forms=(form(label, Place, PoseInput(key="pose", label=label, piece=name), piece=name),),
        shows=Doubt(),
        aside=True,
    )


def _not_on_the_mat(name: str) -> Choice:
    return Choice(label=say("table-remove-terrain"), command=RemoveTerrain(piece=name))


def _kept_move(situation: Situation, name: str, sighting: Sighting | None) -> Prompt:
    steps = guidance(sighting.pose, situation.poses[name]) if sighting and sighting.seen else ()
    text = say("table-kept-move", piece=name, steps=steps) if steps else say("table-kept-unseen", piece=name)
    forget = Choice(label=say("table-forget-move"), command=PutBack(piece=name), piece=name)
    return _aside(situation, "kept", name, text, (forget,), situation.scene)


def _question(match: Match[Any], situation: Situation, name: str, awaited: bool) -> Prompt | None:
    sighting = situation.sightings.get(name)
    if sighting is None or name in situation.board.told:
        return None
    if name in situation.table.terrain_pieces:
        is_beside = sighting.status == "still" and not situation.table.mat.holds(sighting.pose.point)
        if is_beside or sighting.status == "gone":
            text = say("table-terrain-awaited", piece=name) if awaited else say("table-gone", piece=name)
            lifted = () if awaited else (_only_lifted(name),)
            return _aside(situation, "gone", name, text, (*lifted, _not_on_the_mat(name)))
    if sighting.seen:
        misplaced = situation.is_displaced(name) and (awaited or name not in situation.movable)
        return _misplaced(situation, name, sighting, awaited=awaited) if misplaced else None
    neighbours = _neighbours(situation, name)
    if any(situation.settled(name, other) for _, other in neighbours):
        return None
    for gap_mm, other in neighbours:
        has_come = other in situation.moves
        if gap_mm <= _BESIDE_MM and (has_come or gap_mm > situation.rules.contact_mm):
            return _in_contact(situation, name, other, pressing=has_come)
    if sighting.status == "gone" and not awaited:
        return _gone(match, situation, name, [other for _, other in neighbours])
    return None


def _neighbours(situation: Situation, name: str) -> list[tuple[float, str]]:
    """The nearest hulls with their gaps; a piece that has just moved comes first among those beside it."""
    hulls = [piece.name for piece in situation.table.pieces if piece.kind in _HULLS]
    if name not in hulls:
        return []
    here = situation.poses[name].point
    others = [other for other in hulls if other != name and other in situation.poses]
    others.sort(key=lambda other: math.dist(here, situation.poses[other].point))
    gaps = [(situation.scene.gap_mm(name, other), other) for other in others[: 2 * _RAMMED_ON_OFFER]]
    return sorted(gaps, key=lambda pair: (not (pair[0] <= _BESIDE_MM and pair[1] in situation.moves), pair))


def _misplaced(situation: Situation, name: str, sighting: Sighting, *, awaited: bool) -> Prompt:
    steps = guidance(sighting.pose, situation.accepted[name])
    accept = Choice(label=say("table-accept"), command=Accept(piece=name), piece=name)
    put_back = Choice(label=say("table-put-back"), command=PutBack(piece=name), piece=name)
    if awaited:
        # A piece that is free to move may instead be moved afresh, and the game will judge that.
        choices = () if name in situation.movable else (accept,)
        text = say("table-awaited", piece=name, steps=steps)
        piece = situation.table.piece(name)
        call = SILENCE if piece and piece.kind == "wind_gauge" else None  # The game calls its mark.
        return _aside(situation, "awaited", name, text, choices).but(call=call)
    text = say("table-out-of-turn", piece=name, steps=steps)
    return _aside(situation, "moved", name, text, (put_back, accept))


def _in_contact(situation: Situation, name: str, other: str, *, pressing: bool) -> Prompt:
    apart = ConfirmContact(piece=name, other=other, touching=False)
    choices = (_touches(situation, name, other), Choice(label=say("table-apart"), command=apart))
    text = say("table-in-contact", piece=name, other=other)
    return _aside(situation, f"touches {other}", name, text, choices).but(aside=not pressing)


def _gone(match: Match[Any], situation: Situation, name: str, nearest: list[str]) -> Prompt:
    rammed = nearest[:_RAMMED_ON_OFFER] if name in situation.movable else []
    choices = (
        _only_lifted(name),
        *match.game.fates(match.state, situation, name),
        *(_touches(situation, name, other) for other in rammed),
    )
    return _aside(situation, "gone", name, say("table-gone", piece=name), choices)


def _only_lifted(name: str) -> Choice:
    return Choice(label=say("table-lifted"), command=PutBack(piece=name), piece=name)


def _touches(situation: Situation, name: str, other: str) -> Choice:
    return Choice(
        label=say("table-touches", piece=name, other=other),
        command=ConfirmContact(piece=name, other=other),
        piece=other,
        shows=Bearing(deg=bearing_deg(situation.poses[name].point, situation.poses[other].point)),
    )


def _aside(
    situation: Situation,
    about: str,
    name: str,
    text: Message,
    choices: tuple[Choice, ...],
    scene: Scene | None = None,
) -> Prompt:
    outline = tuple((x, y) for x, y in (scene or situation.accepted_scene).base(name).exterior.coords)
    return Prompt(
        key=f"{name} {about}",
        seat=None,
        text=text,
        choices=choices,
        piece=name,
        shapes=(Shape(kind="polygon", role="guide", points=outline),),
        shows=Doubt(),
        aside=True,
    )
