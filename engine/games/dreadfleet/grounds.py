"""How a correction reaches a broadside, a collision or a boarding, until the next activation begins."""

from collections.abc import Sequence

from engine.core.commands import Command
from engine.core.disputes.events import Declared
from engine.core.disputes.grounds import Bearing, Finding, Grounds
from engine.core.events import Event
from engine.core.flow.events import Ended, Planned, Rolled
from engine.core.situation import Situation
from engine.games.dreadfleet.boarding import boarding_ruling
from engine.games.dreadfleet.gunnery import Aim
from engine.games.dreadfleet.ship_events import Left, StatusAdded, StatusEnded, ValueSet, WoundsSet
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.steps.action import ChoosePiece, Control, FirstMove
from engine.games.dreadfleet.steps.boarding import Board
from engine.games.dreadfleet.steps.broadside import Hits, Saves, Shoot
from engine.games.dreadfleet.steps.contacts import Contacts
from engine.games.dreadfleet.steps.move import Move
from engine.games.dreadfleet.steps.turn import Reckoning

_NEXT_BUSINESS = (ChoosePiece, FirstMove, Move, Control, Reckoning)
_CARDS_AND_AGENDA = (Planned, StatusAdded, StatusEnded, Left)
"""They build on the deck or the agenda as the ruling left it, so they cannot stay without it."""


class DreadfleetGrounds(Grounds[State]):
    results = (Rolled, StatusAdded, StatusEnded, Left, ValueSet, WoundsSet)

    def finding(self, state: State, situation: Situation, declared: Declared) -> Finding:
        """The step that made the ruling is at the head of the agenda again."""
        step = state.agenda[0]
        if isinstance(step, Contacts):
            return Finding(step.met(state, situation))
        if isinstance(step, Board):
            fight = step.fight(state, situation)
            return Finding(fight, boarding_ruling(state, situation, fight) if fight else None)
        assert declared.other is not None
        aim = Aim(
            state, situation, declared.piece, declared.other, step.weapon if isinstance(step, Shoot) else None
        )
        return Finding(None if aim.refusal else (aim.dice, aim.needs, aim.save_worse_by), aim.ruling)

    def bearing(
        self, before: State, declared: Declared, command: Command, events: Sequence[Event]
    ) -> Bearing:
        if not command.any_time:
            return "after" if isinstance(before.agenda[0], _NEXT_BUSINESS) else "part"
        if any(isinstance(event, Ended) for event in events):
            return "after"
        if any(isinstance(event, _CARDS_AND_AGENDA) for event in events):
            return "part"
        # In Light mode, what players mark on the cards is all that the box sees of their dice.
        return "part" if before.mode == "light" and any(map(_is_damage, events)) else "apart"

    def is_under_way(self, state: State, firer: str, target: str) -> bool:
        return any(
            isinstance(s, Hits | Saves) and (s.firer, s.piece) == (firer, target) for s in state.agenda
        )

    def is_box_roll(self, state: State, event: Event) -> bool:
        return isinstance(event, Rolled) and state.box_rolls


def _is_damage(event: Event) -> bool:
    return isinstance(event, WoundsSet) or (isinstance(event, ValueSet) and event.adjustment is not None)
