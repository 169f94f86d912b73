"""After a correction: rules again what no die was rolled for, and offers to take back the rest."""

from dataclasses import replace
from typing import Any

from engine.core.commands import Command, LetStand, PairCommand, TakeBack
from engine.core.disputes.events import Declared, Disputed, MovedOn, SetApart, TakenBack, Upheld
from engine.core.disputes.grounds import Bearing, Finding, Grounds
from engine.core.disputes.trail import Trail
from engine.core.draft import Draft
from engine.core.position import Position
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason, Ruling
from engine.core.seats import Seat
from engine.display.signals import Count, Doubt
from engine.refusals.errors import AgainstRules, NotAllowed
from engine.text import Message, say

_MARKS = (SetApart, MovedOn, Disputed, Upheld, TakenBack)
"""They change the trail, and are not on it."""


def review(draft: Draft[Any], grounds: Grounds[Any], before: Position[Any], command: Command) -> None:
    """Once an any-time command is decided, and before the game carries on."""
    corrected = {piece for event in draft.events for piece in grounds.corrected(event)}
    if not corrected:
        return
    rulings = draft.match.trail.open
    if rulings:
        draft.emit(SetApart(numbers=tuple(one.number for one in rulings), events=len(draft.events)))
    _say_if_too_late(draft, grounds, command)
    for declared in rulings:
        if declared in draft.match.trail.open:
            _review_one(draft, grounds, before, declared, corrected)


def answer_dispute(draft: Draft[Any], grounds: Grounds[Any], command: TakeBack | LetStand) -> None:
    trail = draft.match.trail
    dispute = next((one for one in trail.disputed if one.number == command.number), None)
    if dispute is None:
        raise AgainstRules(say("dispute-none-open"))
    if dispute.asked and draft.seat not in (None, dispute.asked.name):
        raise NotAllowed(say("dispute-not-yours", seat=dispute.asked.label))
    declared = next(one for one in trail.open if one.number == command.number)
    if isinstance(command, LetStand):
        draft.emit(Upheld(number=declared.number, about=declared.about, because="agreed"))
    else:
        _take_back(draft, grounds, declared, _results(trail, declared.number, say("dispute-taken-back")))


def note_bearings(draft: Draft[Any], grounds: Grounds[Any], before: Position[Any], command: Command) -> None:
    """Once a command is played out, records how it stands to each ruling that it found open."""
    taken_back = {event.number for event in draft.events if isinstance(event, TakenBack)}
    gone = {number for taken in taken_back for number in before.trail.falling_with(taken)}
    events = [event for event in draft.events if not isinstance(event, _MARKS)]
    by_bearing: dict[Bearing, tuple[int, ...]] = {}
    for declared in before.trail.open if events else ():
        if declared.number not in gone:
            bearing = grounds.bearing(before.state, declared, command, events)
            by_bearing[bearing] = (*by_bearing.get(bearing, ()), declared.number)
    if "apart" in by_bearing:
        draft.emit(SetApart(numbers=by_bearing["apart"], events=len(events)))
    if "after" in by_bearing:
        unanswered = (one for one in draft.match.trail.disputed if one.number in by_bearing["after"])
        draft.emit(*(Upheld(number=one.number, about=one.about, because="unanswered") for one in unanswered))
        draft.emit(MovedOn(numbers=by_bearing["after"]))


def dispute_prompts(trail: Trail) -> list[Prompt]:
    """The oldest first, since taking it back may settle the others."""
    oldest = sorted(trail.disputed, key=lambda dispute: dispute.number)[:1]
    return [_prompt(trail, dispute) for dispute in oldest]


def caution_about(pair: tuple[str, str], then: Position[Any], now: Position[Any]) -> Message | None:
    """For players who are about to overrule what was ruled on a pair at an earlier step."""
    if any(declared in now.trail.open for declared in then.trail.open if declared.piece in pair):
        return None
    has_moved = any(then.board.poses.get(piece) != now.board.poses.get(piece) for piece in pair)
    return say("dispute-moved-since") if has_moved else None


