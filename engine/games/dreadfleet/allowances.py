"""How far a piece may and must move, given the wind, its orders and what holds it (W4-W6, V1-V3, V6)."""

from dataclasses import replace

from engine.base.units import PACE_MM
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.games.dreadfleet.gauge import attitude_of, rival_attitude
from engine.games.dreadfleet.state import Activation, State
from engine.games.dreadfleet.values import value
from engine.movement import Allowance

LONGEST_SLIDE = 4
"""V6: D3+1."""


def activation_of(state: State, situation: Situation, name: str) -> Activation:
    """The piece's activation, or the one that it would have if it began now."""
    if state.activation and state.activation.piece == name:
        return state.activation
    start = situation.accepted[name]
    return Activation(
        piece=name,
        seat=state.side_of(name) or opponent(state.order_of_play[0]),
        start=start,
        attitude=attitude_of(state, situation, name, start),
        attitude_could_be=rival_attitude(state, situation, name, start),
        touching=tuple(
            other for other in state.afloat() if other != name and _touched(state, situation, name, other)
        ),
    )


def _touched(state: State, situation: Situation, name: str, other: str) -> bool:
    """Before any move, with the players' word on top of the camera's."""
    if other in state.locked_with(name):
        return True
    if any({said.firer, said.target} == {name, other} for said in situation.board.settled):
        return replace(situation, movable=frozenset()).in_contact(name, other)
    return situation.accepted_scene.contact(name, other)


def what_holds(state: State, name: str) -> str | None:
    condition, rules = state.vessels[name], state.rules
    if state.locked_with(name):
        return "locked"
    if condition.aground:
        return "aground"
    return "anchored" if condition.anchored and rules.anchor_holds and not rules.drift_at_anchor else None


def allowance_of(state: State, active: Activation) -> Allowance:
    name, rules = active.piece, state.rules
    vessel, anchored = state.terms.vessels[name], state.vessels[name].anchored
    hands = Allowance(most_mm=0, tolerance_mm=rules.hand_mm, tolerance_deg=rules.hand_deg, flies=vessel.flies)
    if active.slide_paces:
        return hands.but(most_mm=active.slide_paces * PACE_MM, slide=True, free_turns=active.free_turns)
    if active.slide_paces == 0 or what_holds(state, name):
        return hands.but(slide=True, turn_deg=0.0)
    most = value(state, name, "speed") + active.extra_paces
    most += state.strength if active.attitude == "astern" else 0
    most = max(most - state.strength, 0) if active.taken_aback else most
    is_driven = active.attitude in ("astern", "abeam") and (rules.drift_at_anchor or not anchored)
    least = state.strength if is_driven else 0
    if anchored and rules.anchor_holds:
        most = least
    most = most if rules.drift_within_allowance else max(most, least)
    handling = 0 if vessel.kind == "escort" else value(state, name, "handling")
    return hands.but(
        most_mm=most * PACE_MM,
        least_mm=min(least, most) * PACE_MM,
        run_mm=handling * PACE_MM or None,
        free_turns=active.free_turns,
    )


def can_manoeuvre(state: State, name: str) -> bool:
    """V6. An escort has no captain to test."""
    return state.kind_of(name) != "escort" and not state.vessels[name].anchored


def can_anchor(state: State, situation: Situation, name: str) -> bool:
    """V3."""
    if state.kind_of(name) != "ship" or state.vessels[name].on_fire:
        return False
    scene = situation.scene
    reach_mm = 2 * PACE_MM + state.rules.hand_mm
    return any(
        scene.within(name, land, reach_mm + scene.uncertainty_mm(name, land)) for land in scene.terrain
    )
