"""The victory conditions and the turn count (T7)."""

from shapely import Polygon

from engine.core.sides import SIDES, Side, named
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.core.view import Result
from engine.games.dreadfleet.documents.scenarios import Goal, Tally
from engine.games.dreadfleet.state import State
from engine.text import Message, say


def is_last_turn(state: State) -> bool:
    return state.last_turn is not None and state.turn >= state.last_turn


def is_swept(state: State, side: Side) -> bool:
    """Whether it has no ship left. A side that never had one fights on with what it has."""
    return not (state.ships(side) if side in state.terms.flagships else state.fleet(side))


def tally(state: State, side: Side, of: Tally, flagship_only: bool = False) -> int:
    if of == "damage":
        return state.damage_dealt[side]
    if of == "treasure":
        return sum(len(state.vessels[name].treasure) for name in _counted(state, side, flagship_only, "any"))
    enemies = _counted(state, opponent(side), flagship_only, "ship")
    return sum(state.vessels[name].where == "sunk" for name in enemies)


def progress(state: State, situation: Situation, side: Side, goal: Goal) -> int:
    if goal.win_by in ("sinking", "damage", "treasure"):
        return tally(state, side, goal.win_by, goal.flagship_only)
    ships = [name for name in _counted(state, side, goal.flagship_only, "ship") if state.is_afloat(name)]
    if goal.zone_mm is None:
        return len(ships)
    return sum(Polygon(goal.zone_mm).intersects(situation.accepted_scene.base(name)) for name in ships)


def goals_of(state: State, side: Side) -> list[Goal]:
    return [goal for goal in state.terms.scenario.goals if goal.side in (None, side)]


def outcome(state: State, situation: Situation) -> Result | None:
    """At the end of a turn."""
    claims = {side: claim for side in SIDES if (claim := _claim(state, situation, side))}
    if len(claims) == 1:
        return victory(*claims.popitem())
    if not claims and not is_last_turn(state):
        return None
    for measure in state.terms.scenario.tie_break:
        red, blue = (tally(state, side, measure) for side in SIDES)
        if red != blue:
            return victory("red" if red > blue else "blue", f"more-{measure}")
    return victory(None, "even")


def victory(winner: Side | None, how: str) -> Result:
    if winner is None:
        return Result(winners=(), text=say("dread-draw"))
    return Result(winners=(winner,), text=say("dread-victory", side=named(winner), how=how))


def goal_text(goal: Goal) -> Message:
    win_by = f"{goal.win_by}-flagship" if goal.flagship_only and goal.win_by != "damage" else goal.win_by
    return say("dread-goal", win_by=win_by)


def _claim(state: State, situation: Situation, side: Side) -> str | None:
    for goal in goals_of(state, side):
        is_due = goal.win_by != "surviving" or is_last_turn(state)
        if is_due and progress(state, situation, side, goal) >= goal.amount:
            return goal.win_by
    return "swept" if is_swept(state, opponent(side)) else None


def _counted(state: State, side: Side, flagship_only: bool, kind: str) -> list[str]:
    own = (name for name, owner in state.terms.sides.items() if owner == side)
    flagship = state.terms.flagships.get(side)
    return [
        name
        for name in own
        if kind in ("any", state.kind_of(name)) and (name == flagship or not flagship_only)
    ]
