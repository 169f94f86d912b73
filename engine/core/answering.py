"""Which prompt a command answers, whether its sender may, and the step that it makes."""

from typing import Any, NamedTuple

from engine.core.commands import Command
from engine.core.disputes.events import TakenBack
from engine.core.events import Chosen, Event
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.seats import Viewer
from engine.refusals.errors import AgainstRules, NotAllowed, Stale
from engine.text import say, verbatim


class Answered(NamedTuple):
    events: tuple[Event, ...]
    match: Match[Any]
    seat: str | None
    asked: dict[str, int]
    """As for an entry."""


def answer(moment: Moment, command: Command, viewer: Viewer, judged_on: Moment) -> Answered:
    """Nothing is stored. `judged_on` is the same moment, or an earlier look at the same position."""
    assert moment.saved is not None
    prompt = _prompt_answered(moment, command, viewer)
    seat = prompt.seat if prompt and prompt.seat else viewer.seat
    events, match = judged_on.match.after(
        command, seed=moment.saved.seed, seat=seat, sightings=judged_on.situation.sightings
    )
    is_told = any(event.tell() or event.masked() for event in events)
    if not is_told and (offer := prompt or _card_offering(moment, command, viewer)):
        seats = (one.label for one in moment.seats if one.name == seat)
        by = verbatim(offer.piece) if offer.piece else next(seats, None)
        chosen = Chosen(text=offer.tell(command, by))
        events, match = (*events, chosen), match.fold([chosen])
    # Dice typed for a shot that has since been ruled again must be refused as stale.
    asked = {} if any(isinstance(event, TakenBack) for event in events) else outliving(moment, prompt)
    return Answered(events, match, seat, asked)


def outliving(moment: Moment, answered: Prompt | None = None) -> dict[str, int]:
    """Other open prompts keep their ids, so one seat's answer never makes another's stale."""
    return {p.key: moment.asked_at(p.key) for p in moment.prompts if p is not answered}


def _card_offering(moment: Moment, command: Command, viewer: Viewer) -> Prompt | None:
    """A card's choices, as if they had been asked."""
    sent = command.model_dump()
    for name, card in moment.view(viewer).cards.items():
        if any(choice.command.model_dump() == sent for choice in card.choices):
            return Prompt(key=name, seat=None, text=card.title, choices=card.choices, piece=name)
    return None


def _prompt_answered(moment: Moment, command: Command, viewer: Viewer) -> Prompt | None:
    if command.prompt is not None:
        named = next((prompt for prompt in moment.prompts if prompt.id == command.prompt), None)
        if named is None:
            raise Stale(say("referee-stale"))
        if not viewer.acts_for(named.seat):
            raise NotAllowed(say("referee-not-your-turn"))
        # A question that any seat may answer must not let one seat play another's turn.
        if command.any_time or named.offers(command.type):
            return named
    if command.any_time:
        return None
    if moment.result:
        raise AgainstRules(say("referee-game-over"))
    own = [prompt for prompt in moment.prompts_for(viewer) if prompt.offers(command.type)]
    own = own or [prompt for prompt in moment.prompts_for(viewer) if prompt.seat is not None]
    if not own and viewer.seat is not None:
        raise NotAllowed(say("referee-not-your-turn"))
    return own[0] if own else None
