"""Plays any game from Select, Next, Undo and Measure, and says what to show and to say."""

from collections.abc import Callable

from device.buttons.menu import (
    Entry,
    Filling,
    Menu,
    bearing_of,
    menu_for_blank,
    menu_of,
    menu_to_confirm,
    signal_of,
)
from device.buttons.remarks import Remarks
from device.buttons.verdicts import has_verdict, is_query, judgement, outcome
from device.ring import patterns
from device.ring.patterns import Pattern, pattern_for
from engine.core.calls import Caller
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.referee import Referee
from engine.core.ruling import Ruling
from engine.core.seats import TABLE
from engine.display.signals import Doubt, Signal
from engine.refusals.errors import AgainstRules
from engine.text import Message, say


class Controller:
    """For one thread. Each button's method returns a cue, or raises the reason for refusing the press."""

    def __init__(
        self,
        referee: Referee,
        leds: int,
        look_afresh: Callable[[], None] = lambda: None,
        remarks: Remarks | None = None,
    ) -> None:
        self.query: str | None = None
        """The id of the prompt that Next would answer, if it asks players to think again or to rule."""
        self.handed_over: str | None = None
        """The id of the prompt that Next would answer, if the box's own play has just led to it."""
        self._remarks = remarks or Remarks(referee, Caller())
        self._judged: list[Signal] = []
        self._chosen: Entry | None = None
        self.measured: Ruling | None = None
        """What Measure last found, until the game moves on."""
        self._referee, self._leds, self._look_afresh = referee, leds, look_afresh
        self._moment: Moment | None = None
        self._stage: tuple[object, ...] = ()
        self._filling: tuple[Prompt, Filling] | None = None
        self._confirming: tuple[Entry, Message] | None = None
        self._menu = Menu()
        self._idle: list[Pattern] = []

    @property
    def chosen(self) -> Entry | None:
        return self._chosen

    @chosen.setter
    def chosen(self, entry: Entry | None) -> None:
        self._chosen, self._referee.hands_off.selected = entry, entry and entry.answer

    @property
    def rest(self) -> list[Pattern]:
        """What the ring shows between cues."""
        if self.chosen:
            return [self._pattern(signal).but(text=self.chosen.label) for signal in self.chosen.shows]
        if self._confirming:
            return [self._pattern(Doubt()).but(text=say("button-confirm", question=self._confirming[1]))]
        if self._filling and (blank := self._filling[1].blank):
            return [patterns.busy(say("button-enter", label=blank.label), self._leds)]
        return self._idle

    def catch_up(self) -> list[Pattern]:
        """Follow the referee, and return a cue for whatever has happened since the last call."""
        before, moment = self._moment, self._referee.moment
        if before and _same(before, moment):
            return []
        self._moment = moment
        if self._filling and self._filling[0].id not in (prompt.id for prompt in moment.prompts):
            self._filling = None
        if self._confirming and not _still_stands(self._confirming[0], before, moment):
            self._confirming = None
        self._build_menu(moment)
        # The camera may reorder the choices under a selection, or take it away.
        was = self.chosen and (self.chosen.prompt.id, self.chosen.answer)
        self.chosen = next((e for e in self._menu.entries if (e.prompt.id, e.answer) == was), None)

        first = next(iter(moment.prompts_for(TABLE)), None)
        judged, self._judged = self._judged, judgement(first)
        self.query = first.id if first and is_query(first) else None

        cue = []
        is_new_step = before is not None and before.change != moment.change
        if is_new_step:
            self.measured = None
            was_playing = before is not None and _is_playing(before) and not moment.holds_the_box
            self.handed_over = first.id if first and was_playing and not _is_playing(moment) else None
            cue = [self._pattern(signal) for signal in outcome(moment)]
        elif was and not self.chosen:
            cue = [patterns.refused(say("button-choice-gone"), self._leds)]
            self._remarks.say_before_the_call(cue[0].text)
        if is_new_step or judged != self._judged:
            # As a cue, so that it cuts short whatever is still playing.
            cue += [self._pattern(signal) for signal in self._judged]
        return cue + self._follow_view(moment)

    def select(self) -> list[Pattern]:
        entries = self._menu.entries
        if not entries:
            raise AgainstRules(self._nothing_to_answer())
        current = self._current()
        place = entries.index(current) + 1 if current else 0
        self.chosen = entries[place % len(entries)]
        self._remarks.say(*self.chosen.spoken)
        return [patterns.blink(self._leds)]

    def next(self) -> list[Pattern]:
        entry = self._current()
        if entry is None:
            raise AgainstRules(
                say("button-select-first") if self._menu.entries else self._nothing_to_answer()
            )
        answer = entry.answer
        if answer is None:
            self._fill(entry.prompt, None)
            self._say_what_is_wanted()
        elif isinstance(answer, Filling) and answer.blank:
            self._fill(entry.prompt, answer)
            self._say_what_is_wanted()
        elif entry.confirm:
            return self._ask(entry, entry.confirm)
        else:
            self._referee.submit(answer.command() if isinstance(answer, Filling) else answer, TABLE)
            self._fill(entry.prompt, None)
            if has_verdict(self._referee.moment):
                return []  # The verdict follows, and a flash before it would be read as "legal".
        return [patterns.taken(self._leds)]

    def undo(self) -> list[Pattern]:
        """Takes back the last value entered, else the selection, and only then a step of the game."""
        moment = self._referee.moment
        if self._confirming:
            self._fill(self._confirming[0].prompt, None)
        elif self._filling:
            prompt, filling = self._filling
            earlier = Filling(filling.form, filling.values[:-1])
            keeps_form_open = earlier.values or (filling.values and prompt.choices)
            self._fill(prompt, earlier if keeps_form_open else None)
        elif self.chosen:
            self.chosen = None
        elif (undo := moment.undo) and (step := moment.last_step):
            if step.warning:
                question = say("button-undo-question", warning=step.warning, step=step.gist)
                asked = Prompt(key="undo", seat=None, text=question)
                return self._ask(Entry(asked, question, undo, ()), question)
            self._referee.submit(undo, TABLE)
            return [patterns.taken(self._leds)]
        else:
            raise AgainstRules(say("button-nothing-to-undo"))
        self._say_what_is_wanted()
        return [patterns.taken(self._leds)]

    def measure(self) -> list[Pattern]:
        """Repeats the call at once, and then looks afresh. A second press gives the reasons."""
        if self._remarks.has_just_repeated:
            self._remarks.explain(self.measured)
        else:
            self._remarks.repeat()
            self._look_afresh()
        moment = self._referee.moment
        piece = self._active_piece(moment)
        if moment.saved is None:
            raise AgainstRules(say("button-no-game"))
        if piece is None:
            return [patterns.taken(self._leds)]
        self.measured = best = next(iter(moment.inspect(TABLE, piece).rulings), None)
        if best is None or best.answer == "no":
            raise AgainstRules(best.verdict if best else say("button-no-target", piece=piece))
        target = bearing_of(moment, best.pair[1], best.pair[0]) if best.pair else None
        doubt = Doubt() if best.answer == "close" and best.shows != Doubt() else None
        text = say("button-value", label=best.title, value=best.verdict)
        cue = [self._pattern(signal) for signal in (target, target, best.shows, doubt) if signal]
        return [pattern.but(text=text) for pattern in cue or [patterns.taken(self._leds)]]

    def _current(self) -> Entry | None:
        return self.chosen or (self._menu.entries[0] if self._menu.has_default else None)

    def _active_piece(self, moment: Moment) -> str | None:
        prompt = next((prompt for prompt in moment.prompts_for(TABLE) if not prompt.aside), None)
        candidates = (
            prompt and prompt.piece,
            self.chosen and self.chosen.piece,
            *moment.situation.moves,
            *(choice.piece for choice in (prompt.choices if prompt else ())),
        )
        return next((piece for piece in candidates if piece), None)

    def _ask(self, entry: Entry, question: Message) -> list[Pattern]:
        self._confirming, self.chosen = (entry, question), None
        self._menu = menu_to_confirm(entry, question)
        self._remarks.say(self.rest[0].text)
        return self.rest

    def _say_what_is_wanted(self) -> None:
        """After a press that has left the game as it was."""
        if self._filling and (blank := self._filling[1].blank):
            self._remarks.say(blank.label)
        else:
            self._remarks.say_before_the_call(say("button-cancelled"))

    def _fill(self, prompt: Prompt, filling: Filling | None) -> None:
        self._confirming = None
        self._filling, self.chosen = (prompt, filling) if filling else None, None
        self._build_menu(self._moment or self._referee.moment)

    def _build_menu(self, moment: Moment) -> None:
        if self._confirming:
            self._menu = menu_to_confirm(*self._confirming)
        else:
            self._menu = menu_for_blank(*self._filling) if self._filling else menu_of(moment)

    def _follow_view(self, moment: Moment) -> list[Pattern]:
        """Sets what is shown at rest, and returns a cue for a new phase or a new player."""
        view, prompts = moment.view(TABLE), moment.prompts_for(TABLE)
        prompt = prompts[0] if prompts else None
        signals = [prompt.shows if prompt else None]
        if prompt and len(prompt.choices) > 1:
            signals.append(signal_of(moment, prompt, prompt.choices[0]))
        signals = [*self._judged] or [*signals, *(view.ring or [view.wind])]
        if any(other.aside and other.choices for other in prompts[1:]):
            signals.append(Doubt())
        self._idle = [self._pattern(signal) for signal in dict.fromkeys(signals) if signal]

        winners = moment.result.winners if moment.result else ()
        to_play = prompt and (prompt.seat or prompt.box_plays)
        seats = [seat for seat in moment.seats if seat.name in (winners or [to_play])]
        turns = [patterns.turn_of(seat.label, seat.bearing_deg, self._leds) for seat in seats]
        if moment.result:
            self._idle = [turn.but(text=moment.result.text) for turn in turns]
            return []
        before, self._stage = self._stage, (view.turn, view.phase, turns)
        if moment.saved is None or before == self._stage:
            return []
        if before[:2] == self._stage[:2]:
            return turns
        places = ((n, phase.label) for n, phase in enumerate(view.phases, 1) if phase.id == view.phase)
        return [*(patterns.phase(number, label, self._leds) for number, label in places), *turns]

    def _nothing_to_answer(self) -> Message:
        moment = self._referee.moment
        if moment.result:
            return moment.result.text
        return say("button-needs-phone") if moment.saved else say("button-no-game")

    def _pattern(self, signal: Signal) -> Pattern:
        return pattern_for(signal, self._leds)


def _still_stands(entry: Entry, before: Moment | None, now: Moment) -> bool:
    """A yes is for the game as it stood when the question was put. The camera alone can close a prompt."""
    is_open = not entry.prompt.id or any(prompt.id == entry.prompt.id for prompt in now.prompts)
    return is_open and before is not None and before.change is now.change


def _is_playing(moment: Moment) -> bool:
    """Whether the box will go on with no press."""
    return any(prompt.offers("play-on") and not prompt.roll for prompt in moment.prompts[:1])


def _same(before: Moment, now: Moment) -> bool:
    """A new moment may only be waking the phones, and its prompts are costly to work out again."""
    return before is now or (
        before.match is now.match
        and before.change is now.change
        and before.sightings is now.sightings
        and before.tray is now.tray
        and before.tray_card is now.tray_card
        and before.intents is now.intents
    )
