"""Decides the commands that are about the table itself, the same way in every game."""

import math
from dataclasses import replace
from typing import Any

from engine.core.close_calls import ANSWERS, Answer, answer_by_die, rival_answers
from engine.core.commands import (
    Accept,
    ConfirmContact,
    Overrule,
    PairCommand,
    Place,
    PutBack,
    RemoveTerrain,
    RollOff,
    TableCommand,
    Tape,
)
from engine.core.draft import Draft
from engine.core.events import Accepted, Lifted, ReturnAsked, Settled, TerrainRemoved, Told
from engine.core.position import Position
from engine.core.situation import EITHER_WAY, Situation
from engine.measuring import Scene
from engine.refusals.errors import AgainstRules, BadInput
from engine.table.pose import Pose, bearing_deg
from engine.text import say

_GUESSED = {"uncertainty_mm": 25.0, "uncertainty_deg": 45.0}
"""How little is known of a piece that was only said to touch another."""
_NEARBY_MM = 30.0
_HALVINGS = 16


def decide_table_command(draft: Draft[Any], command: TableCommand) -> None:
    situation = draft.situation
    match command:
        case Place(piece=piece, pose=pose):
            _place(draft, piece, pose)
        case Accept(piece=piece):
            _require_on_mat(situation, piece)
            standing = situation.standing(piece)
            if standing is None:
                raise AgainstRules(say("table-not-seen", piece=piece))
            draft.emit(Accepted(piece=piece, pose=standing, because="camera"))
        case PutBack(piece=piece):
            _require_on_mat(situation, piece)
            draft.emit(ReturnAsked(piece=piece))
        case RemoveTerrain(piece=piece):
            if piece not in situation.table.terrain_pieces:
                raise BadInput(say("table-not-terrain", piece=piece[:60]))
            if (standing := situation.standing(piece)) and situation.table.mat.holds(standing.point):
                raise AgainstRules(say("table-terrain-in-view", piece=piece))
            draft.emit(Lifted(piece=piece), TerrainRemoved(piece=piece))
        case ConfirmContact():
            _confirm_contact(draft, command)
        case Overrule(field=field, value=value):
            if value not in ANSWERS[field]:
                raise BadInput(say("table-no-such-answer", field=field, value=str(value)[:40]))
            _settle(draft, as_meant(draft, command), command.firer, command.target, field, value)
        case Tape():
            _settle(
                draft, as_meant(draft, command), command.firer, command.target, "range_mm", command.range_mm
            )
        case RollOff():
            _roll_off(draft, command)


def _place(draft: Draft[Any], piece: str, pose: Pose) -> None:
    situation = draft.situation
    if piece not in (*situation.movable, *situation.table.terrain_pieces):
        _require_on_mat(situation, piece)
    if not situation.table.mat.holds(pose.point):
        raise AgainstRules(say("table-off-the-mat", piece=piece))
    pose = Pose(x_mm=pose.x_mm, y_mm=pose.y_mm, heading_deg=pose.heading_deg % 360)
    if piece in situation.movable:
        draft.emit(Told(piece=piece, pose=pose))
    else:
        draft.emit(Accepted(piece=piece, pose=pose, because="hand"))


def _confirm_contact(draft: Draft[Any], command: ConfirmContact) -> None:
    piece, other, situation = command.piece, command.other, draft.situation
    require_pair(situation, piece, other)
    if command.touching and not situation.scene.contact(piece, other):
        pose = _brought_alongside(situation, piece, other)
        draft.emit(
            Told(piece=piece, pose=pose) if piece in situation.movable else Accepted(piece=piece, pose=pose)
        )
    _settle(draft, draft.situation, piece, other, "contact", command.touching)


def _brought_alongside(situation: Situation, piece: str, other: str) -> Pose:
    """The best guess at a lost piece's pose: slid straight towards the other until they touch."""
    start, goal = situation.poses[piece], situation.poses[other]
    if situation.scene.gap_mm(piece, other) > _NEARBY_MM:
        start = Pose(
            x_mm=start.x_mm, y_mm=start.y_mm, heading_deg=bearing_deg(start.point, goal.point), **_GUESSED
        )

    def slid(fraction: float) -> Pose:
        x_mm = start.x_mm + fraction * (goal.x_mm - start.x_mm)
        y_mm = start.y_mm + fraction * (goal.y_mm - start.y_mm)
        doubt_mm = max(start.uncertainty_mm, min(math.dist(start.point, (x_mm, y_mm)), _NEARBY_MM))
        return start.but(x_mm=x_mm, y_mm=y_mm, uncertainty_mm=doubt_mm, own_mm=None)

    apart, touching = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (apart + touching) / 2
        scene = Scene(situation.table, {piece: slid(middle), other: goal}, situation.rules)
        apart, touching = (middle, touching) if scene.gap_mm(piece, other) > 0 else (apart, middle)
    return slid(apart)


def _roll_off(draft: Draft[Any], command: RollOff) -> None:
    firer, target, field = command.firer, command.target, command.field
    require_pair(draft.situation, firer, target)
    answers = rival_answers(draft.situation.measure(firer, target), field)
    if not answers:
        raise AgainstRules(say("table-not-close", firer=firer, target=target), "M3")
    pair = sorted((firer, target)) if field in EITHER_WAY else (firer, target)
    (die,) = draft.dice.roll(1, "close call", draft.match.game.turn(draft.state), *pair, field)
    _settle(
        draft, draft.situation, firer, target, field, answer_by_die(draft.situation.rules, answers, die), die
    )


def as_meant(draft: Draft[Any], command: PairCommand) -> Situation:
    """The table that the players speak of: the one on which a shot was ruled, if it has changed since."""
    if command.prompt:
        return draft.situation
    return table_spoken_of(draft.match, draft.situation, (command.firer, command.target))


def table_spoken_of(position: Position[Any], now: Situation, pair: tuple[str, str]) -> Situation:
    is_on_mat = all(piece in now.poses for piece in pair)
    for declared in reversed(position.trail.open):
        if (declared.piece, declared.other) == pair or not is_on_mat:
            then = position.without(declared.number).situation({})
            if all(piece in then.accepted for piece in pair):
                return replace(then, movable=frozenset())
    return now


def _settle(
    draft: Draft[Any],
    situation: Situation,
    firer: str,
    target: str,
    field: Any,
    value: Answer | float,
    die: int | None = None,
) -> None:
    require_pair(situation, firer, target)
    poses = (situation.poses[firer], situation.poses[target])
    draft.emit(Settled(firer=firer, target=target, poses=poses, field=field, value=value, die=die))


def require_pair(situation: Situation, first: str, second: str) -> None:
    _require_on_mat(situation, first)
    _require_on_mat(situation, second)
    if first == second:
        raise BadInput(say("table-same-piece", piece=first))


def _require_on_mat(situation: Situation, piece: str) -> None:
    if situation.table.piece(piece) is None:
        raise BadInput(say("table-no-such-piece", piece=piece[:60]))
    if piece not in situation.poses:
        raise AgainstRules(say("table-not-in-play", piece=piece))
