"""What the phones and the ring show of a battle. It has no secrets."""

from collections.abc import Iterator

from engine.core.prompts import Choice, Form, Option, PickInput, form, number, pick
from engine.core.seats import Seat, Viewer
from engine.core.sides import SIDES, Side, concession, named, other
from engine.core.situation import Situation
from engine.core.view import Card, Panel, Phase, Stat, View
from engine.display.shapes import Shape
from engine.display.signals import Level
from engine.games.boarding_action import commands
from engine.games.boarding_action.bounds import zone_of
from engine.games.boarding_action.close_calls import answer_text
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.flotation import threat_reasons
from engine.games.boarding_action.offers import fate_choices, loss_forms
from engine.games.boarding_action.rail import straddle
from engine.games.boarding_action.ranges import shots_of, yet_to_fire
from engine.games.boarding_action.state import TURN_PHASES, Battle
from engine.games.boarding_action.victory import losses, score, standards_lost, worth
from engine.text import Message, say, verbatim

_SETUP_PHASES = ("deployment", "vanguard", "cannonade")
_SHOWN_AS = {"deck_roll": "deployment", "deck": "deployment", "first_roll": "cannonade"}


def seats_of(battle: Battle) -> tuple[Seat, ...]:
    return tuple(
        Seat(
            name=side,
            label=named(side),
            side=side,
            bearing_deg=battle.decks.bearing_deg(battle.deck_of(side)),
        )
        for side in SIDES
    )


def battle_view(battle: Battle, situation: Situation, viewer: Viewer) -> View:
    phases = TURN_PHASES if battle.turn else _SETUP_PHASES
    return View(
        turn=battle.turn,
        last_turn=max(battle.options.turns, battle.turn),
        phase=_SHOWN_AS.get(battle.stage, battle.stage),
        phases=tuple(Phase(id=phase, label=say("boarding-phase", phase=phase)) for phase in phases),
        cards={unit.name: _card(battle, situation, unit) for unit in battle.units},
        panels=(_standing(battle), *_reminders(battle, situation)),
        shapes=_chart(battle),
        choices=() if battle.ending else tuple(_endings(viewer)),
        forms=(*loss_forms(battle, situation), *_go_to(battle)),
        ring=(Level(fraction=battle.flotation / battle.full_flotation),),
    )


def _chart(battle: Battle) -> tuple[Shape, ...]:
    decks = battle.decks
    sides = SIDES if battle.stage == "deployment" else ()
    zones = (decks.strip(*zone_of(battle, side), "zone", side) for side in sides)
    return (decks.strip(-decks.beam_mm, decks.beam_mm, "land"), *zones, decks.rail())


def _standing(battle: Battle) -> Panel:
    left, full = battle.flotation, battle.full_flotation
    flotation = Stat(label=say("boarding-flotation"), value=left, most=full)
    flotation = flotation.set_by(commands.SetFlotation(points=left), "points", 0, full)
    lines = (line for side in SIDES if (line := _spoils(battle, side)))
    stats = (flotation, *(_score(battle, side) for side in SIDES))
    return Panel(title=say("boarding-standing"), stats=stats, lines=tuple(lines))


def _score(battle: Battle, side: Side) -> Stat:
    extra = commands.SetExtraPoints(side=side, points=battle.extra_points.get(side, 0))
    stat = Stat(label=named(side), value=score(battle, side))
    return stat.set_by(extra, "points", -commands.MOST_EXTRA_POINTS, commands.MOST_EXTRA_POINTS)


def _spoils(battle: Battle, side: Side) -> Message | None:
    enemy = other(side)
    spoils = [
        say("boarding-spoil", unit=unit.name, points=worth(battle, unit)) for unit in losses(battle, enemy)
    ]
    spoils += [say("boarding-spoil-standard", unit=unit.name) for unit in standards_lost(battle, enemy)]
    if extra := battle.extra_points.get(side):
        spoils.append(say("boarding-spoil-extra", points=extra))
    return say("boarding-finding", title=named(side), verdict=tuple(spoils)) if spoils else None


