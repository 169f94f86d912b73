"""Answers the prompts of an activation: the piece, its order, its move and its shots."""

from collections.abc import Sequence

from engine.core.computer.captain import Answer, Course, Decision, Move, Question
from engine.core.prompts import Prompt
from engine.core.situation import Situation
from engine.games.dreadfleet.allowances import activation_of
from engine.games.dreadfleet.captain.cards import is_in_action
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.helm import Helm, helm_of
from engine.games.dreadfleet.captain.orders import best_order, next_piece, should_manoeuvre
from engine.games.dreadfleet.captain.targets import best_shot
from engine.games.dreadfleet.commands import Activate, EndMove, Fire, GiveOrder, Manoeuvre
from engine.games.dreadfleet.moves import is_allowed, passage_of
from engine.games.dreadfleet.shots import guns_of
from engine.games.dreadfleet.state import State
from engine.movement.waters import TOKENS
from engine.text import Message, say


def beginning(question: Question[State], field: Field, pieces: Sequence[str]) -> Decision | None:
    if question.made:
        return _taking(question, field, question.made)
    name = next_piece(field, pieces)
    if field.state.mode == "light":
        return _sailing(question, helm_of(field, name))
    active = activation_of(field.state, field.situation, name)
    with_order = "ahead" in (active.attitude, active.attitude_could_be) and bool(field.skill.orders)
    offered = [choice.command for choice in question.prompt.choices if choice.piece == name]
    # With the players' own dice, the order is otherwise offered only beside their roll.
    command = Activate(piece=name, with_order=with_order) if len(offered) == 1 else offered[with_order]
    is_chosen = len(pieces) > 1 and field.skill.picks_its_moment and is_in_action(field, [name])
    return Answer(command, say("dread-aim-piece", piece=name) if is_chosen else None)


def ordering(prompt: Prompt, helm: Helm) -> Answer | None:
    commands = (choice.command for choice in prompt.choices)
    return best_order(helm, [c.order for c in commands if isinstance(c, GiveOrder) and c.order is not None])


def moving(question: Question[State], field: Field, name: str) -> Decision | None:
    state, situation, prompt = field.state, question.situation, question.prompt
    if question.made:
        return _taking(question, field, question.made)
    if situation.accepted[name] != state.active.start and is_allowed(passage_of(state, situation, name)):
        return _ending(question, field, name)  # It has fired under way, from the end of its move.
    helm = helm_of(field, name)
    if order := ordering(prompt, helm):
        return order
    if prompt.offers(Manoeuvre().type) and should_manoeuvre(helm):
        return Answer(Manoeuvre(), say("dread-aim-manoeuvre"))
    weighed = helm.weighed
    there = weighed.fire[weighed.rows[0]] if weighed.rows else 0.0
    if (
        prompt.offers(Fire().type)
        and helm.fire_here >= there
        and (fire := _under_way(field, situation, name))
    ):
        return fire
    return _sailing(question, helm)


def firing(field: Field, name: str, gun: int | None) -> Answer:
    shot = best_shot(field, field.situation, name, gun)
    if shot and shot.worth > 0:
        return Answer(Fire(target=shot.target), say("dread-aim-target", other=shot.target))
    return Answer(Fire(), say("dread-aim-save") if shot else None)


def _sailing(question: Question[State], helm: Helm) -> Decision:
    plan = helm.plan() or helm.last_resort()
    if plan.course.pose.is_near(helm.active.start, 0.01, 0.01):
        return _ending(question, helm.field, helm.name, plan.why)
    return Move((plan.course,), plan.why)


def _taking(question: Question[State], field: Field, move: Move) -> Answer | None:
    """Not until the model stands where the move is legal, and touches only what it was meant to."""
    [course], situation = move.courses, question.situation
    if not is_allowed(passage_of(field.state, situation, course.piece)):
        return None
    meant = _touched(field.with_piece(course.piece, course.pose), course)
    if _touched(situation, course) - meant or (
        course.touching and not any(situation.contacts(course.piece, course.touching))
    ):
        return None
    return _ending(question, field, course.piece)


def _touched(situation: Situation, course: Course) -> set[str]:
    scene = situation.scene
    tokens = {name for name, piece in scene.pieces.items() if piece.kind in TOKENS}
    border = [""] if scene.rules.touches(scene.border_gap_mm(course.piece)) else []
    return {*scene.touching(course.piece), *border} - tokens


def _under_way(field: Field, situation: Situation, name: str) -> Answer | None:
    shot = best_shot(field, situation, name)
    return (
        Answer(Fire(target=shot.target), say("dread-aim-target", other=shot.target))
        if shot and shot.worth > 0
        else None
    )


def _ending(question: Question[State], field: Field, name: str, why: Message | None = None) -> Answer:
    state, situation = field.state, question.situation
    if question.prompt.offers(Fire().type) and (fire := _under_way(field, situation, name)):
        return Answer(fire.command, why)
    ending = EndMove(piece=name, hold_fire=True, anchor=False if state.vessels[name].anchored else None)
    for gun in guns_of(state, name):
        if (shot := best_shot(field, situation, name, gun)) and shot.worth > 0:
            return Answer(ending.but(target=shot.target, weapon=gun, hold_fire=False), why)
    return Answer(ending, why)
