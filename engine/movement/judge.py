"""Whether a legal path leads from where a piece stood to where it stands."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.measuring import Scene, doubt
from engine.movement.allowance import Allowance, MoveVerdict
from engine.movement.detours import detour
from engine.movement.faults import Finding, blockage, collision, diagnose, landed, misread, path_shape
from engine.movement.routes import Passage
from engine.movement.search import Outcome, search
from engine.movement.waters import BORDER, Path, Waters, spot
from engine.table.pose import Pose, turn_deg
from engine.text import Length, say

# Even exact poses are allowed their rounding.
_LEAST_SLACK_MM = 0.05
_LEAST_SLACK_DEG = 0.01

STEPS = 8
"""The most that one search takes. It is not a time, so that every machine gives the same verdict."""
_LEAST_STEPS = 2


@dataclass
class Budget:
    """Shared by the searches of one ruling, which may judge a move under many allowances."""

    steps: int = 10


def judge_move(
    before: Scene,
    name: str,
    end: Pose,
    allowance: Allowance,
    budget: Budget | None = None,
    *,
    explain: bool = True,
) -> MoveVerdict:
    """Without `explain`, the fault of a move that is not legal is only a quick guess."""
    budget = budget or Budget()
    steps = min(max(budget.steps, _LEAST_STEPS), STEPS)
    verdict, taken = _judge(Waters.around(before, name, allowance, end), end, allowance, steps, explain)
    budget.steps -= taken
    return verdict


@lru_cache(maxsize=128)
def _judge(
    waters: Waters, end: Pose, allowance: Allowance, steps: int, explain: bool
) -> tuple[MoveVerdict, int]:
    passage = passage_of(waters, end, allowance)
    waters = open_at(waters, end)
    if found := overlap(waters, end):
        return found.verdict(), 0
    if allowance.flies:
        waters = waters.but_only([])
    if allowance.slide:
        return _slide(passage, waters), 0
    if not allowance.run_mm:
        return _at_will(passage, waters), 0
    return _by_runs(passage, waters, steps, explain)


def open_at(waters: Waters, end: Pose) -> Waters:
    """A piece may leave the mat, but may not cross the border on its way to somewhere else."""
    near = waters.touched(end, waters.contact_mm + waters.margin_mm)
    return waters.but_only([pair for pair in waters.obstacles if pair[0] != BORDER or pair not in near])


def overlap(waters: Waters, end: Pose) -> Finding | None:
    direct = Path.through([spot(waters.start), spot(end)])
    return collision("ends_on", direct, waters, [(spot(end), spot(end), math.radians(end.heading_deg))])


def passage_of(waters: Waters, end: Pose, allowance: Allowance) -> Passage:
    start = waters.start
    hands = math.radians(max(allowance.tolerance_deg, _LEAST_SLACK_DEG))
    least_mm = min(allowance.least_mm, allowance.most_mm)
    return Passage(
        start=spot(start),
        end=spot(end),
        heading=math.radians(start.heading_deg % 360),
        turn=math.radians(turn_deg(start.heading_deg, end.heading_deg)),
        slack_mm=max(allowance.tolerance_mm, _LEAST_SLACK_MM) + doubt.WIDER * doubt.apart_mm(start, end),
        start_slack=hands + doubt.WIDER * doubt.heading_rad(start, end),
        end_slack=hands + doubt.WIDER * doubt.heading_rad(end, start),
        least_mm=0.0 if least_mm and was_stopped(waters, end, allowance.slide) else least_mm,
        most_mm=allowance.most_mm,
        run_mm=allowance.run_mm or 0.0,
        largest_turn=math.radians(allowance.turn_deg),
        free_turns=allowance.free_turns,
    )


def was_stopped(waters: Waters, end: Pose, sliding: bool) -> bool:
    """It touches something that it did not touch before, or has something right ahead."""
    near_mm = waters.contact_mm + waters.margin_mm
    touched = waters.touched(end, near_mm)
    if not touched:
        return False
    if sliding or set(touched) - set(waters.touched(waters.start, waters.contact_mm)):
        return True
    heading = math.radians(end.heading_deg)
    return bool(
        waters.met(spot(end), spot(end) + cmath.rect(near_mm + 4 * waters.margin_mm, heading), heading)
    )


def _legal(path: Path, needed_mm: float, passage: Passage) -> MoveVerdict:
    return MoveVerdict(
        status="legal",
        message=say("movement-legal", length=Length(mm=path.length_mm)),
        length_mm=path.length_mm,
        needed_mm=min(max(needed_mm, passage.least_mm), passage.most_mm),
        shapes=(path_shape(path.corners),),
    )


def _slide(passage: Passage, waters: Waters) -> MoveVerdict:
    path = Path.through([passage.start, passage.end])
    excess = abs(passage.turn) - passage.largest_turn * (1 + passage.free_turns)
    if path.length_mm > passage.most_mm + passage.slack_mm:
        return Finding("too_far", path, path.length_mm - passage.most_mm).verdict()
    if path.length_mm < passage.least_mm - passage.slack_mm:
        return Finding("too_short", path, passage.least_mm - path.length_mm).verdict()
    if excess > passage.start_slack + passage.end_slack:
        return Finding("turned_too_much", path, math.degrees(excess)).verdict()
    if found := collision("blocked", path, waters, [(passage.start, passage.end, passage.heading)]):
        return found.verdict()
    return _legal(path, path.length_mm - passage.slack_mm, passage)


def _at_will(passage: Passage, waters: Waters) -> MoveVerdict:
    """Such a piece can always spend more distance, so only the most matters."""
    if path := detour(waters, passage.start, passage.end, passage.most_mm + passage.slack_mm):
        return _legal(path, path.length_mm - passage.slack_mm, passage)
    direct = Path.through([passage.start, passage.end])
    if direct.length_mm > passage.most_mm + passage.slack_mm:
        return Finding("too_far", direct, direct.length_mm - passage.most_mm).verdict()
    if found := blockage(direct, waters):
        return found.verdict()
    return _legal(direct, direct.length_mm - passage.slack_mm, passage)


def _by_runs(passage: Passage, waters: Waters, steps: int, explain: bool) -> tuple[MoveVerdict, int]:
    has_disc = waters.half_beam_mm > waters.margin_mm
    longest_mm = passage.most_mm + 2 * passage.slack_mm
    no_way_round = has_disc and not detour(waters, passage.start, passage.end, longest_mm)
    path, certain, taken = Outcome(None, True) if no_way_round else search(passage, waters, steps)
    if path is None:
        found = diagnose(passage, waters) if explain else misread(passage)
        return found.verdict("illegal" if certain else "undecided"), taken
    return _legal(landed(_untolerated(path, passage, waters), passage.end), path.length_mm, passage), taken


def _untolerated(path: Path, passage: Passage, waters: Waters) -> Path:
    """The shortest path cuts every corner that the tolerance allows. Prefer a near one that does not."""
    if len(path.lengths) == 1:
        return path
    rounding = math.radians(_LEAST_SLACK_DEG)
    exact = replace(passage, slack_mm=_LEAST_SLACK_MM, start_slack=rounding, end_slack=rounding)
    most_mm = min(passage.most_mm, path.length_mm + 4 * passage.slack_mm)
    return search(replace(exact, most_mm=most_mm), waters, steps=0).path or path
