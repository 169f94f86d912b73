"""What is asked while the guns fire."""

from engine.core.prompts import Choice, Prompt, form, number
from engine.core.sides import named
from engine.core.situation import Situation
from engine.display.signals import Count
from engine.games.boarding_action.cannonade import armed, shot_throw, wounds_throw
from engine.games.boarding_action.commands import Aim, Fire, RollWounds, Strike
from engine.games.boarding_action.flotation import telling_roll
from engine.games.boarding_action.offers import loss_forms
from engine.games.boarding_action.ranges import shot_ruling, targets_of, yet_to_fire
from engine.games.boarding_action.state import Battle
from engine.text import say

_MOST_FACES = 3
"""With more dice than this, a count is quicker."""
_MOST_SIXES = 6


def cannonade_prompt(battle: Battle, situation: Situation) -> Prompt | None:
    """None once all have fired."""
    if battle.shot:
        return _wounds(battle) if battle.hull_hits else _strike(battle)
    return _target(battle, situation) if battle.firer else _firer(battle, situation)


def _firer(battle: Battle, situation: Situation) -> Prompt | None:
    choices = tuple(
        Choice(
            label=say("boarding-aim", unit=name),
            detail=say("boarding-targets", count=len(shots), nearest=shots[0].target),
            command=Aim(unit=name),
            piece=name,
            shows=situation.towards(name),
        )
        for name, shots in yet_to_fire(battle, situation, battle.actor).items()
    )
    if not choices:
        return None
    text = say("boarding-ask-firer", side=named(battle.actor))
    return Prompt(
        key="firer", seat=battle.actor, text=text, choices=choices, forms=loss_forms(battle, situation)
    )


def _target(battle: Battle, situation: Situation) -> Prompt:
    unit, weapon = armed(battle, battle.firer)
    choices = (
        Choice(
            label=say("boarding-fire", target=shot.target),
            detail=shot.summary,
            command=Fire(target=shot.target),
            piece=shot.target,
            shows=situation.towards(shot.target, unit.name),
            ruling=shot_ruling(battle, situation, shot),
        )
        for shot in targets_of(battle, situation, unit)
    )
    hold = Choice(label=say("boarding-hold"), command=Fire(), shows=Count(number=0))
    return Prompt(
        key="target",
        seat=battle.actor,
        text=say("boarding-ask-target", unit=unit.name, aim=weapon.aim),
        choices=(*choices, hold),
        forms=loss_forms(battle, situation),
        piece=unit.name,
    )


def _strike(battle: Battle) -> Prompt:
    unit, weapon = armed(battle, battle.shot)
    roll = telling_roll(weapon)
    choices = [Choice(label=say("boarding-unharmed"), command=Strike(hits=0), shows=Count(number=0))]
    if battle.options.dice == "box":
        choices.insert(
            0, Choice(label=say("boarding-box-rolls", dice=weapon.shots, roll=roll), command=Strike())
        )
    # A template may strike many models, so only dice to hit are known in number.
    most = max(weapon.shots, _MOST_SIXES) if roll == "wound" else weapon.shots
    count = number("hits", say("boarding-how-many", roll=roll), 0, most)
    faces = shot_throw(battle).form(Strike) if roll == "hit" else None
    return Prompt(
        key="strike",
        seat=battle.side_of(unit.name),
        text=say("boarding-ask-strike", unit=unit.name, roll=roll),
        choices=tuple(choices),
        forms=(faces if faces and faces.dice <= _MOST_FACES else form(count.label, Strike, count),),
        unlisted_roll=faces,
        piece=unit.name,
    )


def _wounds(battle: Battle) -> Prompt:
    (unit, weapon), throw = armed(battle, battle.shot), wounds_throw(battle)
    text = say("boarding-ask-wounds", dice=throw.dice, wounds=weapon.wounds)
    return Prompt(key="wounds", seat=throw.seat, text=text, forms=(throw.form(RollWounds),), piece=unit.name)
