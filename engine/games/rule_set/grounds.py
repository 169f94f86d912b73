"""How a correction reaches a shot, until the next ship's go begins."""

from collections.abc import Sequence

from engine.core.commands import Command
from engine.core.disputes.events import Declared
from engine.core.disputes.grounds import Bearing, Finding, Grounds
from engine.core.events import Event
from engine.core.flow.events import Ended, Planned, Rolled
from engine.core.situation import Situation
from engine.games.rule_set.events import DamageHeld, Lost, ValueSet
from engine.games.rule_set.shot_rulings import shot_ruling
from engine.games.rule_set.state import State
from engine.games.rule_set.steps.shooting import Shoot, ShotStep


class RuleSetGrounds(Grounds[State]):
    results = (Rolled, ValueSet, DamageHeld, Lost)

    def finding(self, state: State, situation: Situation, declared: Declared) -> Finding:
        """The step that made the ruling is at the head of the agenda again."""
        step = state.agenda[0]
        assert isinstance(step, Shoot)
        aim = step.aim(state, situation)
        return Finding(aim.working.volley, shot_ruling(aim))

    def bearing(
        self, before: State, declared: Declared, command: Command, events: Sequence[Event]
    ) -> Bearing:
        if not command.any_time:
            is_its_own = isinstance(before.agenda[0], ShotStep) or before.agenda[0].kind in (
                "adjust",
                "remind",
            )
            return "part" if is_its_own else "after"
        if any(isinstance(event, Ended) for event in events):
            return "after"
        # In Light mode, what players mark on the cards is all that the box sees of their dice.
        is_marked = before.mode == "light" and any(isinstance(event, ValueSet) for event in events)
        return "part" if is_marked or any(isinstance(event, Planned | Lost) for event in events) else "apart"

    def is_box_roll(self, state: State, event: Event) -> bool:
        return isinstance(event, Rolled) and state.box_rolls
