"""What one viewer sees of a battle."""

from collections.abc import Iterator
from typing import get_args

from engine.core.initiative import BEST_ADMIRAL, WORST_ADMIRAL
from engine.core.prompts import Choice, Form, number, pick
from engine.core.seats import Viewer
from engine.core.sides import SIDES, concession
from engine.core.situation import Situation
from engine.core.view import Card, Panel, Phase, Stat, View
from engine.games.signal_close_action import commands
from engine.games.signal_close_action.commands import STRONGEST_WIND, Figure, occasional
from engine.games.signal_close_action.corrections import FIGURE_LIMITS, has_initiative_to_correct
from engine.games.signal_close_action.losses import if_last, ways_off_the_mat
from engine.games.signal_close_action.options import MOST_TURNS
from engine.games.signal_close_action.orders import may_read, orders_form, withdrawals
from engine.games.signal_close_action.seats import label_of
from engine.games.signal_close_action.state import Battle, Fate
from engine.games.signal_close_action.wind import attitude_form, trim_of, wind_form
from engine.games.signal_close_action.words import orders_text, pick_ship, signed
from engine.text import Message, say, verbatim

_TURN = ("orders", "ability", "manoeuvre", "boarding", "morale")


def battle_view(battle: Battle, situation: Situation, viewer: Viewer) -> View:
    phase, is_live = battle.turn.phase, viewer.may_act and battle.result is None
    phases = (*([phase] if phase == "deployment" else []), *_TURN, *([phase] if phase == "verdict" else []))
    cards = {name: _card(battle, situation, viewer, name, is_live=is_live) for name in battle.ships}
    return View(
        turn=battle.turn.number,
        last_turn=battle.last_turn,
        phase=phase,
        phases=tuple(Phase(id=one, label=say("signal-phase", phase=one)) for one in phases),
        wind=battle.wind,
        cards=cards,
        panels=(_orders_panel(battle, viewer), _initiative_panel(battle)),
        choices=tuple(_choices(battle, viewer)) if is_live else (),
        forms=tuple(_forms(battle)) if is_live else (),
    )


def _card(battle: Battle, situation: Situation, viewer: Viewer, name: str, *, is_live: bool) -> Card:
    ship, ability = battle.ships[name], battle.ability(name)
    is_fighting, seat = ship.fate == "fighting", label_of(ship.seat)
    trim = trim_of(battle, situation, name)
    stats = (
        [Stat(label=say("signal-phase", phase="ability"), value=ability)] if is_fighting and ability else []
    )
    stats += [_stat(name, figure, getattr(ship, figure), is_live=is_live) for figure in FIGURE_LIMITS]
    return Card(
        title=verbatim(name),
        subtitle=say("signal-subtitle", seat=seat, rate=ship.rate) if ship.rate else seat,
        stats=tuple(stats),
        tags=tuple(_tags(battle, viewer, name)),
        badge=(trim.badge if trim else None) if is_fighting else say("signal-fate", fate=ship.fate),
        has_acted=is_fighting and battle.turn.phase == "manoeuvre" and ship.seat in battle.turn.done,
        choices=tuple(_ship_choices(battle, name)) if is_live else (),
        forms=tuple(_ship_forms(battle, viewer, name, has_trim=bool(trim))) if is_live else (),
    )


def _stat(ship: str, figure: Figure, value: int, *, is_live: bool) -> Stat:
    stat = Stat(label=say("signal-stat", figure=figure), value=value)
    command = commands.SetFigure(ship=ship, figure=figure, value=value)
    return stat.set_by(command, "value", *FIGURE_LIMITS[figure]) if is_live else stat


def _tags(battle: Battle, viewer: Viewer, name: str) -> Iterator[Message]:
    ship, doings = battle.ships[name], battle.doings(name)
    if battle.terms.flagships[ship.side] == name:
        yield say("signal-tag-flagship", rating=signed(battle.admirals[ship.side]))
    if ship.fate != "fighting":
        yield say("signal-fate", fate=ship.fate)
        return
    if name in battle.turn.orders and may_read(battle, viewer, name):
        yield orders_text(battle.turn.orders[name])
    if others := battle.fouled_with(name):
        yield say("signal-tag-fouled", ships=others)
    if doings.foul == "held":
        yield say("signal-tag-held")
    if any(name in pair for pair in battle.melees):
        yield say("signal-tag-melee")
    yield from (say("signal-tag-fired", arc=arc or "none") for arc in doings.fired)
    if doings.breaks:
        yield say("signal-tag-breaks")