def _prompt(trail: Trail, dispute: Disputed) -> Prompt:
    number, results = dispute.number, _results(trail, dispute.number, say("dispute-would-go"))
    take_back = Choice(
        label=say("dispute-take-back"), detail=say("dispute-what-stays"), command=TakeBack(number=number)
    )
    let_stand = Choice(label=say("dispute-let-stand"), command=LetStand(number=number), shows=Count(number=0))
    return Prompt(
        key=f"dispute {number}",
        seat=dispute.asked.name if dispute.asked else None,
        text=say("dispute-ask", about=dispute.about),
        choices=(take_back, let_stand),
        piece=next(one.piece for one in trail.open if one.number == number),
        rulings=(dispute.ruling, results) if dispute.ruling else (results,),
        shows=Doubt(),
    )


def _review_one(
    draft: Draft[Any], grounds: Grounds[Any], before: Position[Any], declared: Declared, corrected: set[str]
) -> None:
    def found(position: Position[Any]) -> Finding:
        return grounds.finding(position.state, position.situation(draft.situation.sightings), declared)

    trail, number, about = draft.match.trail, declared.number, declared.about
    corrected_position = draft.match.without(number)
    as_ruled = replace(corrected_position, board=trail.since(number)[0].board)
    old, new = found(as_ruled), found(corrected_position)
    is_rolled = any(isinstance(event, grounds.results) for event in trail.came_of(number))
    is_named = declared.other is not None and corrected <= {declared.piece, declared.other}
    ruling = new.ruling and new.ruling.but(keep_picture=True)
    if new.gist == old.gist:
        if is_named and new.gist and not is_rolled and new.ruling != old.ruling:  # only its figures differ
            _take_back(draft, grounds, declared, None)
        elif is_named or trail.is_disputed(number):
            draft.emit(Upheld(number=number, about=about, because="unchanged", ruling=ruling))
    elif not is_rolled:
        _take_back(draft, grounds, declared, None)
    elif number in trail.asked_about and new.gist == found(before.without(number)).gist:
        # This is not what changed it. To ask again would put one side's own claim to that side.
        if is_named and not trail.is_disputed(number):
            draft.emit(Upheld(number=number, about=about, because="unchanged"))
    elif not any(number in trail.falling_with(d.number) for d in trail.disputed if d.number != number):
        draft.emit(Disputed(number=number, about=about, asked=_opponent(draft), ruling=ruling))


def _opponent(draft: Draft[Any]) -> Seat | None:
    """Of whoever sent the command. The table itself has none."""
    seats = draft.match.game.seats(draft.state)
    sides = [seat.side for seat in seats if seat.name == draft.seat]
    return next((seat for seat in seats if sides and seat.side not in sides), None)


def _take_back(draft: Draft[Any], grounds: Grounds[Any], declared: Declared, results: Ruling | None) -> None:
    draft.emit(TakenBack(number=declared.number, about=declared.about, results=results))
    grounds.rule_again(draft, declared)


def _results(trail: Trail, number: int, verdict: Message) -> Ruling:
    told = filter(None, (event.tell() for event in trail.came_of(number)))
    reasons = tuple(Reason(rule=None, text=text) for text in told)
    return Ruling(title=say("dispute-results"), verdict=verdict, reasons=reasons)


def _say_if_too_late(draft: Draft[Any], grounds: Grounds[Any], command: Command) -> None:
    """An answer to a close call is about a shot that is still to come."""
    if not isinstance(command, PairCommand) or command.prompt:
        return
    match, pair = draft.match, (command.firer, command.target)
    if any((declared.piece, declared.other) == pair for declared in match.trail.open):
        return
    turn = match.game.turn(draft.state)
    past = [one for one in match.board.declared if (one.piece, one.other) == pair and one.turn == turn]
    is_declared = any(one.piece == command.firer and one.matter == "shot" for one in match.trail.open)
    if not past and not is_declared and grounds.is_under_way(draft.state, *pair):
        past = [Declared(number=0, turn=turn, matter="shot", piece=command.firer, other=command.target)]
    draft.emit(*(Upheld(number=None, about=declared.about, because="late") for declared in past))
