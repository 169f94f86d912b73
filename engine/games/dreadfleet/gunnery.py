"""Whether a broadside can be fired, with how many dice and for what number (B1 to B4)."""

import math
from dataclasses import dataclass
from functools import cached_property

from engine.core.close_calls import first_doubt, rival_answers
from engine.core.commands import Measured
from engine.core.disputes.lines import deciding_lines
from engine.core.facts import FactValue
from engine.core.odds import unsaved_odds
from engine.core.plain_rulings import doubts, sight_text
from engine.core.ruling import Chance, Reason, Ruling
from engine.core.situation import Situation
from engine.display.signals import Doubt, Shot
from engine.games.dreadfleet.documents.abilities import Ability, Weapon
from engine.games.dreadfleet.documents.effects import Stat
from engine.games.dreadfleet.facts import abilities_of, facts_of
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.values import (
    NEVER,
    combat_needs,
    printed,
    save_needs,
    stat_name,
    unbounded,
    value,
)
from engine.measuring import Measurement
from engine.measuring.doubt import WIDER
from engine.text import Length, Message, say

TO_HIT = {"short": 4, "medium": 5, "long": 6}
_SIDE_ARCS = ("port", "starboard")


@dataclass(frozen=True)
class Aim:
    """One piece's broadside at another. A doubt is read in the firer's favour until players settle it."""

    state: State
    situation: Situation
    firer: str
    target: str
    number: int | None = None
    """Of another weapon, in place of the broadside."""

    @property
    def weapon(self) -> Weapon | None:
        return None if self.number is None else self.state.terms.vessels[self.firer].weapons[self.number]

    @cached_property
    def measured(self) -> Measurement:
        return self.situation.measure(self.firer, self.target)

    @cached_property
    def band(self) -> str:
        return next((str(band) for band in self._could_be("band") if band in self._bands), "out")

    @cached_property
    def sight(self) -> str:
        if self._is_ram:
            return "clear"
        return next((str(sight) for sight in self._could_be("sight") if sight != "blocked"), "blocked")

    @cached_property
    def arc(self) -> str | None:
        arcs = self._could_be("arc")
        return next((str(arc) for arc in arcs if arc in self._arcs), str(arcs[0]) if arcs[0] else None)

    @cached_property
    def refusal(self) -> Reason | None:
        """B1."""
        if self.band == "out":
            return Reason(rule="M1", text=say("dread-shot-out-of-range"))
        if self._beyond_sight_mm > self._margin_mm:
            return Reason(rule="B1", text=say("dread-shot-unseen", limit=Length(mm=self._sight_limit_mm)))
        if self.arc in self._guns_out:
            return Reason(rule="B1", text=say("dread-shot-guns-out", arc=self.arc or ""))
        if self.arc and self.arc not in self._arcs and self.weapon:
            return Reason(rule="B1", text=say("dread-shot-off-arc", weapon=self.weapon.title))
        if self.arc and self.arc not in self._arcs:
            return Reason(rule="B1", text=say("dread-shot-not-abeam", arc=self.arc))
        if self.sight == "blocked":
            return Reason(rule="M5", text=say("dread-shot-blocked"))
        return None if self.dice else Reason(rule="B2", text=say("dread-shot-no-dice"))

    @cached_property
    def doubt(self) -> Measured | None:
        """The first close call that could change the shot."""
        fields: list[Measured] = ["band", "arc", "sight", "enfilade"]
        if set(self._could_be("arc")) <= set(self._arcs):
            fields.remove("arc")
        if all(self._could_be("enfilade")):
            fields.remove("enfilade")
        return (
            None
            if self.refusal
            else first_doubt(self.measured, [f for f in fields if f == "arc" or not self._is_ram])
        )

    @property
    def at_limit_of_sight(self) -> bool:
        return not self.refusal and abs(self._beyond_sight_mm) < self._margin_mm

    @cached_property
    def dice(self) -> int:
        """B2 and D2."""
        guns = math.ceil(self._guns / 2) if self.sight == "masked" else self._guns
        return max(guns + self._more_dice + self._by_abilities("broadside"), 0)

    @cached_property
    def needs(self) -> int:
        """B3."""
        bonus = self._is_first + self._rakes + self._aim + self._by_abilities("aim")
        return combat_needs(self.state, ((self.weapon and self.weapon.needs) or TO_HIT[self.band]) - bonus)

    @cached_property
    def save_worse_by(self) -> int:
        return (self.weapon.pierces if self.weapon else 0) + self._by_abilities("armour")

    @cached_property
    def verdict(self) -> Message:
        return self.refusal.text if self.refusal else say("dread-shot", dice=self.dice, needs=self.needs)

    @cached_property
    def ruling(self) -> Ruling:
        firer, target, measured = self.firer, self.target, self.measured
        ruling = Ruling(
            title=say("dread-pair-with", first=firer, second=target, weapon=self.weapon.title)
            if self.weapon
            else say("table-pair", first=firer, second=target),
            verdict=self.verdict,
            answer="no",
            reasons=(*self._reasons(), *doubts(self.situation, measured)),
            shapes=deciding_lines(self.situation, firer, target),
            pair=(firer, target),
        )
        if self.refusal:
            return ruling
        odds = unsaved_odds(self.dice, self.needs, self._save)
        is_close = self.doubt or self.at_limit_of_sight
        shot = Shot(dice=self.dice, band=list(TO_HIT).index(self.band) + 1, needs=self.needs)
        return ruling.but(
            answer="close" if is_close else "yes",
            dice=self.dice,
            needs=self.needs,
            odds_title=say("dread-odds-cards"),
            odds=tuple(
                Chance(outcome=say("dread-cards", count=count), probability=float(chance))
                for count, chance in enumerate(odds)
            ),
            shows=Doubt() if is_close else shot,
        )

    @property
    def expected_cards(self) -> float:
        if self.refusal:
            return 0.0
        odds = unsaved_odds(self.dice, self.needs, self._save)
        return float(sum(count * chance for count, chance in enumerate(odds)))

    def _reasons(self) -> list[Reason]:
        target, measured = self.target, self.measured
        range_ = Length(mm=measured.range_mm)
        said = [("M1", say("table-range", range=range_, band=self.band))]
        if self.arc:
            said.append(("M3", say("table-arc", target=target, arc=self.arc)))
        said.append(("M5", sight_text(self.situation, target, self.sight)))
        if self.refusal:
            return [Reason(rule=rule, text=text) for rule, text in said]
        guns, aim, save, weapon = self._guns, self._aim, self._save, self.weapon
        wanted = (
            (not weapon, "B2", say("dread-why-guns", guns=guns)),
            (self.sight == "masked", "B2", say("dread-why-masked", dice=math.ceil(guns / 2))),
            (self._more_dice, "B2", say("dread-why-more-dice", by=f"{self._more_dice:+}")),
            (
                not (weapon and weapon.needs),
                "B3",
                say("dread-why-band", band=self.band, needs=TO_HIT[self.band]),
            ),
            (self._is_first, "B3", say("dread-why-first")),
            (self._rakes, "M4", say("dread-why-enfilade", end=measured.enfilade or "none")),
            (aim, "B3", say("dread-why-aim", by=f"{aim:+}")),
            (save < NEVER, "B4", say("dread-why-save", target=target, needs=save)),
        )
        if weapon:
            said.append(
                ("B2", say("dread-why-weapon", weapon=weapon.title, dice=guns, needs=weapon.needs or 0))
            )
        said += [(rule, text) for applies, rule, text in wanted if applies]
        for piece, ability in self._abilities:
            changes = ((stat, ability.change_to(stat)) for stat in ("broadside", "aim", "armour"))
            worded = tuple(
                say("dread-change", stat=stat_name(stat), by=f"{by:+}") for stat, by in changes if by
            )
            title, words = ability.title, ability.words or ""
            if worded:
                said.append(("B3", say("dread-why-ability", piece=piece, title=title, changes=worded)))
            if ability.is_by_hand:
                said.append(("B3", say("dread-why-by-hand", piece=piece, title=title, text=words)))
        return [Reason(rule=rule, text=text) for rule, text in said]

    def _could_be(self, field: Measured) -> tuple[bool | str | None, ...]:
        return rival_answers(self.measured, field) or (getattr(self.measured, field),)

    @property
    def _is_first(self) -> bool:
        is_loaded = not self.state.vessels[self.firer].has_fired and self.state.kind_of(self.firer) == "ship"
        return is_loaded and not self.weapon

    @property
    def _is_ram(self) -> bool:
        return self.weapon is not None and self.weapon.kind == "ram"

    @property
    def _guns(self) -> int:
        return self.weapon.dice if self.weapon else printed(self.state, self.firer, "broadside")

    @property
    def _aim(self) -> int:
        return 0 if self._is_ram else value(self.state, self.firer, "aim")

    @property
    def _save(self) -> int:
        return save_needs(self.state, self.target, self.save_worse_by)

    @property
    def _bands(self) -> list[str]:
        bands = list(TO_HIT)
        return bands[: bands.index(self.weapon.reach) + 1] if self.weapon else bands

    @property
    def _guns_out(self) -> set[str]:
        statuses = () if self._is_ram else self.state.vessels[self.firer].statuses
        return {beam for status in statuses for beam in status.guns_out}

    @property
    def _arcs(self) -> set[str]:
        return {*(self.weapon.arcs if self.weapon else _SIDE_ARCS)} - self._guns_out

    @cached_property
    def _abilities(self) -> list[tuple[str, Ability]]:
        """Those that bear on this shot: the firer's on its broadside, and the target's on any gun."""
        state, found = self.state, []
        mine = abilities_of(state, self.firer, "firing") if self.weapon is None else ()
        theirs = abilities_of(state, self.target, "fired_at") if not self._is_ram else ()
        for piece, other, abilities in ((self.firer, self.target, mine), (self.target, self.firer, theirs)):
            for _, ability in abilities:
                shot: dict[str, FactValue] = {"band": self.band, "sight": self.sight, "raking": self._rakes}
                if ability.facts.holds(ability.only_if, facts_of(state, value, piece, other, shot)):
                    found.append((piece, ability))
        return found

    def _by_abilities(self, stat: Stat) -> int:
        return sum(ability.change_to(stat) for _, ability in self._abilities)

    @property
    def _rakes(self) -> bool:
        return (
            self.measured.enfilade is not None
            and not self._is_ram
            and self.state.kind_of(self.target) != "escort"
        )

    @property
    def _more_dice(self) -> int:
        if self.weapon:
            return 0
        return unbounded(self.state, self.firer, "broadside") - printed(self.state, self.firer, "broadside")

    @property
    def _sight_limit_mm(self) -> float:
        limits = (s.sight_mm for s in self.state.in_play if s.sight_mm is not None and not self._is_ram)
        return min(limits, default=math.inf)

    @property
    def _beyond_sight_mm(self) -> float:
        return round(self.measured.range_mm - self._sight_limit_mm, 2)

    @property
    def _margin_mm(self) -> float:
        return WIDER * self.measured.range_uncertainty_mm
