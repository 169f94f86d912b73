"""What a seat is asked. Buttons, ring and phones know these, and no game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field, JsonValue, SerializeAsAny

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.kinds import name_of
from engine.core.ruling import Ruling
from engine.display.shapes import Shape
from engine.display.signals import Signal
from engine.refusals import limits
from engine.table.pose import Pose
from engine.text import Message, say


class Choice(Value):
    """A whole command, which is never refused while its prompt is open."""

    label: Message
    command: SerializeAsAny[Command]
    detail: Message | None = None
    shows: Signal | None = None
    """What the ring shows when Select reaches it; by default, its place in the list."""
    piece: str | None = None
    """The piece that it is about, so that a tap on the chart can lead to it."""
    at: Pose | None = None
    """Set when there are too many to list: the phone offers it at this place and heading on the chart."""
    ruling: Ruling | None = None
    shapes: tuple[Shape, ...] = ()
    confirm: Message | None = None
    """A question that phones and buttons put before sending it. The referee takes it as it stands."""
    hands_off: bool = Field(default=False, exclude=True)
    """For the first choice about a piece that has moved: moving the next piece sends it."""
    told: Message | None = Field(default=None, exclude=True)
    """Its line in the log if no event tells of it, where the label alone would say too little."""


class Input(Value):
    """Fills the `key` of a form's command."""

    key: str
    label: Message


class NamedDie(Value):
    """A die that must be told from the others of its roll."""

    label: Message
    colour: str | None = None


def coloured(*colours: str) -> tuple[NamedDie, ...]:
    return tuple(NamedDie(label=say("flow-coloured-die", colour=one), colour=one) for one in colours)


class DiceInput(Input):
    """A list of faces."""

    kind: Literal["dice"] = "dice"
    count: int
    sides: int = 6
    named: tuple[NamedDie, ...] = Field(default=(), exclude=True)
    """The first of them, where their order matters."""


class NumberInput(Input):
    kind: Literal["number"] = "number"
    least: int
    most: int
    now: int | None = None


class Option(Value):
    value: JsonValue
    label: Message
    shows: Signal | None = None


class PickInput(Input):
    """One option's value."""

    kind: Literal["pick"] = "pick"
    options: tuple[Option, ...]


class LengthInput(Input):
    """Millimetres, typed in the reader's units."""

    kind: Literal["length"] = "length"
    most_mm: int = limits.LENGTH_MM


class TextInput(Input):
    kind: Literal["text"] = "text"
    longest: int = 200


class PoseInput(Input):
    """A place and heading for `piece`, set on the chart."""

    kind: Literal["pose"] = "pose"
    piece: str


AnyInput = Annotated[
    DiceInput | NumberInput | PickInput | LengthInput | TextInput | PoseInput, Field(discriminator="kind")
]


