"""Which prompt a command answers, whether its sender may, and the step that it makes."""

from typing import Any, NamedTuple

from engine.core.commands import Command
from engine.core.computer.acts import Play
from engine.core.disputes.events import TakenBack
from engine.core.events import Chosen, Event, Explained, ReturnAsked, Told
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.seats import TABLE, Viewer
from engine.refusals.errors import AgainstRules, NotAllowed, Stale
from engine.table.pose import Sighting
from engine.text import say, verbatim


class Answered(NamedTuple):
    events: tuple[Event, ...]
    match: Match[Any]
    seat: str | None
    asked: dict[str, int]
    """As for an entry."""


def answer(moment: Moment, command: Command, viewer: Viewer, judged_on: Moment) -> Answered:
    """Nothing is stored. `judged_on` is the same moment, or an earlier look at the same position."""
    shown = _prompt_answered(moment, command, viewer)
    prompt = shown and next(one for one in moment.asked if one.key == shown.key)
    return _answered(moment, prompt, command, viewer, judged_on)


def answer_for_the_box(moment: Moment, play: Play) -> Answered:
    """Judged like anyone's, but a model of its own that somebody has knocked has made no move."""
    unmoved = moment.box_pieces
    seen = {name: one for name, one in moment.situation.sightings.items() if name not in unmoved}
    seen |= {name: Sighting(status="still", pose=pose) for name, pose in play.moved.items()}
    told = moment.match.board.told
    # A person's word on where a model stands comes before the camera's, so it is withdrawn first.
    lead: list[Event] = [
        Told(piece=name, pose=pose) for name, pose in play.moved.items() if told.get(name, pose) != pose
    ]
    lead += [ReturnAsked(piece=name) for name in sorted(unmoved & told.keys() - play.moved.keys())]
    judged_on = Moment(moment.match.fold(lead), sightings=seen)
    answered = _answered(moment, play.prompt, play.command.but(prompt=play.prompt.id), TABLE, judged_on)
    if play.why and not any(event.masked() for event in answered.events):
        lead.insert(0, Explained(role=play.role.label, why=play.why))
    return answered._replace(events=(*lead, *answered.events))


def _answered(
    moment: Moment, prompt: Prompt | None, command: Command, viewer: Viewer, judged_on: Moment
) -> Answered:
    assert moment.saved is not None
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
    return {p.key: moment.asked_at(p.key) for p in moment.asked if not answered or p.key != answered.key}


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
    if not own and (role := next(iter(moment.box_roles.values()), None)):
        raise NotAllowed(say("computer-its-turn", role=role.label))
    if not own and viewer.seat is not None:
        raise NotAllowed(say("referee-not-your-turn"))
    return own[0] if own else None
