"""Boarding and counter-boarding, in the order of initiative (I9, I10)."""

from engine.core.close_calls import close_call_prompt
from engine.core.disputes.grounds import declare
from engine.core.draft import Draft
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason
from engine.core.situation import Situation
from engine.display.signals import Count
from engine.games.signal_close_action.commands import Board
from engine.games.signal_close_action.losses import meet_fate
from engine.games.signal_close_action.rulings import contact_ruling
from engine.games.signal_close_action.seats import towards
from engine.games.signal_close_action.ship_events import Boarded, MeleeOutcome, NotBoarded
from engine.games.signal_close_action.state import Battle, Pair
from engine.refusals.errors import AgainstRules
from engine.text import say

CAPTURING_SCORE = 3


def next_boarding(battle: Battle, situation: Situation) -> Pair | None:
    """A ship boards once a turn, an enemy that she touches or is fouled with."""
    for ship in sorted(battle.fighting, key=lambda name: battle.place_of(battle.ships[name].seat)):
        doings = battle.doings(ship)
        for enemy in () if doings.boarded else battle.enemies_of(ship):
            if enemy not in doings.spared and (
                enemy in battle.fouled_with(ship) or any(situation.contacts(ship, enemy))
            ):
                return (ship, enemy)
    return None


def board(draft: Draft[Battle], command: Board) -> None:
    battle, ship, target, score = draft.state, command.ship, command.target, command.score
    battle.require_phase("boarding")
    if next_boarding(battle, draft.situation) != (ship, target):
        raise AgainstRules(say("signal-not-this-boarding"), "I9")
    if score is None:
        draft.emit(NotBoarded(ship=ship, target=target))
        return
    outcome = _outcome(score)
    rule = "I10" if _is_reply(battle, ship, target) else "I9"
    why = Reason(rule=rule, text=say("signal-why-melee", score=min(score, CAPTURING_SCORE)))
    ruling = contact_ruling(draft.situation, ship, target, say("signal-melee", outcome=outcome), why)
    ruling = ruling.but(shows=Count(number=min(score, CAPTURING_SCORE), of=CAPTURING_SCORE))
    declare(draft, "boarding", ship, target)
    draft.emit(Boarded(ship=ship, target=target, score=score, outcome=outcome, ruling=ruling))
    if outcome == "captured":
        meet_fate(draft, target, "captured")


def boarding_prompt(battle: Battle, situation: Situation, ship: str, target: str) -> Prompt:
    key, seat = f"{ship} boards {target}", battle.ships[ship].seat
    if target not in battle.fouled_with(ship):
        measured = situation.measure(ship, target)
        if "contact" in measured.close_calls:
            return close_call_prompt(key, seat, measured, "contact")
    scores = (
        Choice(
            label=say("signal-score", score=score),
            detail=say("signal-melee", outcome=_outcome(score)),
            command=Board(ship=ship, target=target, score=score),
            shows=Count(number=score, of=CAPTURING_SCORE),
        )
        for score in range(CAPTURING_SCORE + 1)
    )
    declined = Choice(
        label=say("signal-no-boarding"), command=Board(ship=ship, target=target), shows=towards(seat)
    )
    kind = (
        "melee"
        if (ship, target) in battle.melees
        else "reply"
        if _is_reply(battle, ship, target)
        else "first"
    )
    return Prompt(
        key=key,
        seat=seat,
        text=say(
            "signal-ask-boarding", ship=ship, target=target, kind=kind, ability=battle.ability(ship) or 0
        ),
        choices=(declined, *scores),
        piece=ship,
    )


def _outcome(score: int) -> MeleeOutcome:
    return "captured" if score >= CAPTURING_SCORE else "goes-on" if score else "repelled"


def _is_reply(battle: Battle, ship: str, target: str) -> bool:
    return battle.doings(target).boarded and ship not in battle.doings(target).spared
