"""Answers a side's prompts: its plots, which ship goes next, her move and her shots."""

import math
from dataclasses import replace

from engine.core.computer.captain import Answer, Captain, Course, Decision, Leg, Move, Question
from engine.core.prompts import Prompt
from engine.core.situation import Situation
from engine.games.rule_set.aiming import Gunner
from engine.games.rule_set.captain.firing import Shot, best_shot
from engine.games.rule_set.captain.reasons import reason_for
from engine.games.rule_set.captain.ways import hand_for
from engine.games.rule_set.captain.weighing import BUDGETS, JUDGED, Weighing
from engine.games.rule_set.commands import Activate, EndMove, Fire, PlotMove, SealPlots
from engine.games.rule_set.moves import activation_of, collided_with, has_left, passage_of
from engine.games.rule_set.state import State
from engine.games.rule_set.steps import moving
from engine.games.rule_set.steps.order import Go
from engine.games.rule_set.steps.plotting import Plot
from engine.games.rule_set.steps.shooting import ChooseTarget
from engine.games.rule_set.suggested_moves import least_move
from engine.table.pose import Sighting, turn_deg
from engine.text import say

_FIRERS_COMPARED = 3


class Halt(Move):
    """Part of a move: she fires from there, and sails on."""


class Commander(Captain[State]):
    def decide(self, question: Question[State]) -> Decision | None:
        state = question.state
        match step := state.agenda[0]:
            case Plot():
                return _plotting(question)
            case Go():
                return _next_ship(
                    question, [n for n in step.free(state) if state.side_of(n) == question.role]
                )
            case moving.Move():
                return _moving(question, step.piece)
            case ChooseTarget():
                return _firing(question, [step.piece])
        return None

    def roles_for(self, state: State, prompt: Prompt) -> tuple[str, ...]:
        """Where ships of both sides may go next, either side may answer."""
        if state.agenda and isinstance(step := state.agenda[0], Go):
            return tuple(dict.fromkeys(map(state.side_of, step.free(state))))
        return super().roles_for(state, prompt)

    def as_known_to(self, state: State, role: str) -> State:
        ships = state.ships.items()
        return state.but(ships={n: s if state.side_of(n) == role else s.but(plot=None) for n, s in ships})


def _plotting(question: Question[State]) -> Answer:
    """It gives no reason, since all would hear it."""
    state = question.state
    for piece in (name for name in state.afloat() if state.side_of(name) == question.role):
        if state.ships[piece].plot is None:
            weighing = Weighing(state, question.situation, piece, BUDGETS[question.strength])
            if plans := list(weighing.ways.limits.plans or ()):
                return Answer(PlotMove(piece=piece, template=plans[weighing.ranked()[0]]))
    return Answer(SealPlots(side="red" if question.role == "red" else "blue"))


def _next_ship(question: Question[State], free: list[str]) -> Decision:
    state = question.state
    if not state.phase_rules.moves:
        return _firing(question, free[:_FIRERS_COMPARED])
    if question.made:
        return _moving(question, question.made.courses[0].piece)
    piece = min(free, key=lambda name: _order(state, question.situation, name, free))
    if state.rules.move.roll or any(one.at == "activation" for one in state.rules.adjustments):
        return Answer(Activate(piece=piece))  # How far she may go is not known yet.
    return _moving(question, piece)


def _order(state: State, situation: Situation, piece: str, free: list[str]) -> tuple[bool, int]:
    """One with a friend close ahead waits for her to go. Otherwise the nearest to the enemy is first."""
    poses, length_mm = situation.accepted, state.class_of(piece).base.extent_mm[0]
    offsets = (poses[piece].offset_to(poses[name].point) for name in free if name != piece)
    waits = any(0 < ahead < 3 * length_mm and abs(aside) < length_mm for ahead, aside in offsets)
    apart = (math.dist(poses[piece].point, poses[name].point) for name in state.enemies(piece))
    return waits, round(min(apart, default=0))


def _firing(question: Question[State], pieces: list[str]) -> Answer:
    shots = {p: best_shot(Gunner(question.state, question.situation, p), question.strength) for p in pieces}
    piece = max(pieces, key=lambda name: shots[name].worth)
    shot = shots[piece]
    return Answer(Fire(piece=piece, target=shot.target, weapon=shot.weapon), shot.why)


def _moving(question: Question[State], piece: str) -> Decision:
    state, situation, made = question.state, question.situation, question.made
    if made:
        return _ending(question, situation, piece, sails_on=isinstance(made, Halt)) or made
    if state.activation and state.activation.so_far:
        more = _ending(question, situation, piece, sails_on=True)
        if more and isinstance(more.command, EndMove) and more.command.target:
            return more
    weighing = Weighing(state, situation, piece, BUDGETS[question.strength])
    for row in weighing.ranked()[:JUDGED]:
        course, firing = weighing.ways.course(row, piece, situation), weighing.ways_to_fire(row)
        if not passage_of(state, there := _after(question, course), piece).can_end:
            continue
        why = reason_for(weighing, row)
        if firing is not weighing.ways:
            halt = firing.course(row, piece, situation)
            if passage_of(state, _after(question, halt), piece).can_go_on:
                return Halt((halt,), why)
        if piece in there.moves:
            return Move((_against(question, course),), why)
        if answer := _ending(question, situation, piece):
            return Answer(answer.command, answer.why or say("rules-aim-stay", piece=piece))
    return _hemmed_in(question, piece, hand_for(weighing.ways.limits.allowance))


def _hemmed_in(question: Question[State], piece: str, within: tuple[float, float]) -> Decision:
    """A ship with no legal move at all stays where she is, as the referee lets anyone's."""
    situation, why = question.situation, say("rules-aim-hemmed-in")
    if answer := _ending(question, situation, piece):
        return Answer(answer.command, answer.why or why)
    if not (pose := least_move(question.state, situation, piece)):
        return Answer(EndMove(piece=piece, anyway=True), why)
    ahead_mm, aside_mm = (start := situation.accepted[piece]).offset_to(pose.point)
    legs = (Leg(ahead_mm, turn_deg(start.heading_deg, pose.heading_deg)),) if abs(aside_mm) < 1 else ()
    return Move((_against(question, Course(piece, pose, legs, within=within)),), why)


def _ending(
    question: Question[State], situation: Situation, piece: str, sails_on: bool = False
) -> Answer | None:
    """With her best shot. None if the judge will not have her where she stands."""
    state, passage = question.state, passage_of(question.state, situation, piece)
    if not (passage.can_go_on if sails_on else passage.can_end):
        return None
    shot = Shot()
    if state.phase_rules.fires and not has_left(state, situation, piece):
        gunner = Gunner(moving.moved(state, piece, passage).apply(state), situation, piece)
        shot = best_shot(gunner, question.strength)
    ending = EndMove(piece=piece, target=shot.target, weapon=shot.weapon, then_sails_on=sails_on)
    return Answer(ending.but(hold_fire=not (shot.target or sails_on)), shot.why)


def _after(question: Question[State], course: Course) -> Situation:
    return question.match.situation({course.piece: Sighting(status="still", pose=course.pose)})


def _against(question: Question[State], course: Course) -> Course:
    active = activation_of(question.state, question.situation, course.piece)
    return replace(course, touching=next(iter(collided_with(_after(question, course), active)), None))
