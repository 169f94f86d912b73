"""Judges a move from two poses. In Light mode, by every order and roll that the box cannot see."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from shapely import MultiPoint, Point

from engine.base.units import PACE_MM
from engine.core.amounts import sum_of
from engine.core.events import Lifted
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.display.signals import Verdict
from engine.games.dreadfleet.allowances import (
    LONGEST_SLIDE,
    activation_of,
    allowance_of,
    can_anchor,
    can_manoeuvre,
    what_holds,
)
from engine.games.dreadfleet.documents.cards import Order
from engine.games.dreadfleet.documents.effects import ChangeValue
from engine.games.dreadfleet.facts import abilities_of, is_available
from engine.games.dreadfleet.options import token_name
from engine.games.dreadfleet.ship_events import Left
from engine.games.dreadfleet.state import Activation, State
from engine.games.dreadfleet.values import printed, value
from engine.measuring import Scene
from engine.movement import Allowance, Budget, MoveVerdict, judge_move
from engine.table.pose import Pose, turn_deg
from engine.text import Length, Message, say

_FAULT_RULES = {"too_short": "W5", "turned_too_soon": "V2", "turned_too_much": "V2", "sideways": "V2"}
_HOLDING_RULES = {"locked": "V9", "aground": "V7", "anchored": "V3"}


@dataclass(frozen=True)
class _Supposition:
    """What may have happened on the table unseen. `kind` picks the sentence that says so."""

    rule: str
    kind: str
    allowance: Allowance
    order: Order | None = None
    without_order_mm: float = 0.0


def scene_before(situation: Situation, active: Activation) -> Scene:
    if situation.accepted[active.piece] == active.start:
        return situation.accepted_scene
    return Scene(situation.table, {**situation.accepted, active.piece: active.start}, situation.rules)


def is_allowed(passage: Ruling) -> bool:
    return passage.answer in ("yes", "plain")


def passage_of(state: State, situation: Situation, name: str) -> Ruling:
    active, end = activation_of(state, situation, name), situation.poses[name]
    allowance = allowance_of(state, active)
    title, reasons = say("dread-move-of", piece=name), _reasons(state, active, allowance)
    if situation.standing(name) is None and end == active.start:
        return Ruling(title=title, verdict=say("dread-move-unseen"), reasons=reasons)
    before, budget = scene_before(situation, active), Budget()
    verdict = _judged(state, before, name, end, allowance, budget)
    if verdict.legal and active.sailed_mm is not None:
        verdict = _by_way_of(situation.accepted[name], active.sailed_mm, end, allowance, verdict)
    reasons += tuple(_noticed(state, situation, name)) if end != active.start else ()
    ruling = Ruling(
        title=title,
        verdict=verdict.message,
        answer="yes",
        reasons=reasons,
        shapes=verdict.shapes,
        shows=Verdict(status="legal"),
    )
    if verdict.legal:
        # In Full mode the test is taken as the activation begins, which may be after the move.
        is_untested = state.mode == "light" or active != state.activation
        if is_untested and _needs_command_test(state, active, allowance, verdict):
            return _conditional(ruling, "W6", say("dread-if-not-aback"), verdict)
        return ruling
    is_proved, held = verdict.status == "illegal", None if active.slide_paces else what_holds(state, name)
    fault = say("dread-move-held", held=held) if held else verdict.message
    unseen = _suppositions(state, situation, active) if state.mode == "light" else ()
    for supposed in chain(unseen, _by_abilities(state, situation, active)):
        other = _judged(state, before, name, end, supposed.allowance, budget, explain=False)
        if other.legal:
            return _conditional(ruling, supposed.rule, _condition(supposed, other), other, fault)
        is_proved &= other.status == "illegal"
    if state.mode == "light" and (gone := _in_the_way_but_gone(state, situation, name)):
        said = say("dread-conditional", fault=fault, condition=say("dread-if-gone", pieces=gone))
        return ruling.but(verdict=said, answer="close", shows=Verdict(status="close"))
    rule = _HOLDING_RULES[held] if held else _FAULT_RULES.get(verdict.fault or "", "V1")
    return ruling.but(
        verdict=fault if is_proved else verdict.message,
        answer="no" if is_proved else "close",
        reasons=(Reason(rule=rule if active.slide_paces is None else "V6", text=verdict.message), *reasons),
        shows=Verdict(status="illegal" if is_proved else "close"),
    )


def _in_the_way_but_gone(state: State, situation: Situation, name: str) -> tuple[str, ...]:
    """Pieces lifted off the mat, perhaps sunk by cards on the table, without which the move is legal."""
    sightings = situation.sightings
    gone = tuple(o for o in state.afloat() if o != name and o in sightings and sightings[o].status == "gone")
    for other in gone:
        state = Left(piece=other, where="sunk").apply(state)
        situation = replace(situation, board=situation.board.fold(Lifted(piece=other)))
    return gone if gone and is_allowed(passage_of(state, situation, name)) else ()


def _noticed(state: State, situation: Situation, name: str) -> Iterator[Reason]:
    """What the piece has come up against, said before the move is accepted."""
    scene, kind = situation.scene, state.kind_of(name)
    if scene.rules.touches(scene.border_gap_mm(name)):
        yield Reason(rule="V8", text=say("dread-why-border"))
    for other in scene.touching(name):
        if other in state.terms.treasure and kind != "ship":
            yield Reason(rule="V4", text=say("dread-why-reaches", other=token_name(other)))
        elif other in state.vessels or (other in scene.terrain and kind != "escort"):
            rule = "V9" if other in state.vessels else "V7"
            # What has a call of its own, as a boarding does, is not also called as a touch.
            text = "dread-why-reaches" if other in state.enemies(name) else "dread-why-touches"
            yield Reason(rule=rule, text=say(text, other=other))
    if can_anchor(state, situation, name):
        yield Reason(rule="V3", text=say("dread-why-anchorage"))


def _judged(
    state: State,
    before: Scene,
    name: str,
    end: Pose,
    allowance: Allowance,
    budget: Budget,
    explain: bool = True,
) -> MoveVerdict:
    start, rules = before.poses[name], state.rules
    if end == start and not allowance.least_mm:
        return MoveVerdict(status="legal", message=say("dread-move-stays"), length_mm=0, needed_mm=0)
    verdict = judge_move(before, name, end, allowance, budget, explain=explain)
    if not verdict.legal and not rules.bow_first and allowance.run_mm:
        backwards = Scene(before.table, {**before.poses, name: _about(start)}, before.rules)
        astern = judge_move(backwards, name, _about(end), allowance, budget, explain=False)
        return astern if astern.legal else verdict
    if not verdict.legal or allowance.slide:
        return verdict
    excess_deg = abs(turn_deg(start.heading_deg, end.heading_deg)) - rules.nimble_turn_deg
    if not allowance.run_mm and excess_deg > rules.hand_deg + end.uncertainty_deg:
        too_sharp = say("movement-turned-too-much", degrees=round(excess_deg))
        return verdict.but(status="illegal", fault="turned_too_much", message=too_sharp)
    if allowance.run_mm and not rules.repeated_turns and _turns_twice(start, end, allowance):
        return verdict.but(status="illegal", fault="turned_too_much", message=say("dread-move-turns-twice"))
    return verdict


def _about(pose: Pose) -> Pose:
    return pose.but(heading_deg=(pose.heading_deg + 180) % 360)


def _turns_twice(start: Pose, end: Pose, allowance: Allowance) -> bool:
    """After one turn, a ship lies in the wedge between its old course and its new one."""
    turn = turn_deg(start.heading_deg, end.heading_deg)
    slack_deg = 2 * allowance.tolerance_deg + start.uncertainty_deg + end.uncertainty_deg
    if abs(turn) > allowance.turn_deg * (1 + allowance.free_turns) + slack_deg:
        return True
    far, angle = 2 * allowance.most_mm, math.radians(turn)
    wedge = MultiPoint([(0, 0), (far, 0), (far * math.cos(angle), far * math.sin(angle))]).convex_hull
    forward, starboard = start.offset_to(end.point)
    slack_mm = allowance.tolerance_mm + end.uncertainty_mm + math.radians(slack_deg / 2) * abs(forward)
    return not allowance.free_turns and wedge.distance(Point(forward, starboard)) > slack_mm


def _by_way_of(
    via: Pose, sailed_mm: float, end: Pose, allowance: Allowance, verdict: MoveVerdict
) -> MoveVerdict:
    """A ship that fired under way must have distance enough to pass through that place."""
    length_mm = sailed_mm + math.dist(via.point, end.point)
    excess_mm = length_mm - allowance.most_mm
    if excess_mm <= 2 * allowance.tolerance_mm + via.uncertainty_mm + end.uncertainty_mm:
        return verdict
    too_far = say("movement-too-far", length=Length(mm=length_mm), by=Length(mm=excess_mm))
    return verdict.but(status="illegal", fault="too_far", message=too_far)


def _needs_command_test(state: State, active: Activation, allowance: Allowance, verdict: MoveVerdict) -> bool:
    if active.attitude != "ahead" or allowance.slide:
        return False
    return (verdict.needed_mm or 0.0) > allowance_of(state, active.but(taken_aback=True)).most_mm + 1e-6


def _by_abilities(state: State, situation: Situation, active: Activation) -> Iterator[_Supposition]:
    """Those that come as an activation begins, which may be after the move."""
    if state.mode == "light" or active != state.activation:
        for number, ability in abilities_of(state, active.piece, "activation"):
            if is_available(state, value, active.piece, number):
                order = Order(title=ability.title).but(effects=ability.effects)
                if (allowance := _with_order(state, active, order)) != allowance_of(state, active):
                    yield _Supposition("T5", "ability", allowance, order)
                    boosted = _with_effects(state, active.piece, order)
                    more = _suppositions(boosted, situation, active) if state.mode == "light" else ()
                    yield from (_Supposition("T5", "both", one.allowance, order) for one in more if one.order)


def _suppositions(state: State, situation: Situation, active: Activation) -> Iterator[_Supposition]:
    name = active.piece
    if situation.poses[name] == active.start:
        still = allowance_of(state, active.but(slide_paces=0))
        yield _Supposition("V3" if can_anchor(state, situation, name) else "V6", "still", still)
        return
    if state.vessels[name].anchored:
        state = state.with_vessel(name, anchored=False)
        yield _Supposition("V3", "weighed", allowance_of(state, active))
    if wind := active.attitude_could_be:
        yield _Supposition("W3", wind, allowance_of(state, active.but(attitude=wind)))
    for order in () if what_holds(state, name) else state.terms.orders_for(name):
        for wind in (active.attitude, *filter(None, [active.attitude_could_be])):
            plain = allowance_of(state, active.but(attitude=wind))
            if (allowance := _with_order(state, active.but(attitude=wind), order)) != plain:
                kind = "full_speed" if order.kind == "full_speed" else "order"
                yield _Supposition("O2", kind, allowance, order, plain.most_mm)
    if can_manoeuvre(state, name):
        slide = allowance_of(state, active.but(slide_paces=LONGEST_SLIDE))
        yield _Supposition("V6", "slide", slide)
        for order in state.terms.orders_for(name):
            if order.kind == "extra_turn":
                yield _Supposition("V6", "slide", slide.but(free_turns=order.amount))


def _with_effects(state: State, name: str, order: Order) -> State:
    adjusted = dict(state.vessels[name].adjusted)
    for effect in order.effects:
        if isinstance(effect, ChangeValue) and effect.on in ("this_piece", "own_fleet", "both_fleets"):
            best = sum_of(effect.by).least if effect.value == "handling" else sum_of(effect.by).most
            adjusted[effect.value] = adjusted.get(effect.value, 0) + best
    return state.with_vessel(name, adjusted=adjusted)


def _with_order(state: State, active: Activation, order: Order) -> Allowance:
    """The best that an order could do for the move."""
    name = active.piece
    adjusted = dict(_with_effects(state, name, order).vessels[name].adjusted)
    if order.kind == "repair":
        lost = max(printed(state, name, "speed") - value(state, name, "speed"), 0)
        adjusted["speed"] = adjusted.get("speed", 0) + min(lost, order.amount * state.rules.speed_loss)
        stiffer = max(value(state, name, "handling") - printed(state, name, "handling"), 0)
        adjusted["handling"] = adjusted.get("handling", 0) - stiffer
    elif order.kind == "extra_turn":
        active = active.but(free_turns=order.amount)
    elif order.kind == "full_speed" and active.attitude != "ahead":
        active = active.but(extra_paces=6 * order.amount)
    return allowance_of(state.with_vessel(name, adjusted=adjusted), active)


def _condition(supposed: _Supposition, verdict: MoveVerdict) -> Message:
    needed = (verdict.needed_mm or 0.0) / PACE_MM - 1e-6
    if supposed.order and supposed.kind == "full_speed":
        roll = max(math.ceil(needed - supposed.without_order_mm / PACE_MM), 1)
        return say("dread-if-full-speed", order=supposed.order.title, roll=roll)
    if supposed.order:
        by_kind = {"ability": "dread-if-ability", "both": "dread-if-ability-and-order"}
        return say(by_kind.get(supposed.kind, "dread-if-order"), order=supposed.order.title)
    if supposed.kind == "slide":
        return say("dread-if-slide", roll=max(math.ceil(needed) - 1, 1))
    if supposed.rule == "W3":
        return say("dread-if-wind", attitude=supposed.kind)
    if supposed.kind == "weighed":
        return say("dread-if-weighed")
    return say("dread-if-anchored" if supposed.rule == "V3" else "dread-if-stuck")


def _conditional(
    ruling: Ruling, rule: str, condition: Message, verdict: MoveVerdict, fault: Message | None = None
) -> Ruling:
    """`fault` is what is wrong with it as an ordinary move."""
    used = Reason(rule=rule, text=say("dread-why-used", length=Length(mm=verdict.length_mm)))
    shows = Verdict.model_validate({"status": "conditional", "needs": condition.args.get("roll")})
    said = say("dread-conditional", fault=fault, condition=condition) if fault else condition
    reasons = (used, *ruling.reasons)
    return ruling.but(verdict=said, answer="plain", shapes=verdict.shapes, reasons=reasons, shows=shows)


def _reasons(state: State, active: Activation, allowance: Allowance) -> tuple[Reason, ...]:
    if active.slide_paces is not None:
        return (Reason(rule="V6", text=say("dread-why-slide", paces=active.slide_paces)),)
    if held := what_holds(state, active.piece):
        return (Reason(rule=_HOLDING_RULES[held], text=say("dread-why-held", held=held)),)
    wind = "aback" if active.taken_aback else active.attitude
    rule = {"astern": "W4", "abeam": "W5"}.get(active.attitude or "", "W6")
    wanted = (
        (True, "V1", allowance_text(allowance)),
        (wind, rule, say("dread-why-wind", wind=wind or "", strength=state.strength)),
        (allowance.run_mm, "V2", say("dread-why-handling", run=Length(mm=allowance.run_mm or 0))),
        (active.extra_paces, "O2", say("dread-why-extra", length=Length(mm=active.extra_paces * PACE_MM))),
        (active.free_turns, "O2", say("dread-why-free-turns", count=active.free_turns)),
    )
    return tuple(Reason(rule=rule, text=text) for applies, rule, text in wanted if applies)


def allowance_text(allowance: Allowance) -> Message:
    least, most = Length(mm=allowance.least_mm), Length(mm=allowance.most_mm)
    if not allowance.most_mm:
        return say("dread-allowance-none")
    if allowance.slide:
        return say("dread-allowance-slide", most=most)
    return (
        say("dread-allowance-between", least=least, most=most)
        if least.mm
        else say("dread-allowance", most=most)
    )
