"""Ships that leave the fight, and those that players bring back into it."""

from typing import Literal

from engine.core.disputes.events import ShotLapsed
from engine.core.draft import Draft
from engine.core.events import Accepted, Lifted
from engine.core.prompts import Choice
from engine.games.signal_close_action.commands import SetFate, TakeOff
from engine.games.signal_close_action.ship_events import FateMet, TakenOff
from engine.games.signal_close_action.state import Battle, Fate
from engine.refusals.errors import AgainstRules
from engine.text import Message, say

_OFF_THE_MAT: tuple[Fate, ...] = ("sunk", "withdrawn")


def meet_fate(draft: Draft[Battle], ship: str, fate: Fate) -> None:
    """A prize stays on the mat, and in the way, until the players take her off."""
    battle, pose = draft.state, draft.situation.poses.get(ship)
    last_place = pose or battle.ship(ship).left_from or battle.terms.places[ship]
    is_deploying = battle.turn.phase == "deployment" and not battle.turn.done
    for aim in battle.turn.aims.values() if fate != "fighting" else ():
        if aim.target and ship in (aim.ship, aim.target):
            why: Literal["firer-lost", "target-lost"] = "firer-lost" if ship == aim.ship else "target-lost"
            draft.emit(ShotLapsed(piece=aim.ship, target=aim.target, why=why))
    if fate in _OFF_THE_MAT or (pose is None and fate != "fighting"):
        draft.emit(FateMet(ship=ship, fate=fate, left_from=last_place), Lifted(piece=ship))
        return
    if ship not in draft.situation.accepted and not (is_deploying and fate == "fighting"):
        draft.emit(Accepted(piece=ship, pose=last_place))
    draft.emit(FateMet(ship=ship, fate=fate))


def set_fate(draft: Draft[Battle], command: SetFate) -> None:
    draft.state.ship(command.ship)
    meet_fate(draft, command.ship, command.fate)


def take_off(draft: Draft[Battle], command: TakeOff) -> None:
    ship = command.ship
    if draft.state.ship(ship).fate == "fighting" or ship not in draft.situation.poses:
        raise AgainstRules(say("signal-not-a-prize", ship=ship))
    draft.emit(TakenOff(ship=ship, left_from=draft.situation.poses[ship]), Lifted(piece=ship))


def if_last(battle: Battle, ship: str) -> Message | None:
    """What to ask before losing a ship, if her side has no other."""
    is_last = list(battle.fleet(battle.ships[ship].side)) == [ship]
    return say("signal-confirm-last-ship", ship=ship) if is_last else None


def ways_off_the_mat(battle: Battle, ship: str) -> tuple[Choice, ...]:
    if ship not in battle.ships or battle.ships[ship].left_from:
        return ()
    if battle.ships[ship].fate != "fighting":
        return (Choice(label=say("signal-take-off"), command=TakeOff(ship=ship)),)
    return tuple(
        Choice(
            label=say("signal-fate", fate=fate),
            command=SetFate(ship=ship, fate=fate),
            confirm=if_last(battle, ship),
        )
        for fate in _OFF_THE_MAT
    )
