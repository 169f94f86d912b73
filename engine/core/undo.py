"""Who may take back the last step, and how a seat asks for one that is not its alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.base.value import Value
from engine.core.commands import AnswerUndo, AskUndo, Undo, UndoCommand, WithdrawUndo
from engine.core.events import Event, SecretsShown, UndoAgreed, Undone
from engine.core.journal import Entry
from engine.core.log import gist_of
from engine.core.match import Match
from engine.core.prompts import Choice
from engine.core.seats import Seat, Viewer
from engine.refusals.errors import NotAllowed, Stale, StorageError
from engine.text import Message, say


@dataclass(frozen=True)
class LastStep:
    """The step that an undo would take back."""

    entry: Entry
    events: Sequence[Event]
    after: Match[Any]
    before: Callable[[], Match[Any]]
    """It may have to replay, so the writer does not call it unprepared."""

    @cached_property
    def gist(self) -> Message:
        return gist_of(self.events)

    @cached_property
    def reveals(self) -> bool:
        game = self.after.game
        try:
            return not game.takes_secrets(self.after.state) and game.takes_secrets(self.before().state)
        except StorageError:  # The undo itself will be refused, and say why.
            return False

    @cached_property
    def shows_dice(self) -> bool:
        """Whether the box rolled in it for a ruling. Who has seen those dice could play to suit them."""
        after = self.after
        rolls = [event for event in self.events if after.game.grounds.is_box_roll(after.state, event)]
        return any(trace.part_of and trace.event in rolls for trace in after.trail.traces)

    @property
    def warning(self) -> Message | None:
        """What is at stake, if it is more than an ordinary step."""
        if self.reveals:
            return say("undo-warn-reveal")
        return say("undo-warn-secret") if any(event.masked() for event in self.events) else None

    def needs(self, asker: str | None) -> tuple[Seat, ...]:
        """The seats that must agree. The table acts for them all, and a plain step of no seat is anyone's."""
        if asker is None:
            return ()
        seats, taker = self.after.game.seats(self.after.state), self.entry.seat
        side = next((seat.side for seat in seats if seat.name == asker), None)
        # The box always agrees.
        seats = tuple(seat for seat in seats if seat.name not in self.after.board.computer)
        concerns_all = self.reveals or self.shows_dice or (taker is None and self.warning is not None)
        return tuple(
            s for s in seats if s.name != asker and (s.name == taker or (concerns_all and s.side != side))
        )

    def label(self, seat: str) -> Message:
        seats = self.after.game.seats(self.after.state)
        return next((one.label for one in seats if one.name == seat), say("undo-someone"))

    def undone(self, asker: str | None = None, agreed: Sequence[Message] = ()) -> list[Event]:
        events: list[Event] = [Undone(told=self.gist)]
        if agreed:
            events.append(UndoAgreed(asked_by=self.label(asker) if asker else None, by=tuple(agreed)))
        return [*events, SecretsShown()] if self.reveals else events


@dataclass(frozen=True)
class Request:
    """A seat has asked to take back the last step. It is not stored, and lapses with the next entry."""

    asker: str
    waiting: tuple[Seat, ...]
    agreed: tuple[Message, ...] = ()
    refused_by: Message | None = None

    @property
    def is_open(self) -> bool:
        return self.refused_by is None

    def awaits(self, viewer: Viewer) -> bool:
        return viewer.may_act and any(seat.name == viewer.seat for seat in self.waiting)

    def voice_of(self, viewer: Viewer) -> Message | None:
        """In whose name the viewer may answer: its own seat's, an owner's or the table's."""
        if self.awaits(viewer):
            return next(seat.label for seat in self.waiting if seat.name == viewer.seat)
        return _for_all(viewer)


