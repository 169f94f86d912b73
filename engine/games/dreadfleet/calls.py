"""What is left out of a call, since the players know it or the rest of the call says it."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.flow.events import Rolled
from engine.games.dreadfleet.events import ActivationSet, FirstNamed
from engine.games.dreadfleet.ship_events import Left, StatusAdded
from engine.games.dreadfleet.state import State


def is_implied(state: State, event: Event, events: Sequence[Event]) -> bool:
    """`events` are all that came of the same press."""
    match event:
        case FirstNamed():  # by moving a piece
            return any(isinstance(other, ActivationSet) for other in events)
        case StatusAdded(piece=piece):
            is_lost = any(isinstance(other, Left) and other.piece == piece for other in events)
            return is_lost or not state.box_draws
        case Rolled() if state.box_rolls and event.purpose.id == "dread-roll-saves":
            return state.box_draws and any(isinstance(other, StatusAdded) for other in events)
    return False
