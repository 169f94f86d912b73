"""One vessel's card on the phone, with all that players can set on it."""

from collections.abc import Iterator
from typing import get_args

from engine.core.commands import Accept, Place
from engine.core.events import answer_text
from engine.core.prompts import Choice, Form, PickInput, PoseInput, form, number, pick
from engine.core.sides import named
from engine.core.situation import Situation
from engine.core.view import Card, Stat
from engine.games.dreadfleet import commands
from engine.games.dreadfleet.documents.fleets import MOST
from engine.games.dreadfleet.facts import abilities_of
from engine.games.dreadfleet.gauge import attitude_of
from engine.games.dreadfleet.options import token_name
from engine.games.dreadfleet.state import Flag, State, Status
from engine.games.dreadfleet.steps.contacts import hosts_for
from engine.games.dreadfleet.steps.damage import damage_options
from engine.games.dreadfleet.steps.sails import attitude_label
from engine.games.dreadfleet.steps.shifting import shifted_pieces
from engine.games.dreadfleet.values import (
    CAPPED,
    NEVER,
    ROLLED,
    is_mortally_wounded,
    printed,
    stat_name,
    stats_of,
    value,
)
from engine.games.dreadfleet.wind import Attitude
from engine.text import Length, Message, say, verbatim

_FLAGS: tuple[Flag, ...] = ("has_acted", "has_fired", "anchored", "aground")
_MOST_PRINTED = 20


def card_of(state: State, situation: Situation, name: str) -> Card:
    vessel, condition = state.terms.vessels[name], state.vessels[name]
    pose = situation.poses.get(name) if state.is_afloat(name) else None
    attitude = pose and attitude_of(state, situation, name, pose)
    is_active = state.activation is not None and state.activation.piece == name
    if is_active:
        attitude = state.active.attitude
    kind = "sailing_ship" if vessel.is_sailing_ship else "flier" if vessel.flies else vessel.kind
    subtitle = say("dread-subtitle", side=named(state.side_of(name)), kind=kind)
    if vessel.captain.name and vessel.kind == "ship":
        subtitle = say("dread-subtitle-captain", subtitle=subtitle, captain=vessel.captain.name)
    card = Card(
        title=verbatim(name),
        subtitle=subtitle,
        stats=tuple(_stats(state, name)),
        tags=tuple(_tags(state, name)),
        notes=tuple(_notes(state, name)),
        badge=say("dread-attitude", attitude=attitude) if attitude else None,
        has_acted=condition.has_acted and state.is_afloat(name) and not is_active,
    )
    if state.result or condition.left_with:
        card = card.but(stats=tuple(stat.but(lower=None, higher=None) for stat in card.stats))
    if state.result:
        return card
    choices = (*_pushed(state, situation, name), *_choices(state, name))
    return card.but(choices=choices, forms=tuple(_forms(state, situation, name)))


def token_cards(state: State) -> dict[str, Card]:
    carriers = {token: name for name, condition in state.vessels.items() for token in condition.treasure}
    cards = {state.terms.gauge: Card(title=say("dread-gauge"))}
    for token in state.terms.treasure:
        tags = (say("dread-taken-by", piece=carriers[token]),) if token in carriers else ()
        cards[token] = Card(title=token_name(token), tags=tags)
    return cards


def fates_of(state: State, name: str) -> Iterator[Choice]:
    """What may have become of a piece whose spot is bare."""
    if name in state.terms.treasure:
        for carrier in (piece for piece in state.afloat() if state.kind_of(piece) != "ship"):
            command = commands.GiveTreasure(token=name, piece=carrier)
            yield Choice(label=say("dread-taken-by", piece=carrier), command=command, piece=carrier)
    elif state.is_afloat(name):
        yield Choice(label=say("dread-is-sunk"), command=commands.Remove(piece=name, fate="sunk"))
        for host in hosts_for(state, name):
            docked = commands.Remove(piece=name, fate="docked", host=host)
            yield Choice(label=say("dread-dock-with", host=host), command=docked, piece=host)
        yield Choice(label=say("dread-has-fled"), command=commands.Remove(piece=name, fate="fled"))


def status_text(status: Status) -> Message:
    changes = [
        say("dread-change", stat=stat_name(stat), by=f"{by:+}") for stat, by in status.changes.items() if by
    ]
    changes += [say("dread-guns-out", arc=beam) for beam in status.guns_out]
    if status.sight_mm is not None:
        changes.append(say("dread-sight-limit", limit=Length(mm=status.sight_mm)))
    return say("dread-status", title=status.title, changes=tuple(changes)) if changes else status.title


def discard_choice(piece: str | None, status: Status) -> Choice:
    return Choice(
        label=say("dread-discard", title=status.title),
        command=commands.Discard(piece=piece, status=status.id),
    )


def _stats(state: State, name: str) -> Iterator[Stat]:
    def stat(key: commands.Settable, now: int, least: int, most: int, out_of: int | None = None) -> Stat:
        corrects = _is_being_copied(state, name, key)
        if key in CAPPED:
            least, most = (1, most) if corrects else (least, max(out_of or 0, now - 1))
        command = commands.SetValue(piece=name, stat=key, value=0, printed=corrects).but(value=now)
        shown = Stat(label=stat_name(key), value=now, most=out_of, is_roll=key in ROLLED)
        return shown.set_by(command, "value", least, most)

    condition = state.vessels[name]
    for key in stats_of(state, name):
        least, most = (1, NEVER) if key in ROLLED else (-5, 5) if key == "aim" else (0, MOST)
        out_of = printed(state, name, key) if key in ("speed", "hull", "crew") else None
        yield stat(key, condition.left_with.get(key, value(state, name, key)), least, most, out_of)
    if state.kind_of(name) != "escort":
        yield stat("wounds", condition.wounds, 0, state.rules.mortal_wound)


