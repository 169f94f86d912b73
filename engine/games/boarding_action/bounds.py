"""Where a unit may end up: its zone (S3, S4), a vanguard move (S4), and the table's edge (S12)."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from engine.base.units import PACE_MM
from engine.core.ruling import Reason, Ruling
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.games.boarding_action.close_calls import HAIR_MM, Call, call, footing_of, subject
from engine.games.boarding_action.decks import Footing
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.state import Battle, Question
from engine.measuring import doubt
from engine.table.pose import Pose, turn_deg
from engine.text import Length, say, verbatim

VANGUARD_MM = 6 * PACE_MM
STOP_MM = PACE_MM
_WELL_INSIDE_MM = 5.0
"""A unit that is put right lands clear of the line, so that a hand can hit the place."""
_HALVINGS = 24


@dataclass(frozen=True)
class Check:
    """A finding on a unit, and the nearest pose that the rule allows."""

    call: Call
    ruling: Ruling
    remedy: Pose


def check(battle: Battle, situation: Situation, question: Question) -> Check | None:
    """None when the unit has not been seen to do what the question is about."""
    unit = battle.unit(question.unit)
    checks = {"zone": zone_check, "vanguard": vanguard_check, "edge": edge_check}
    return checks[question.matter](battle, situation, unit)


def zone_of(battle: Battle, side: Side, *, scouts: bool = False) -> tuple[float, float]:
    """The sides of a zone, across from the rail: the nearer first."""
    decks, deck = battle.decks, battle.deck_of(side)
    margin_mm = 0.0 if scouts else decks.margin_mm
    return deck * margin_mm, deck * (decks.beam_mm - margin_mm)


def zone_check(battle: Battle, situation: Situation, unit: Unit) -> Check | None:
    footing = footing_of(situation, unit.name)
    if footing is None:
        return None
    side, decks, is_scout = battle.side_of(unit.name), battle.decks, unit.has("scout")
    zone = zone_of(battle, side, scouts=is_scout)
    rail_mm, edge_mm, end_mm = decks.clearances_mm(footing, *zone)
    # "More than six paces" excludes the line itself, while a tray may touch the rail or an end.
    leeway_mm = battle.house_rules.leeway_mm + HAIR_MM
    spare_mm = min(min(rail_mm, edge_mm) + (leeway_mm if is_scout else -HAIR_MM), end_mm + leeway_mm)
    found = call(battle, situation, Question(matter="zone", unit=unit.name), spare_mm, footing.doubt_mm)
    margin_mm = abs(zone[0])
    rule = "S4" if is_scout else "S3"
    texts = [
        say("boarding-scouts-rule") if is_scout else say("boarding-zone-rule", margin=Length(mm=margin_mm))
    ]
    for line, gap_mm in (("rail", rail_mm + margin_mm), ("edge", edge_mm + margin_mm)):
        message = "boarding-gap-to" if gap_mm >= 0 else "boarding-beyond"
        texts.append(say(message, line=line, length=Length(mm=abs(gap_mm))))
    if end_mm < 0:
        texts.append(say("boarding-beyond", line="end", length=Length(mm=-end_mm)))
    remedy = decks.kept_within(footing, *zone, _WELL_INSIDE_MM)
    reasons = [Reason(rule=rule, text=text) for text in texts]
    return _checked(situation, found, reasons, decks.strip(*zone, "zone", side), footing.at(remedy))


def vanguard_check(battle: Battle, situation: Situation, unit: Unit) -> Check | None:
    before, after = footing_of(situation, unit.name, accepted=True), footing_of(situation, unit.name)
    if before is None or after is None or unit.name not in situation.moves:
        return None
    ends = before.travel_to(after)
    length = Length(mm=math.dist(*ends))
    spare_mm = VANGUARD_MM + battle.house_rules.leeway_mm + HAIR_MM - length.mm
    doubt_mm = doubt.outlines_mm(before.pose, before.radius_mm, after.pose, after.radius_mm)
    found = call(battle, situation, Question(matter="vanguard", unit=unit.name), spare_mm, doubt_mm)
    remedy = _last_pose(before, after, lambda there: math.dist(*before.travel_to(there)) <= VANGUARD_MM)
    text = say("boarding-vanguard-rule", length=length, most=Length(mm=VANGUARD_MM))
    path = Shape(kind="line", role="path", points=ends, label=verbatim(length))
    return _checked(situation, found, [Reason(rule="S4", text=text)], path, after.at(remedy))


def edge_check(battle: Battle, situation: Situation, unit: Unit) -> Check | None:
    """For a unit that has moved to within a pace of the edge. One that reaches it has left the table."""
    before, after = footing_of(situation, unit.name, accepted=True), footing_of(situation, unit.name)
    if before is None or after is None or unit.name not in situation.moves:
        return None
    decks = battle.decks
    gap_mm = decks.edge_gap_mm(after)
    if gap_mm >= min(STOP_MM - battle.house_rules.leeway_mm, decks.edge_gap_mm(before)):
        return None
    question = Question(matter="edge", unit=unit.name)
    found = call(battle, situation, question, gap_mm - situation.rules.contact_mm, after.doubt_mm)
    # It has turned to pursue, so it comes back along its track without turning again.
    start = before.at(before.pose.but(heading_deg=after.pose.heading_deg))
    stop = after.at(_last_pose(start, after, lambda there: decks.edge_gap_mm(there) >= STOP_MM))
    remedy = decks.kept_within(stop, -decks.beam_mm, decks.beam_mm, STOP_MM)
    where = say(
        "boarding-gap-to" if gap_mm >= 0 else "boarding-beyond", line="table", length=Length(mm=abs(gap_mm))
    )
    reasons = [Reason(rule="S12", text=where), pursuit_reason(unit)]
    path = Shape(kind="line", role="path", points=(before.pose.point, after.pose.point))
    return _checked(situation, found, reasons, path, after.at(remedy), guides=True)


def may_leave(unit: Unit) -> bool:
    return unit.has("flies", "sea_creature")


def pursuit_reason(unit: Unit) -> Reason:
    text = (
        say("boarding-may-leave") if may_leave(unit) else say("boarding-must-stop", stop=Length(mm=STOP_MM))
    )
    return Reason(rule="S12", text=text)


def _checked(
    situation: Situation,
    found: Call,
    reasons: list[Reason],
    line: Shape,
    remedy: Footing,
    *,
    guides: bool = False,
) -> Check:
    ruling = Ruling(
        title=subject(found.question),
        verdict=found.verdict,
        answer=found.answer,
        reasons=(*reasons, *found.caveats(situation)),
        shapes=(line, remedy.shape("guide")) if guides or not found.surely else (line,),
    )
    return Check(found, ruling.on_a_move(), remedy.pose)


def _last_pose(before: Footing, after: Footing, is_allowed: Callable[[Footing], bool]) -> Pose:
    """The farthest along a move that is still allowed."""
    start, end = before.pose, after.pose

    def partway(share: float) -> Pose:
        return Pose(
            x_mm=start.x_mm + share * (end.x_mm - start.x_mm),
            y_mm=start.y_mm + share * (end.y_mm - start.y_mm),
            heading_deg=(start.heading_deg + share * turn_deg(start.heading_deg, end.heading_deg)) % 360,
        )

    allowed, refused = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (allowed + refused) / 2
        allowed, refused = (middle, refused) if is_allowed(before.at(partway(middle))) else (allowed, middle)
    return partway(allowed)
