"""What players can ask for in a race."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.commands import Command
from engine.core.throws import Faces
from engine.games.mississippi_queen.documents import Way
from engine.games.mississippi_queen.hexes import Direction
from engine.table.pose import Pose

Dial = Literal["speed", "coal", "passengers"]
_Coordinate = Annotated[int, Field(ge=-1000, le=1000)]
_Hex = tuple[_Coordinate, _Coordinate]


class CastOff(Command):
    type: Literal["cast-off"] = "cast-off"


class Steam(Command):
    """A whole move. The course has one direction for each point of speed."""

    type: Literal["steam"] = "steam"
    course: tuple[Direction, ...] = Field(min_length=1, max_length=6)
    heading: Direction


class MakeFor(Command):
    """Name where a move ends. The cheapest way there is played, unless it leaves a push to be chosen."""

    type: Literal["make-for"] = "make-for"
    hex: _Hex
    heading: Direction


class SetSpeed(Command):
    type: Literal["set-speed"] = "set-speed"
    speed: int = Field(ge=1, le=6)


class Steer(Command):
    """Spend one point of movement."""

    type: Literal["steer"] = "steer"
    direction: Direction


class AllowMove(Command):
    """Overrule the referee: the move ends here, and costs nothing."""

    type: Literal["allow-move"] = "allow-move"
    hex: _Hex
    heading: Direction


class RunAground(Command):
    type: Literal["run-aground"] = "run-aground"


class Face(Command):
    type: Literal["face"] = "face"
    heading: Direction


class Lay(Command):
    """Add a tile or the landing. The box draws or rolls for whatever is left out."""

    type: Literal["lay"] = "lay"
    tile: str | None = None
    way: Way | None = None
    faces: Faces | None = None
    """The direction die as a D6, in place of `way`."""


class Retire(Command):
    """Only its own player retires a boat, but anyone may report that it has run aground."""

    any_time = True
    type: Literal["retire"] = "retire"
    boat: str
    why: Literal["retired", "aground"] = "retired"


class SetDial(Command):
    any_time = True
    type: Literal["set-dial"] = "set-dial"
    boat: str
    dial: Dial
    value: int


class SetWaiting(Command):
    any_time = True
    type: Literal["set-waiting"] = "set-waiting"
    tile: str
    passengers: int = Field(ge=0, le=2)


class Relocate(Command):
    """Put a boat on any free water, and back in the race if it was out."""

    any_time = True
    type: Literal["relocate"] = "relocate"
    boat: str
    pose: Pose
