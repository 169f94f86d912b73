"""What is asked before the cannonade."""

from engine.core.calls import findings
from engine.core.prompts import Choice, DiceInput, Prompt, form
from engine.core.sides import SIDES, named, other
from engine.core.situation import Situation
from engine.display.signals import Bearing, Level
from engine.games.boarding_action.bounds import VANGUARD_MM, vanguard_check, zone_check, zone_of
from engine.games.boarding_action.commands import ChooseDeck, Contest, Deploy, EndPhase
from engine.games.boarding_action.deployment import bonus, due, vanguard
from engine.games.boarding_action.state import Battle
from engine.measuring.drawing import polygons
from engine.text import Length, say


def setup_prompt(battle: Battle, situation: Situation) -> Prompt:
    if battle.stage == "deck":
        return _deck(battle)
    if battle.stage == "deployment":
        return _deployment(battle, situation)
    return _vanguard(battle, situation) if battle.stage == "vanguard" else _roll_off(battle)


def _roll_off(battle: Battle) -> Prompt:
    text = say("boarding-ask-deck-roll")
    if battle.stage == "first_roll":
        text = say("boarding-ask-first-roll", bonus=bonus(battle), side=named(battle.finished_first or "red"))
    dice = tuple(DiceInput(key=side, label=named(side), count=1) for side in SIDES)
    return Prompt(
        key=battle.stage, seat=None, text=text, forms=(form(say("boarding-roll-off"), Contest, *dice),)
    )


def _deck(battle: Battle) -> Prompt:
    choices = tuple(
        Choice(
            label=say("boarding-deck", compass=battle.decks.compass(deck)),
            command=ChooseDeck(deck=deck),
            shows=Bearing(deg=battle.decks.bearing_deg(deck), wide=True),
            shapes=(battle.decks.strip(0.0, deck * battle.decks.beam_mm, "spot", battle.actor),),
        )
        for deck in (battle.deck_of(battle.actor), battle.deck_of(other(battle.actor)))
    )
    text = say("boarding-ask-deck", side=named(battle.actor))
    return Prompt(key="deck", seat=battle.actor, text=text, choices=choices)


def _deployment(battle: Battle, situation: Situation) -> Prompt:
    units = due(battle, battle.actor)
    checks = {unit.name: zone_check(battle, situation, unit) for unit in units}
    # The one just set down in its zone comes first, ahead of any that wait at the table's edge.
    order = {"yes": 0, "close": 1, "no": 2}
    ranked = sorted(checks.items(), key=lambda item: order[item[1].call.answer] if item[1] else len(order))
    choices = [
        Choice(
            label=say("boarding-deploy", unit=name),
            detail=check.call.verdict if check else say("boarding-unseen"),
            command=Deploy(unit=name),
            piece=name,
            shows=situation.towards(name),
            ruling=check.ruling if check else None,
        )
        for name, check in ranked
    ]
    everything = Choice(label=say("boarding-deploy-all"), command=Deploy(), shows=Level(fraction=1.0))
    are_scouts = units[0].has("scout")
    zone = battle.decks.strip(*zone_of(battle, battle.actor, scouts=are_scouts), "spot", battle.actor)
    return Prompt(
        key="deploy",
        seat=battle.actor,
        text=say("boarding-ask-scouts" if are_scouts else "boarding-ask-deploy", side=named(battle.actor)),
        choices=(*choices, everything),
        shapes=(zone,),
    )


def _vanguard(battle: Battle, situation: Situation) -> Prompt:
    units = vanguard(battle, battle.actor)
    rulings = tuple(check.ruling for unit in units if (check := vanguard_check(battle, situation, unit)))
    names, most = tuple(unit.name for unit in units), Length(mm=VANGUARD_MM)
    scene = situation.accepted_scene
    return Prompt(
        key="vanguard",
        seat=battle.actor,
        text=say("boarding-ask-vanguard", side=named(battle.actor), units=names, most=most),
        choices=(Choice(label=say("boarding-vanguard-done"), command=EndPhase()),),
        piece=names[0],
        rulings=rulings,
        news=findings(rulings),
        shapes=tuple(
            shape
            for name in names
            if name in scene.pieces
            for shape in polygons(scene.base(name).buffer(VANGUARD_MM), "reach")
        ),
    )
