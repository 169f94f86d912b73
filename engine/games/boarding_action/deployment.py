"""From the roll for decks to the roll for the first turn (S2-S5)."""

from engine.core.draft import Draft
from engine.core.events import Accepted
from engine.core.sides import SIDES, Side, other
from engine.core.throws import Throw
from engine.games.boarding_action import events
from engine.games.boarding_action.bounds import vanguard_check, zone_check
from engine.games.boarding_action.decks import Deck
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.moves import accept_moves, is_queried, kept, noticed
from engine.games.boarding_action.state import Battle
from engine.games.boarding_action.suggested_moves import place_in_line
from engine.refusals.errors import AgainstRules
from engine.text import say


def waiting(battle: Battle, side: Side | None = None) -> list[Unit]:
    return [unit for unit in battle.on_deck(side) if unit.name not in battle.deployed]


def due(battle: Battle, side: Side) -> list[Unit]:
    """Those that a side may deploy now. Scouts wait until both armies are down."""
    are_scouts_due = all(unit.has("scout") for unit in waiting(battle))
    return [unit for unit in waiting(battle, side) if unit.has("scout") == are_scouts_due]


def vanguard(battle: Battle, side: Side) -> list[Unit]:
    return [unit for unit in battle.on_deck(side) if unit.has("vanguard") and unit.name not in battle.acted]


def bonus(battle: Battle) -> int:
    """S5: for the side that finished deploying first."""
    return battle.house_rules.finishing_bonus if battle.stage == "first_roll" and battle.finished_first else 0


def roll_off(draft: Draft[Battle], red: int, blue: int) -> None:
    battle = draft.state
    totals = {"red": red, "blue": blue}
    if battle.finished_first:
        totals[battle.finished_first] += bonus(battle)
    by_size = battle.house_rules.tied_roll == "smaller_army"
    ranks = {side: (totals[side], -battle.terms.armies[side].points * by_size) for side in SIDES}
    winner = None if ranks["red"] == ranks["blue"] else max(SIDES, key=ranks.__getitem__)
    draft.emit(
        events.RolledOff(
            red=red, blue=blue, bonus=bonus(battle), bonus_to=battle.finished_first, winner=winner
        )
    )
    if winner:
        draft.emit(
            events.PhaseBegan(stage="deck" if battle.stage == "deck_roll" else "cannonade", side=winner)
        )


def choose_deck(draft: Draft[Battle], deck: Deck) -> None:
    battle = draft.state
    red_deck: Deck = -1 if (battle.actor == "red") == (deck < 0) else 1
    draft.emit(
        events.DeckChosen(side=battle.actor, red_deck=red_deck, compass=battle.decks.compass(deck)),
        events.PhaseBegan(stage="deployment", side=battle.actor),
    )


def deploy(draft: Draft[Battle], name: str | None) -> None:
    battle = draft.state
    if name is None:
        draft.emit(events.DeployingAll())
        name = battle.query.unit if battle.query else due(battle, battle.actor)[0].name
    unit = battle.unit(name)
    if unit not in due(battle, battle.actor):
        is_early_scout = unit in waiting(battle, battle.actor)
        message = "boarding-scouts-wait" if is_early_scout else "boarding-not-due"
        raise AgainstRules(say(message, unit=name), "S4" if is_early_scout else "S2")
    check = zone_check(battle, draft.situation, unit)
    if is_queried(draft, check):
        return
    if check:
        draft.emit(Accepted(piece=name, pose=draft.situation.poses[name]))
    draft.emit(
        deployed(battle, unit).but(how="seen" if check else "unseen", ruling=check and kept(check.ruling))
    )


def deployed(battle: Battle, unit: Unit) -> events.Deployed:
    side = battle.side_of(unit.name)
    is_last = [one for one in waiting(battle, side) if not one.has("scout")] == [unit]
    return events.Deployed(unit=unit.name, side=side, how="box", is_last=is_last)


def end_vanguard(draft: Draft[Battle]) -> None:
    battle = draft.state
    units = vanguard(battle, battle.actor)
    checks = [vanguard_check(battle, draft.situation, unit) for unit in units]
    if not is_queried(draft, *checks):
        draft.emit(*(noticed(check.ruling) for check in checks if check))
        accept_moves(draft)
        draft.emit(events.VanguardMoved(side=battle.actor, units=tuple(unit.name for unit in units)))


def go_on(draft: Draft[Battle]) -> None:
    """Takes every step of the set-up that needs no player."""
    before = None
    while before is not draft.state and not draft.state.query:
        before = battle = draft.state
        if battle.stage == "deployment":
            _go_on_deploying(draft)
        elif battle.stage == "vanguard" and not vanguard(battle, battle.actor):
            _pass_or_begin(draft, passes=bool(vanguard(battle, other(battle.actor))))
        elif battle.stage == "deck" and battle.options.deployment == "box":
            choose_deck(draft, battle.deck_of(battle.actor))
        elif battle.stage == "first_roll" and battle.house_rules.first_turn == "first_to_finish":
            draft.emit(events.PhaseBegan(stage="cannonade", side=battle.finished_first or battle.actor))
        elif battle.stage in ("deck_roll", "first_roll") and battle.options.dice == "box":
            while draft.state.stage == battle.stage:
                roll_off(draft, *Throw(None, say("boarding-roll-off"), battle.stage, 2).by_box(draft.dice))


def _go_on_deploying(draft: Draft[Battle]) -> None:
    battle = draft.state
    units = due(battle, battle.actor)
    if not units:
        _pass_or_begin(draft, passes=bool(waiting(battle)))
    elif battle.options.deployment == "box":
        if pose := place_in_line(battle, draft.situation, units[0]):
            draft.emit(Accepted(piece=units[0].name, pose=pose))
        draft.emit(deployed(battle, units[0]))
    elif battle.deploying_all:
        deploy(draft, units[0].name)


def _pass_or_begin(draft: Draft[Battle], *, passes: bool) -> None:
    battle = draft.state
    if passes:
        draft.emit(events.Passed(to=other(battle.actor)))
    else:
        draft.emit(
            events.PhaseBegan(
                stage="vanguard" if battle.stage == "deployment" else "first_roll", side=battle.actor
            )
        )
