"""The score (S14) and the result (S15)."""

from engine.core.sides import SIDES, Side, named, other
from engine.core.view import Result
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.state import Battle
from engine.text import say

_CHARACTER_POINTS = 2


def worth(battle: Battle, unit: Unit) -> int:
    """To the side that destroys it."""
    if unit.role == "troops":
        return 1
    return _CHARACTER_POINTS + battle.house_rules.characters_count_as_units


def losses(battle: Battle, side: Side) -> list[Unit]:
    return [unit for unit in battle.army(side) if battle.fate(unit.name) == "destroyed"]


def standards_lost(battle: Battle, side: Side) -> list[Unit]:
    return [unit for unit in battle.army(side) if unit.name in battle.captured]


def score(battle: Battle, side: Side) -> int:
    destroyed = sum(worth(battle, unit) for unit in losses(battle, other(side)))
    return destroyed + len(standards_lost(battle, other(side))) + battle.extra_points.get(side, 0)


def outcome(battle: Battle) -> Result:
    if battle.conceded:
        winner = other(battle.conceded)
        return Result(
            winners=(winner,),
            text=say("boarding-conceded", winner=named(winner), loser=named(battle.conceded)),
        )
    points = {side: score(battle, side) for side in SIDES}
    leader = max(SIDES, key=points.__getitem__)
    most, least = points[leader], points[other(leader)]
    if most > least:
        return Result(
            winners=(leader,), text=say("boarding-won", winner=named(leader), most=most, least=least)
        )
    leaderless = [side for side in SIDES if any(unit.role == "general" for unit in losses(battle, side))]
    if len(leaderless) == 1:
        winner = other(leaderless[0])
        text = say("boarding-won-on-general", winner=named(winner), loser=named(leaderless[0]), points=most)
        return Result(winners=(winner,), text=text)
    return Result(winners=(), text=say("boarding-drawn", points=most))
