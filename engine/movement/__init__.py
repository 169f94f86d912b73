"""Judges a move from where a piece stood and where it stands."""

from engine.movement.allowance import Allowance, Fault, MoveVerdict

__all__ = ["Allowance", "Fault", "MoveVerdict"]
