"""Pieces that a card moves."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal

from engine.base.units import PACE_MM, Point
from engine.core.events import Accepted
from engine.core.flow.events import Narrated
from engine.core.flow.step import Plan
from engine.core.placing import with_piece
from engine.core.prompts import Prompt
from engine.core.sides import SIDES, Side
from engine.core.situation import Situation
from engine.games.dreadfleet.allowances import what_holds
from engine.games.dreadfleet.commands import Proceed
from engine.games.dreadfleet.documents.effects import MovePieces
from engine.games.dreadfleet.gauge import wind_of
from engine.games.dreadfleet.offers import proceed
from engine.games.dreadfleet.options import token_name
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.step import Step
from engine.games.dreadfleet.targets import Targets
from engine.measuring import Scene
from engine.measuring.drawing import polygons
from engine.movement.propose import slid
from engine.table.pose import Pose, bearing_deg
from engine.text import Length, Message, aloud, in_turn, say, verbatim

_NEAR_ENOUGH = (10.0, 10.0)
"""Millimetres and degrees. Nobody slides five models with a ruler."""
_MOST_NAMED = 4
_LEAST_MM = 3.0
"""A shorter way is not worth a hand."""


class Shift(Step):
    """One press takes them all: where players have put them, or else where the card sends them."""

    rule, takes, full_only = "T4", (Proceed,), True
    kind: Literal["shift"] = "shift"
    title: Message
    seat: Side
    way: str
    paces: int
    places: dict[str, Pose]
    short: tuple[str, ...] = ()
    """Those that something stops on the way."""
    origin: Message | None = None
    """What they all go towards or away from."""
    is_about_land: bool = False

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not self.movable(state)

    def movable(self, state: State) -> Iterable[str]:
        return [name for name in self.places if name in free_to_shift(state)]

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        waiting = (name for name in self.movable(state) if name not in situation.moves)
        return {} if self.way == "any_way" else {name: self.places[name] for name in waiting}

    def ask(self, state: State, situation: Situation) -> Prompt:
        unmoved, strays = self.proposals(state, situation), self._strays(state, situation)
        scene = Scene(situation.table, self.places)
        bases = (scene.base(name).simplify(0.3) for name in self.movable(state))
        guides = tuple(shape for base in bases for shape in polygons(base, "guide"))
        length, pieces = Length(mm=self.paces * PACE_MM), _labels(state, self.movable(state))
        ships = {name for side in SIDES for name in state.ships(side)}
        if len(pieces) > _MOST_NAMED and set(self.movable(state)) == ships:
            pieces = (say("dread-every-ship"),)
        text = say("dread-ask-shift", title=self.title, pieces=pieces, way=self.way, length=length)
        if self.origin:
            text = say("dread-ask-shift-about", **text.args, origin=self.origin)
        elif self.is_about_land:
            text = say("dread-ask-shift-land", **text.args)
        if len(self.short) > _MOST_NAMED:
            text = in_turn(text, say("dread-shift-many-short"))
        elif self.short:
            text = in_turn(text, say("dread-shift-short", pieces=_labels(state, self.short)))
        label, is_free = say("dread-shift-for-us" if unmoved else "dread-shifted"), self.way == "any_way"
        news = [] if unmoved or is_free else [label]
        if strays:
            label = say("dread-shift-anyway", pieces=_labels(state, strays))
            news = [say("dread-shift-astray", pieces=_labels(state, strays))]
        prompt = self.prompt(self.seat, text, proceed(label), shapes=() if is_free else guides)
        return prompt.but(news=tuple(news))

    def answer(self, draft: Play, command: Proceed) -> Plan:
        state, situation = draft.state, draft.situation
        if strays := self._strays(state, situation):
            draft.emit(Narrated(text=say("dread-log-shift-allowed", pieces=_labels(state, strays))))
        accept_shifts(draft, {**shifted_pieces(state, situation), **self.proposals(state, situation)})
        return ()

    def _strays(self, state: State, situation: Situation) -> list[str]:
        moves = shifted_pieces(state, situation).items()
        if self.way == "any_way":
            most_mm = self.paces * PACE_MM + _NEAR_ENOUGH[0]
            return [name for name, pose in moves if math.dist(pose.point, self.places[name].point) > most_mm]
        return [name for name, pose in moves if not pose.is_near(self.places[name], *_NEAR_ENOUGH)]


def shift_for(draft: Play, targets: Targets, effect: MovePieces, title: Message, pieces: list[str]) -> Plan:
    """What is anchored, aground or locked stays. The foremost goes first, so that others can follow it."""
    if int(effect.paces) <= 0:
        return ()
    state, scene = targets.state, targets.situation.accepted_scene
    free = (name for name in pieces if name in free_to_shift(state))
    loose = (name for name in free if name not in state.vessels or not what_holds(state, name))
    bearings = {name: deg for name in loose if (deg := _bearing(targets, effect, name)) is not None}
    mm = int(effect.paces) * PACE_MM * (effect.way != "any_way")
    for name in sorted(bearings, key=lambda name: -_along(scene.poses[name].point, bearings[name])):
        vessel = state.terms.vessels.get(name)
        passed = tuple(state.terms.treasure) if vessel else tuple(scene.pieces)
        scene = with_piece(scene, name, slid(scene, name, bearings[name], mm, (*passed, state.terms.gauge)))
    gone = {
        name: math.dist(scene.poses[name].point, targets.situation.accepted[name].point) for name in bearings
    }
    places = {name: scene.poses[name] for name in bearings if not mm or gone[name] >= _LEAST_MM}
    if unmoved := [name for name in pieces if name not in places]:
        draft.emit(Narrated(text=say("dread-log-not-shifted", title=title, pieces=_labels(state, unmoved))))
    origins = {targets.nearest_origin(name) for name in places if effect.way in ("towards", "away")}
    origin = origins.pop() if len(origins) == 1 else None
    shift = Shift(
        title=title,
        seat=targets.side,
        way=effect.way,
        paces=int(effect.paces),
        places=places,
        short=tuple(name for name in places if gone[name] < mm - _LEAST_MM),
        origin=_labels(state, [origin])[0] if origin else None,
        is_about_land=bool(origins) and effect.of == "land",
    )
    return [shift] if places else []


def _bearing(targets: Targets, effect: MovePieces, name: str) -> float | None:
    pose, wind = targets.situation.accepted[name], wind_of(targets.state, targets.situation)
    ahead: float | None = pose.heading_deg
    if effect.way in ("downwind", "upwind"):
        ahead = wind.towards_deg if wind else None
    elif effect.way in ("towards", "away"):
        origin = targets.origin(name)
        ahead = bearing_deg(pose.point, origin) if origin and math.dist(origin, pose.point) > 1 else None
    return None if ahead is None else ahead + 180 * (effect.way in ("upwind", "astern", "away"))


def _along(point: Point, deg: float) -> float:
    return point[0] * math.sin(math.radians(deg)) + point[1] * math.cos(math.radians(deg))


def free_to_shift(state: State) -> list[str]:
    """Not the piece whose go it is, since its own move could not be told from the card's."""
    carried = {token for condition in state.vessels.values() for token in condition.treasure}
    active = state.activation and state.activation.piece
    return [
        name for name in (*state.afloat(), *state.terms.treasure) if name != active and name not in carried
    ]


def shifted_pieces(state: State, situation: Situation) -> dict[str, Pose]:
    free, mat = free_to_shift(state), situation.table.mat
    moves = situation.moves.items()
    return {n: pose for n, pose in moves if n in free and n in situation.accepted and mat.holds(pose.point)}


def with_shifts(prompt: Prompt, state: State, situation: Situation) -> Prompt:
    """Says which pieces its answer would accept where they now stand."""
    if not (moved := shifted_pieces(state, situation)):
        return prompt
    said = say("dread-have-shifted", pieces=_labels(state, moved))
    return prompt.but(text=in_turn(prompt.text, said), call=in_turn(said, aloud(prompt.text) or prompt.text))


def accept_shifts(draft: Play, poses: Mapping[str, Pose]) -> None:
    if poses:
        draft.emit(*(Accepted(piece=name, pose=pose) for name, pose in poses.items()))
        draft.emit(Narrated(text=say("dread-log-shifted", pieces=_labels(draft.state, poses))))


def _labels(state: State, pieces: Iterable[str]) -> tuple[Message, ...]:
    return tuple(token_name(name) if name in state.terms.treasure else verbatim(name) for name in pieces)
