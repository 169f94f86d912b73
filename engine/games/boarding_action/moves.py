"""Takes up the moves that the camera has seen, and puts right those that a rule forbids."""

from engine.core.draft import Draft
from engine.core.events import Accepted, Lifted
from engine.core.ruling import Ruling
from engine.games.boarding_action.bounds import Check, zone_check
from engine.games.boarding_action.events import FateMet, Noticed, PutBackWithin, Queried
from engine.games.boarding_action.rail import crossing, crossings
from engine.games.boarding_action.state import Battle, Fate
from engine.games.boarding_action.victory import worth


def accept_moves(draft: Draft[Battle]) -> None:
    situation = draft.situation
    draft.emit(*(noticed(finding.ruling) for finding in crossings(draft.state, situation)))
    for name, pose in situation.moves.items():
        draft.emit(Accepted(piece=name, pose=pose))
        if draft.state.fate(name) == "away":
            meet_fate(draft, name, "fighting")


def accept_latecomers(draft: Draft[Battle]) -> None:
    """Units deployed unseen, as soon as the camera has them."""
    battle, situation = draft.state, draft.situation
    unseen = () if battle.turn else [unit.name for unit in battle.on_deck() if unit.name in battle.deployed]
    for name in unseen:
        if name not in situation.accepted and (pose := situation.standing(name)):
            draft.emit(Accepted(piece=name, pose=pose))
            check = zone_check(battle, draft.situation, battle.unit(name))
            if check and not check.call.surely:
                draft.emit(noticed(check.ruling))


def put_right(draft: Draft[Battle], check: Check) -> None:
    """The players are then guided to stand the unit there."""
    question = check.call.question
    finding = crossing(draft.state, draft.situation, draft.state.unit(question.unit), check.remedy)
    draft.emit(PutBackWithin(question=question, ruling=kept(check.ruling)))
    draft.emit(
        *([noticed(finding.ruling)] if finding else []), Accepted(piece=question.unit, pose=check.remedy)
    )


def is_queried(draft: Draft[Battle], *checks: Check | None) -> bool:
    """Stops play at the first check that is not surely passed, if there is one."""
    question = next((check.call.question for check in checks if check and not check.call.surely), None)
    if question != draft.state.query:
        draft.emit(Queried(question=question))
    return question is not None


def meet_fate(draft: Draft[Battle], name: str, fate: Fate) -> None:
    battle = draft.state
    draft.emit(
        FateMet(unit=name, fate=fate, side=battle.side_of(name), points=worth(battle, battle.unit(name)))
    )
    if fate != "fighting":
        draft.emit(Lifted(piece=name))


def noticed(ruling: Ruling) -> Noticed:
    return Noticed(ruling=kept(ruling))


def kept(ruling: Ruling) -> Ruling:
    return ruling.but(keep_picture=True)
