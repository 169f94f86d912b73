"""What each strength thinks of, and for how many steps."""

from typing import NamedTuple

from engine.core.computer.strength import Strength


class Skill(NamedTuple):
    courses: int
    """How many it weighs for a move."""
    replies: int
    """How many of each enemy's moves it tries against each of those."""
    looks_ahead: int
    """From how many of the best it tries its own next move."""
    orders: frozenset[str]
    """The kinds that it thinks of giving."""
    picks_its_moment: bool
    """Whether it chooses which piece goes first, and finishes off a weak ship before a sound one."""


_PLAIN_ORDERS = frozenset({"full_speed", "repair", "launch", "extra_turn"})
SKILLS: dict[Strength, Skill] = {
    "easy": Skill(courses=24, replies=0, looks_ahead=8, orders=frozenset(), picks_its_moment=False),
    "fair": Skill(courses=80, replies=1, looks_ahead=12, orders=_PLAIN_ORDERS, picks_its_moment=False),
    "hard": Skill(
        courses=320,
        replies=24,
        looks_ahead=32,
        orders=_PLAIN_ORDERS | {"extra_shot", "other"},
        picks_its_moment=True,
    ),
}
