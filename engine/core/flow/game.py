"""A game that works through an agenda: the first step runs by itself, or waits for a command."""

from collections.abc import Mapping
from typing import TypeVar

from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.flow.events import Planned
from engine.core.flow.state import FlowState
from engine.core.flow.step import Plan
from engine.core.game import Game, Options, Terms
from engine.core.prompts import Prompt
from engine.core.situation import Situation
from engine.core.view import Result
from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import say

State = TypeVar("State", bound=FlowState)


class FlowGame(Game[Options, Terms, State]):
    def correct(self, draft: Draft[State], command: Command) -> None:
        """Decide one of the game's `any_time` commands. No step is asked about those."""
        raise NotImplementedError

    def before_step(self, draft: Draft[State]) -> None:
        """Emit whatever follows at once from the state, such as a sinking or the end of the game."""

    def decide(self, draft: Draft[State], command: Command) -> None:
        if draft.state.result:
            raise AgainstRules(say("referee-game-over"))
        step = draft.state.agenda[0]
        if command.any_time:
            self.correct(draft, command)
        elif isinstance(command, step.takes):
            _replace_first(draft, step.answer(draft, command))
        else:
            asked = step.ask(draft.state, draft.situation).text
            raise AgainstRules(say("flow-not-now", asked=asked), step.rule)

    def carry_on(self, draft: Draft[State]) -> None:
        while draft.state.agenda:
            self.before_step(draft)
            for step in draft.state.agenda[:1]:
                plan = step.lapse(draft) if step.has_lapsed(draft.state) else step.run(draft)
                if plan is None:
                    return
                _replace_first(draft, plan)

    def turn(self, state: State) -> int:
        return state.turn

    def is_setting_up(self, state: State) -> bool:
        return state.phase == "setup"

    def result(self, state: State) -> Result | None:
        return state.result

    def prompts(self, state: State, situation: Situation) -> tuple[Prompt, ...]:
        asked = (step.ask(state, situation) for step in state.agenda[:1])
        # A step that takes another's place is another question, even when it is of the same kind.
        return tuple(prompt.but(key=f"{prompt.key}-{state.steps_taken}") for prompt in asked)

    def movable(self, state: State) -> frozenset[str]:
        return frozenset(name for step in state.agenda[:1] for name in step.movable(state))

    def simulated_moves(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return state.agenda[0].proposals(state, situation) if state.agenda else {}


def _replace_first(draft: Draft[State], plan: Plan) -> None:
    if not draft.state.result:
        draft.emit(Planned(steps=tuple(plan)))
