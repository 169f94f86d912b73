"""The two sides of a battle between red and blue."""

from collections.abc import Collection
from typing import Literal

from engine.core.commands import Command
from engine.core.prompts import Choice
from engine.refusals.errors import NotAllowed
from engine.text import Message, say

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")


class Concede(Command):
    any_time = True

    type: Literal["concede"] = "concede"
    side: Side


def other(side: Side) -> Side:
    return "blue" if side == "red" else "red"


def named(side: Side | None) -> Message:
    return say("table-side", side=side or "none")


def concession(side: Side, command: Command | None = None) -> Choice:
    confirm = say("table-confirm-concede", side=named(side), winner=named(other(side)))
    label = say("table-concede", side=named(side))
    return Choice(label=label, command=command or Concede(side=side), confirm=confirm)


def require_own_concession(side: Side, spoken_for: Collection[str]) -> None:
    if side not in spoken_for:
        raise NotAllowed(say("table-concede-own-side"))
