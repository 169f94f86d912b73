"""The exchange of fire before the first turn (S8), and what it does to the hulls (S11)."""

from collections.abc import Sequence

from engine.core.disputes.events import ShotLapsed
from engine.core.disputes.grounds import declare
from engine.core.draft import Draft
from engine.core.sides import other
from engine.core.throws import Throw
from engine.games.boarding_action import events
from engine.games.boarding_action.commands import Strike
from engine.games.boarding_action.documents import Unit, Weapon
from engine.games.boarding_action.flotation import hull_hits, points_lost, threatens_hull, wound_dice
from engine.games.boarding_action.moves import kept
from engine.games.boarding_action.ranges import shot_ruling, targets_of, yet_to_fire
from engine.games.boarding_action.state import Battle
from engine.refusals.errors import AgainstRules
from engine.text import say


def aim(draft: Draft[Battle], name: str) -> None:
    battle = draft.state
    battle.unit(name)
    if battle.shot or name not in yet_to_fire(battle, draft.situation, battle.actor):
        raise AgainstRules(say("boarding-cannot-fire", unit=name), "S8")
    draft.emit(events.Aimed(unit=name))


def fire(draft: Draft[Battle], target: str | None) -> None:
    battle, situation = draft.state, draft.situation
    unit, weapon = armed(battle, battle.firer)
    fired = events.Fired(unit=unit.name, side=battle.actor, target=target)
    if target is None:
        # A unit with nothing to fire at does not use up its side's shot.
        draft.emit(fired, events.Passed(to=battle.actor))
        return
    battle.unit(target)
    shot = next((shot for shot in targets_of(battle, situation, unit) if shot.target == target), None)
    if shot is None:
        raise AgainstRules(say("boarding-no-target", unit=unit.name, target=target), "S8")
    if shot.call and shot.call.is_close:
        if battle.query != shot.question:
            draft.emit(events.Queried(question=shot.question))
    else:
        ruling = kept(shot_ruling(battle, situation, shot))
        declare(draft, "shot", unit.name, target)
        draft.emit(fired.but(ruling=ruling, threatens_hull=threatens_hull(weapon)))


def fire_if_possible(draft: Draft[Battle], name: str, target: str) -> None:
    """A shot that was declared before something changed. If it lapses, the unit may pick another."""
    battle = draft.state
    lapsed = ShotLapsed(piece=name, target=target, why="out-of-range")
    if battle.fate(name) != "fighting":
        lapsed = lapsed.but(why="firer-lost")
    elif battle.fate(target) != "fighting":
        lapsed = lapsed.but(why="target-lost")
    elif any(shot.target == target for shot in targets_of(battle, draft.situation, battle.unit(name))):
        fire(draft, target)
        return
    draft.emit(lapsed, events.Queried(question=None))


def strike(draft: Draft[Battle], command: Strike) -> None:
    unit, weapon = armed(draft.state, None if draft.state.hull_hits else draft.state.shot)
    faces = command.faces
    if faces is None and command.hits is None:
        faces = shot_throw(draft.state).by_box(draft.dice, unit.name)
    hits = (command.hits or 0) if faces is None else hull_hits(weapon, faces)
    draft.emit(events.Struck(unit=unit.name, faces=faces or (), hits=hits))
    if hits and (not (throw := wounds_throw(draft.state)).dice or draft.state.options.dice == "box"):
        count_wounds(draft, throw.by_box(draft.dice, unit.name))


def count_wounds(draft: Draft[Battle], faces: Sequence[int]) -> None:
    hits = draft.state.hull_hits
    _, weapon = armed(draft.state, draft.state.shot if hits else None)
    draft.emit(events.WoundsCounted(wounds=weapon.wounds, faces=wounds_throw(draft.state).by_players(faces)))
    lose_flotation(draft, points_lost(weapon, hits, faces))


def shot_throw(battle: Battle) -> Throw:
    unit, weapon = armed(battle, battle.shot)
    return Throw(battle.side_of(unit.name), say("boarding-dice-to-hit"), "cannonade", weapon.shots)


def wounds_throw(battle: Battle) -> Throw:
    unit, weapon = armed(battle, battle.shot)
    dice = wound_dice(weapon, battle.hull_hits)
    return Throw(battle.side_of(unit.name), say("boarding-wound-dice"), "wounds", dice, rule="S11")


def lose_flotation(draft: Draft[Battle], points: int) -> None:
    battle = draft.state
    draft.emit(
        events.FlotationChanged(
            left=max(battle.flotation - points, 0), full=battle.full_flotation, lost=points
        )
    )


def go_on(draft: Draft[Battle]) -> None:
    """Finds who fires next, and chooses for a side that has only one unit left to."""
    battle, situation = draft.state, draft.situation
    if battle.shot:
        return
    units = yet_to_fire(battle, situation, battle.actor)
    if battle.firer and battle.firer not in units:
        draft.emit(events.Aimed(unit=None))
    if not units and (units := yet_to_fire(battle, situation, other(battle.actor))):
        draft.emit(events.Passed(to=other(battle.actor)))
    if len(units) == 1 and not draft.state.firer:
        draft.emit(events.Aimed(unit=next(iter(units))))


def armed(battle: Battle, name: str | None) -> tuple[Unit, Weapon]:
    unit = battle.unit(name) if name else None
    if unit is None or unit.weapon is None:
        raise AgainstRules(say("boarding-not-now"), "S8")
    return unit, unit.weapon
