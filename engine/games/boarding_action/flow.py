"""Which command belongs to which stage, and what each leads to."""

from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.events import Accepted, Event, Settled
from engine.games.boarding_action import cannonade, commands, deployment, turns
from engine.games.boarding_action.bounds import check
from engine.games.boarding_action.corrections import correct
from engine.games.boarding_action.events import FateMet, WordGiven
from engine.games.boarding_action.moves import accept_latecomers, put_right
from engine.games.boarding_action.state import Battle, Question
from engine.refusals.errors import AgainstRules
from engine.text import say


def decide(draft: Draft[Battle], command: Command) -> None:
    battle = draft.state
    match command, battle.stage:
        case commands.Correction(), _:
            correct(draft, command)
        case commands.Contest(), "deck_roll" | "first_roll":
            deployment.roll_off(draft, command.red[0], command.blue[0])
        case commands.ChooseDeck(), "deck":
            deployment.choose_deck(draft, command.deck)
        case commands.Deploy(), "deployment":
            deployment.deploy(draft, command.unit)
        case commands.PutRight(), _ if battle.query and battle.query.matter != "range":
            _put_right(draft, battle.query)
        case commands.Aim(), "cannonade":
            cannonade.aim(draft, command.unit)
        case commands.Fire(), "cannonade":
            cannonade.fire(draft, command.target)
        case commands.Strike(), "cannonade":
            cannonade.strike(draft, command)
        case commands.RollWounds(), "cannonade":
            cannonade.count_wounds(draft, command.faces)
        case commands.EndPhase(), "vanguard":
            deployment.end_vanguard(draft)
        case commands.EndPhase(), _ if battle.has_begun:
            turns.end_phase(draft)
        case _:
            raise AgainstRules(say("boarding-not-now"), "S5")


def carry_on(draft: Draft[Battle]) -> None:
    if draft.state.ending:
        return
    accept_latecomers(draft)
    if (query := draft.state.query) and any(_bears_on(event, query) for event in draft.events):
        _resume(draft, query)
    deployment.go_on(draft)
    if draft.state.stage == "cannonade":
        cannonade.go_on(draft)


def movable(battle: Battle) -> frozenset[str]:
    """In a turn, any unit: spells, panic and pursuit all move them. Nothing moves in the cannonade."""
    if battle.ending:
        return frozenset()
    if battle.stage == "deployment":
        units = deployment.waiting(battle)
    elif battle.stage == "vanguard":
        units = deployment.vanguard(battle, battle.actor)
    elif battle.turn:
        units = [unit for unit in battle.on_deck() if unit.name not in battle.acted]
        if battle.stage == "movement":
            units += [unit for unit in battle.army(battle.actor) if battle.fate(unit.name) == "away"]
    else:
        units = []
    return frozenset(unit.name for unit in units)


def _bears_on(event: Event, query: Question) -> bool:
    match event:
        case WordGiven():
            return event.word.question == query
        case FateMet():
            return event.unit in (query.unit, query.target)
        case Accepted(because="hand") if query.target:
            return event.piece in (query.unit, query.target)
        case Settled():
            return {event.firer, event.target} == {query.unit, query.target}
    return False


def _put_right(draft: Draft[Battle], query: Question) -> None:
    found = check(draft.state, draft.situation, query)
    if found and not found.call.surely:
        put_right(draft, found)
        if query.matter == "zone":
            draft.emit(deployment.deployed(draft.state, draft.state.unit(query.unit)).but(how="seen"))
            return
    _resume(draft, query)


def _resume(draft: Draft[Battle], query: Question) -> None:
    """Tries again whatever the query held up."""
    if query.matter == "zone":
        deployment.deploy(draft, query.unit)
    elif query.matter == "vanguard":
        deployment.end_vanguard(draft)
    elif query.matter == "edge":
        turns.end_phase(draft)
    elif query.target:
        cannonade.fire_if_possible(draft, query.unit, query.target)
