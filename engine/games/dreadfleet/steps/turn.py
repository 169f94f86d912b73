"""A game's outline: deployment, the phases of a turn, and its end (T1, T7)."""

from collections.abc import Iterable, Mapping
from typing import Literal

from shapely import Polygon

from engine.core.events import Accepted
from engine.core.flow import turns
from engine.core.flow.events import Ended, Narrated
from engine.core.flow.step import Plan
from engine.core.placing import as_planned, put_on_mat
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason, Ruling
from engine.core.sides import SIDES, Side, named
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Count
from engine.games.dreadfleet.commands import LeaveOut, NameWinner, Proceed
from engine.games.dreadfleet.events import PhaseBegan
from engine.games.dreadfleet.offers import proceed, towards_side
from engine.games.dreadfleet.ship_events import Entered
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.action import Alternate, Monsters
from engine.games.dreadfleet.steps.damage import end_status, reminders_due
from engine.games.dreadfleet.steps.fate import FatePhase
from engine.games.dreadfleet.steps.initiative import Initiative
from engine.games.dreadfleet.steps.statuses import StatusPhase, abilities_in_order, in_order
from engine.games.dreadfleet.steps.step import Step
from engine.games.dreadfleet.victory import is_last_turn, is_swept, outcome, victory
from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import say


class Deploy(Step):
    rule, takes = "T1", (Proceed, LeaveOut)
    kind: Literal["deploy"] = "deploy"
    side: Side

    def movable(self, state: State) -> Iterable[str]:
        """Both fleets at once, since players do not wait for each other to set out their models."""
        return state.waiting()

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        placed = put_on_mat(situation, self._pieces(state))
        unseen = (name for name in self._pieces(state) if name not in placed)
        return as_planned(situation, {name: state.terms.places[name] for name in unseen})

    def ask(self, state: State, situation: Situation) -> Prompt:
        unseen, strays = self.proposals(state, situation), self._strays(state, situation)
        label = say("dread-deploy-for-us") if unseen else say("dread-deployed")
        guides = tuple(Shape(kind="mark", role="guide", points=(pose.point,)) for pose in unseen.values())
        text = say("dread-ask-deploy", side=named(self.side))
        choices = [Choice(label=label, command=Proceed())]
        if unseen and self._has_a_ship_out(state, situation):
            names = say("dread-not-on-the-mat", pieces=tuple(unseen))
            leave_out = Choice(label=say("dread-leave-out"), command=LeaveOut(), detail=names)
            choices = [choices[0].but(detail=names), leave_out]
        return self.prompt(self.side, text, choices, shapes=guides, rulings=(strays,) if strays else ())

    def answer(self, draft: Play, command: Proceed | LeaveOut) -> Plan:
        state, situation = draft.state, draft.situation
        unseen = self.proposals(state, situation)
        if unseen and isinstance(command, LeaveOut):
            if not self._has_a_ship_out(state, situation):
                if command.prompt is None:
                    raise AgainstRules(say("dread-needs-a-ship"), self.rule)
                return (self,)  # The camera has lost them since the choice was offered.
            draft.emit(Narrated(text=say("dread-log-left-out", pieces=tuple(unseen))))
            unseen = {}
        monsters = (name for name in self.movable(state) if state.side_of(name) is None)
        placed = put_on_mat(situation, [*self._pieces(state), *monsters])
        for name, pose in {**placed, **unseen}.items():
            draft.emit(Entered(piece=name, how="deployed"), Accepted(piece=name, pose=pose))
        draft.emit(Narrated(text=say("dread-log-deployed", side=named(self.side))))
        if strays := self._strays(state, situation):
            draft.emit(Narrated(text=say("dread-log-allowed", verdict=strays.verdict), ruling=strays))
        return ()

    def _pieces(self, state: State) -> list[str]:
        return [name for name in self.movable(state) if state.side_of(name) == self.side]

    def _has_a_ship_out(self, state: State, situation: Situation) -> bool:
        return any(state.kind_of(name) == "ship" for name in put_on_mat(situation, self._pieces(state)))

    def _strays(self, state: State, situation: Situation) -> Ruling | None:
        zone = Polygon(state.terms.scenario.deployment(self.side).zone_mm).buffer(state.rules.hand_mm)
        placed = put_on_mat(situation, self._pieces(state))
        if not (strays := tuple(name for name in placed if not zone.contains(situation.scene.base(name)))):
            return None
        return Ruling(
            title=say("dread-phase", phase="setup"),
            verdict=say("dread-outside-zone", pieces=strays),
            answer="no",
            reasons=(Reason(rule="T1", text=say("dread-why-zone")),),
        )


class Turn(turns.Turn):
    def phases(self, state: State) -> Plan:
        return (Initiative(), StatusPhase(), FatePhase(), Alternate(), Monsters(), EndPhase())


class EndPhase(Step):
    rule = "T7"
    kind: Literal["end-phase"] = "end-phase"

    def run(self, draft: Play) -> Plan:
        state = draft.state
        draft.emit(PhaseBegan(phase="end"))
        due = (reminders_due(state, piece, "end_phase", [status]) for piece, status in in_order(state))
        return (
            *(step for steps in due for step in steps),
            *abilities_in_order(state, "end_phase"),
            Reckoning(),
        )


class Reckoning(Step):
    """In Full mode the box calls the winner. In Light mode the players do."""

    rule, takes = "T7", (Proceed, NameWinner)
    kind: Literal["reckoning"] = "reckoning"

    def ask(self, state: State, situation: Situation) -> Prompt:
        result = outcome(state, situation)
        next_turn = proceed(say("dread-next-turn", turn=state.turn + 1))
        if state.mode == "full":
            text = say("dread-ask-last-end" if result else "dread-ask-end", turn=state.turn)
            return self.prompt(None, text, proceed(say("dread-call-result")) if result else next_turn)
        endings = [
            Choice(
                label=say("dread-wins", side=named(s)),
                command=NameWinner(winner=s),
                shows=towards_side(state, s),
            )
            for s in SIDES
        ]
        endings.append(Choice(label=say("dread-drawn"), command=NameWinner(), shows=Count(number=0)))
        if not self._must_end(state):
            endings = [ending.but(confirm=say("table-confirm-end")) for ending in endings]
            return self.prompt(None, say("dread-ask-end-by-hand", turn=state.turn), (*next_turn, *endings))
        likeliest = SIDES.index(result.winners[0]) if result and result.winners else len(SIDES)
        return self.prompt(None, say("dread-ask-who-won"), (endings.pop(likeliest), *endings))

    def answer(self, draft: Play, command: Proceed | NameWinner) -> Plan:
        state = draft.state
        if isinstance(command, NameWinner):
            draft.emit(Ended(result=victory(command.winner, "agreed")))
        elif (state.mode == "full" or self._must_end(state)) and (result := outcome(state, draft.situation)):
            draft.emit(Ended(result=result))
        else:
            over = [
                (p, s) for p, s in in_order(state) if s.last_turn is not None and s.last_turn <= state.turn
            ]
            for piece, status in over:
                end_status(draft, piece, status)
            return (Turn(number=state.turn + 1),)
        return ()

    def _must_end(self, state: State) -> bool:
        return is_last_turn(state) or any(is_swept(state, side) for side in SIDES)
