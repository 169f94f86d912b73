"""What follows when a piece leaves the mat (V5, V8, X1, X2)."""

from typing import Literal

from engine.core.events import Accepted, Lifted
from engine.games.dreadfleet.ship_events import Left, TreasureMoved
from engine.games.dreadfleet.state import Play
from engine.games.dreadfleet.values import is_wrecked
from engine.table.pose import Pose

_TOKEN_SPACING_MM = 12.0


def lose(draft: Play, name: str, where: Literal["sunk", "fled"]) -> None:
    """Escorts aboard share their ship's fate. One that flees takes its treasure with it."""
    escorts = draft.state.escorts_aboard(name)
    draft.emit(Left(piece=name, where=where), *(Left(piece=escort, where=where) for escort in escorts))
    if where == "sunk":
        for token in draft.state.vessels[name].treasure:
            drop(draft, name, token)
    draft.emit(Lifted(piece=name))


def drop(draft: Play, carrier: str, token: str) -> None:
    """Several tokens lie overlapping along the keel, so that each can be told from the others."""
    left = len(draft.state.vessels[carrier].treasure) - 1
    x_mm, y_mm = draft.situation.poses[carrier].to_mat((left + 1) // 2 * (-1) ** left * _TOKEN_SPACING_MM)
    pose = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=0.0)
    draft.emit(TreasureMoved(token=token, piece=None), Accepted(piece=token, pose=pose))


def dock(draft: Play, escort: str, host: str) -> None:
    carried = draft.state.vessels[escort].treasure
    draft.emit(Left(piece=escort, where="docked", host=host), Lifted(piece=escort))
    draft.emit(*(TreasureMoved(token=token, piece=host) for token in carried))


def eliminate_the_wrecked(draft: Play) -> None:
    for name in draft.state.afloat():
        condition = draft.state.vessels[name]
        if (condition.statuses or condition.adjusted or condition.printed) and is_wrecked(draft.state, name):
            lose(draft, name, "sunk")
