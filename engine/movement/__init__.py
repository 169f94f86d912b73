"""Judges a move from where a piece stood and where it stands."""

from engine.movement.allowance import Allowance, Fault, MoveVerdict
from engine.movement.judge import Budget, judge_move
from engine.movement.propose import drift, propose_move
from engine.movement.reach import reachable_area

__all__ = [
    "Allowance",
    "Budget",
    "Fault",
    "MoveVerdict",
    "drift",
    "judge_move",
    "propose_move",
    "reachable_area",
]
