"""Measurements as ruling cards, with no game's dice in them."""

from collections.abc import Callable

from engine.base.units import Point
from engine.core.disputes.lines import deciding_lines
from engine.core.events import answer_text
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.core.view import Inspection
from engine.measuring import Measurement
from engine.text import Length, Message, Unit, say, verbatim


def inspect_plainly(situation: Situation, piece: str) -> Inspection:
    """A piece's arcs and bands, and every opponent measured, nearest first."""
    scene = situation.scene
    measured = [situation.measure(piece, other) for other in scene.pieces if scene.opposes(piece, other)]
    measured.sort(key=lambda measurement: measurement.range_mm)
    rulings = tuple(plain_ruling(situation, measurement) for measurement in measured)
    return Inspection(shapes=scene.overlay(piece), rulings=rulings)


def plain_ruling(situation: Situation, measurement: Measurement) -> Ruling:
    firer, target = measurement.firer, measurement.target
    return Ruling(
        title=say("table-pair", first=firer, second=target),
        verdict=verbatim(Length(mm=measurement.range_mm)),
        answer="close" if measurement.close_calls else "plain",
        reasons=(*measured_reasons(situation, measurement), *doubts(situation, measurement)),
        shapes=deciding_lines(situation, firer, target),
        pair=(firer, target),
    )


def measured_reasons(situation: Situation, measurement: Measurement) -> tuple[Reason, ...]:
    """What was measured, rule by rule."""
    m = measurement
    reasons = [Reason(rule="M1", text=say("table-range", range=Length(mm=m.range_mm), band=m.band))]
    if m.contact:
        reasons.append(Reason(rule="M7", text=say("table-contact")))
    if m.arc:
        reasons.append(Reason(rule="M3", text=say("table-arc", target=m.target, arc=m.arc)))
    if m.enfilade:
        reasons.append(Reason(rule="M4", text=say("table-enfilade", target=m.target, end=m.enfilade)))
    return (*reasons, Reason(rule="M5", text=sight_text(situation, m.target, m.sight)))


def sight_text(situation: Situation, target: str, sight: str) -> Message:
    """Sight is not called clear while terrain may lie in the way unseen."""
    if sight == "clear" and situation.unseen_terrain and situation.rules.terrain_masks:
        return say("table-sight-unchecked", target=target)
    return say("table-sight", target=target, sight=sight)


def doubts(situation: Situation, measurement: Measurement) -> tuple[Reason, ...]:
    """What a player should know before trusting a measurement. Every game's ruling cards carry these."""
    texts = [
        say("table-could-be", first=answer_text(field, could[0]), second=answer_text(field, could[1]))
        for field, could in measurement.could_be.items()
    ]
    close_calls = (Reason(rule=None, text=text) for text in texts)
    return (*close_calls, *hearsay(situation, measurement.firer, measurement.target))


def hearsay(situation: Situation, piece: str, other: str | None = None) -> tuple[Reason, ...]:
    """Whatever a ruling on a piece, or a pair, takes from memory or from the players, not from the camera."""
    texts = [
        say("table-unseen", piece=name) for name in (piece, other) if name and _is_unseen(situation, name)
    ]
    if situation.unseen_terrain:
        texts.append(say("table-terrain-left-out", pieces=situation.unseen_terrain))
    if other:
        texts += [settled.tell() for settled in situation.settled(piece, other)]
    return tuple(Reason(rule=None, text=text) for text in texts)


def ruler_ruling(
    situation: Situation,
    first: str | Point,
    second: str | Point,
    between_pieces: Callable[[str, str], Ruling],
    unit: Unit | None = None,
) -> Ruling:
    scene = situation.scene
    if isinstance(first, str) and isinstance(second, str) and first != second:
        both_pieces = all(name in scene.pieces and name not in scene.terrain for name in (first, second))
        if both_pieces:
            return between_pieces(first, second)
    return distance_ruling(situation, first, second, unit)


def distance_ruling(
    situation: Situation, first: str | Point, second: str | Point, unit: Unit | None = None
) -> Ruling:
    """Only how far apart two things are, for those that never fire."""
    ruler = situation.scene.ruler(first, second)
    length = verbatim(Length(mm=ruler.range_mm, unit=unit))
    within = Length(mm=ruler.range_uncertainty_mm, unit="mm")
    return Ruling(
        title=say("table-pair", first=_end_name(first), second=_end_name(second)),
        verdict=length,
        reasons=(Reason(rule=None, text=say("table-within", length=within)),) if within.mm else (),
        shapes=(ruler.shape.but(label=length),),
    )


def _is_unseen(situation: Situation, name: str) -> bool:
    sighting = situation.sightings.get(name)
    return sighting is not None and not sighting.seen and name not in situation.board.told


def _end_name(end: str | Point) -> Message:
    return verbatim(end) if isinstance(end, str) else say("table-point")
