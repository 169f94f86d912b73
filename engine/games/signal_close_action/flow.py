"""I2: what each phase asks, and when it gives way to the next."""

from engine.core.draft import Draft
from engine.core.events import Accepted
from engine.core.placing import as_planned
from engine.core.prompts import Choice, Prompt
from engine.core.sides import SIDES
from engine.core.situation import Situation
from engine.games.signal_close_action.ability import ability_prompts, settle_initiative
from engine.games.signal_close_action.boarding import boarding_prompt, next_boarding
from engine.games.signal_close_action.commands import Ready
from engine.games.signal_close_action.events import Deployed, Ended, PhaseBegan, TurnBegan
from engine.games.signal_close_action.gunnery import fire_when_sure
from engine.games.signal_close_action.manoeuvre import manoeuvre_prompts
from engine.games.signal_close_action.morale import is_last_turn, morale_prompt, verdict_prompt
from engine.games.signal_close_action.orders import orders_prompts, reveal_when_all_are_in
from engine.games.signal_close_action.state import Battle
from engine.games.signal_close_action.wind import wind_form
from engine.refusals.errors import AgainstRules
from engine.text import say


def prompts_of(battle: Battle, situation: Situation) -> list[Prompt]:
    match battle.turn.phase:
        case "deployment":
            return [_deployment_prompt(battle, situation)]
        case "orders":
            return orders_prompts(battle)
        case "ability":
            return ability_prompts(battle)
        case "manoeuvre":
            return manoeuvre_prompts(battle, situation)
        case "boarding":
            pair = next_boarding(battle, situation)
            return [boarding_prompt(battle, situation, *pair)] if pair else []
        case "morale":
            return [morale_prompt(battle)]
        case "verdict":
            return [verdict_prompt(battle)]


def go_on(draft: Draft[Battle]) -> None:
    while draft.state.result is None:
        phase = draft.state.turn.phase
        _advance(draft)
        if draft.state.turn.phase == phase:
            return


def deploy(draft: Draft[Battle], _: Ready) -> None:
    battle, situation = draft.state, draft.situation
    last_seen = {name: sighting.pose for name, sighting in situation.sightings.items()}
    poses = last_seen | situation.poses
    poses |= as_planned(situation, {s: battle.terms.places[s] for s in battle.fighting if s not in poses})
    battle.require_phase("deployment")
    if battle.wind is None:
        raise AgainstRules(say("signal-wind-needs-direction"))
    draft.emit(*(Accepted(piece=ship, pose=poses[ship]) for ship in battle.fighting), Deployed())


def _advance(draft: Draft[Battle]) -> None:
    battle = draft.state
    afloat = [side for side in SIDES if battle.fleet(side)]
    if len(afloat) < len(SIDES):
        draft.emit(Ended(winner=afloat[0] if afloat else None, because="no-ships"))
        return
    match battle.turn.phase:
        case "deployment" if battle.turn.done and battle.wind:
            draft.emit(TurnBegan(number=1))
        case "orders":
            reveal_when_all_are_in(draft)
        case "ability":
            settle_initiative(draft)
        case "manoeuvre":
            fire_when_sure(draft)
            if not (battle.acting or battle.turn.collisions or battle.turn.shots):
                draft.emit(PhaseBegan(phase="boarding"))
        case "boarding" if next_boarding(battle, draft.situation) is None:
            draft.emit(PhaseBegan(phase="morale"))
        case "verdict" if not is_last_turn(battle):
            draft.emit(TurnBegan(number=battle.turn.number + 1))


def _deployment_prompt(battle: Battle, situation: Situation) -> Prompt:
    if battle.wind is None:
        return Prompt(
            key="wind",
            seat=None,
            text=say("signal-ask-wind"),
            forms=(wind_form(say("signal-wind")).but(occasional=False),),
        )
    missing = tuple(ship for ship in battle.fighting if ship not in situation.poses)
    text = say("signal-ask-deploy-missing", ships=missing) if missing else say("signal-ask-deploy")
    if len(missing) == len(battle.fighting):
        text = say("signal-ask-deploy-unseen")
    return Prompt(
        key="deploy", seat=None, text=text, choices=(Choice(label=say("signal-ready"), command=Ready()),)
    )
