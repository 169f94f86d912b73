"""Finds six-sided dice in a picture taken from above, and reads them."""

from vision.dice.level import Lens
from vision.dice.reader import LEAST_DIE_PX, read_dice
from vision.dice.seen import Colour, Doubt, SeenDie
from vision.dice.taught import TaughtDice
from vision.dice.teaching import teach_dice

__all__ = ["LEAST_DIE_PX", "Colour", "Doubt", "Lens", "SeenDie", "TaughtDice", "read_dice", "teach_dice"]