def _ship_choices(battle: Battle, name: str) -> Iterator[Choice]:
    for other in battle.fouled_with(name):
        command = commands.SetFoul(ship=name, other=other, fouled=False)
        yield Choice(label=say("signal-part-from", ship=other), command=command)
    if name not in battle.fighting:
        yield from ways_off_the_mat(battle, name)


def _ship_forms(battle: Battle, viewer: Viewer, name: str, *, has_trim: bool) -> Iterator[Form]:
    if name in battle.fighting:
        if battle.turn.phase != "deployment" and viewer.acts_for(battle.ships[name].seat):
            yield orders_form(say("signal-change-orders"), name)
        others = (other for other in battle.fighting if other != name)
        fouled = say("signal-fouled-with")
        yield occasional(fouled, commands.SetFoul, pick_ship("other", fouled, others), ship=name)
        if has_trim:
            yield attitude_form(name)
    for figure in ("hull_damage", "rigging_damage"):
        label, now = say("signal-figure", figure=figure), getattr(battle.ships[name], figure)
        most = min(commands.MOST_DAMAGE, max(200, 2 * now))
        blank = number("value", label, 0, most, now=min(now, most))
        yield occasional(label, commands.SetFigure, blank, ship=name, figure=figure)
    fates = pick("fate", say("signal-her-fate"), ((f, say("signal-fate", fate=f)) for f in get_args(Fate)))
    yield occasional(fates.label, commands.SetFate, fates, ship=name).but(confirm=if_last(battle, name))


def _orders_panel(battle: Battle, viewer: Viewer) -> Panel:
    lines = (
        say("signal-ship-orders", ships=name, orders=orders_text(battle.turn.orders[name]))
        for name in battle.fighting
        if name in battle.turn.orders and may_read(battle, viewer, name)
    )
    return Panel(title=say("signal-phase", phase="orders"), lines=tuple(lines))


def _initiative_panel(battle: Battle) -> Panel:
    turn, lines = battle.turn, []
    for seat in sorted(turn.rolls, key=battle.place_of):
        label, total = label_of(seat), turn.rolls[seat].total
        if seat in turn.scores:
            lines.append(say("signal-panel-score", seat=label, total=total, score=turn.scores[seat]))
        else:
            lines.append(say("signal-log-total", seat=label, total=total))
    if has_initiative_to_correct(battle):
        lines.insert(0, say("signal-in-order", seats=tuple(map(label_of, battle.order))))
    return Panel(title=say("signal-initiative"), lines=tuple(lines))


def _choices(battle: Battle, viewer: Viewer) -> Iterator[Choice]:
    yield from withdrawals(battle, viewer)
    if has_initiative_to_correct(battle) and not battle.turn.aims:
        for seat in battle.order[1:]:
            label = say("signal-give-initiative", seat=label_of(seat))
            yield Choice(label=label, command=commands.GiveInitiative(to=seat))
    swap = commands.SetDice(dice="box" if battle.dice == "own" else "own")
    yield Choice(label=say("signal-use-dice", dice=swap.dice), command=swap)
    if battle.last_turn:
        yield Choice(label=say("signal-no-last-turn"), command=commands.SetLastTurn(turn=None))
    for side in battle.sides_for(viewer.seat):
        yield concession(side)


def _forms(battle: Battle) -> Iterator[Form]:
    yield wind_form(say("signal-wind"))
    if wind := battle.wind:
        label = say("signal-wind-degrees")
        yield occasional(label, commands.SetWind, number("from_deg", label, 0, 359, int(wind.from_deg)))
        label = say("signal-wind-strength")
        yield occasional(label, commands.SetWind, number("strength", label, 0, STRONGEST_WIND, wind.strength))
    label, turn = say("signal-field-last-turn"), min(battle.turn.number, MOST_TURNS)
    yield occasional(
        label, commands.SetLastTurn, number("turn", label, turn, min(turn + 20, MOST_TURNS), None)
    )
    for side in SIDES:
        label = say("signal-admiral-of", side=label_of(side))
        blank = number("rating", label, WORST_ADMIRAL, BEST_ADMIRAL, battle.admirals[side])
        yield occasional(label, commands.SetAdmiral, blank, side=side)
    dice = battle.rules.ability_dice
    for seat, roll in battle.turn.rolls.items() if battle.turn.phase != "verdict" else ():
        label = say("signal-roll-of", seat=label_of(seat))
        blanks = [number("total", label, dice, 6 * dice, roll.total)]
        if battle.terms.options.white_die_only:
            blanks.append(number("white", say("signal-white-die"), 1, 6, next(iter(roll.faces), None)))
        yield occasional(label, commands.SetRoll, *blanks, seat=seat)
