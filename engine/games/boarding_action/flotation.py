"""What keeps the ships afloat (S10), and what holes them (S11)."""

import math
from collections.abc import Sequence

from engine.core.ruling import Reason
from engine.games.boarding_action.documents import WOUNDS, Weapon
from engine.games.boarding_action.options import Terms
from engine.text import say

_PER_THOUSAND = 15
_HULL_BREAKING_STRENGTH = 10


def full_flotation(terms: Terms) -> int:
    options = terms.options
    sizes = [options.agreed_points or army.points for army in terms.armies.values()]
    points = {"larger_army": max(sizes), "smaller_army": min(sizes), "both_armies": sum(sizes)}
    return _PER_THOUSAND * math.ceil(points[options.house_rules.flotation_from] / 1000)


def threatens_hull(weapon: Weapon) -> bool:
    return weapon.flaming or weapon.strength >= _HULL_BREAKING_STRENGTH


def telling_roll(weapon: Weapon) -> str:
    return "hit" if weapon.aim == "ballistic_skill" else "wound"


def hull_hits(weapon: Weapon, faces: Sequence[int]) -> int:
    """Among the dice to hit, or those to wound if it needs no roll to hit."""
    return faces.count(1 if telling_roll(weapon) == "hit" else 6) if threatens_hull(weapon) else 0


def wound_dice(weapon: Weapon, hits: int) -> int:
    """How many D6 its multiple wounds call for."""
    parts = _parts(weapon)
    return hits * int(parts["dice"] or 1) if parts["sides"] else 0


def points_lost(weapon: Weapon, hits: int, faces: Sequence[int]) -> int:
    """A D3 is a D6 halved, rounding up."""
    parts = _parts(weapon)
    rolled = sum(math.ceil(face * int(parts["sides"]) / 6) for face in faces)
    return rolled + hits * int(parts["fixed"] or parts["plus"] or 0)


def threat_reasons(weapon: Weapon) -> list[Reason]:
    if not threatens_hull(weapon):
        return []
    return [Reason(rule="S11", text=say("boarding-threat", roll=telling_roll(weapon), wounds=weapon.wounds))]


def _parts(weapon: Weapon) -> dict[str, str]:
    parts = WOUNDS.fullmatch(weapon.wounds)
    assert parts is not None
    return parts.groupdict("")
