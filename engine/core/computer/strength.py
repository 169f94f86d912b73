"""How well the box plays."""

from typing import Literal, get_args

Strength = Literal["easy", "fair", "hard"]
STRENGTHS: tuple[Strength, ...] = get_args(Strength)