def decide_undo(
    step: LastStep, request: Request | None, command: UndoCommand, viewer: Viewer
) -> list[Event] | Request | None:
    """The events of the undo if it goes ahead, or else the request as it now stands."""
    asked = request if request and request.is_open else None
    if isinstance(command, WithdrawUndo):
        if request and request.asker != viewer.seat:
            raise NotAllowed(say("undo-not-your-request"))
        return None
    if isinstance(command, AnswerUndo):
        if asked is None:
            raise Stale(say("undo-not-asked"))
        return _answered(step, asked, viewer, agrees=command.agree)
    if asked and (viewer.seat is None or asked.awaits(viewer)):  # They want what they are being asked.
        return _answered(step, asked, viewer, agrees=True)
    needed = step.needs(viewer.seat)
    if not needed:
        voice = _for_all(viewer) if step.warning and viewer.seat is None else None
        return step.undone(agreed=[voice] if voice else [])
    if isinstance(command, Undo):
        raise NotAllowed(say("undo-needs-consent", seats=_labels(needed)))
    if asked and asked.asker != viewer.seat:
        raise Stale(say("undo-already-asked", seat=step.label(asked.asker)))
    assert viewer.seat
    return asked or Request(viewer.seat, needed)


def _answered(step: LastStep, asked: Request, viewer: Viewer, *, agrees: bool) -> list[Event] | Request:
    voice = asked.voice_of(viewer)
    if voice is None:
        raise NotAllowed(say("referee-not-your-turn"))
    if not agrees:
        return replace(asked, refused_by=voice)
    agreed = (*asked.agreed, voice)
    waiting = tuple(seat for seat in asked.waiting if seat.name != viewer.seat)
    if waiting and asked.awaits(viewer):
        return replace(asked, waiting=waiting, agreed=agreed)
    return step.undone(asked.asker, agreed)


def _for_all(viewer: Viewer) -> Message | None:
    if viewer.owner is not None:
        return say("undo-by-owner", name=viewer.owner) if viewer.owner else say("undo-by-key")
    return say("undo-by-table") if viewer.may_act and viewer.seat is None else None


def _labels(seats: Sequence[Seat]) -> tuple[Message, ...]:
    return tuple(seat.label for seat in seats)


class UndoOffer(Value):
    """What Undo would take back, and what one viewer can do about it."""

    text: Message
    notes: tuple[Message, ...] = ()
    choices: tuple[Choice, ...] = ()
    notice: Message | None = None
    """A request that this viewer should hear of without looking."""


def offer_undo(step: LastStep, request: Request | None, prompt: str, viewer: Viewer) -> UndoOffer:
    needed, notes = step.needs(viewer.seat), [step.warning]
    notice, choices = None, []
    is_asker = request is not None and request.asker == viewer.seat
    withdraw = WithdrawUndo(prompt=prompt)
    if request and request.is_open:
        status = say("undo-asked", seat=step.label(request.asker), seats=_labels(request.waiting))
        notes.append(status)
        if is_asker:
            choices.append(Choice(label=say("undo-withdraw"), command=withdraw))
        if request.voice_of(viewer):
            as_owner = viewer.owner is not None and not request.awaits(viewer)
            agree = say("undo-agree-as-owner") if as_owner else say("undo-agree")
            choices.append(Choice(label=agree, command=AnswerUndo(prompt=prompt, agree=True)))
            if not is_asker:
                choices.append(
                    Choice(label=say("undo-refuse"), command=AnswerUndo(prompt=prompt, agree=False))
                )
        notice = status if choices else None
    elif needed and viewer.may_act:
        notes.append(say("undo-needs-consent", seats=_labels(needed)))
        choices.append(Choice(label=say("undo-ask", seats=_labels(needed)), command=AskUndo(prompt=prompt)))
        if request and request.refused_by and is_asker:
            notice = say("undo-refused", by=request.refused_by)
            notes.append(notice)
            choices.append(Choice(label=say("undo-let-stand"), command=withdraw))
    elif viewer.may_act:
        choices.append(Choice(label=say("undo-do"), command=Undo(prompt=prompt)))
    if needed and viewer.may_act:
        choices += step.after.game.ways_to_withdraw(step.after.state, viewer)
    return UndoOffer(text=step.gist, notes=tuple(filter(None, notes)), choices=tuple(choices), notice=notice)
