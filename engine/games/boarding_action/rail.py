"""Crossing the rail (S6) and fighting astride it (S7)."""

import math
from dataclasses import dataclass

from engine.base.units import PACE_MM
from engine.core.ruling import Reason, Ruling
from engine.core.sides import other
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Bearing, Doubt
from engine.games.boarding_action.close_calls import HAIR_MM, Call, call, footing_of
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.state import Battle, Question
from engine.table.pose import Pose, bearing_deg
from engine.text import Length, Message, say, verbatim


@dataclass(frozen=True)
class Finding:
    call: Call
    ruling: Ruling


def crossing(battle: Battle, situation: Situation, unit: Unit, to: Pose) -> Finding | None:
    """What follows from a unit's move, if any of it may have crossed."""
    before = footing_of(situation, unit.name, accepted=True)
    if before is None:
        return None
    after, decks, leeway_mm = before.at(to), battle.decks, battle.house_rules.leeway_mm
    spare_mm = decks.crossing_mm(before, after) - leeway_mm - HAIR_MM
    doubt_mm = max(before.doubt_mm, after.doubt_mm)
    found = call(battle, situation, Question(matter="crossing", unit=unit.name), spare_mm, doubt_mm)
    if not found.could_be:
        return None
    test = "none" if unit.has("ethereal", "hovers") else "unless-flying" if unit.has("flies") else "due"
    ends = before.travel_to(after)
    texts = [say("boarding-rail-test", test=test), say("boarding-no-march")]
    if test != "none" and max(map(decks.straddle_mm, (before, after))) > leeway_mm:
        texts.append(say("boarding-some-models"))
    verdict = say("boarding-crossed", test=test)
    if march := _like_a_march(battle, situation, unit, math.dist(*ends), found.margin_mm):
        verdict = say("boarding-crossed-far", verdict=verdict)
        texts.append(march)
    return Finding(
        found,
        Ruling(
            title=verbatim(unit.name),
            verdict=found.verdict if found.is_close else verdict,
            answer="close" if found.is_close else "plain",
            reasons=(*(Reason(rule="S6", text=text) for text in texts), *found.caveats(situation)),
            shapes=(
                Shape(kind="line", role="path", points=ends),
                before.shape("path"),
                after.shape("contact"),
            ),
            shows=Doubt() if found.is_close else Bearing(deg=bearing_deg(decks.mat.centre, to.point)),
        ),
    )


def crossings(battle: Battle, situation: Situation) -> list[Finding]:
    found = (crossing(battle, situation, battle.unit(name), to) for name, to in situation.moves.items())
    return [finding for finding in found if finding]


def straddle(battle: Battle, situation: Situation, name: str) -> Call | None:
    footing = footing_of(situation, name)
    if footing is None:
        return None
    spare_mm = battle.decks.straddle_mm(footing) - battle.house_rules.leeway_mm - HAIR_MM
    return call(battle, situation, Question(matter="straddle", unit=name), spare_mm, footing.doubt_mm)


def foes_of(battle: Battle, situation: Situation, name: str) -> dict[str, bool]:
    """The enemies that a unit may be touching, and whether each surely is."""
    enemies = (
        unit.name for unit in battle.on_deck(other(battle.side_of(name))) if unit.name in situation.poses
    )
    touching = {enemy: situation.contacts(name, enemy) for enemy in enemies}
    return {enemy: all(could) for enemy, could in touching.items() if any(could)}


def fight_astride(battle: Battle, situation: Situation, unit: Unit) -> Finding | None:
    """For a unit that may be both astride the rail and in combat."""
    found = straddle(battle, situation, unit.name)
    if not (found and found.could_be and (foes := foes_of(battle, situation, unit.name))):
        return None
    is_stubborn = unit.has("stubborn")
    is_close = not is_stubborn and (found.is_close or not any(foes.values()))
    verdict = say("boarding-astride", outcome="stubborn" if is_stubborn else "close" if is_close else "shaky")
    reasons = [Reason(rule="S7", text=say("boarding-steadfast-rule"))]
    for foe, is_sure in foes.items():
        reasons.append(
            Reason(rule="M7", text=say("boarding-touches" if is_sure else "boarding-may-touch", foe=foe))
        )
    footing = footing_of(situation, unit.name)
    return Finding(
        found,
        Ruling(
            title=verbatim(unit.name),
            verdict=verdict,
            answer="yes" if is_stubborn else "close" if is_close else "no",
            reasons=(*reasons, *found.caveats(situation)),
            shapes=(footing.shape("contact"),) if footing else (),
            pair=(unit.name, next(iter(foes))),
        ),
    )


def fights_astride(battle: Battle, situation: Situation) -> list[Finding]:
    found = (fight_astride(battle, situation, unit) for unit in battle.on_deck())
    return [finding for finding in found if finding]


def _like_a_march(
    battle: Battle, situation: Situation, unit: Unit, length_mm: float, margin_mm: float
) -> Message | None:
    """The camera cannot tell a march from a failed charge or a flight, so it only says what it saw."""
    is_own_move = battle.stage == "movement" and battle.side_of(unit.name) == battle.actor
    if not is_own_move or unit.move_paces is None or unit.has("flies", "hovers"):
        return None
    move = Length(mm=unit.move_paces * PACE_MM)
    if length_mm - margin_mm <= move.mm + battle.house_rules.leeway_mm or foes_of(
        battle, situation, unit.name
    ):
        return None
    return say("boarding-looks-like-march", length=Length(mm=length_mm), move=move)