def _reminders(battle: Battle, situation: Situation) -> Iterator[Panel]:
    if battle.ending:
        return
    for side in SIDES if battle.stage == "cannonade" else ():
        lines = tuple(
            say("boarding-finding", title=name, verdict=tuple(shot.target for shot in shots))
            for name, shots in yet_to_fire(battle, situation, side).items()
        )
        if lines:
            yield Panel(title=say("boarding-yet-to-fire", side=named(side)), lines=lines)
    if battle.stage in ("magic", "shooting", "combat"):
        guns = battle.on_deck(battle.actor) if battle.stage == "shooting" else []
        threats = (
            say("boarding-finding", title=unit.name, verdict=reason.text)
            for unit in guns
            if unit.weapon
            for reason in threat_reasons(unit.weapon)
        )
        yield Panel(title=say("boarding-mind-the-hull"), lines=(*threats, say("boarding-hull-rule")))


def _card(battle: Battle, situation: Situation, unit: Unit) -> Card:
    name, fate = unit.name, battle.fate(unit.name)
    tags = [say(f"boarding-value-{rule.replace('_', '-')}") for rule in unit.rules]
    choices = list(fate_choices(battle, unit))
    if unit.standard:
        is_captured = name in battle.captured
        tags.append(say("boarding-record-standard") if is_captured else say("boarding-field-standard"))
        label = say("boarding-standard-back") if is_captured else say("boarding-record-standard")
        if battle.has_begun:
            choices.append(
                Choice(label=label, command=commands.SetStandard(unit=name, captured=not is_captured))
            )
    if fate != "fighting":
        tags.insert(0, say("boarding-fate", fate=fate))
    astride = straddle(battle, situation, name) if battle.turn else None
    if astride and (astride.could_be or astride.word):
        question, yes = astride.question, not astride.yes
        label = say("table-close-rule", answer=answer_text(question, yes))
        choices.append(Choice(label=label, command=commands.Settle(question=question, yes=yes)))
    return Card(
        title=verbatim(name),
        subtitle=say("boarding-worth", role=unit.role, points=worth(battle, unit)),
        tags=tuple(tags),
        badge=say("boarding-badge", state=astride.answer) if astride and astride.could_be else None,
        has_acted=battle.stage == "cannonade" and name in battle.acted,
        choices=tuple(choices),
        forms=tuple(_in_range_after_all(battle, situation, unit)),
    )


def _in_range_after_all(battle: Battle, situation: Situation, unit: Unit) -> Iterator[Form]:
    if battle.stage != "cannonade" or unit.name in battle.acted or battle.fate(unit.name) != "fighting":
        return
    options = tuple(
        Option(value=shot.question.model_dump(), label=verbatim(shot.target))
        for shot in shots_of(battle, situation, unit)
        if not shot.is_possible
    )
    if options:
        label = say("boarding-in-range-after-all")
        targets = PickInput(key="question", label=say("boarding-which-unit"), options=options)
        yield form(label, commands.Settle, targets, yes=True)


def _endings(viewer: Viewer) -> Iterator[Choice]:
    yield Choice(
        label=say("boarding-end-now"), command=commands.EndBattle(), confirm=say("table-confirm-end")
    )
    for side in SIDES:
        if viewer.acts_for(side):
            yield concession(side, commands.EndBattle(conceding=side))


def _go_to(battle: Battle) -> Iterator[Form]:
    if not battle.has_begun:
        return
    most, now = battle.options.turns, battle.turn or 1
    yield form(
        say("boarding-go-to"),
        commands.GoTo,
        number("turn", say("boarding-which-turn"), 1, most, now=now),
        pick("side", say("boarding-which-side"), ((side, named(side)) for side in SIDES)),
        pick(
            "phase", say("boarding-which-phase"), ((p, say("boarding-phase", phase=p)) for p in TURN_PHASES)
        ),
    )
