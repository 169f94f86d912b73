"""The two sides of a battle between red and blue."""

from collections.abc import Collection
from typing import Literal

from engine.core.commands import Command
from engine.core.prompts import Choice
from engine.refusals.errors import NotAllowed
from engine.text import Message, say

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")


def other(side: Side) -> Side:
    return "blue" if side == "red" else "red"


def named(side: Side) -> Message:
    return say("table-side", side=side)


def concession(side: Side, command: Command) -> Choice:
    confirm = say("table-confirm-concede", side=named(side), winner=named(other(side)))
    return Choice(label=say("table-concede", side=named(side)), command=command, confirm=confirm)


def require_own_concession(side: Side, spoken_for: Collection[str]) -> None:
    if side not in spoken_for:
        raise NotAllowed(say("table-concede-own-side"))
