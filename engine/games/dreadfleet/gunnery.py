"""Whether a broadside can be fired, with how many dice and for what number (B1 to B4)."""

import math
from dataclasses import dataclass
from functools import cached_property

from engine.core.close_calls import first_doubt, rival_answers
from engine.core.commands import Measured
from engine.core.disputes.lines import deciding_lines
from engine.core.odds import unsaved_odds
from engine.core.plain_rulings import doubts, sight_text
from engine.core.ruling import Chance, Reason, Ruling
from engine.core.situation import Situation
from engine.display.signals import Doubt, Shot
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.values import NEVER, combat_needs, printed, save_needs, unbounded, value
from engine.measuring import Measurement
from engine.measuring.doubt import WIDER
from engine.text import Length, Message, say

_TO_HIT = {"short": 4, "medium": 5, "long": 6}
_SIDE_ARCS = ("port", "starboard")
_SURELY_BEYOND_MM = 100.0
"""No close call is as wide as this."""


@dataclass(frozen=True)
class Aim:
    """One piece's broadside at another. A doubt is read in the firer's favour until players settle it."""

    state: State
    situation: Situation
    firer: str
    target: str

    @cached_property
    def measured(self) -> Measurement:
        return self.situation.measure(self.firer, self.target)

    @cached_property
    def band(self) -> str:
        return next((str(band) for band in self._could_be("band") if band != "out"), "out")

    @cached_property
    def sight(self) -> str:
        return next((str(sight) for sight in self._could_be("sight") if sight != "blocked"), "blocked")

    @cached_property
    def arc(self) -> str | None:
        arcs = self._could_be("arc")
        return next((str(arc) for arc in arcs if arc in _SIDE_ARCS), str(arcs[0]) if arcs[0] else None)

    @cached_property
    def refusal(self) -> Reason | None:
        """B1."""
        if self.band == "out":
            return Reason(rule="M1", text=say("dread-shot-out-of-range"))
        if self._beyond_sight_mm > self._margin_mm:
            return Reason(rule="B1", text=say("dread-shot-unseen", limit=Length(mm=self._sight_limit_mm)))
        if self.arc and self.arc not in _SIDE_ARCS:
            return Reason(rule="B1", text=say("dread-shot-not-abeam", arc=self.arc))
        if self.sight == "blocked":
            return Reason(rule="M5", text=say("dread-shot-blocked"))
        return None if self.dice else Reason(rule="B2", text=say("dread-shot-no-dice"))

    @cached_property
    def doubt(self) -> Measured | None:
        """The first close call that could change the shot."""
        fields: list[Measured] = ["band", "arc", "sight", "enfilade"]
        if set(self._could_be("arc")) <= set(_SIDE_ARCS):
            fields.remove("arc")
        if all(self._could_be("enfilade")):
            fields.remove("enfilade")
        return None if self.refusal else first_doubt(self.measured, fields)

    @property
    def at_limit_of_sight(self) -> bool:
        return not self.refusal and abs(self._beyond_sight_mm) < self._margin_mm

    @cached_property
    def dice(self) -> int:
        """B2 and D2."""
        guns = printed(self.state, self.firer, "broadside")
        return max((math.ceil(guns / 2) if self.sight == "masked" else guns) + self._more_dice, 0)

    @cached_property
    def needs(self) -> int:
        """B3."""
        bonus = self._is_first + self._rakes + value(self.state, self.firer, "aim")
        return combat_needs(self.state, _TO_HIT[self.band] - bonus)

    @cached_property
    def verdict(self) -> Message:
        return self.refusal.text if self.refusal else say("dread-shot", dice=self.dice, needs=self.needs)

    @cached_property
    def ruling(self) -> Ruling:
        firer, target, measured = self.firer, self.target, self.measured
        ruling = Ruling(
            title=say("table-pair", first=firer, second=target),
            verdict=self.verdict,
            answer="no",
            reasons=(*self._reasons(), *doubts(self.situation, measured)),
            shapes=deciding_lines(self.situation, firer, target),
            pair=(firer, target),
        )
        if self.refusal:
            return ruling
        odds = unsaved_odds(self.dice, self.needs, save_needs(self.state, target))
        is_close = self.doubt or self.at_limit_of_sight
        shot = Shot(dice=self.dice, band=list(_TO_HIT).index(self.band) + 1, needs=self.needs)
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
        odds = unsaved_odds(self.dice, self.needs, save_needs(self.state, self.target))
        return float(sum(count * chance for count, chance in enumerate(odds)))

    def _reasons(self) -> list[Reason]:
        state, target, measured = self.state, self.target, self.measured
        range_ = Length(mm=measured.range_mm)
        said = [("M1", say("table-range", range=range_, band=self.band))]
        if self.arc:
            said.append(("M3", say("table-arc", target=target, arc=self.arc)))
        said.append(("M5", sight_text(self.situation, target, self.sight)))
        if self.refusal:
            return [Reason(rule=rule, text=text) for rule, text in said]
        guns, aim = printed(state, self.firer, "broadside"), value(state, self.firer, "aim")
        save = save_needs(state, target)
        wanted = (
            (True, "B2", say("dread-why-guns", guns=guns)),
            (self.sight == "masked", "B2", say("dread-why-masked", dice=math.ceil(guns / 2))),
            (self._more_dice, "B2", say("dread-why-more-dice", by=f"{self._more_dice:+}")),
            (True, "B3", say("dread-why-band", band=self.band, needs=_TO_HIT[self.band])),
            (self._is_first, "B3", say("dread-why-first")),
            (self._rakes, "M4", say("dread-why-enfilade", end=measured.enfilade or "none")),
            (aim, "B3", say("dread-why-aim", by=f"{aim:+}")),
            (save < NEVER, "B4", say("dread-why-save", target=target, needs=save)),
        )
        said += [(rule, text) for applies, rule, text in wanted if applies]
        return [Reason(rule=rule, text=text) for rule, text in said]

    def _could_be(self, field: Measured) -> tuple[bool | str | None, ...]:
        return rival_answers(self.measured, field) or (getattr(self.measured, field),)

    @property
    def _is_first(self) -> bool:
        return not self.state.vessels[self.firer].has_fired and self.state.kind_of(self.firer) == "ship"

    @property
    def _rakes(self) -> bool:
        return self.measured.enfilade is not None and self.state.kind_of(self.target) != "escort"

    @property
    def _more_dice(self) -> int:
        return unbounded(self.state, self.firer, "broadside") - printed(self.state, self.firer, "broadside")

    @property
    def _sight_limit_mm(self) -> float:
        return min((s.sight_mm for s in self.state.in_play if s.sight_mm is not None), default=math.inf)

    @property
    def _beyond_sight_mm(self) -> float:
        return round(self.measured.range_mm - self._sight_limit_mm, 2)

    @property
    def _margin_mm(self) -> float:
        return WIDER * self.measured.range_uncertainty_mm


