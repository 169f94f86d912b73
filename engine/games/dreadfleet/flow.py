"""Works through the agenda: the first step runs by itself, or waits for a command."""

from engine.core.commands import Command
from engine.core.prompts import Prompt
from engine.core.situation import Situation
from engine.games.dreadfleet.commands import Correction
from engine.games.dreadfleet.corrections import correct
from engine.games.dreadfleet.events import Planned
from engine.games.dreadfleet.gauge import read_gauge
from engine.games.dreadfleet.losses import eliminate_the_wrecked
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.move import Move
from engine.games.dreadfleet.steps.step import Plan
from engine.refusals.errors import AgainstRules
from engine.text import say


def decide(draft: Play, command: Command) -> None:
    if draft.state.result:
        raise AgainstRules(say("referee-game-over"), "T7")
    read_gauge(draft)
    if isinstance(command, Correction):
        correct(draft, command)
        return
    step = draft.state.agenda[0]
    if not isinstance(command, step.takes):
        raise AgainstRules(say("dread-not-now", asked=step.ask(draft.state, draft.situation).text), step.rule)
    _replace_first(draft, step.answer(draft, command))


def carry_on(draft: Play) -> None:
    if draft.state.agenda:
        read_gauge(draft)
    while draft.state.agenda:
        eliminate_the_wrecked(draft)
        step = draft.state.agenda[0]
        plan = () if step.has_lapsed(draft.state) else step.run(draft)
        if plan is None:
            return
        _replace_first(draft, plan)


def prompts(state: State, situation: Situation) -> tuple[Prompt, ...]:
    asked = (step.ask(state, situation) for step in state.agenda[:1])
    # A step that takes another's place is another question, even when it is of the same kind.
    return tuple(prompt.but(key=f"{prompt.key}-{state.steps_taken}") for prompt in asked)


def movable(state: State) -> frozenset[str]:
    names = {state.terms.gauge, *(name for step in state.agenda[:1] for name in step.movable(state))}
    # Players may move a ship before they enter its order's dice, but a shot under way is fired where it was.
    if state.activation and state.active.sailed_mm is None and state.is_afloat(state.active.piece):
        names.update(step.piece for step in state.agenda if isinstance(step, Move))
    return frozenset(names)


def _replace_first(draft: Play, plan: Plan) -> None:
    if not draft.state.result:
        draft.emit(Planned(steps=tuple(plan)))
