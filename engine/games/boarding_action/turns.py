"""The order of phases (S5), and the end of the battle (S13)."""

from engine.core.draft import Draft
from engine.core.sides import SIDES, Side, other
from engine.core.situation import Situation
from engine.games.boarding_action.bounds import Check, edge_check
from engine.games.boarding_action.events import Ended, PhaseBegan, ResultRevised
from engine.games.boarding_action.moves import accept_moves, is_queried, noticed
from engine.games.boarding_action.rail import fights_astride
from engine.games.boarding_action.ranges import yet_to_fire
from engine.games.boarding_action.state import TURN_PHASES, Battle, Ending
from engine.games.boarding_action.victory import outcome
from engine.refusals.errors import AgainstRules
from engine.text import say


def following(battle: Battle) -> PhaseBegan | Ending:
    """What comes after the present phase."""
    if battle.flotation == 0 and (battle.turn or battle.house_rules.cannonade_is_a_phase):
        return "sunk"
    if battle.stage not in TURN_PHASES:
        return PhaseBegan(stage="movement", side=battle.first_player, turn=1)
    if later := TURN_PHASES[TURN_PHASES.index(battle.stage) + 1 :]:
        return PhaseBegan(stage=later[0], side=battle.actor, turn=battle.turn)
    is_turn_over = battle.actor != battle.first_player
    if is_turn_over and battle.turn >= battle.options.turns:
        return "turns"
    return PhaseBegan(stage="movement", side=other(battle.actor), turn=battle.turn + is_turn_over)


def pursuits(battle: Battle, situation: Situation) -> list[Check]:
    """S12: the units that have come to the edge in a combat phase."""
    units = map(battle.unit, situation.moves) if battle.stage == "combat" else ()
    return [check for unit in units if (check := edge_check(battle, situation, unit))]


def end_phase(draft: Draft[Battle]) -> None:
    battle, situation = draft.state, draft.situation
    if battle.stage == "cannonade":
        if battle.shot:
            raise AgainstRules(say("boarding-not-now"), "S11")
        if units := [name for side in SIDES for name in yet_to_fire(battle, situation, side)]:
            raise AgainstRules(say("boarding-must-fire", units=tuple(units)), "S8")
    if is_queried(draft, *pursuits(battle, situation)):
        return
    accept_moves(draft)
    after = following(battle)
    if not isinstance(after, PhaseBegan):
        end_battle(draft, after)
        return
    draft.emit(after)
    if after.stage == "combat":
        draft.emit(*(noticed(finding.ruling) for finding in fights_astride(draft.state, draft.situation)))


def end_battle(draft: Draft[Battle], why: Ending, conceded: Side | None = None) -> None:
    draft.emit(Ended(why=why, conceded=conceded, outcome=outcome(draft.state.but(conceded=conceded)).text))


def revise_result(draft: Draft[Battle], before: Battle) -> None:
    """Losses of the last phase are often entered after the end, and they count."""
    if before.ending and draft.state.ending and (now := outcome(draft.state)) != (was := outcome(before)):
        draft.emit(ResultRevised(outcome=now.text, overturned=now.winners != was.winners))
