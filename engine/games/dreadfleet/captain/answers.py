"""Answers each of a side's prompts, or leaves it to people."""

from engine.core.computer.captain import Answer, Captain, Course, Decision, Move, Question, Role
from engine.core.prompts import Prompt
from engine.core.seats import Seat
from engine.core.sides import SIDES
from engine.core.sides import other as opponent
from engine.display.signals import Doubt
from engine.games.dreadfleet.captain import cards
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.helm import helm_of
from engine.games.dreadfleet.captain.moving import beginning, firing, moving, ordering
from engine.games.dreadfleet.captain.skill import SKILLS
from engine.games.dreadfleet.commands import GiveOrder, NameSide, Pick, Repair
from engine.games.dreadfleet.facts import abilities_of
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.steps import move as move_steps
from engine.games.dreadfleet.steps.abilities import UseAbility
from engine.games.dreadfleet.steps.action import ChoosePiece
from engine.games.dreadfleet.steps.arrivals import Appear
from engine.games.dreadfleet.steps.boarding import Blow
from engine.games.dreadfleet.steps.broadside import ChooseTarget
from engine.games.dreadfleet.steps.contacts import Dock
from engine.games.dreadfleet.steps.damage import Damage, Reminder
from engine.games.dreadfleet.steps.effects import Resolve
from engine.games.dreadfleet.steps.fate import FreeRepair, ReadWind
from engine.games.dreadfleet.steps.initiative import Initiative
from engine.games.dreadfleet.steps.launch import Launch
from engine.games.dreadfleet.steps.orders import ChooseOrder, Mend
from engine.games.dreadfleet.steps.turn import Deploy
from engine.text import say

MONSTERS = "monsters"


class FleetCaptain(Captain[State]):
    def roles(self, state: State, seats: tuple[Seat, ...]) -> tuple[Role, ...]:
        has_monsters = any(state.side_of(name) is None for name in state.vessels)
        return (*super().roles(state, seats), *[Role(MONSTERS, say("dread-aim-monsters"))] * has_monsters)

    def roles_for(self, state: State, prompt: Prompt) -> tuple[str, ...]:
        """A monster is played as the side that controls it would play it."""
        is_acting = prompt.piece in state.vessels and state.phase == "monsters"
        is_monster = is_acting and prompt.seat and state.side_of(prompt.piece or "") is None
        return (*[MONSTERS] * bool(is_monster), *super().roles_for(state, prompt))

    def decide(self, question: Question[State]) -> Decision | None:
        state, prompt = question.state, question.prompt
        step, side = state.agenda[0], next((side for side in SIDES if side == prompt.seat), None)
        if side is None or not prompt.choices or isinstance(step, Reminder | ReadWind | Damage):
            return None
        if isinstance(prompt.shows, Doubt) and not isinstance(
            step, ChoosePiece | move_steps.Move | ChooseTarget
        ):
            # It does not judge its own case: a die does, where the rules offer one.
            die = [choice for choice in prompt.choices if choice.label == say("table-close-roll")]
            return Answer((die or prompt.choices)[0].command)
        field = Field(state, question.situation, side, SKILLS[question.strength])
        match step:
            case ChoosePiece():
                return beginning(question, field, step.pieces(state))
            case move_steps.Move():
                return moving(question, field, step.piece)
            case ChooseOrder():
                return ordering(prompt, helm_of(field, step.piece)) or Answer(GiveOrder())
            case ChooseTarget():
                return firing(field, step.piece, step.weapon)
            case Deploy() | Launch() | Appear() if not question.made:
                return _placing(question, field) or Answer(prompt.choices[0].command)
        return _choosing(question, field) or Answer(prompt.choices[0].command)


def _placing(question: Question[State], field: Field) -> Move | None:
    step = question.state.agenda[0]
    if isinstance(step, Appear):
        return Move((cards.lair_for(field, step.piece),), say("dread-aim-lair"))
    places = step.proposals(question.state, question.situation).items()
    if isinstance(step, Launch):
        return Move(
            tuple(Course(name, pose, within=(5.0, 15.0)) for name, pose in places), say("dread-aim-launch")
        )
    courses = tuple(Course(name, pose, within=cards.ROUGHLY) for name, pose in places)
    return Move(courses, say("dread-aim-deploy")) if courses else None


def _choosing(question: Question[State], field: Field) -> Answer | None:
    """None where the first choice will do."""
    state, stakes, commands = (
        field.state,
        field.stakes,
        [choice.command for choice in question.prompt.choices],
    )
    pieces = [command.piece for command in commands if isinstance(command, Pick) and command.piece]
    match step := state.agenda[0]:
        case Initiative():
            if cards.is_in_action(field, state.ships(field.side)):
                return Answer(NameSide(side=field.side), say("dread-aim-first"))
            return Answer(NameSide(side=opponent(field.side)), say("dread-aim-second"))
        case Mend():
            offered = (s for s in state.vessels[step.piece].repairable if Repair(status=s.id) in commands)
            return Answer(Repair(status=max(offered, key=lambda s: stakes.repair(step.piece, s)).id))
        case FreeRepair():
            worst = max(pieces, key=lambda n: max(stakes.repair(n, s) for s in state.vessels[n].repairable))
            return Answer(Pick(piece=worst), say("dread-aim-repair"))
        case UseAbility():
            ability = dict(abilities_of(state, step.piece))[step.number]
            return Answer(Pick(piece=step.piece if cards.is_time_for(field, step.piece, ability) else None))
        case Resolve():
            return Answer(Pick(piece=cards.piece_for(field, pieces, is_good=cards.helps(step.effect))))
        case Blow():
            return Answer(Pick(piece=cards.piece_for(field, pieces, is_good=False)))
        case Dock():
            return Answer(Pick(piece=pieces[0] if state.vessels[step.piece].treasure else None))
    return None
