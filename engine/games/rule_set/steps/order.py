"""Who acts next in a phase."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Literal

from engine.core.calls import to_play
from engine.core.flow.step import Plan, Step
from engine.core.prompts import Choice, Prompt
from engine.core.sides import Side, named, other
from engine.core.situation import Situation
from engine.files.spelling import excerpt
from engine.games.rule_set.aiming import Gunner
from engine.games.rule_set.commands import Activate, EndMove, Fire
from engine.games.rule_set.documents.rules import called
from engine.games.rule_set.events import ActivationSet
from engine.games.rule_set.moves import activation_of, passage_of
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import Play, State
from engine.games.rule_set.steps.moving import Move, RollDistance, with_endings
from engine.games.rule_set.steps.shooting import ChooseTarget, fire_choices, with_shots
from engine.games.rule_set.steps.triggers import occur
from engine.games.rule_set.suggested_moves import suggested_move
from engine.games.rule_set.victory import is_swept
from engine.measuring import doubt
from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import say


def goes_of(draft: Play) -> list["Go"]:
    """For a phase that has just begun."""
    state, poses, phase = draft.state, draft.situation.accepted, draft.state.phase_rules
    ships = [name for name in state.afloat() if ShipFacts(state, name, poses[name]).holds(phase.only_if)]
    groups: Iterable[Iterable[str]]
    match phase.order:
        case "alternate":
            return [Go(pieces=tuple(ships), side=state.first)]
        case "by_side":
            groups = ([n for n in ships if state.side_of(n) == s] for s in (state.first, other(state.first)))
        case "by_lot":
            return [Go(pieces=tuple(ships), by_lot=True)]
        case "upwind_first" | "downwind_first":
            groups = _by_wind(ships, poses, (state.wind_deg or 0) + 180 * (phase.order == "downwind_first"))
        case "lowest_first" | "highest_first":
            rating = called(phase.rating or "", state.rules.values).name
            ships.sort(
                key=lambda name: state.ships[name].values[rating], reverse=phase.order == "highest_first"
            )
            groups = (group for _, group in groupby(ships, lambda name: state.ships[name].values[rating]))
        case "any":
            groups = [ships]
    return [Go(pieces=tuple(group)) for group in groups]


def _by_wind(ships: list[str], poses: Mapping[str, Pose], towards_deg: float) -> Iterator[list[str]]:
    """By their centres. Those that are too close to call are left for the players to put in order."""
    east, north = math.sin(math.radians(towards_deg)), math.cos(math.radians(towards_deg))
    along = {name: poses[name].x_mm * east + poses[name].y_mm * north for name in ships}
    group: list[str] = []
    for name in sorted(ships, key=lambda name: -along[name]):
        if group and along[group[-1]] - along[name] > 1 + doubt.WIDER * doubt.apart_mm(
            poses[group[-1]], poses[name]
        ):
            yield group
            group = []
        group.append(name)
    yield group


class Go(Step):
    """Any of these may act next. Moving one is enough to say which."""

    takes = (Activate, EndMove, Fire)
    kind: Literal["go"] = "go"
    pieces: tuple[str, ...]
    side: Side | None = None
    """Whose go it is, where the sides alternate."""
    by_lot: bool = False
    idle: tuple[str, ...] = ()
    """Those with no shot just now. A ship that sinks may open one."""

    def has_lapsed(self, state: State) -> bool:
        return is_swept(state) or not any(map(state.is_afloat, (*self.pieces, *self.idle)))

    def run(self, draft: Play) -> Plan | None:
        state = draft.state
        waiting = (*self.pieces, *self.idle)
        able = [name for name in waiting if self._can_act(state, draft.situation, name)]
        if not able:
            return ()
        if tuple(able) != self.pieces:
            return (self.but(pieces=tuple(able), idle=tuple(n for n in waiting if n not in able)),)
        if self.by_lot:
            return self._activated(
                draft, draft.dice.pick(able, "lot", state.turns_begun, state.phase, len(able))
            )
        free = self.free(state)
        return self._activated(draft, free[0]) if len(free) == 1 else None

    def free(self, state: State) -> list[str]:
        afloat = [name for name in self.pieces if state.is_afloat(name)]
        return [name for name in afloat if state.side_of(name) == self.side] or afloat

    def movable(self, state: State) -> Iterable[str]:
        return self.free(state) if state.phase_rules.moves else ()

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        if situation.moves or not state.phase_rules.moves or state.rules.move.roll:
            return {}
        return next(filter(None, (suggested_move(state, situation, name) for name in self.free(state))), {})

    def ask(self, state: State, situation: Situation) -> Prompt:
        free = self.free(state)
        sides = {state.side_of(name) for name in free}
        seat = sides.pop() if len(sides) == 1 else None
        is_whole_side = seat is not None and state.phase_rules.goes_by_side
        text = say("rules-ask-go", pieces=tuple(free), does="move" if state.phase_rules.moves else "fire")
        prompt = self.prompt(seat, text, call=to_play(named(seat)) if is_whole_side else None)
        if not state.phase_rules.moves:
            offers = [fire_choices(state, situation, name) for name in free]
            offers.sort(key=lambda some: -sum(aim.expected for aim in some[0].aims))
            return with_shots(prompt, [offer for some in offers for offer in some]) if offers else prompt
        moves, accepted = situation.moves, situation.accepted
        gone = {name: math.dist(moves[name].point, accepted[name].point) for name in free if name in moves}
        free.sort(key=lambda name: -gone.get(name, -1))
        picks = (
            Choice(
                label=say("rules-activate", piece=n),
                command=Activate(piece=n),
                piece=n,
                shows=situation.towards(n),
            )
            for n in free
        )
        prompt = prompt.but(choices=tuple(picks))
        if not gone or state.rules.move.roll:
            return prompt
        prompt = prompt.but(
            text=say("rules-ask-moved", piece=free[0]), piece=free[0], choices=prompt.choices[1:]
        )
        return with_endings(prompt, state, situation, free[0], passage_of(state, situation, free[0]))

    def answer(self, draft: Play, command: Activate | EndMove | Fire) -> Plan:
        state, free = draft.state, self.free(draft.state)
        if command.piece not in free:
            raise AgainstRules(say("rules-not-its-go", piece=excerpt(command.piece), pieces=tuple(free)))
        if isinstance(command, Fire if state.phase_rules.moves else EndMove):
            raise AgainstRules(say("flow-not-now", asked=self.ask(state, draft.situation).text))
        return self._activated(draft, command.piece, command)

    def _can_act(self, state: State, situation: Situation, name: str) -> bool:
        return state.is_afloat(name) and (
            state.phase_rules.moves or bool(Gunner(state, situation, name).shots())
        )

    def _activated(self, draft: Play, piece: str, command: Activate | EndMove | Fire | None = None) -> Plan:
        state = draft.state
        draft.emit(ActivationSet(activation=activation_of(state, draft.situation, piece)))
        steps = occur(state, "activation", piece)
        if isinstance(command, Fire):
            steps += ChooseTarget(piece=piece).answer(draft, command)
        elif not state.phase_rules.moves:
            steps.append(ChooseTarget(piece=piece))
        elif state.rules.move.roll:
            steps += [RollDistance(piece=piece), Move(piece=piece)]
        elif isinstance(command, EndMove):
            ending = command.but(prompt=None, id=None)
            steps.append(Move(piece=piece, ending=ending, was_offered=command.prompt is not None))
        else:
            steps.append(Move(piece=piece))
        left = tuple(name for name in self.pieces if name != piece)
        return (*steps, Rest(), self.but(pieces=left, side=self.side and other(state.side_of(piece))))


class Rest(Step):
    kind: Literal["rest"] = "rest"

    def run(self, draft: Play) -> Plan:
        draft.emit(ActivationSet(activation=None))
        return ()
