"""Range, arc, rake and sight as ruling cards, in centimetres (M1 to M5)."""

from collections.abc import Iterable

from engine.core.close_calls import first_doubt, rival_answers
from engine.core.commands import Measured
from engine.core.disputes.lines import deciding_lines
from engine.core.plain_rulings import doubts, sight_text
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.core.view import Inspection
from engine.display.shapes import Shape
from engine.display.signals import Count
from engine.games.signal_close_action.state import Battle
from engine.games.signal_close_action.wind import wind_ruling
from engine.games.signal_close_action.words import centimetres
from engine.measuring import Measurement
from engine.measuring.measurement import Quarter
from engine.measuring.rules import BANDS
from engine.text import Length, Message, say, verbatim

_MATTERS: tuple[Measured, ...] = ("arc", "sight", "band", "enfilade")


def guns_of(battle: Battle) -> tuple[Quarter, ...]:
    return ("starboard", "port", "bow", "stern") if battle.rules.gunnery.chasers else ("starboard", "port")


def loaded_arcs(battle: Battle, ship: str) -> tuple[Quarter, ...]:
    """Each fires once a turn. A shot on the players' word has no arc, and counts only against the total."""
    guns, fired = guns_of(battle), battle.doings(ship).fired
    return tuple(arc for arc in guns if arc not in fired) if len(fired) < len(guns) else ()


def hindrance(measurement: Measurement, arcs: Iterable[Quarter]) -> str | None:
    """What rules a shot out, however its close calls fall."""

    def possible(field: Measured) -> set[object]:
        return {getattr(measurement, field), *rival_answers(measurement, field)}

    if possible("arc").isdisjoint(arcs):
        return "arc"
    return "sight" if possible("sight") == {"blocked"} else "band" if possible("band") == {"out"} else None


def doubt_in(measurement: Measurement) -> Measured | None:
    return first_doubt(measurement, _MATTERS)


def shot_summary(range_mm: float, rake: str | None) -> Message:
    return say("signal-shot", range=centimetres(range_mm), rake=rake or "none")


def shot_ruling(battle: Battle, situation: Situation, measurement: Measurement) -> Ruling:
    m, guns = measurement, guns_of(battle)
    at, hindered = centimetres(m.range_mm), hindrance(m, guns)
    if not hindered and hindrance(m, loaded_arcs(battle, m.firer)):
        hindered = "fired"
    facts = [
        ("M1", say("signal-why-range", range=at, band=m.band)),
        ("M3", say("table-arc", target=m.target, arc=m.arc or "split")),
        ("M4", say("signal-why-rake", target=m.target, rake=m.enfilade or "none")),
        ("M5", sight_text(situation, m.target, m.sight)),
    ]
    if m.firer in battle.fighting and (ability := battle.ability(m.firer)) is not None:
        facts.append(("I5", say("signal-why-ability", ship=m.firer, ability=ability)))
    return Ruling(
        title=say("table-pair", first=m.firer, second=m.target),
        verdict=say("signal-no-shot", range=at, why=hindered)
        if hindered
        else shot_summary(m.range_mm, m.enfilade),
        answer="no" if hindered else "close" if doubt_in(m) else "yes",
        reasons=(*(Reason(rule=rule, text=text) for rule, text in facts), *_cautions(situation, m)),
        shapes=_in_centimetres(deciding_lines(situation, m.firer, m.target)),
        pair=(m.firer, m.target),
        shows=None if hindered else Count(number=min(BANDS.index(m.band) + 1, 3), of=3),
    )


def contact_ruling(situation: Situation, ship: str, other: str, verdict: Message, *why: Reason) -> Ruling:
    ruler = situation.scene.ruler(ship, other)
    return Ruling(
        title=say("table-pair", first=ship, second=other),
        verdict=verdict,
        reasons=(*why, *_cautions(situation, situation.measure(ship, other), only="contact")),
        shapes=(Shape(kind="mark", role="contact", points=ruler.ends[:1]),),
        pair=(ship, other),
        keep_picture=True,
    )


def inspect_ship(battle: Battle, situation: Situation, ship: str) -> Inspection:
    """Her shots, nearest first, then her angle to the wind, then the enemies that she cannot fire at."""
    if ship not in battle.fighting:
        return Inspection()
    measured = [
        situation.measure(ship, enemy) for enemy in battle.enemies_of(ship) if enemy in situation.poses
    ]
    shots = [shot_ruling(battle, situation, m) for m in sorted(measured, key=lambda m: m.range_mm)]
    wind = wind_ruling(battle, situation, ship)
    rulings = sorted([*shots, *([wind] if wind else [])], key=lambda ruling: ruling.answer == "no")
    return Inspection(shapes=_in_centimetres(situation.scene.overlay(ship)), rulings=tuple(rulings))


def pair_ruling(battle: Battle, situation: Situation, first: str, second: str) -> Ruling:
    """Only a ship's shot at an enemy is allowed or refused. Any other pair is merely measured."""
    measurement = situation.measure(first, second)
    ruling = shot_ruling(battle, situation, measurement)
    if first in battle.fighting and second in battle.enemies_of(first):
        return ruling
    return ruling.but(verdict=verbatim(centimetres(measurement.range_mm)), answer="plain", shows=None)


def _cautions(situation: Situation, measurement: Measurement, only: Measured | None = None) -> list[Reason]:
    fields = (only,) if only else _MATTERS
    could_be = {field: could for field, could in measurement.could_be.items() if field in fields}
    unseen = (name for name in (measurement.firer, measurement.target) if name not in situation.sightings)
    return [
        *doubts(situation, measurement.but(could_be=could_be)),
        *(Reason(rule=None, text=say("table-unseen", piece=name)) for name in unseen),
    ]


def _in_centimetres(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    return tuple(shape.but(label=_metric(shape.label)) if shape.label else shape for shape in shapes)


def _metric(message: Message) -> Message:
    lengths = {name: centimetres(arg.mm) for name, arg in message.args.items() if isinstance(arg, Length)}
    return message.but(args={**message.args, **lengths})
