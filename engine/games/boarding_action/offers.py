"""The ways to record a loss, each two taps on a phone and within reach of the buttons."""

from engine.core.prompts import Choice, Form, Option, PickInput, form, number
from engine.core.sides import named
from engine.core.situation import Situation
from engine.games.boarding_action.bounds import may_leave
from engine.games.boarding_action.commands import LoseFlotation, SetFate, SetStandard
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.state import Battle, Fate
from engine.text import Message, say

_MOST_LOST_AT_ONCE = 12


def loss_forms(battle: Battle, situation: Situation) -> tuple[Form, ...]:
    if not battle.has_begun:
        return ()
    forms = []
    if battle.flotation:
        label = say("boarding-record-flotation", left=battle.flotation)
        points = number("points", say("boarding-points-lost"), 1, _MOST_LOST_AT_ONCE)
        forms.append(form(label, LoseFlotation, points, of=battle.flotation))
    if alive := [unit for unit in battle.units if battle.fate(unit.name) != "destroyed"]:
        # A tray that has just been lifted is the likeliest loss.
        gone = {name for name, sighting in situation.sightings.items() if sighting.status == "gone"}
        alive.sort(key=lambda unit: unit.name not in gone)
        pick = _pick(battle, situation, say("boarding-which-unit"), alive)
        label = say("boarding-record-destroyed")
        forms.append(form(label, SetFate, pick, fate="destroyed"))
    bearers = [unit for unit in battle.units if unit.standard and unit.name not in battle.captured]
    if bearers and battle.turn:
        bearers.sort(key=lambda unit: battle.fate(unit.name) != "destroyed")
        pick = _pick(battle, situation, say("boarding-whose-standard"), bearers)
        forms.append(form(say("boarding-record-standard"), SetStandard, pick))
    return tuple(one.but(occasional=True) for one in forms)


def fate_choices(battle: Battle, unit: Unit) -> tuple[Choice, ...]:
    if not battle.has_begun:
        return ()
    fates: tuple[Fate, ...] = (
        ("destroyed", "away", "fighting") if may_leave(unit) else ("destroyed", "fighting")
    )
    return tuple(
        Choice(label=say("boarding-fate", fate=fate), command=SetFate(unit=unit.name, fate=fate))
        for fate in fates
        if fate != battle.fate(unit.name)
    )


def _pick(battle: Battle, situation: Situation, label: Message, units: list[Unit]) -> PickInput:
    options = (
        Option(
            value=unit.name,
            label=say("boarding-unit-of", unit=unit.name, side=named(battle.side_of(unit.name))),
            shows=situation.towards(unit.name),
        )
        for unit in units
    )
    return PickInput(key="unit", label=label, options=tuple(options))
