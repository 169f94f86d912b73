"""What happened: the base of all events, and those that every game shares.

Events are the stored format. Add a field only with a default, and never change what one means.
"""

from typing import Any, Literal

from pydantic import JsonValue

from engine.base.value import Value
from engine.core.commands import Measured
from engine.core.computer.strength import Strength
from engine.core.ruling import Ruling
from engine.display.signals import Doubt, Signal
from engine.table import Table
from engine.table.pose import Pose
from engine.text import Length, Message, aloud, say


class Event(Value):
    """A subclass narrows `type` to one literal, and holds every fact needed to fold and to tell it."""

    type: str

    def apply(self, state: Any, /) -> Any:
        """The game's state after this fact. It checks no rule and rolls no die."""
        return state

    def tell(self) -> Message | None:
        """Its sentence in the log. Everyone reads the log, so it holds no secret."""
        return None

    def call(self) -> Message | None:
        """What an umpire would say of it aloud, if anything. It holds no secret."""
        return aloud(self.tell())

    def ruled(self) -> Ruling | None:
        return None

    def sets_turn(self) -> int | None:
        """The number of the turn from here on, so that the log can be filed without a replay."""
        return None

    def result_text(self) -> Message | None:
        """The result, if it ends the game."""
        return None

    def masked(self) -> "Event | None":
        """If it holds a seat's secret: the same event without it."""
        return None

    def shows(self) -> Signal | None:
        """What the ring shows for a moment."""
        ruling = self.ruled()
        return ruling.shows if ruling else None


class RuledEvent(Event):
    ruling: Ruling | None = None

    def ruled(self) -> Ruling | None:
        return self.ruling


class TableEvent(Event):
    """Folded into the board, and never passed to a game."""


class Opened(TableEvent):
    """The first event. It holds all that the game was set up with, so editing a file changes nothing."""

    type: Literal["opened"] = "opened"
    game: str
    table: Table
    poses: dict[str, Pose]
    terms: JsonValue

    def tell(self) -> Message:
        return say("table-log-opened")


class Accepted(TableEvent):
    """The game takes a piece to stand here."""

    type: Literal["accepted"] = "accepted"
    piece: str
    pose: Pose
    because: Literal["game", "hand", "camera"] = "game"

    def tell(self) -> Message | None:
        if self.because == "game":
            return None
        return say("table-log-accepted", piece=self.piece, because=self.because)


class Told(TableEvent):
    """A player says where a piece that is free to move now stands. The game has yet to accept it."""

    type: Literal["told"] = "told"
    piece: str
    pose: Pose

    def tell(self) -> Message:
        return say("table-log-accepted", piece=self.piece, because="hand")


class Lifted(TableEvent):
    """A piece leaves the mat. The game tells why."""

    type: Literal["lifted"] = "lifted"
    piece: str


class TerrainRemoved(TableEvent):
    """Goes with the `Lifted` of terrain that carries a marker."""

    type: Literal["terrain-removed"] = "terrain-removed"
    piece: str

    def tell(self) -> Message:
        return say("table-log-terrain-removed", piece=self.piece)


class ReturnAsked(TableEvent):
    """A piece is to go back to its accepted pose."""

    type: Literal["return-asked"] = "return-asked"
    piece: str

    def tell(self) -> Message:
        return say("table-log-return", piece=self.piece)


class Settled(TableEvent):
    """The players' word on a pair of pieces, standing as `poses` has them."""

    type: Literal["settled"] = "settled"
    firer: str
    target: str
    poses: tuple[Pose, Pose]
    field: Measured | Literal["range_mm", "question"]
    value: bool | float | str | None
    die: int | None = None
    question: str = ""
    """One of the game's own, which only the game reads. `answer` words the value."""
    answer: Message | None = None

    def tell(self) -> Message:
        firer, target = self.firer, self.target
        if isinstance(self.value, float):
            return say("table-log-tape", firer=firer, target=target, range=Length(mm=self.value))
        answer = self.answer or answer_text(self.field, self.value)
        if self.die is None:
            return say("table-log-overruled", firer=firer, target=target, answer=answer)
        return say("table-log-rolled", firer=firer, target=target, answer=answer, die=self.die)


