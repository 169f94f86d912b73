"""A roll that the rules call for. Every game takes the box's dice, and the players' own, through this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.core.commands import Command
from engine.core.dice import Dice
from engine.core.prompts import DiceInput, Form, form
from engine.core.ruling import Ruling
from engine.refusals import limits
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import Message, say

Source = Literal["own", "box"]
"""Whose dice or cards are used."""
Face = Annotated[int, Field(ge=1, le=6)]
Faces = Annotated[tuple[Face, ...], Field(max_length=limits.DICE)]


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

    def by_box(self, box: Dice, *moment: str | int) -> tuple[int, ...]:
        """`moment` tells this throw from others of its name."""
        return box.roll(self.dice, self.name, *moment)

    def by_players(self, faces: Sequence[int] | None) -> tuple[int, ...]:
        if faces is None or len(faces) != self.dice:
            refusal = say("flow-wrong-dice", dice=self.dice)
            raise AgainstRules(refusal, self.rule) if self.rule else BadInput(refusal)
        return tuple(faces)

    def form(self, command: type[Command], label: Message | None = None) -> Form:
        """Asks for the `faces` of a command. In a prompt, it is that prompt's `roll`."""
        faces = DiceInput(key="faces", label=self.purpose, count=self.dice)
        return form(label or self.purpose, command, faces)
