"""What Dreadfleet's steps share: they lapse in Light mode, or with their piece."""

from typing import ClassVar

from engine.core.flow import rolls, step
from engine.core.throws import Throw
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.values import value, with_naturals
from engine.text import Message


class Step(step.Step):
    full_only: ClassVar[bool] = False

    def has_lapsed(self, state: State) -> bool:
        return self.full_only and state.mode == "light"


class PieceStep(Step):
    piece: str

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not state.is_afloat(self.piece)


class Roll(rolls.Roll, Step):
    full_only = True


class CommandTest(Roll, PieceStep):
    """D1 and D3."""

    def command_throw(self, state: State, purpose: Message, penalty: int = 0) -> Throw:
        needs = with_naturals(value(state, self.piece, "command") + penalty)
        return Throw(state.seat_for(self.piece), purpose, self.piece, needs=needs)