class TableChanged(TableEvent):
    """Terrain was traced or a marker bound while the game was on."""

    type: Literal["table-changed"] = "table-changed"
    table: Table

    def tell(self) -> Message:
        return say("table-log-changed")


class Noted(TableEvent):
    type: Literal["noted"] = "noted"
    text: str

    def tell(self) -> Message:
        return say("table-log-note", text=self.text)


class Undone(TableEvent):
    type: Literal["undone"] = "undone"
    told: Message

    def tell(self) -> Message:
        return say("table-log-undone", step=self.told)


class UndoAgreed(TableEvent):
    """Who consented to an undo. Nobody asked when the table itself took back a secret or a reveal."""

    type: Literal["undo-agreed"] = "undo-agreed"
    asked_by: Message | None
    by: tuple[Message, ...]

    def tell(self) -> Message:
        if self.asked_by is None:
            return say("undo-log-decided", by=self.by)
        return say("undo-log-agreed", seat=self.asked_by, by=self.by)


class Chosen(TableEvent):
    """An answer that has led to nothing worth telling yet."""

    type: Literal["chosen"] = "chosen"
    text: Message

    def tell(self) -> Message:
        return self.text


class RolesGiven(TableEvent):
    """The box plays these from now on. With no strength, people do."""

    type: Literal["roles-given"] = "roles-given"
    roles: tuple[str, ...]
    labels: tuple[Message, ...]
    strength: Strength | None

    def tell(self) -> Message:
        if self.strength is None:
            return say("computer-log-taken-back", roles=self.labels)
        return say("computer-log-given", roles=self.labels, strength=self.strength)


class Explained(TableEvent):
    """Why the box has played a step as it has."""

    type: Literal["explained"] = "explained"
    role: Message
    why: Message

    def tell(self) -> Message:
        return say("computer-log-why", role=self.role, why=self.why)


class SecretsShown(TableEvent):
    """An undo has gone back to before secrets were revealed. Nobody can unsee them."""

    type: Literal["secrets-shown"] = "secrets-shown"

    def tell(self) -> Message:
        return say("table-log-secrets-shown")

    def shows(self) -> Signal:
        return Doubt()


class Paused(TableEvent):
    """The game was put aside for another, or for none."""

    type: Literal["paused"] = "paused"

    def tell(self) -> Message:
        return say("table-log-paused")


class MovesKept(TableEvent):
    """Where pieces stood, moved but not yet accepted, when the game was left. It changes no state."""

    type: Literal["moves-kept"] = "moves-kept"
    poses: dict[str, Pose]

    def tell(self) -> Message:
        return say("table-log-moves-kept", pieces=tuple(self.poses), count=len(self.poses))


class Resumed(TableEvent):
    type: Literal["resumed"] = "resumed"

    def tell(self) -> Message:
        return say("table-log-resumed")


class Unreadable(TableEvent):
    """Stands in the log for an entry that is damaged."""

    type: Literal["unreadable"] = "unreadable"

    def tell(self) -> Message:
        return say("table-log-unreadable")


def answer_text(field: str, value: bool | str | None) -> Message:
    """One value of a measured field in words, such as "medium range" or "no enfilade"."""
    word = "none" if value is None else str(value).lower()
    return say(f"table-answer-{field}", value=word)


TABLE_EVENTS = (
    Opened,
    Accepted,
    Told,
    Lifted,
    TerrainRemoved,
    ReturnAsked,
    Settled,
    TableChanged,
    Noted,
    Undone,
    UndoAgreed,
    Chosen,
    RolesGiven,
    Explained,
    SecretsShown,
    Paused,
    MovesKept,
    Resumed,
    Unreadable,
)
