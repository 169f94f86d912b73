"""Keeps the wind and the real gauge in step, whichever of them moves."""

from collections.abc import Iterator, Sequence

from engine.base.units import Point
from engine.core.calls import wind_call
from engine.core.events import Accepted, Event
from engine.core.situation import Situation
from engine.display.signals import Wind
from engine.games.dreadfleet.events import GaugeCaughtUp, StrengthSet, WindMoved
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.wind import Attitude, attitude, gauge_pose, mark_places, nearest_mark
from engine.measuring import Arcs
from engine.measuring.doubt import WIDER
from engine.table.pose import Pose, bearing_deg
from engine.text import Message, say


def gauge_reading(state: State, situation: Situation) -> int | None:
    """The mark that the gauge is seen on, unless it has yet to follow the box."""
    pose = situation.standing(state.terms.gauge)
    mark = nearest_mark(situation.table.mat, state.rules.wind_marks, pose.point) if pose else None
    return None if mark in state.marks_left_behind else mark


def present_mark(state: State, situation: Situation) -> int | None:
    # While the box draws Fate cards it alone moves the gauge, and the real one may lag behind an undo.
    if state.phase == "fate" and state.box_draws and state.box_rolls:
        return state.mark
    return gauge_reading(state, situation) or state.mark


def read_gauge(draft: Play) -> None:
    state, situation, gauge = draft.state, draft.situation, draft.state.terms.gauge
    mark = gauge_reading(state, situation)
    if mark is None or mark != present_mark(state, situation):
        return
    if mark != state.mark:
        draft.emit(WindMoved(mark=mark, by_gauge=True, was=state.mark))
    elif state.marks_left_behind:
        draft.emit(GaugeCaughtUp())
    if gauge in situation.moves:
        draft.emit(Accepted(piece=gauge, pose=situation.moves[gauge]))


def move_wind(draft: Play, mark: int) -> None:
    """A gauge that is on the mat is then awaited at its new mark."""
    state, situation = draft.state, draft.situation
    draft.emit(WindMoved(mark=mark, was=state.mark))
    if state.terms.gauge in situation.accepted and mark != state.mark:
        pose = gauge_pose(situation.table.mat, state.rules.wind_marks, mark)
        draft.emit(Accepted(piece=state.terms.gauge, pose=pose))


def gauge_point(state: State, situation: Situation) -> Point | None:
    mark = present_mark(state, situation)
    return mark_places(situation.table.mat, state.rules.wind_marks)[mark] if mark else None


def wind_of(state: State, situation: Situation) -> Wind | None:
    """W3: from the gauge towards the mat's centre."""
    if (point := gauge_point(state, situation)) is None:
        return None
    from_deg = bearing_deg(situation.table.mat.centre, point)
    return Wind(from_deg=from_deg, strength=state.strength, mark=present_mark(state, situation))


def wind_calls(state: State, situation: Situation, events: Sequence[Event]) -> Iterator[Message]:
    """Once for all that a press has changed, and only when its mark and its strength are both known."""
    moves, mat = [event for event in events if isinstance(event, WindMoved)], situation.table.mat
    is_asked = any(step.kind in ("roll-wind", "read-wind") for step in state.agenda[:1])
    has_changed = moves or any(isinstance(event, StrengthSet) for event in events)
    if has_changed and not is_asked and (wind := wind_of(state, situation)):
        was = mark_places(mat, state.rules.wind_marks).get(moves[0].was or 0) if moves else None
        yield wind_call(wind, was and bearing_deg(mat.centre, was))
        if moves and not moves[-1].by_gauge:
            yield say("dread-call-gauge", mark=moves[-1].mark)


def attitude_of(state: State, situation: Situation, name: str, pose: Pose) -> Attitude | None:
    piece, point = situation.table.piece(name), gauge_point(state, situation)
    if piece is None or point is None or not state.terms.vessels[name].is_sailing_ship:
        return None
    towards = situation.table.mat.centre if state.rules.wind_by == "direction" else None
    return attitude(Arcs.of(piece, pose, state.rules.measuring), point, towards)


def rival_attitude(state: State, situation: Situation, name: str, pose: Pose) -> Attitude | None:
    """The other way that the wind could stand, within the doubt in the ship's heading."""
    margin_deg, likeliest = WIDER * pose.uncertainty_deg, attitude_of(state, situation, name, pose)
    turned = (pose.but(heading_deg=pose.heading_deg + by) for by in (-margin_deg, margin_deg))
    rivals = (attitude_of(state, situation, name, other) for other in turned)
    return next((rival for rival in rivals if rival != likeliest), None)
