"""What a ship may do in its move, and the ruling on what it did."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.core.placing import with_piece
from engine.core.plain_rulings import hearsay
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.games.rule_set.documents.figures import Edit, edit_of, plain
from engine.games.rule_set.documents.moving import MOST_STEPS
from engine.games.rule_set.documents.rule_set import MOVE_CHANGES
from engine.games.rule_set.doubts import Ask, likeliest, read
from engine.games.rule_set.pairs import model_of
from engine.games.rule_set.reckoning import change_text
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import Activation, State, Way
from engine.measuring import Scene, doubt
from engine.movement import Allowance, MoveVerdict, judge_move
from engine.movement.exact_steps import Stepping, judge_steps
from engine.movement.templates import Course, judge_course
from engine.refusals import limits
from engine.text import Length, Message, aloud, say


@dataclass(frozen=True)
class Plan:
    """One template, laid one way."""

    template: str
    label: Message
    course: Course


@dataclass(frozen=True)
class Limits:
    """One of `stepping` and `plans` is set for a ship that does not move by `allowance`."""

    allowance: Allowance
    text: Message
    reasons: tuple[Message, ...] = ()
    stepping: Stepping | None = None
    plans: dict[str, Plan] | None = None


@dataclass(frozen=True)
class Passage:
    ruling: Ruling
    way: Way
    can_end: bool
    can_go_on: bool = False
    """It could fire from here, and then move further."""


def activation_of(state: State, situation: Situation, piece: str) -> Activation:
    active = state.activation
    return (
        active
        if active and active.piece == piece
        else Activation(piece=piece, start=situation.accepted[piece])
    )


def limits_of(state: State, situation: Situation, active: Activation, ask: Ask = likeliest) -> Limits:
    move, unit_mm, book = state.rules.move, state.rules.unit_mm, state.book
    facts = ShipFacts(state, active.piece, active.start, ask)
    hands = Allowance(
        most_mm=0, flies=move.passes_over, tolerance_mm=move.tolerance_mm, tolerance_deg=move.tolerance_deg
    )
    if move.by == "template":
        return _by_template(state, situation, facts, hands)
    numbers = {key: facts.number(getattr(move, key) or 0) for key in MOVE_CHANGES}
    numbers["most"] += active.rolled
    reasons = []
    if move.change is not None and (speed := speed_of(state, active.piece)) is not None:
        change = facts.number(move.change)
        numbers["most"] = min(numbers["most"], max(speed + change, numbers["least"]))
        numbers["least"] = max(numbers["least"], speed - change)
        reasons.append(say("rules-why-speed", speed=plain(round(speed, 1)), change=plain(change)))
    for modifier in (one for one in move.modifiers if facts.holds(one.when)):
        why = book.why(modifier.name, book.facts.ship.reason(modifier.when, facts))
        for key in (key for key in MOVE_CHANGES if getattr(modifier, key) is not None):
            edit = edit_of(getattr(modifier, key))
            numbers[key] = edit.applied(numbers[key], facts.number)
            reasons.append(change_text(why, key, Edit(edit.how, plain(facts.number(edit.by)))))

    def mm(figure: float) -> float:
        return min(max(figure * unit_mm, 0.0), limits.LENGTH_MM)

    most, turn = max(numbers["most"], 0), min(max(numbers["turn"], 0), 180)
    least, hands = min(max(numbers["least"], 0), most), hands.but(turn_deg=turn)
    if move.by == "steps":
        step_mm, most = max(mm(facts.number(move.step or 0)), 1.0), min(int(most), MOST_STEPS)
        stepping = Stepping(step_mm, min(math.ceil(least), most), most, hands)
        text = say(
            "rules-steps",
            least=stepping.least,
            most=most,
            step=Length(mm=step_mm),
            is_one=int(stepping.least == most),
        )
        return Limits(stepping.allowance, text, tuple(reasons), stepping)
    # With no run, the turns are only the free ones. With no angle either, it turns at will.
    run_mm = mm(numbers["run"]) or (None if move.turn is None else mm(most) + limits.LENGTH_MM)
    free_turns = move.free_turns or int(move.turn is not None and not mm(numbers["run"]))
    allowance = hands.but(most_mm=mm(most), least_mm=mm(least), run_mm=run_mm, free_turns=free_turns)
    text = say(
        "rules-allowance", least=Length(mm=mm(least)), most=Length(mm=mm(most)), has_least=int(least > 0)
    )
    if not most:
        text = say("rules-no-way", can_turn=int(move.turn is None or turn > 0))
    return Limits(allowance, text, tuple(reasons))


def rest_of(allowed: Limits, active: Activation) -> Stepping | None:
    """The steps that are left of a move that was broken off for a shot."""
    whole, done = allowed.stepping, active.so_far.steps if active.so_far else 0
    if whole is None or active.so_far is None:
        return whole
    least, most = (max(steps - done, 0) for steps in (whole.least, whole.most))
    return Stepping(whole.step_mm, least, most, whole.each, active.so_far.turned_deg)


def speed_of(state: State, piece: str) -> float | None:
    speed, start = state.ships[piece].speed, state.rules.move.start
    return ShipFacts(state, piece, None).number(start) if speed is None and start is not None else speed


def plans_for(state: State, situation: Situation, facts: ShipFacts) -> dict[str, Plan]:
    """By the name under which each is plotted."""
    move, unit_mm, plans = state.rules.move, state.rules.unit_mm, {}
    lead_mm = model_of(state, situation, facts.name).base.extent_mm[0] / 2 if move.laid_from == "bow" else 0.0
    for template in (one for one in move.templates if facts.holds(one.only_if)):
        length = (
            (template.radius or 0) * math.radians(template.angle)
            if template.length is None
            else template.length
        )
        for way, sign in {"port": -1, "starboard": 1}.items() if template.angle else (("ahead", 0),):
            course = Course(
                length * unit_mm, sign * template.angle, lead_mm * bool(length), 180 * template.then_about
            )
            label = say("rules-template", name=template.name, way=way)
            plans[f"{template.name}, {way}" if sign else template.name] = Plan(template.name, label, course)
    return plans


def _by_template(state: State, situation: Situation, facts: ShipFacts, hands: Allowance) -> Limits:
    plans, plot = plans_for(state, situation, facts), state.ships[facts.name].plot
    if plot in plans and not state.plotting:
        return Limits(hands, plans[plot].label, plans={plot: plans[plot]})
    return Limits(hands, say("rules-any-template"), plans=plans)


def scene_before(situation: Situation, active: Activation) -> Scene:
    return with_piece(situation.accepted_scene, active.piece, active.start)


def passage_of(state: State, situation: Situation, piece: str) -> Passage:
    """Where the point of sail is too close to call and matters, so is the move."""
    active = activation_of(state, situation, piece)
    readings = read(lambda ask: _judged(state, situation, active, ask), lambda passage: passage.can_end)
    passage = next((one for one in readings.rulings if one.can_end), readings.rulings[0])
    ruling = passage.ruling.but(reasons=(*passage.ruling.reasons, *hearsay(situation, piece)))
    if question := readings.doubt:
        first, second = (question.labels[answer] for answer in question.answers[:2])
        ruling = ruling.but(verdict=say("rules-move-in-doubt", first=first, second=second), answer="close")
        passage = replace(passage, can_end=False, can_go_on=False)
    return replace(passage, ruling=ruling.on_a_move())


def _judged(state: State, situation: Situation, active: Activation, ask: Ask) -> Passage:
    allowed = limits_of(state, situation, active, ask)
    if allowed.stepping:
        verdict, way, is_whole, has_more = _in_steps(state, situation, active, allowed.stepping)
    elif allowed.plans is not None:
        verdict, way, is_whole, has_more = _along_template(situation, active, allowed)
    else:
        verdict, way, is_whole, has_more = _within_allowance(state, situation, active, allowed.allowance)
    said = (
        say("rules-why-limits", limits=allowed.text),
        *allowed.reasons,
        *_noticed(state, situation, active),
    )
    ruling = Ruling(
        title=say("rules-move-of", piece=active.piece),
        verdict=verdict.message,
        answer="close"
        if verdict.status == "undecided"
        else "no"
        if not verdict.legal
        else "yes"
        if is_whole
        else "plain",
        reasons=tuple(Reason(rule=None, text=text) for text in said),
        shapes=verdict.shapes,
    )
    return Passage(ruling, way, verdict.legal and is_whole, verdict.legal and has_more)


_Judged = tuple[MoveVerdict, Way, bool, bool]
"""With whether the move may end here, and whether it may go on after a shot."""


def _in_steps(state: State, situation: Situation, active: Activation, whole: Stepping) -> _Judged:
    piece, before, by_parts = active.piece, active.so_far or Way(), state.phase_rules.fire_while_moving
    due, most = max(whole.least - before.steps, 0), max(whole.most - before.steps, 0)
    rest = replace(whole, least=due, most=most, turned_deg=before.turned_deg)
    scene, end = situation.accepted_scene, situation.poses[piece]
    leg = judge_steps(scene, piece, end, rest)
    verdict, is_whole = leg.verdict, True
    if (
        not verdict.legal
        and due
        and (short := judge_steps(scene, piece, end, replace(rest, least=0))).verdict.legal
    ):
        leg, is_whole = short, False
        message = say("rules-steps-due", steps=before.steps + leg.steps, due=due - leg.steps)
        verdict = leg.verdict.but(message=message, status="legal" if by_parts and leg.steps else "illegal")
    steps = before.steps + leg.steps
    if verdict.message.id == "movement-steps":
        verdict = verdict.but(message=say("movement-steps", steps=steps))
    way = Way(mm=before.mm + leg.verdict.length_mm, steps=steps, turned_deg=leg.turned_deg)
    return verdict, way, is_whole, by_parts and 0 < steps < whole.most and not leg.stopped


def _along_template(situation: Situation, active: Activation, allowed: Limits) -> _Judged:
    piece, plans = active.piece, [*(allowed.plans or {}).values()] or [Plan("", allowed.text, Course(0))]
    scene, end = situation.accepted_scene, situation.poses[piece]
    judged = [(judge_course(scene, piece, end, plan.course, allowed.allowance), plan) for plan in plans]
    verdict, plan = min(judged, key=lambda one: (not one[0].legal, _miss(*one)))
    about = {"template": plan.label, "verdict": verdict.message}
    message = (
        say("rules-off-template", **about) if aloud(verdict.message) else say("rules-on-template", **about)
    )
    return (
        verdict.but(message=message),
        Way(mm=verdict.length_mm, template=plan.template or None),
        True,
        False,
    )


def _miss(verdict: MoveVerdict, plan: Plan) -> float:
    """A template that was flown to its end is likelier than a longer one that was stopped short."""
    short_mm = plan.course.whole_mm - verdict.length_mm
    return short_mm if verdict.legal else (verdict.by_mm or 0) + (verdict.by_deg or 0)


def _within_allowance(
    state: State, situation: Situation, active: Activation, allowance: Allowance
) -> _Judged:
    """A move that was broken off for a shot is judged whole, and may not be longer by way of that place."""
    piece, by_parts = active.piece, state.phase_rules.fire_while_moving
    scene, end = scene_before(situation, active), situation.poses[piece]
    verdict, is_whole = judge_move(scene, piece, end, allowance), True
    if (
        by_parts
        and verdict.fault == "too_short"
        and judge_move(scene, piece, end, allowance.but(least_mm=0.0)).legal
    ):
        verdict, is_whole = verdict.but(status="legal"), False
    margin, mm = doubt.WIDER * doubt.apart_mm(active.start, end), verdict.length_mm
    if active.so_far and verdict.legal:
        mm = max(mm, active.so_far.mm + math.dist(situation.accepted[piece].point, end.point))
        if (over := mm - allowance.most_mm) > 2 * (allowance.tolerance_mm + margin):
            message = say("movement-too-far", length=Length(mm=mm), by=Length(mm=over))
            verdict = verdict.but(status="illegal", message=message)
    way = Way(mm=min(mm, allowance.most_mm) if verdict.legal else mm, doubt_mm=margin * bool(mm))
    return verdict, way, is_whole, by_parts and mm < allowance.most_mm - allowance.tolerance_mm


def has_left(state: State, situation: Situation, piece: str) -> bool:
    return (
        state.rules.move.lost_at_edge and situation.scene.border_gap_mm(piece) <= situation.rules.contact_mm
    )


def collided_with(situation: Situation, active: Activation) -> list[str]:
    before = scene_before(situation, active).touching(active.piece)
    return [other for other in situation.scene.touching(active.piece) if other not in before]


def _noticed(state: State, situation: Situation, active: Activation) -> Iterator[Message]:
    if has_left(state, situation, active.piece):
        yield say("rules-why-edge")
    if others := collided_with(situation, active):
        yield say("rules-why-touches", others=tuple(others))
