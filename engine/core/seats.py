"""Who plays, and who is looking."""

from dataclasses import dataclass

from engine.base.value import Value
from engine.text import Message


class Seat(Value):
    """A player's place. `side` is the side of the pieces that it commands."""

    name: str
    label: Message
    side: str
    bearing_deg: float
    """Where the player stands, seen from the mat's centre: the ring points there."""


@dataclass(frozen=True)
class Viewer:
    """A phone, the buttons or a program. Only a seat sees its own secrets."""

    seat: str | None = None
    may_act: bool = True
    owner: str | None = None
    """An owner's name, which is empty for the table's key. An owner may consent for any seat."""

    def acts_for(self, seat: str | None) -> bool:
        return self.may_act and (self.seat is None or seat is None or self.seat == seat)


TABLE = Viewer()
"""The buttons, a shared screen or the table's key: acts for whichever seat is next."""
SPECTATOR = Viewer(may_act=False)
