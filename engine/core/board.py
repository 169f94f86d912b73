"""Where the game has accepted each piece to be, and what the players have settled between pieces."""

from collections.abc import Mapping

from engine.base.value import Value
from engine.core.computer.strength import Strength
from engine.core.disputes.events import Declared
from engine.core.events import (
    Accepted,
    Lifted,
    ReturnAsked,
    RolesGiven,
    Settled,
    TableChanged,
    TableEvent,
    Told,
)
from engine.table import Table
from engine.table.pose import Pose

UNMOVED = (2.0, 0.8)
"""Millimetres and degrees: more than the camera's noise, less than the smallest nudge that matters."""
_STILL_TOUCHING = (8.0, 10.0)
"""Ships in a heap get jostled without parting."""


class Board(Value):
    table: Table
    poses: dict[str, Pose]
    """The pieces on the mat."""
    told: dict[str, Pose] = {}
    settled: tuple[Settled, ...] = ()
    declared: tuple[Declared, ...] = ()
    """The last ruling on each pair, in the last turn that had any, until either piece moves."""
    unused: tuple[str, ...] = ()
    """Terrain that carries a marker, and that the players have said is not on the mat."""
    computer: dict[str, Strength] = {}
    """The seats and other roles that the box plays."""

    def fold(self, event: TableEvent) -> "Board":
        match event:
            case Accepted(piece=piece, pose=pose):
                poses = {**self.poses, piece: pose}
                settled = tuple(s for s in self.settled if piece not in _pair(s) or holds(s, poses, piece))
                declared = tuple(d for d in self.declared if piece not in (d.piece, d.other))
                told = _without(self.told, piece)
                return self.but(poses=poses, told=told, settled=settled, declared=declared)
            case Lifted(piece=piece):
                settled = tuple(s for s in self.settled if piece not in _pair(s))
                told = _without(self.told, piece)
                unused = tuple(n for n in self.table.terrain_pieces if n == piece or n in self.unused)
                return self.but(poses=_without(self.poses, piece), told=told, settled=settled, unused=unused)
            case Told(piece=piece, pose=pose):
                return self.but(told={**self.told, piece: pose})
            case ReturnAsked(piece=piece):
                return self.but(told=_without(self.told, piece))
            case Settled():
                about = (_pair(event), event.field, event.question)
                kept = (s for s in self.settled if (_pair(s), s.field, s.question) != about)
                return self.but(settled=(*kept, event))
            case Declared(piece=piece, other=str(other), turn=turn):
                others = (d for d in self.declared if d.turn == turn and (d.piece, d.other) != (piece, other))
                return self.but(declared=(*others, event))
            case RolesGiven(roles=roles, strength=strength):
                kept_on = {name: one for name, one in self.computer.items() if name not in roles}
                return self.but(computer=kept_on | dict.fromkeys(roles, strength) if strength else kept_on)
            case TableChanged(table=table):
                poses = {name: pose for name, pose in self.poses.items() if table.piece(name)}
                return self.but(table=table, poses=poses)
        return self


def holds(settled: Settled, poses: Mapping[str, Pose], only: str | None = None) -> bool:
    """Whether the pair, or `only` one of it, still stands as it did when the players spoke."""
    slack = _STILL_TOUCHING if settled.field == "contact" and settled.value else UNMOVED
    return all(
        name in poses and poses[name].is_near(then, *slack)
        for name, then in zip(_pair(settled), settled.poses, strict=True)
        if only in (None, name)
    )


def _pair(settled: Settled) -> tuple[str, str]:
    return (settled.firer, settled.target)


def _without(poses: dict[str, Pose], piece: str) -> dict[str, Pose]:
    return {name: pose for name, pose in poses.items() if name != piece}
