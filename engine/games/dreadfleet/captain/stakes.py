"""What things are worth to a side in this scenario. The unit is about one Damage card on a sound ship."""

import math
from functools import cached_property, lru_cache

from shapely import Polygon

from engine.base.units import PACE_MM
from engine.core.odds import margin_odds, passing
from engine.core.sides import SIDES, Side
from engine.games.dreadfleet.boarding import BOARDING_NEEDS, Fight, can_lock, dice_of
from engine.games.dreadfleet.documents.scenarios import Goal, Tally
from engine.games.dreadfleet.gunnery import TO_HIT
from engine.games.dreadfleet.state import State, Status
from engine.games.dreadfleet.values import save_needs, value
from engine.games.dreadfleet.victory import goals_of

A_TURNS_RUN = 14.0
"""To a ship that wins by reaching a place."""
_A_SHIP, _A_GUN, _A_GOAL = 2.5, 0.7, 18.0
_A_CARD, _A_COUNTED_CARD = 0.25, 0.75
_A_TOKEN = 3.0
_A_DUEL_DIE = 0.1
_ROUNDS_LOCKED = 2.5
_SOUND_LIFE = 8.0
_ENDLESS = 6
"""The turns that are thought to be left in a game with no limit."""


class Stakes:
    def __init__(self, state: State, side: Side, minds_damage: bool = True) -> None:
        self._state, self.side, self._minds_damage = state, side, minds_damage
        self._worths: dict[str, float] = {}
        self.turns_left = _ENDLESS if state.last_turn is None else max(state.last_turn - state.turn, 0)
        """After this one."""

    def life(self, name: str) -> float:
        """The Damage cards that it can expect to take to sink."""
        state, rules = self._state, self._state.rules
        hull, crew, speed = self._shares
        scale = 1 / (hull + crew + speed or 1) if state.kind_of(name) == "escort" else 1
        hulls = math.ceil(value(state, name, "hull") / max(rules.hull_loss, 1))
        crews = math.ceil(value(state, name, "crew") / max(rules.crew_loss, 1))
        return max(_life(hulls, max(crews, 1), hull * scale, crew * scale * rules.crewless_eliminated), 1.0)

    def worth(self, name: str) -> float:
        """Of one Damage card on it."""
        if name not in self._worths:
            state = self._state
            life = self.life(name)
            life = life if self._minds_damage or state.kind_of(name) != "ship" else _SOUND_LIFE
            card = _A_COUNTED_CARD if self._is_a_goal("damage") else _A_CARD
            self._worths[name] = card + self._prize(name) / (life + 1)
        return self._worths[name]

    @cached_property
    def token(self) -> float:
        counts = self._is_a_goal("treasure") or "treasure" in self._state.terms.scenario.tie_break
        return _A_TOKEN * counts

    def haven(self, name: str) -> Polygon | None:
        """The place that its side wins by bringing it to."""
        side = self._state.side_of(name)
        zones = (goal.zone_mm for goal in self._goals_about(name, side) if goal.zone_mm)
        return next(map(Polygon, zones), None)

    def boarding(self, fight: Fight) -> float:
        """One round of it, to the attackers."""
        state = self._state
        own, theirs = (sum(map(self.worth, party)) for party in fight.parties)
        dealt, taken = _cards_in_a_fight(*(dice_of(state, party, "crew") for party in fight.parties))
        if state.side_of(fight.attackers[0]) is None:  # Whoever moves a monster does not mind its wounds.
            return dealt * theirs
        swords = [dice_of(state, party, "duel") for party in fight.parties]
        duel = _A_DUEL_DIE * (swords[0] - swords[1]) if fight.has_duel(state) else 0.0
        return dealt * theirs - taken * own + duel

    def closing(self, name: str, fight: Fight) -> float:
        """To a piece that runs into an enemy: its rams, the fight, and any race that the lock holds up."""
        state, foe = self._state, fight.defenders[0]
        worth = self.boarding(fight)
        if can_lock(state, name, foe):
            worth *= _ROUNDS_LOCKED if self.turns_left else 1
            held = bool(self.haven(foe)) / (1 + len(state.locked_with(foe))) ** 2
            worth += A_TURNS_RUN * (held - 2 * bool(self.haven(name)))
        for ram in (weapon for weapon in state.terms.vessels[name].weapons if weapon.kind == "ram"):
            unsaved = passing(ram.needs or TO_HIT["short"]) * (
                1 - passing(save_needs(state, foe, ram.pierces))
            )
            worth += self.worth(foe) * ram.dice * float(unsaved)
        return worth

    def repair(self, name: str, status: Status) -> float:
        """Of being rid of it."""
        state, turns, changes = self._state, min(self.turns_left, 3) + 1, status.changes
        hull, crew, _ = self._shares
        weaker = "hull" if value(state, name, "hull") * crew <= value(state, name, "crew") * hull else "crew"
        pace = A_TURNS_RUN / max(value(state, name, "speed"), 4) if self.haven(name) else 0.06
        cards = sum(-changes.get(stat, 0) * (1.2 if stat == weaker else 0.5) for stat in ("hull", "crew"))
        cards += status.damage_each_turn * min(self.turns_left, 1 if status.ends_on else 3)
        guns = len(status.guns_out) - changes.get("broadside", 0) - 1.5 * changes.get("aim", 0)
        others = sum(changes.get(stat, 0) for stat in ("handling", "armour", "command"))
        return cards * self.worth(name) + turns * (0.3 * guns + 0.1 * others - pace * changes.get("speed", 0))

    def speed_mm(self, name: str) -> float:
        return max(value(self._state, name, "speed"), 1) * PACE_MM

    def _prize(self, name: str) -> float:
        """For sinking it."""
        state, side = self._state, self._state.side_of(name)
        if side is None:
            return 0.0
        prize = _A_GUN * value(state, name, "broadside") + self.token * len(state.vessels[name].treasure)
        if state.kind_of(name) != "ship":
            return prize
        hunters = next(other for other in SIDES if other != side)
        goals = [goal for goal in self._goals_about(name, hunters, side) if goal.win_by == "sinking"]
        goals += [goal for goal in self._goals_about(name, side) if goal.win_by == "reaching"]
        shares = (1 if goal.flagship_only else 0.3 / goal.amount for goal in goals)
        return prize + _A_SHIP + _A_GOAL * max(shares, default=0)

    def _goals_about(self, name: str, side: Side | None, owner: Side | None = None) -> list[Goal]:
        """Those of a side's goals that count this ship."""
        state = self._state
        if side is None or state.kind_of(name) != "ship":
            return []
        is_flagship = state.terms.flagships.get(owner or side) == name
        return [goal for goal in goals_of(state, side) if is_flagship or not goal.flagship_only]

    def _is_a_goal(self, tally: Tally) -> bool:
        return any(goal.win_by == tally for goal in self._state.terms.scenario.goals)

    @cached_property
    def _shares(self) -> tuple[float, float, float]:
        """Of Hull, Crew and Speed cards in the printed deck. One whose kind is not yet known may be any."""
        cards = self._state.terms.damage
        total = sum(card.copies for card in cards) or 1
        unknown = sum(card.copies for card in cards if card.kind is None) / 4
        hull, crew, speed = (
            (unknown + sum(card.copies for card in cards if card.kind == kind)) / total
            for kind in ("hull", "crew", "speed")
        )
        return max(hull, 0.05), crew, speed


@lru_cache(maxsize=4096)
def _life(hulls: int, crews: int, hull: float, crew: float) -> float:
    if hulls <= 0 or crews <= 0:
        return 0.0
    after = hull * _life(hulls - 1, crews, hull, crew) + crew * _life(hulls, crews - 1, hull, crew)
    return (1 + after) / (hull + crew)


@lru_cache(maxsize=256)
def _cards_in_a_fight(attack: int, defence: int) -> tuple[float, float]:
    """Those dealt and those taken. A tie is a card for each."""
    odds = [(margin, float(chance)) for margin, chance in margin_odds(attack, defence, BOARDING_NEEDS)]
    dealt, taken = (sum(p * max(way * n, 1) for n, p in odds if way * n >= 0) for way in (1, -1))
    return dealt, taken
