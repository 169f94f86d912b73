"""Distances between units, and who has whom in range (S8, S9)."""

import math
from dataclasses import dataclass

from engine.base.units import PACE_MM
from engine.core.disputes.lines import range_line
from engine.core.plain_rulings import hearsay
from engine.core.ruling import Reason, Ruling
from engine.core.sides import Side, other
from engine.core.situation import Situation
from engine.games.boarding_action.close_calls import HAIR_MM, Call, call, subject, word_on
from engine.games.boarding_action.documents import Unit, Weapon
from engine.games.boarding_action.flotation import threat_reasons
from engine.games.boarding_action.state import Battle, Question
from engine.text import Length, Message, say, verbatim


@dataclass(frozen=True)
class Shot:
    """A unit's line to one enemy. It has no call when either has no known place."""

    unit: Unit
    weapon: Weapon
    target: str
    range_mm: float | None
    call: Call | None

    @property
    def question(self) -> Question:
        return Question(matter="range", unit=self.unit.name, target=self.target)

    @property
    def is_possible(self) -> bool:
        return self.call is None or self.call.could_be

    @property
    def summary(self) -> Message:
        if self.range_mm is None:
            return say("boarding-unmeasured")
        state = self.call.answer if self.call else "yes"
        return say("boarding-at-range", range=Length(mm=self.range_mm), state=state)


def gap(situation: Situation, first: str, second: str) -> tuple[float, float]:
    """Between two trays, with its 95% bound. A tape reading comes before the camera's."""
    if situation.settled(first, second):
        measured = situation.measure(first, second)
        return measured.range_mm, measured.range_uncertainty_mm
    return situation.scene.range_mm(first, second), situation.scene.uncertainty_mm(first, second)


def shot_at(battle: Battle, situation: Situation, unit: Unit, weapon: Weapon, target: str) -> Shot:
    question = Question(matter="range", unit=unit.name, target=target)
    if unit.name not in situation.poses or target not in situation.poses:
        word = word_on(battle, situation, question)
        return Shot(unit, weapon, target, None, Call(question, word.yes, False, 0.0, word) if word else None)
    range_mm, doubt_mm = gap(situation, unit.name, target)
    spare_mm = weapon.range_paces * PACE_MM - range_mm
    if weapon.least_range_paces:
        spare_mm = min(spare_mm, range_mm - weapon.least_range_paces * PACE_MM)
    return Shot(
        unit, weapon, target, range_mm, call(battle, situation, question, spare_mm + HAIR_MM, doubt_mm)
    )


def shots_of(battle: Battle, situation: Situation, unit: Unit) -> list[Shot]:
    """At every enemy, those that may be in range first, and the nearest first."""
    if unit.weapon is None:
        return []
    enemies = battle.on_deck(other(battle.side_of(unit.name)))
    shots = (shot_at(battle, situation, unit, unit.weapon, enemy.name) for enemy in enemies)
    return sorted(shots, key=lambda s: (not s.is_possible, math.inf if s.range_mm is None else s.range_mm))


def targets_of(battle: Battle, situation: Situation, unit: Unit) -> list[Shot]:
    return [shot for shot in shots_of(battle, situation, unit) if shot.is_possible]


def yet_to_fire(battle: Battle, situation: Situation, side: Side) -> dict[str, list[Shot]]:
    """S8: a side's units that must still fire, with their targets."""
    waiting = (unit for unit in battle.on_deck(side) if unit.name not in battle.acted)
    return {unit.name: shots for unit in waiting if (shots := targets_of(battle, situation, unit))}


def shot_ruling(battle: Battle, situation: Situation, shot: Shot) -> Ruling:
    weapon, found = shot.weapon, shot.call
    most, least = Length(mm=weapon.range_paces * PACE_MM), Length(mm=weapon.least_range_paces * PACE_MM)
    reach = (
        say("boarding-reach-between", least=least, most=most)
        if least.mm
        else say("boarding-reach", most=most)
    )
    reasons = [Reason(rule="S8", text=reach)]
    if shot.is_possible:
        reasons += cannonade_reasons(weapon) if battle.stage == "cannonade" else ()
        reasons += threat_reasons(weapon)
    ruling = Ruling(
        title=subject(shot.question),
        verdict=shot.summary,
        answer=found.answer if found else "plain",
        reasons=(*reasons, *(found.caveats(situation) if found else ())),
    )
    return ruling if shot.range_mm is None else _drawn(situation, ruling, shot.unit.name, shot.target)


def cannonade_reasons(weapon: Weapon) -> list[Reason]:
    texts = [say("boarding-swell", aim=weapon.aim)] if weapon.aim != "no_roll" else []
    return [Reason(rule="S9", text=text) for text in (*texts, say("boarding-no-panic"))]


def distance_ruling(battle: Battle, situation: Situation, first: str, second: str) -> Ruling:
    """Between any two units, and as a shot when the first can fire at the second."""
    unit = battle.unit(first)
    touching = situation.contacts(first, second)
    if unit.weapon and battle.side_of(first) != battle.side_of(second) and not any(touching):
        return shot_ruling(battle, situation, shot_at(battle, situation, unit, unit.weapon, second))
    range_mm, doubt_mm = gap(situation, first, second)
    reasons = []
    if len(touching) > 1:
        reasons.append(Reason(rule="M7", text=say("boarding-may-touch", foe=second)))
    if doubt_mm:
        reasons.append(Reason(rule=None, text=say("table-within", length=Length(mm=doubt_mm, unit="mm"))))
    ruling = Ruling(
        title=say("table-pair", first=first, second=second),
        verdict=say("table-contact") if all(touching) else verbatim(Length(mm=range_mm)),
        answer="close" if len(touching) > 1 else "plain",
        reasons=(*reasons, *hearsay(situation, first, second)),
    )
    return _drawn(situation, ruling, first, second)


def _drawn(situation: Situation, ruling: Ruling, first: str, second: str) -> Ruling:
    line = range_line(situation, first, second)
    return ruling.but(shapes=(line,), pair=(first, second), shows=situation.towards(second, first))
