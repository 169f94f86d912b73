"""What a card brings to the table as a whole: a monster, or fog."""

from collections.abc import Iterable, Mapping
from typing import Literal

from engine.base.units import PACE_MM
from engine.core.events import Accepted
from engine.core.flow.step import Plan
from engine.core.placing import open_water, put_on_mat
from engine.core.prompts import Prompt
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.games.dreadfleet.commands import Proceed
from engine.games.dreadfleet.documents.effects import LimitSight
from engine.games.dreadfleet.offers import proceed
from engine.games.dreadfleet.ship_events import Entered, StatusAdded
from engine.games.dreadfleet.state import Play, State, Status
from engine.games.dreadfleet.steps.step import Step
from engine.table.pose import Pose
from engine.text import Message, say


class Appear(Step):
    """A piece comes on to the mat, wherever players put it."""

    rule, takes = "T4", (Proceed,)
    kind: Literal["appear"] = "appear"
    piece: str
    seat: Side | None

    def has_lapsed(self, state: State) -> bool:
        return state.is_afloat(self.piece)

    def movable(self, state: State) -> Iterable[str]:
        return (self.piece,)

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return {self.piece: open_water(situation.accepted_scene, self.piece)}

    def ask(self, state: State, situation: Situation) -> Prompt:
        label = say(
            "dread-placed" if put_on_mat(situation, [self.piece]) else "dread-place-for-us", piece=self.piece
        )
        return self.prompt(
            self.seat, say("dread-ask-appear", piece=self.piece), proceed(label), piece=self.piece
        )

    def answer(self, draft: Play, command: Proceed) -> Plan:
        placed = put_on_mat(draft.situation, [self.piece]) or self.proposals(draft.state, draft.situation)
        pose = placed[self.piece]
        draft.emit(Entered(piece=self.piece, how="appeared"), Accepted(piece=self.piece, pose=pose))
        return ()


def limit_sight(draft: Play, title: Message, effect: LimitSight, owner: Side) -> None:
    state = draft.state
    fog = Status(
        id=state.statuses_made, title=title, kind="passing", owner=owner, sight_mm=effect.paces * PACE_MM
    )
    draft.emit(
        StatusAdded(piece=None, status=fog.but(last_turn=effect.turns and state.turn + effect.turns - 1))
    )
