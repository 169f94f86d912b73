"""The events of one command, folded as they are emitted and committed together or not at all."""

from collections.abc import Mapping
from typing import Generic

from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.position import Position, State
from engine.core.situation import Situation
from engine.refusals import limits
from engine.refusals.errors import TooLarge
from engine.table.pose import Sighting
from engine.text import say


class Draft(Generic[State]):
    def __init__(
        self, match: Position[State], sightings: Mapping[str, Sighting], dice: Dice, seat: str | None
    ) -> None:
        self.match = match
        self.dice = dice
        self.seat = seat
        """The seat whose prompt is being answered, else the sender's; None for the table itself."""
        self.events: list[Event] = []
        self._situation = match.situation(sightings)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def situation(self) -> Situation:
        """The table after the events so far."""
        now, old = self.match.situation(self._situation.sightings), self._situation
        # Keeping the old one keeps the geometry that it has worked out.
        is_same = (now.movable, now.rules, now.is_setting_up) == (old.movable, old.rules, old.is_setting_up)
        if now.board is not old.board or not is_same:
            self._situation = now
        return self._situation

    def emit(self, *events: Event) -> None:
        if len(self.events) + len(events) > limits.EVENTS:
            raise TooLarge(say("referee-too-much", most=limits.EVENTS))
        self.match = self.match.fold(events)
        self.events.extend(events)
