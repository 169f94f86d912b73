"""A roll that the rules call for. Every game takes the box's dice, and the players' own, through this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.core.commands import Command
from engine.core.dice import Dice
from engine.core.prompts import DiceInput, Form, NamedDie, form
from engine.core.ruling import Ruling
from engine.refusals import limits
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import Message, say

Source = Literal["own", "box"]
"""Whose dice or cards are used."""
Face = Annotated[int, Field(ge=1, le=6)]
Faces = Annotated[tuple[Face, ...], Field(max_length=limits.DICE)]
AnyFaces = Annotated[tuple[Annotated[int, Field(ge=1, le=limits.SIDES)], ...], Field(max_length=limits.DICE)]


@dataclass(frozen=True)
class Throw:
    seat: str | None
    purpose: Message
    name: str
    """It fixes the box's dice, so it holds nothing that a player picks."""
    dice: int = 1
    needs: int | None = None
    ruling: Ruling | None = None
    rule: str | None = None
    named: tuple[NamedDie, ...] = ()
    """The first of its dice, where their order matters."""
    sides: int = 6
    low: bool = False
    """A die succeeds on `needs` or less."""
    by_faces: bool = False
    """Some faces do more than succeed, so a count of the successes will not do."""

    def succeeds(self, face: int) -> bool:
        return self.needs is not None and (face <= self.needs if self.low else face >= self.needs)

    def by_box(self, box: Dice, *moment: str | int) -> tuple[int, ...]:
        """`moment` tells this throw from others of its name."""
        return box.roll(self.dice, self.name, *moment, sides=self.sides)

    def by_players(self, faces: Sequence[int] | None) -> tuple[int, ...]:
        if faces is None or len(faces) != self.dice:
            refusal = say("flow-wrong-dice", dice=self.dice)
            raise AgainstRules(refusal, self.rule) if self.rule else BadInput(refusal)
        if max(faces, default=1) > self.sides:
            raise BadInput(say("flow-no-such-face", face=max(faces), sides=self.sides))
        return tuple(faces)

    def form(self, command: type[Command], label: Message | None = None) -> Form:
        """Asks for the `faces` of a command. In a prompt, it is that prompt's `roll`."""
        faces = DiceInput(
            key="faces", label=self.purpose, count=self.dice, named=self.named, sides=self.sides
        )
        return form(label or self.purpose, command, faces)


def needs_text(needs: int, low: bool) -> Message:
    """Such as "5+" or "4 or less"."""
    return say("flow-needs-low" if low else "flow-needs-high", needs=needs)


def dice_call(dice: int, needs: int, low: bool = False) -> Message:
    """For the ear, whatever the die."""
    if not low and needs <= 6:
        return say("flow-call-dice", dice=dice, needs=needs)
    return say("flow-call-any-dice", dice=dice, needs=needs, way="low" if low else "high")
