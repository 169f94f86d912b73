"""Answers the roll that is due with the dice that come to rest in the tray. It knows prompts, and no game."""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from device.tray.card_print import CardPrint
from device.tray.lying import Die, Lying
from device.tray.questions import offer_of, question_about
from device.tray.tally import Tally
from device.tray.watcher import TrayPicture
from engine.core.moment import Moment
from engine.core.prompts import DiceInput, Form, Prompt
from engine.core.referee import Referee
from engine.core.seats import TABLE, Viewer
from engine.core.tray_questions import AnswerTray, TrayQuestion
from engine.refusals.errors import NotAllowed, Stale, WeathergageError
from engine.text import Message, say
from vision.dice import LEAST_DIE_PX, SeenDie, TaughtDice, read_dice

EARLY_S = 3.0
"""A whole roll that came to rest this long before it was due still counts."""
_OFFERED_S = 30.0
"""One that is older, but no older than this, is asked about."""
_ROLLS_KEPT = 8


@dataclass(frozen=True)
class Due:
    prompt: Prompt
    form: Form


@dataclass(frozen=True)
class Counted:
    """A roll that was sent."""

    key: str
    seat: str | None
    tally: Tally


@dataclass(frozen=True)
class Shown:
    """What phones show. The dice are copies, which no thread changes."""

    dice: tuple[Die, ...] = ()
    """Those counted towards the roll that is due, or else those of the roll just made."""
    seat: str | None = None
    revision: int | None = None
    """Of the step that they made, if they have made one."""
    asked: int | None = None
    is_offer: bool = False
    """They count only on a player's word."""
    due: Due | None = None
    waiting: tuple[Due, ...] = ()
    """Other seats' rolls, for which they may claim the tray."""
    lying: tuple[Die, ...] = ()


