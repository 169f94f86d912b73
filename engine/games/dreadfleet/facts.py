"""The values of the facts that conditions name."""

import math
from collections.abc import Callable, Iterator, Mapping

from engine.core.facts import Facts, FactValue
from engine.games.dreadfleet.documents.abilities import Ability, Trigger
from engine.games.dreadfleet.documents.conditions import TARGET
from engine.games.dreadfleet.documents.effects import STATS, Stat
from engine.games.dreadfleet.state import State

ValueOf = Callable[[State, str, Stat], int]


def facts_of(
    state: State, value: ValueOf, piece: str, other: str | None = None, more: Mapping[str, FactValue] = {}
) -> Facts:
    def fact(name: str) -> FactValue:
        if name in more:
            return more[name]
        about = other if name.startswith(TARGET) else piece
        name = name.removeprefix(TARGET)
        if about is None:
            return None
        if stat := next((stat for stat in STATS if stat == name), None):
            return value(state, about, stat)
        vessel, condition = state.terms.vessels[about], state.vessels[about]
        facts: dict[str, FactValue] = {
            "wounds": condition.wounds,
            "damage cards": damage_cards(state, about),
            "treasure": len(condition.treasure),
            "sails": vessel.is_sailing_ship,
            "flies": vessel.flies,
            "flagship": about in state.terms.flagships.values(),
            "anchored": condition.anchored,
            "aground": condition.aground,
            "locked": bool(state.locked_with(about)),
            "burning": condition.on_fire,
            "loaded": not condition.has_fired,
            "name": about,
            "kind": vessel.kind,
            "turn": state.turn,
            "wind strength": state.strength,
        }
        return facts[name]

    return fact


def damage_cards(state: State, piece: str) -> int:
    """In Light mode, what players have marked on its card stands for the cards on the table."""
    condition, rules = state.vessels[piece], state.rules
    losses: dict[Stat, int] = {"hull": rules.hull_loss, "crew": rules.crew_loss, "speed": rules.speed_loss}
    marked = (max(-condition.adjusted.get(stat, 0), 0) / loss for stat, loss in losses.items() if loss)
    held = sum(status.kind not in ("status", "passing") for status in condition.statuses)
    return held + (sum(map(math.ceil, marked)) if state.mode == "light" else 0)


def abilities_of(state: State, piece: str, when: Trigger | None = None) -> Iterator[tuple[int, Ability]]:
    """Each with its place among the ship's and then the captain's. A captain's fall with the captain."""
    vessel = state.terms.vessels[piece]
    has_captain = vessel.kind != "escort" and state.vessels[piece].wounds < state.rules.mortal_wound
    abilities = (*vessel.abilities, *(vessel.captain.abilities if has_captain else ()))
    return ((number, one) for number, one in enumerate(abilities) if when in (None, one.when))


def is_available(state: State, value: ValueOf, piece: str, number: int, other: str | None = None) -> bool:
    """Whether the ship still has the ability, has not used it up, and meets its condition."""
    if (ability := dict(abilities_of(state, piece)).get(number)) is None:
        return False
    last = state.vessels[piece].abilities_used.get(number)
    is_spent = last is not None and (
        ability.once == "game" or (ability.once == "turn" and last == state.turns_begun)
    )
    return not is_spent and ability.facts.holds(ability.only_if, facts_of(state, value, piece, other))
