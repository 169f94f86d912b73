"""A vessel's values as they stand now, and what a die must show (D1, D3, A3, X1)."""

from engine.games.dreadfleet.documents.abilities import Ability
from engine.games.dreadfleet.documents.effects import STATS, Stat
from engine.games.dreadfleet.facts import abilities_of, facts_of
from engine.games.dreadfleet.state import State
from engine.text import Message, say

FIRST_MATE = 6
"""D3."""
NEVER = 7
ROLLED: tuple[Stat, ...] = ("armour", "command")
"""Values to roll at or above, so that higher is worse."""
CAPPED: tuple[Stat, ...] = ("hull", "crew")
"""Values that no repair takes past the printed figure."""


def stats_of(state: State, name: str) -> tuple[Stat, ...]:
    lacks = ("handling", "command", "duel") if state.kind_of(name) == "escort" else ()
    return tuple(stat for stat in STATS if stat not in lacks)


def printed(state: State, name: str, stat: Stat) -> int:
    """As on the undamaged card. No Handling is 0."""
    vessel = state.terms.vessels[name]
    card = vessel.captain if stat in ("command", "duel") else vessel
    return state.vessels[name].printed.get(stat, getattr(card, stat, None) or 0)


def unbounded(state: State, name: str, stat: Stat) -> int:
    return _before_abilities(state, name, stat) + sum(by for _, by in standing_changes(state, name, stat))


def standing_changes(state: State, name: str, stat: Stat) -> list[tuple[Ability, int]]:
    """Their conditions see the values without them, so that none depends on itself."""
    vessel = state.terms.vessels[name]
    if not (vessel.abilities or vessel.captain.abilities):
        return []
    changes = ((one, one.change_to(stat)) for _, one in abilities_of(state, name, "always"))
    facts = facts_of(state, _before_abilities, name)
    return [(one, by) for one, by in changes if by and one.facts.holds(one.only_if, facts)]


def _before_abilities(state: State, name: str, stat: Stat) -> int:
    condition = state.vessels[name]
    amount = printed(state, name, stat) + sum(status.changes.get(stat, 0) for status in condition.statuses)
    if stat in ("command", "duel") and is_mortally_wounded(state, name):
        amount = FIRST_MATE if stat == "command" else state.rules.mortal_duel_dice
    elif stat in ("command", "duel"):
        amount += condition.wounds * state.rules.wound_penalty * (1 if stat == "command" else -1)
    return amount + condition.adjusted.get(stat, 0)


def value(state: State, name: str, stat: Stat) -> int:
    amount = unbounded(state, name, stat)
    if stat in ROLLED:
        return min(max(amount, 1), NEVER)
    return amount if stat == "aim" else max(amount, 0)


def is_mortally_wounded(state: State, name: str) -> bool:
    return state.vessels[name].wounds >= state.rules.mortal_wound


def is_wrecked(state: State, name: str) -> bool:
    crewless = state.rules.crewless_eliminated and value(state, name, "crew") == 0
    return crewless or value(state, name, "hull") == 0


def with_naturals(needs: int) -> int:
    """D1: a 1 always fails and a 6 always passes."""
    return min(max(needs, 2), 6)


def combat_needs(state: State, needs: int) -> int:
    return with_naturals(needs) if state.rules.naturals_in_combat else min(max(needs, 1), NEVER)


def save_needs(state: State, name: str, worse_by: int = 0) -> int:
    """B4. A piece printed with no armour has no roll in which a 6 could pass."""
    armour = min(value(state, name, "armour") + worse_by, NEVER)
    return NEVER if armour == printed(state, name, "armour") == NEVER else combat_needs(state, armour)


def stat_name(stat: str) -> Message:
    return say(f"dread-value-{stat}")
