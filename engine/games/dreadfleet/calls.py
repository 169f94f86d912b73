"""What is left out of a call because the players know it, and what is put in because they cannot."""

from collections.abc import Iterator, Sequence

from engine.core.events import Event
from engine.core.flow.events import Rolled
from engine.core.situation import Situation
from engine.games.dreadfleet.events import ActivationSet, FirstNamed
from engine.games.dreadfleet.ship_events import Left, StatusAdded
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.steps.orders import OrderTest
from engine.text import Message, say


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


def orders_of_the_box(state: State, situation: Situation, events: Sequence[Event]) -> Iterator[Message]:
    """Nobody at the table has chosen them, so nobody would know what the test is for."""
    rolled = [event.purpose for event in events if isinstance(event, Rolled) and state.box_rolls]
    due = [step.throw(state).purpose for step in state.agenda[:1] if isinstance(step, OrderTest) and events]
    for purpose in (one for one in (*rolled, *due) if one.id == "dread-roll-order"):
        if state.side_of(str(purpose.args["piece"])) in situation.board.computer:
            yield say("dread-call-order", **purpose.args)
