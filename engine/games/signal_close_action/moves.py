"""Who may move, what they did, and what they ran into (I2, I7, I8)."""

import math
from collections.abc import Iterable
from typing import Literal

from engine.core.disputes.grounds import declare
from engine.core.draft import Draft
from engine.core.events import Accepted
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason
from engine.games.signal_close_action.commands import EndManoeuvre, SetFoul, TryToClear
from engine.games.signal_close_action.events import ManoeuvreEnded
from engine.games.signal_close_action.rulings import contact_ruling
from engine.games.signal_close_action.ship_events import ClearingTried, Collided, FoulSet, Sailed
from engine.games.signal_close_action.state import Battle
from engine.refusals.errors import AgainstRules, BadInput
from engine.table.pose import turn_deg
from engine.text import say


def movable(battle: Battle) -> frozenset[str]:
    """A prize may drift whenever ships move. A ship stands still until her shot has its result."""
    if battle.result or battle.turn.phase not in ("deployment", "manoeuvre"):
        return frozenset()
    if battle.turn.phase == "deployment":
        return frozenset(() if battle.turn.done else battle.fighting)
    acting = (name for seat in battle.acting for name in battle.ships_of(seat))
    free = {name for name in acting if battle.doings(name).foul == "free"}
    firing = {aim.ship for aim in battle.turn.aims.values()} | {s.ship for s in battle.turn.shots.values()}
    return frozenset({*free, *_prizes(battle)} - firing)


def acting_seat(draft: Draft[Battle], ship: str | None = None) -> str:
    """The seat that is answering, which must be free to act and command the ship."""
    battle = draft.state
    battle.require_phase("manoeuvre")
    if ship is not None:
        battle.require_fighting(ship)
    seat = draft.seat if ship is None else battle.ships[ship].seat
    if seat is None or seat not in battle.acting:
        raise AgainstRules(say("signal-not-your-step"), "I2")
    if ship is not None and draft.seat != seat:
        raise AgainstRules(say("signal-not-your-ship", ship=ship), "I2")
    if seat in battle.turn.shots:
        raise AgainstRules(say("signal-result-first"), "I2")
    return seat


def accept_moves(draft: Draft[Battle], ships: Iterable[str]) -> None:
    """How far a ship may go is for the players' chart, so a move is measured and never judged."""
    situation = draft.situation
    for ship in ships:
        if (end := situation.moves.get(ship)) and (start := situation.accepted.get(ship)):
            turn = round(turn_deg(start.heading_deg, end.heading_deg))
            sailed = Sailed(ship=ship, distance_mm=math.dist(start.point, end.point), turn_deg=turn)
            draft.emit(Accepted(piece=ship, pose=end), sailed)


def end_manoeuvre(draft: Draft[Battle], _: EndManoeuvre) -> None:
    seat = acting_seat(draft)
    if seat in draft.state.turn.aims:
        raise AgainstRules(say("signal-target-first"), "I2")
    if waiting := yet_to_try(draft.state, seat):
        raise AgainstRules(say("signal-clear-first", ship=waiting), "I8")
    accept_moves(draft, (*draft.state.ships_of(seat), *_prizes(draft.state)))
    draft.emit(ManoeuvreEnded(seat=seat))
    find_collisions(draft, seat)


def find_collisions(draft: Draft[Battle], seat: str) -> None:
    for ship in draft.state.ships_of(seat):
        if draft.state.doings(ship).moved:
            _collide(draft, ship)


def yet_to_try(battle: Battle, seat: str) -> str | None:
    return next((ship for ship in battle.ships_of(seat) if battle.doings(ship).foul == "to_try"), None)


def try_to_clear(draft: Draft[Battle], command: TryToClear) -> None:
    battle, ship = draft.state, command.ship
    acting_seat(draft, ship)
    if battle.doings(ship).foul != "to_try":
        raise AgainstRules(say("signal-nothing-to-clear", ship=ship), "I8")
    frees = (
        other
        for other in battle.fouled_with(ship)
        if battle.doings(other).foul == "to_try" and battle.fouled_with(other) == (ship,)
    )
    is_freeing = command.clear and battle.rules.freed_by_enemy
    draft.emit(ClearingTried(ship=ship, clear=command.clear, frees=tuple(frees) if is_freeing else ()))


def set_foul(draft: Draft[Battle], command: SetFoul) -> None:
    """Ships that foul stop where they are. One whose step is yet to come may try to get clear in it."""
    battle, ship, other = draft.state, command.ship, command.other
    battle.require_fighting(ship, other)
    if ship == other:
        raise BadInput(say("table-same-piece", piece=ship))
    states: dict[str, Literal["free", "to_try", "held"]] = {}
    for name in (ship, other):
        if not command.fouled and battle.fouled_with(name) in ((ship,), (other,)):
            states[name] = "free"
        elif command.fouled and battle.doings(name).foul == "free":
            is_sailing = name in draft.situation.movable and (name == ship or name in draft.situation.moves)
            states[name] = "held" if is_sailing or battle.doings(name).moved else "to_try"
    if command.fouled:
        accept_moves(draft, (ship, other))
    draft.emit(FoulSet(ship=ship, other=other, fouled=command.fouled, states=states))


def clearing_prompt(battle: Battle, ship: str) -> Prompt:
    return Prompt(
        key=f"{ship} clears",
        seat=battle.ships[ship].seat,
        text=say("signal-ask-clear", ship=ship, ability=battle.ability(ship) or 0),
        choices=(
            Choice(label=say("signal-stays-fouled"), command=TryToClear(ship=ship, clear=False)),
            Choice(label=say("signal-gets-clear"), command=TryToClear(ship=ship, clear=True)),
        ),
        piece=ship,
    )


def collision_prompt(ship: str, other: str) -> Prompt:
    return Prompt(
        key=f"{ship} meets {other}",
        seat=None,
        text=say("signal-ask-fouled", ship=ship, other=other),
        choices=(
            Choice(label=say("signal-not-fouled"), command=SetFoul(ship=ship, other=other, fouled=False)),
            Choice(label=say("signal-fouled"), command=SetFoul(ship=ship, other=other)),
        ),
        piece=ship,
    )


def _collide(draft: Draft[Battle], ship: str) -> None:
    for other in draft.state.fighting:
        battle, situation = draft.state, draft.situation
        is_known = other in (ship, *battle.fouled_with(ship)) or {ship, other} in map(
            set, battle.turn.collisions
        )
        if not is_known and any(situation.contacts(ship, other)):
            gap = Reason(rule="M7", text=say("table-contact"))
            why = (gap,) if situation.in_contact(ship, other) else ()
            ruling = contact_ruling(situation, ship, other, say("signal-collision"), *why)
            declare(draft, "collision", ship, other)
            draft.emit(Collided(ship=ship, other=other, ruling=ruling))


def _prizes(battle: Battle) -> list[str]:
    return [name for name, ship in battle.ships.items() if ship.fate != "fighting" and not ship.left_from]