class DiceReader:
    """For any thread. `keep` is given each roll's dice, with the revision of its step."""

    def __init__(
        self,
        referee: Referee,
        taught: Callable[[], Sequence[TaughtDice]] = tuple,
        keep: Callable[[int, Sequence[Die]], None] = lambda *_: None,
    ) -> None:
        self.shown = Shown()
        self.landings = 0
        """How often dice have been thrown in, whether or not a roll was due."""
        self.resting_until_s = -math.inf
        """Until then, dice are being shown to the box and not rolled."""
        self._referee, self._taught, self._keep = referee, taught, keep
        self._lock = threading.RLock()
        self._lying, self._print = Lying(), CardPrint()
        self._due: Due | None = None
        self._claimed: str | None = None
        self._tally = Tally(())
        self._offered: Tally | None = None
        """Dice that count only on a player's word."""
        self._remark: Message | None = None
        self._early: tuple[tuple[Die, ...], float] = ((), -math.inf)
        self._counted: dict[int, Counted] = {}
        self._followed: Moment | None = None
        self._now_s = self._overtaken_s = -math.inf
        referee.on_tray = self.answer

    def read(self, picture: TrayPicture) -> None:
        if picture.die_px >= LEAST_DIE_PX:
            seen = read_dice(picture.picture, picture.die_px, self._taught(), picture.lens)
            self.take(picture, self._print.real(picture, seen))

    def take(self, picture: TrayPicture, seen: Sequence[SeenDie]) -> None:
        with self._lock:
            self.follow(picture.taken_s)
            tally = self._tally
            change = self._lying.see(picture, seen, max(tally.wanted, 0))
            tally.keep_to(self._lying.dice)
            self.landings += bool(change.rolled)
            if picture.taken_s < self.resting_until_s:
                pass
            elif self._due is None:
                self._early = (change.rolled, picture.taken_s) if change.rolled else self._early
            elif change.rolled and picture.stirred_s < self._overtaken_s:
                self._offer(change.rolled, None)  # They may be the roll that has just been typed.
            elif change.rolled:
                self._offered = self._remark = None
                tally.add(change.rolled)
            elif 0 < len(change.shifted) <= tally.wanted and not tally.doubted:
                self._offer(change.shifted, say("tray-same-faces"))
            self._go_on(TABLE)

    def follow(self, now_s: float) -> None:
        """Notice what the game now asks."""
        with self._lock:
            self._now_s, moment = now_s, self._referee.moment
            if moment is not self._followed and self._turn_to(moment):
                self._go_on(TABLE)

    def answer(self, command: AnswerTray, viewer: Viewer) -> None:
        with self._lock:
            self.follow(self._now_s)
            last = None if _die(self._offered or self._tally, command) else self._last_roll()
            if command.action == "mine":
                self._claim(command.prompt, viewer)
            elif command.action == "face" and last and _die(last.tally, command):
                self._correct(last, command, viewer)
            else:
                self._amend(command, viewer)
            self._go_on(viewer)

    def _turn_to(self, moment: Moment) -> bool:
        """Whether there is anything new to do or show."""
        before, was, self._followed = self._followed, self._due, moment
        rolls = rolls_due(moment)
        due = self._due = next(
            (one for one in rolls if one.prompt.id == self._claimed), next(iter(rolls), None)
        )
        change = moment.change
        if (was and (was.prompt.id, was.form)) == (due and (due.prompt.id, due.form)):
            return before is None or before.change is not change
        is_step = bool(change and change.kind == "step")
        if change and change.revision not in self._counted and (was or not is_step):
            self._overtaken_s = self._now_s
        self._tally, self._offered, self._remark = Tally(due.form.places if due else ()), None, None
        (early, rolled_s), self._early = self._early, ((), -math.inf)
        undone = self._counted.get(change.undoes or 0) if change else None
        if due and undone and undone.key == due.prompt.key:
            self._offered = undone.tally
        elif is_step and early and len(early) == self._tally.wanted and set(early) <= set(self._lying.dice):
            if self._now_s - rolled_s <= EARLY_S:
                self._tally.add(early)
            elif self._now_s - rolled_s <= _OFFERED_S:
                self._offered, self._remark = Tally(self._tally.places, [list(early)]), say("tray-early")
        return True

    def _offer(self, dice: Sequence[Die], why: Message | None) -> None:
        # Copies, since dice that were rolled the same again must count beside their first landing.
        again = [Die(die.face, die.doubt, die.colour, die.at, die.seen_in) for die in dice]
        self._offered, self._remark = Tally(self._tally.places, [*self._tally.batches, again]), why

    def _claim(self, prompt_id: str | None, viewer: Viewer) -> None:
        due = next((one for one in rolls_due(self._referee.moment) if one.prompt.id == prompt_id), None)
        _require(due, prompt_id, viewer)
        assert due is not None
        dice = (self._offered or self._tally).dice
        self._claimed, self._due, self._tally = prompt_id, due, Tally(due.form.places)
        self._offered = self._remark = None
        if dice:
            self._offer(dice, None)

    def _amend(self, command: AnswerTray, viewer: Viewer) -> None:
        # A face is sent by whoever sees the die, and the die's number is what makes it stale.
        _require(self._due, command.prompt or (self._due.prompt.id if self._due else None), viewer)
        tally = self._offered or self._tally
        die, named = _die(tally, command), tally.next_named()
        if command.action == "again":
            tally = Tally(tally.places)
        elif command.action == "count" and not self._offered:
            tally = Tally(tally.places, [list(self._lying.dice)] if self._lying.dice else [])
        elif command.action == "face" and die and command.face:
            die.face, die.doubt = command.face, None
        elif command.action == "name" and die and named:
            tally.named[named[0]] = die
        elif command.action != "count":
            raise Stale(say("tray-stale"))
        self._tally, self._offered, self._remark = tally, None, None

    def _correct(self, counted: Counted, command: AnswerTray, viewer: Viewer) -> None:
        """The roll is undone and sent again, so the log shows both, and undo's rules of consent hold."""
        die, undo = _die(counted.tally, command), self._referee.moment.undo
        if not viewer.acts_for(counted.seat):
            raise NotAllowed(say("referee-not-your-turn"))
        if die and undo and command.face and die.face != command.face:
            self._referee.submit(undo, viewer)
            self._claimed = next((p.id for p in self._referee.moment.prompts if p.key == counted.key), None)
            self._turn_to(self._referee.moment)
            die.face = command.face
            if self._offered:
                self._tally, self._offered = self._offered, None

    def _last_roll(self) -> Counted | None:
        step = self._referee.moment.last_step
        return self._counted.get(step.entry.revision) if step else None

    def _go_on(self, viewer: Viewer) -> None:
        """Send the roll if it is whole, and say how things stand."""
        due, tally = self._due, self._tally
        if due and (faces := tally.faces()):
            try:
                revision = self._referee.submit(due.form.with_faces(faces), viewer)
            except WeathergageError as refusal:
                self._tally, self._remark = Tally(tally.places), say("tray-refused", why=refusal.message)
            else:
                self._counted[revision] = Counted(due.prompt.key, due.prompt.seat, tally)
                self._counted = dict([*self._counted.items()][-_ROLLS_KEPT:])
                self._keep(revision, tally.dice)
            self._turn_to(self._referee.moment)
        self._show()

    def _show(self) -> None:
        due, step, last = self._due, self._referee.moment.last_step, self._last_roll()
        tally, question = self._offered or self._tally, None
        others = (one for one in rolls_due(self._referee.moment) if due and one.prompt.id != due.prompt.id)
        lying = tuple(map(replace, self._lying.dice))
        shown = Shown(due=due, waiting=tuple(others), is_offer=bool(self._offered), lying=lying)
        if due and self._offered:
            question = offer_of(due.prompt.id, self._offered.dice, self._remark)
        elif due and self._remark:
            question = TrayQuestion(prompt=due.prompt.id, text=self._remark)
        elif due:
            question = question_about(due.prompt.id, tally)
        if due and tally.dice:
            asked = tally.doubted.id if tally.doubted and tally.wanted >= 0 else None
            shown = replace(shown, dice=tuple(map(replace, tally.dice)), seat=due.prompt.seat, asked=asked)
        elif last and step:
            dice = tuple(map(replace, last.tally.dice))
            shown = replace(shown, dice=dice, seat=last.seat, revision=step.entry.revision)
        self.shown = shown
        self._referee.ask_for_tray(question)


def rolls_due(moment: Moment) -> list[Due]:
    """Those that the tray can read, in the order in which they are called."""
    forms = ((prompt, prompt.roll) for prompt in moment.prompts if not prompt.aside)
    return [
        Due(prompt, form)
        for prompt, form in forms
        if form and not (form.secret or form.confirm)
        if all(isinstance(blank, DiceInput) and blank.sides == 6 for blank in form.inputs)
    ]


def _require(due: Due | None, prompt_id: str | None, viewer: Viewer) -> None:
    if due is None or due.prompt.id != prompt_id:
        raise Stale(say("tray-stale"))
    if not viewer.acts_for(due.prompt.seat):
        raise NotAllowed(say("referee-not-your-turn"))


def _die(tally: Tally, command: AnswerTray) -> Die | None:
    return next((die for die in tally.dice if die.id == command.die), None)