def _promise(aim: Aim) -> tuple[bool, float, float]:
    return (bool(aim.refusal), -aim.expected_cards, aim.measured.range_mm)


def aims_of(state: State, situation: Situation, firer: str) -> list[Aim]:
    """At every enemy, the most promising first."""
    return sorted((Aim(state, situation, firer, target) for target in state.enemies(firer)), key=_promise)


def possible_shots(state: State, situation: Situation, firer: str) -> list[Aim]:
    reach_mm = state.rules.measuring.band_limits_mm[-1] + _SURELY_BEYOND_MM
    aims = (
        Aim(state, situation, firer, target)
        for target in state.enemies(firer)
        if situation.settled(firer, target) or situation.scene.within(firer, target, reach_mm)
    )
    return sorted((aim for aim in aims if not aim.refusal), key=_promise)


def shot_call(shot: Ruling) -> Message:
    piece, target = shot.pair or ("", "")
    rakes = any(reason.text.id == "dread-why-enfilade" for reason in shot.reasons)
    how = "close" if shot.answer == "close" else "rakes" if rakes else "fires"
    return say(
        "dread-call-shot", piece=piece, target=target, how=how, dice=shot.dice or 0, needs=shot.needs or 0
    )


def must_declare(state: State) -> bool:
    """M8."""
    return state.rules.measure == "after_declaring" and state.phase not in ("setup", "finished")
