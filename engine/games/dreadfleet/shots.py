"""Which shots a piece has, best first, and how one is called."""

from collections.abc import Iterable

from engine.core.ruling import Ruling
from engine.core.situation import Situation
from engine.games.dreadfleet.gunnery import Aim
from engine.games.dreadfleet.state import State
from engine.text import Message, in_turn, say

_SURELY_BEYOND_MM = 100.0
"""No close call is as wide as this."""


def _promise(aim: Aim) -> tuple[bool, float, float]:
    return (bool(aim.refusal), -aim.expected_cards, aim.measured.range_mm)


def guns_of(state: State, firer: str) -> list[int | None]:
    """The broadside, and the number of each other gun."""
    return [None, *(n for n, weapon in enumerate(state.terms.vessels[firer].weapons) if weapon.kind == "gun")]


def rams_at(state: State, situation: Situation, piece: str, other: str) -> list[Aim]:
    """Whether or not they bear."""
    rams = (n for n, weapon in enumerate(state.terms.vessels[piece].weapons) if weapon.kind == "ram")
    return [Aim(state, situation, piece, other, n) for n in rams if situation.in_contact(piece, other)]


def aims_of(state: State, situation: Situation, firer: str) -> list[Aim]:
    """The broadside at every enemy, and each other gun that bears. The most promising comes first."""
    aims = (
        Aim(state, situation, firer, at, gun) for at in state.enemies(firer) for gun in guns_of(state, firer)
    )
    return sorted((aim for aim in aims if aim.number is None or not aim.refusal), key=_promise)


def possible_shots(
    state: State, situation: Situation, firer: str, guns: Iterable[int | None] = (None,)
) -> list[Aim]:
    reach_mm = state.rules.measuring.band_limits_mm[-1] + _SURELY_BEYOND_MM
    aims = (
        Aim(state, situation, firer, target, gun)
        for gun in guns
        for target in state.enemies(firer)
        if situation.settled(firer, target) or situation.scene.within(firer, target, reach_mm)
    )
    return sorted((aim for aim in aims if not aim.refusal), key=_promise)


def shot_call(shot: Ruling) -> Message:
    (piece, target), dice, needs = shot.pair or ("", ""), shot.dice or 0, shot.needs or 0
    rakes = any(reason.text.id == "dread-why-enfilade" for reason in shot.reasons)
    how = "close" if shot.answer == "close" else "rakes" if rakes else "fires"
    call = say("dread-call-shot", piece=piece, target=target, how=how, dice=dice, needs=needs)
    if (weapon := shot.title.args.get("weapon")) and how != "close":
        call = say("dread-call-weapon", piece=piece, target=target, weapon=weapon, dice=dice, needs=needs)
    by_hand = (reason.text.args for reason in shot.reasons if reason.text.id == "dread-why-by-hand")
    abilities = [say("dread-log-ability", piece=one["piece"], title=one["title"]) for one in by_hand]
    return in_turn(call, *abilities) if abilities else call


def must_declare(state: State) -> bool:
    """M8."""
    return state.rules.measure == "after_declaring" and state.phase not in ("setup", "finished")
