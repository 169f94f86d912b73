"""The part of a game's state that the flow keeps."""

from typing import Self

from engine.base.value import Value
from engine.core.flow.step import AnyStep
from engine.core.throws import Source
from engine.core.view import Result


class FlowState(Value):
    agenda: tuple[AnyStep, ...]
    """What is still to do. The first step either runs by itself or asks."""
    dice: Source
    steps_taken: int = 0
    turn: int = 1
    turns_begun: int = 0
    """It names the box's dice, since set-up is in turn 1 too and players can renumber a turn."""
    phase: str = "setup"
    rolls: dict[str, int] = {}
    """How often each roll was made this turn, so that the box's next is a fresh one."""
    result: Result | None = None

    @property
    def box_rolls(self) -> bool:
        return self.dice == "box"

    def at_new_turn(self) -> Self:
        """Without whatever lasts only a turn."""
        return self

    def at_the_end(self) -> Self:
        """Without whatever was under way."""
        return self