def _is_being_copied(state: State, name: str, key: commands.Settable) -> bool:
    """Before the first card is drawn a change is no damage: players are copying their printed card (B2)."""
    # Light mode first stops in the Fate phase, to ask for the wind.
    is_opening = state.phase == "fate" and not state.first_is_known
    is_early = state.turns_begun <= 1 and (is_opening or state.phase in ("setup", "initiative", "status"))
    if not is_early or key in ("wounds", "aim"):
        return False
    return value(state, name, key) == printed(state, name, key)


def _tags(state: State, name: str) -> Iterator[Message]:
    condition = state.vessels[name]
    if condition.where != "afloat":
        yield say("dread-tag-where", where=condition.where, host=condition.aboard or "")
    facts = {
        "flagship": name in state.terms.flagships.values(),
        "loaded": state.kind_of(name) == "ship" and state.is_afloat(name) and not condition.has_fired,
        "anchored": condition.anchored,
        "aground": condition.aground,
        "mortal": is_mortally_wounded(state, name),
    }
    yield from (say("dread-tag", fact=fact) for fact, holds in facts.items() if holds)
    if locked := state.locked_with(name):
        yield say("dread-tag-locked", others=tuple(locked))
    yield from map(status_text, condition.statuses)
    yield from map(token_name, condition.treasure)


def _notes(state: State, name: str) -> Iterator[Message]:
    vessel, used = state.terms.vessels[name], state.vessels[name].abilities_used
    for weapon in vessel.weapons:
        arcs = tuple(answer_text("arc", arc) for arc in weapon.arcs)
        yield say("dread-note-weapon", title=weapon.title, dice=weapon.dice, arcs=arcs)
    for place, ability in abilities_of(state, name):
        is_spent = ability.once == "game" and place in used
        yield say("dread-note-ability", title=ability.title, text=ability.words or "", spent=int(is_spent))
    yield from (verbatim(note) for note in (vessel.note, vessel.captain.note) if note)


def _pushed(state: State, situation: Situation, name: str) -> Iterator[Choice]:
    """Light mode sees no dice or cards, so a ship that one of them moved looks as if it had sailed."""
    if state.mode == "light" and state.phase == "action" and name in shifted_pieces(state, situation):
        yield Choice(label=say("dread-was-pushed"), command=Accept(piece=name))


def _choices(state: State, name: str) -> Iterator[Choice]:
    condition = state.vessels[name]
    if not state.is_afloat(name):
        if state.phase != "setup":
            yield Choice(label=say("dread-bring-on"), command=commands.BringOn(piece=name))
        return
    speed, loss = value(state, name, "speed"), state.rules.speed_loss
    if state.mode == "light" and speed and loss > 1:
        slowed = commands.SetValue(piece=name, stat="speed", value=max(speed - loss, 0))
        yield Choice(label=say("dread-speed-card", paces=loss), command=slowed)
    yield from (discard_choice(name, status) for status in condition.statuses)
    for flag in _FLAGS if state.kind_of(name) == "ship" else (*_FLAGS[:1], *["aground"] * condition.aground):
        on = not getattr(condition, flag)
        label = say("dread-set-flag", flag=f"{flag}-{'on' if on else 'off'}")
        yield Choice(label=label, command=commands.SetFlag(piece=name, flag=flag, on=on))
    for place, ability in abilities_of(state, name):
        if ability.once == "game":
            used = place not in condition.abilities_used
            label = say("dread-set-ability", title=ability.title, used=int(used))
            yield Choice(label=label, command=commands.SetAbility(piece=name, number=place, used=used))
    if state.activation and state.active.piece == name and state.active.attitude:
        for attitude in (other for other in get_args(Attitude) if other != state.active.attitude):
            yield Choice(
                label=attitude_label(attitude), command=commands.SetAttitude(piece=name, attitude=attitude)
            )
    for other in state.locked_with(name):
        yield Choice(
            label=say("dread-unlock", other=other),
            command=commands.SetLock(piece=name, other=other, on=False),
        )
    for token in condition.treasure:
        yield Choice(
            label=say("dread-put-down", token=token_name(token)), command=commands.GiveTreasure(token=token)
        )
    yield from fates_of(state, name)


def _forms(state: State, situation: Situation, name: str) -> Iterator[Form]:
    if name in situation.movable and name not in situation.poses:
        label = say("dread-place-by-hand")
        yield form(label, Place, PoseInput(key="pose", label=label, piece=name), piece=name)
    if not state.is_afloat(name):
        return
    if state.mode == "full":
        card = PickInput(key="card", label=say("dread-card-drawn"), options=damage_options(state))
        yield form(say("dread-give-damage"), commands.GiveDamage, card, piece=name)
    if tokens := [token for token in state.terms.treasure if token not in state.vessels[name].treasure]:
        label = say("dread-give-treasure")
        which = pick("token", label, ((token, token_name(token)) for token in tokens))
        yield form(label, commands.GiveTreasure, which, piece=name)
    keys = (key for key in stats_of(state, name) if key not in (*ROLLED, "aim"))
    stat = pick("stat", say("dread-field-value"), ((key, stat_name(key)) for key in keys))
    amount = number("value", say("dread-printed"), 1, _MOST_PRINTED)
    yield form(say("dread-correct-card"), commands.SetValue, stat, amount, piece=name, printed=True)