class Form(Value):
    """A command with blanks. The buttons can fill dice, numbers and picks, one after another."""

    label: Message
    command: dict[str, JsonValue]
    inputs: tuple[AnyInput, ...]
    secret: bool = False
    """Not for the buttons, whose every step shows on the ring and on all the phones."""
    occasional: bool = False
    """Seldom the answer, so a phone keeps it behind a button and leaves the room to the rulings."""
    confirm: Message | None = None
    """As for a choice."""

    def filled(self, values: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        return {**self.command, **values}

    def label_for(self, sent: Mapping[str, JsonValue]) -> Message:
        """What was picked, or else the form's own label."""
        picks = (blank for blank in self.inputs if isinstance(blank, PickInput))
        return next(
            (o.label for one in picks for o in one.options if o.value == sent.get(one.key)), self.label
        )

    @property
    def dice(self) -> int:
        """How many dice it asks for, if it asks for nothing else."""
        counts = [blank.count for blank in self.inputs if isinstance(blank, DiceInput)]
        return sum(counts) if len(counts) == len(self.inputs) else 0

    @property
    def places(self) -> tuple[NamedDie | None, ...]:
        """For each of its `dice`, what tells it from the others. The dice of two blanks are never alike."""
        places: list[NamedDie | None] = []
        for blank in (blank for blank in self.inputs if isinstance(blank, DiceInput)):
            rest = NamedDie(label=blank.label, colour=blank.key) if len(self.inputs) > 1 else None
            places += [*blank.named, *[rest] * blank.count][: blank.count]
        return tuple(places)

    def with_faces(self, faces: Sequence[int]) -> dict[str, JsonValue]:
        """Its command, given as many faces as it asks for `dice`."""
        left = iter(faces)
        return self.filled({b.key: [*islice(left, b.count)] for b in self.inputs if isinstance(b, DiceInput)})

    def issued(self, prompt_id: str) -> "Form":
        return self.but(command={**self.command, "prompt": prompt_id})


def form(label: Message, command: type[Command], /, *inputs: AnyInput, **given: JsonValue) -> Form:
    """Raises TypeError unless the blanks and what is given make up that command."""
    _check_keys(command, (*(blank.key for blank in inputs), *given))
    return Form(label=label, command={"type": name_of(command), **given}, inputs=inputs)


@cache
def _check_keys(command: type[Command], keys: tuple[str, ...]) -> None:
    fields = command.model_fields
    required = {name for name, field in fields.items() if field.is_required()}
    if not required <= set(keys) <= fields.keys() or len(set(keys)) < len(keys):
        raise TypeError(f"{keys} do not make up a {command.__name__}")


def number(key: str, label: Message, least: int, most: int, now: int | None = None) -> NumberInput:
    return NumberInput(key=key, label=label, least=least, most=most, now=now)


def pick(key: str, label: Message, options: Iterable[tuple[JsonValue, Message]]) -> PickInput:
    """From values and their labels."""
    return PickInput(key=key, label=label, options=tuple(Option(value=v, label=text) for v, text in options))


class CardDue(Value):
    """A card that players draw for themselves, for whatever can read it."""

    deck: str
    """One of the game's `decks`."""
    command: dict[str, JsonValue]
    """Lacks only `card`, the card's place in its deck."""
    occasion: str
    """Cards that were laid for one occasion never count for another."""
    count: int | None = 1
    """How many are due, one command each. None when there need not be any, and may be several."""
    passed_over: tuple[int, ...] = ()
    """The cards that would not count, and after which players draw again."""
    earlier: "CardDue | None" = None
    """What was due until this was called, and may not have had all its cards yet."""

    def naming(self, card: int) -> dict[str, JsonValue]:
        return {**self.command, "card": card}


class Prompt(Value):
    """One question. The first choice is what Next sends, so a player's own roll is never a choice.

    `key` names the question among those open at once, and must not change with the camera's picture.
    """

    key: str
    seat: str | None
    """None lets any seat answer."""
    text: Message
    choices: tuple[Choice, ...] = ()
    forms: tuple[Form, ...] = ()
    piece: str | None = None
    rulings: tuple[Ruling, ...] = ()
    shapes: tuple[Shape, ...] = ()
    shows: Signal | None = None
    call: Message | None = Field(default=None, exclude=True)
    """What is said aloud when it is asked, and again whenever this changes; by default, `aloud(text)`."""
    tray_call: Message | None = Field(default=None, exclude=True)
    """Said in its place while a tray reads the dice, so that nobody need count them."""
    unsaid: tuple[Message, ...] = Field(default=(), exclude=True)
    """What would make the call too long. A second Measure gives it, before the reasons."""
    news: tuple[Message, ...] = Field(default=(), exclude=True)
    """What the camera has found meanwhile. Each is called once, however long it stays."""
    aside: bool = False
    """It can wait: Next answers the game's own question, and Select reaches this one afterwards."""
    shifts_only: bool = False
    """Pieces are movable meanwhile only in case a card moves them. Nobody's move is due."""
    box_plays: str | None = None
    """The role that is asked, if the box plays it. Any player may then answer what is left to people."""
    why: Message | None = None
    """The box's reason for the move that it asks for."""
    id: str = ""
    """Set by the referee, in the commands too."""
    unlisted_roll: Form | None = Field(default=None, exclude=True)
    """For faces that players would not care to enter one by one."""
    card: CardDue | None = Field(default=None, exclude=True)
    """When a card of the players' own is due."""

    @property
    def roll(self) -> Form | None:
        """When the players' own dice are due: the form by which whatever reads their faces can answer."""
        return next((form for form in self.forms if form.dice), self.unlisted_roll)

    def offers(self, command_type: str) -> bool:
        forms = filter(None, (*self.forms, self.unlisted_roll))
        return any(choice.command.type == command_type for choice in self.choices) or any(
            form.command["type"] == command_type for form in forms
        )

    def label_of(self, command: Command) -> Message | None:
        """The words in which an answer was offered."""
        sent = command.model_dump(mode="json", exclude={"prompt"})
        alike = [choice for choice in self.choices if choice.command.type == command.type]
        labels = (
            *(choice.label for choice in self._choices_that_send(command)),
            *(form.label_for(sent) for form in self.forms if form.command["type"] == command.type),
            *(choice.label for choice in alike if len(alike) == 1),
        )
        return next(iter(labels), None)

    def _choices_that_send(self, command: Command) -> list[Choice]:
        sent = command.model_dump(mode="json", exclude={"prompt"})
        alike = (choice for choice in self.choices if choice.command.type == command.type)
        return [c for c in alike if c.command.model_dump(mode="json", exclude={"prompt"}) == sent]

    def tell(self, command: Command, by: Message | None) -> Message:
        """An answer as a line of the log: its choice's own, or else the words in which it was offered."""
        same = self._choices_that_send(command)
        if same and same[0].told:
            return same[0].told
        label = self.label_of(command)
        if label is None:
            return say("table-log-answered", question=self.text)
        return say("table-log-chosen-by", by=by, label=label) if by else say("table-log-chosen", label=label)

    def issued(self, prompt_id: str) -> "Prompt":
        return self.but(
            id=prompt_id,
            choices=tuple(c.but(command=c.command.but(prompt=prompt_id)) for c in self.choices),
            forms=tuple(form.issued(prompt_id) for form in self.forms),
            unlisted_roll=self.unlisted_roll and self.unlisted_roll.issued(prompt_id),
            card=self.card and self.card.but(command={**self.card.command, "prompt": prompt_id}),
        )
