"""The demo's stand-in for a player's hand: a move that the box's own captain would make."""

from collections.abc import Iterable

from engine.core.sides import Side
from engine.core.situation import Situation
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.helm import helm_of
from engine.games.dreadfleet.captain.skill import SKILLS
from engine.games.dreadfleet.state import State
from engine.table.pose import Pose


def suggested_move(state: State, situation: Situation, seat: Side, pieces: Iterable[str]) -> dict[str, Pose]:
    """For the first piece that has sea room. Whoever asks wants to see it move, so it does not stay put."""
    field, cornered = Field(state, situation, seat, SKILLS["fair"]), []
    for helm in (helm_of(field, name) for name in pieces):
        if helm.allowance.most_mm and helm.active.sailed_mm is None:
            if plan := helm.plan(may_stay=False):
                return {helm.name: plan.course.pose}
            cornered.append(helm)
    return {helm.name: helm.last_resort().course.pose for helm in cornered[:1]}
