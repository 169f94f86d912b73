"""What Select steps through: the open prompts as one list, each entry with its look on the ring."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import JsonValue

from engine.core.commands import Command
from engine.core.moment import Moment
from engine.core.prompts import Choice, DiceInput, Form, NumberInput, Option, PickInput, Prompt
from engine.core.seats import TABLE
from engine.core.throws import dice_call
from engine.display.signals import Bearing, Count, Doubt, Shot, Signal
from engine.table.pose import bearing_deg
from engine.text import Message, Wording, aloud, read_out, say, verbatim

_HEARD = Wording(spoken=True)
_MOST_NUMBERS = 100
"""A wider range than this is a job for a phone."""


@dataclass(frozen=True)
class Blank:
    """One value to enter: a number, a pick, or a single die."""

    label: Message
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Filling:
    """A form, and the values entered so far."""

    form: Form
    values: tuple[JsonValue, ...] = ()

    @property
    def blank(self) -> Blank | None:
        """The one to fill next."""
        blanks = _blanks(self.form) or []
        return blanks[len(self.values)] if len(self.values) < len(blanks) else None

    def command(self) -> dict[str, JsonValue]:
        values = iter(self.values)
        return self.form.filled(
            {
                field.key: [next(values) for _ in range(field.count)]
                if isinstance(field, DiceInput)
                else next(values)
                for field in self.form.inputs
            }
        )


@dataclass(frozen=True)
class Entry:
    prompt: Prompt
    label: Message
    answer: Command | Filling | None
    """None backs out of a question that the buttons have put."""
    shows: tuple[Signal, ...]
    piece: str | None = None
    confirm: Message | None = None
    said: tuple[Message, ...] = ()
    """When Select reaches it, if not its label."""

    @property
    def spoken(self) -> tuple[Message, ...]:
        return self.said or (_said(self.label),)

    @property
    def sends(self) -> dict[str, JsonValue] | None:
        """Its command as JSON, once that is whole."""
        if isinstance(self.answer, Filling):
            return None if self.answer.blank else self.answer.command()
        return self.answer.model_dump(mode="json") if self.answer else None


@dataclass(frozen=True)
class Menu:
    entries: tuple[Entry, ...] = ()
    has_default: bool = False
    """Whether Next alone sends the first entry. It never enters a value that a player did not select."""


def menu_of(moment: Moment) -> Menu:
    prompts = moment.prompts_for(TABLE)
    if not prompts:
        return Menu()
    first, *others = prompts
    entries = list(_entries(moment, first))
    if entries and not first.choices and isinstance(opened := entries[0].answer, Filling):
        # A prompt that only wants a value goes straight to counting it.
        entries[:1] = menu_for_blank(first, opened).entries or entries[:1]
    for other in others:
        about = bearing_of(moment, other.piece, None)
        lead_in = (Doubt(), about) if about else (Doubt(),)
        named = (verbatim(other.piece),) if other.piece else ()
        entries += [
            replace(entry, shows=(*lead_in, *entry.shows), said=(*named, *entry.spoken))
            for entry in _entries(moment, other)
        ]
    return Menu(tuple(entries), has_default=bool(first.choices))


def menu_for_blank(prompt: Prompt, filling: Filling) -> Menu:
    blank = filling.blank
    if blank is None:
        return Menu()
    return Menu(
        tuple(
            Entry(
                prompt,
                say("button-value", label=blank.label, value=option.label),
                Filling(filling.form, (*filling.values, option.value)),
                (option.shows or Count(number=place, of=len(blank.options)),),
                confirm=filling.form.confirm,
                said=(_said(option.label),),
            )
            for place, option in enumerate(blank.options, 1)
        )
    )


def menu_to_confirm(entry: Entry, question: Message) -> Menu:
    """No comes first, so that no run of presses on one button can say yes."""
    no, yes = (
        Entry(entry.prompt, say(label, question=question), answer, (Doubt(), Count(number=number, of=2)))
        for number, label, answer in ((1, "button-no", None), (2, "button-yes", entry.answer))
    )
    return Menu((no, yes), has_default=True)


def _entries(moment: Moment, prompt: Prompt) -> Iterator[Entry]:
    forms = [form for form in prompt.forms if _blanks(form) is not None]
    # Those offered on the chart run to hundreds. The first choice is always Next's.
    choices = [choice for place, choice in enumerate(prompt.choices) if choice.at is None or place == 0]
    most = len(choices) + len(forms)
    sounds = [_HEARD(_said(choice.label)) for choice in choices]
    for place, choice in enumerate(choices, 1):
        shows = signal_of(moment, prompt, choice) or Count(number=place, of=most)
        entry = Entry(prompt, choice.label, choice.command, (shows,), choice.piece, choice.confirm)
        if choice.ruling and isinstance(shot := choice.ruling.shows, Shot) and shot != shows:
            dice = (dice_call(shot.dice, shot.needs, shot.low),) if shot.needs else ()
            entry = replace(entry, shows=(shows, shot), said=(*entry.spoken, *dice))
        elif isinstance(shows, Bearing) and sounds.count(sounds[place - 1]) > 1:
            entry = replace(entry, said=(*entry.spoken, say("call-compass", point=round(shows.deg / 45) % 8)))
        yield entry
    for place, form in enumerate(forms, len(choices) + 1):
        yield Entry(prompt, form.label, Filling(form), (Count(number=place, of=most),), confirm=form.confirm)


def _said(label: Message) -> Message:
    return aloud(label) or read_out(label)


def signal_of(moment: Moment, prompt: Prompt, choice: Choice) -> Signal | None:
    """The game's own, else the bearing of the choice's piece if that tells it from the others."""
    if choice.shows or choice.piece is None:
        return choice.shows
    if sum(other.piece == choice.piece for other in prompt.choices) > 1:
        return None
    return bearing_of(moment, choice.piece, prompt.piece)


def bearing_of(moment: Moment, piece: str | None, seen_from: str | None) -> Bearing | None:
    """From the active piece when there is one, else from the middle of the mat."""
    poses = moment.situation.poses
    if piece is None or piece not in poses:
        return None
    origin = poses.get(seen_from) if seen_from and seen_from != piece else None
    start = origin.point if origin else moment.situation.table.mat.centre
    return Bearing(deg=bearing_deg(start, poses[piece].point))


def _blanks(form: Form) -> list[Blank] | None:
    """None for a form that needs a phone."""
    if form.secret:
        return None
    blanks = []
    for field in form.inputs:
        match field:
            case DiceInput(count=count):
                faces = _numbers(1, field.sides, None)
                labels = (say("button-die", label=field.label, die=n + 1, dice=count) for n in range(count))
                blanks += [Blank(label, faces) for label in labels]
            case NumberInput() if 0 <= field.most - field.least <= _MOST_NUMBERS:
                blanks.append(Blank(field.label, _numbers(field.least, field.most, field.now)))
            case PickInput() if field.options:
                blanks.append(Blank(field.label, field.options))
            case _:
                return None
    return blanks


def _numbers(least: int, most: int, now: int | None) -> tuple[Option, ...]:
    """From the present value if there is one, else from 1, so that three presses make three."""
    start = min(max(1 if now is None else now, least), most)
    numbers = (*range(start, most + 1), *range(least, start))
    return tuple(Option(value=n, label=verbatim(n), shows=Count(number=n, of=most)) for n in numbers)
