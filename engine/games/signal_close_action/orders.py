"""I3: everyone gives orders at once, on a phone or on paper."""

from typing import get_args

from engine.core.draft import Draft
from engine.core.prompts import Choice, Form, Prompt, TextInput, pick
from engine.core.seats import Viewer
from engine.games.signal_close_action import commands
from engine.games.signal_close_action.events import OrdersGiven, OrdersSealed, OrdersWithdrawn, PhaseBegan
from engine.games.signal_close_action.seats import label_of, towards
from engine.games.signal_close_action.state import Battle, Guns, Hands, Helm, Orders
from engine.games.signal_close_action.words import pick_ship
from engine.refusals.errors import BadInput, NotAllowed
from engine.text import Message, say, verbatim


def are_secret(battle: Battle) -> bool:
    """Even once the battle is over: a concession can be undone."""
    return battle.turn.phase == "orders" and battle.rules.secret_orders


def may_read(battle: Battle, viewer: Viewer, ship: str) -> bool:
    is_friend = viewer.seat is not None and battle.ships[ship].side in battle.sides_for(viewer.seat)
    return is_friend or not are_secret(battle)


def give_orders(draft: Draft[Battle], command: commands.GiveOrders) -> None:
    """Once they are all in, this amends them in the open."""
    battle = draft.state
    ships = tuple(dict.fromkeys(filter(None, (command.ship, *command.others))))
    if not ships:
        raise BadInput(say("signal-orders-need-ship"))
    battle.require_fighting(*ships)
    if battle.turn.phase == "deployment":
        battle.require_phase("orders")
    for ship in ships:
        if draft.seat not in (None, battle.ships[ship].seat):
            raise NotAllowed(say("signal-not-your-ship", ship=ship))
    orders = Orders(helm=command.helm, guns=command.guns, hands=command.hands, text=command.text)
    is_late = battle.turn.phase != "orders"
    draft.emit(OrdersGiven(ships=ships, orders=orders, secret=are_secret(battle), late=is_late))


def seal_orders(draft: Draft[Battle], _: commands.SealOrders) -> None:
    draft.state.require_phase("orders")
    assert draft.seat
    draft.emit(OrdersSealed(seat=draft.seat))


def withdraw_orders(draft: Draft[Battle], command: commands.WithdrawOrders) -> None:
    draft.state.require_phase("orders")
    if command.seat not in draft.state.terms.seats or draft.seat not in (None, command.seat):
        raise NotAllowed(say("signal-not-your-orders"))
    draft.emit(OrdersWithdrawn(seat=command.seat))


def withdrawals(battle: Battle, viewer: Viewer) -> list[Choice]:
    return [
        Choice(
            label=say("signal-withdraw", seat=label_of(seat)),
            command=commands.WithdrawOrders(seat=seat),
            confirm=None if viewer.seat else say("signal-confirm-withdraw", seat=label_of(seat)),
        )
        for seat in battle.seats_in_play
        if battle.turn.phase == "orders"
        and battle.result is None
        and viewer.acts_for(seat)
        and (seat in battle.turn.done or _unordered(battle, seat) != battle.ships_of(seat))
    ]


def reveal_when_all_are_in(draft: Draft[Battle]) -> None:
    for seat in _writing(draft.state):
        if not _unordered(draft.state, seat):
            draft.emit(OrdersSealed(seat=seat))
    battle = draft.state
    if _writing(battle):
        return
    alike: dict[Orders, list[str]] = {}
    for ship in battle.fighting:
        if ship in battle.turn.orders and are_secret(battle):
            alike.setdefault(battle.turn.orders[ship], []).append(ship)
    draft.emit(*(OrdersGiven(ships=tuple(ships), orders=o, secret=False) for o, ships in alike.items()))
    draft.emit(PhaseBegan(phase="ability"))


def orders_prompts(battle: Battle) -> list[Prompt]:
    return [_prompt(battle, seat) for seat in _writing(battle)]


def orders_form(label: Message, ship: str, *others: str) -> Form:
    picks = (
        pick(
            key, say("signal-orders-for", part=key), ((o, say("signal-order", order=o)) for o in get_args(of))
        )
        for key, of in (("helm", Helm), ("guns", Guns), ("hands", Hands))
    )
    return commands.occasional(label, commands.GiveOrders, *picks, ship=ship, others=list(others)).but(
        secret=True
    )


def _prompt(battle: Battle, seat: str) -> Prompt:
    ships = _unordered(battle, seat)
    has_begun = ships != battle.ships_of(seat)
    on_paper = say("signal-rest-on-paper") if has_begun else say("signal-on-paper")
    in_words = commands.occasional(
        say("signal-in-words"),
        commands.GiveOrders,
        pick_ship("ship", say("signal-ship"), ships),
        TextInput(key="text", label=say("signal-phase", phase="orders"), longest=commands.LONGEST_ORDER),
    )
    together = [orders_form(say("signal-all-ships"), *ships)] if len(ships) > 1 else []
    would_reveal = are_secret(battle) and battle.turn.orders and _writing(battle) == [seat]
    confirm = say("signal-confirm-reveal", seat=label_of(seat)) if would_reveal else None
    return Prompt(
        key=f"orders {seat}",
        seat=seat,
        text=say("signal-ask-orders", seat=label_of(seat), secret=str(are_secret(battle)).lower()),
        choices=(
            Choice(label=on_paper, command=commands.SealOrders(), shows=towards(seat), confirm=confirm),
        ),
        forms=(*together, *(orders_form(verbatim(ship), ship) for ship in ships), in_words.but(secret=True)),
    )


def _writing(battle: Battle) -> list[str]:
    return [seat for seat in battle.seats_in_play if seat not in battle.turn.done]


def _unordered(battle: Battle, seat: str) -> list[str]:
    return [ship for ship in battle.ships_of(seat) if ship not in battle.turn.orders]
