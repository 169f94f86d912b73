"""Which piece goes next, which order it is given, and whether it tries a desperate manoeuvre."""

from collections.abc import Iterable, Sequence

from engine.base.units import PACE_MM
from engine.core.computer.captain import Answer
from engine.games.dreadfleet.allowances import activation_of, allowance_of, what_holds
from engine.games.dreadfleet.captain.cards import favours
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.helm import HOPELESS, Helm
from engine.games.dreadfleet.commands import GiveOrder
from engine.games.dreadfleet.documents.cards import Order
from engine.text import Message, say

_WORTH_AN_ORDER = 0.15
_AN_ESCORT, _AN_EFFECT = 0.5, 0.5
_A_GLANCE = 48
"""The courses that are tried for each piece, in choosing which goes first."""
_MOST_GLANCES = 6
_MARKS_TIME = 0.5
"""An escort that goes first lets the ships see what the enemy does."""
_SLIDE_PACES = 3


def next_piece(field: Field, pieces: Sequence[str]) -> str:
    """One with a good shot goes before its target can move. One with none waits for the enemy to come."""
    if len(pieces) == 1 or not field.skill.picks_its_moment:
        return pieces[0]

    def urgency(name: str) -> float:
        helm = Helm(field, activation_of(field.state, field.situation, name))
        ends = helm.roads.berths(helm.allowance, _A_GLANCE, []).ends
        if not ends.at.size:  # The others may make room.
            return HOPELESS
        gain = float((field.fire(name, ends, sure=True) + helm.prospects.treasure(ends)[0]).max())
        gain += sum(worth for foe, worth in helm.boardings.items() if field.stakes.haven(foe)) / 4
        gain += 2 * bool(field.stakes.haven(name))
        return round(gain + _MARKS_TIME * (field.state.kind_of(name) == "escort"), 6)

    def range_mm(name: str) -> float:
        here = field.places[name].at[0]
        return min((abs(field.places[foe].at[0] - here) for foe in field.foes(name)), default=0.0)

    return max(sorted(pieces, key=range_mm)[:_MOST_GLANCES], key=urgency)


def best_order(helm: Helm, offered: Iterable[int]) -> Answer | None:
    orders = helm.field.state.terms.orders_for(helm.name)
    thought_of = [number for number in offered if orders[number].kind in helm.field.skill.orders]
    best, answer = _WORTH_AN_ORDER, None
    # Those that need a search of their own come last, and are spared it when another is plainly good.
    for number in sorted(thought_of, key=lambda n: orders[n].kind in ("full_speed", "extra_turn")):
        gain, why = _gain(helm, orders[number], best)
        if round(gain, 6) > best:
            best, answer = gain, Answer(GiveOrder(order=number), why)
    return answer


def should_manoeuvre(helm: Helm) -> bool:
    """To get free, or when every course is foul. Even a failure keeps it off the rocks."""
    weighed, state = helm.weighed, helm.field.state
    if not weighed.rows or weighed.berths.is_tight[weighed.rows[0]]:
        return True
    is_boxed_in = helm.allowance.most_mm < 2 * PACE_MM or len(weighed.berths.words) < 4
    if not (what_holds(state, helm.name) or is_boxed_in):
        return False
    slide = allowance_of(state, helm.active.but(slide_paces=_SLIDE_PACES))
    gain = helm.weigh(slide, helm.field.skill.courses // 2, helm.active.extra_shots).best - weighed.best
    return gain > _WORTH_AN_ORDER


def _gain(helm: Helm, order: Order, to_beat: float) -> tuple[float, Message]:
    field, name, active = helm.field, helm.name, helm.active
    state, stakes = field.state, field.stakes
    gain = _AN_EFFECT * sum(map(favours, order.effects))
    if order.kind == "repair":
        mended = sorted(stakes.repair(name, status) for status in state.vessels[name].repairable)
        return gain + sum(mended[-order.amount :]), say("dread-aim-repair")
    if order.kind == "launch":
        lying = any(token in field.scene.poses for token in state.terms.treasure)
        return gain + _AN_ESCORT + lying * stakes.token / 4, say("dread-aim-launch")
    if order.kind == "extra_shot":
        weighed = helm.weighed
        twice = (weighed.scores[row] + max(weighed.fire[row], helm.fire_here) for row in weighed.rows)
        return gain + float(max(twice, default=HOPELESS)) - weighed.best, say("dread-aim-extra-shot")
    if order.kind not in ("full_speed", "extra_turn"):
        return gain, say("dread-aim-order")
    is_faster = order.kind == "full_speed"
    why = say("dread-aim-full-speed" if is_faster else "dread-aim-extra-turn")
    is_settled = to_beat > 1.5 and not stakes.haven(name) and helm.weighed.rows
    if what_holds(state, name) or is_settled:
        return gain, why
    ordered = active.but(extra_paces=3 * order.amount) if is_faster else active.but(free_turns=order.amount)
    count = field.skill.courses // 2
    return gain + helm.weigh(allowance_of(state, ordered), count).best - helm.weighed.best, why
