"""A game's outline: deployment, the phases of a turn, and its end."""

from collections.abc import Iterable, Mapping
from typing import Literal

from engine.core.events import Accepted
from engine.core.flow import turns
from engine.core.flow.events import Ended, Rolled
from engine.core.flow.rolls import Roll, box_die
from engine.core.flow.step import Plan, Step
from engine.core.placing import as_planned, put_on_mat
from engine.core.prompts import Choice, Prompt
from engine.core.sides import SIDES, Side, named, other
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.display.shapes import Shape
from engine.games.rule_set.commands import LeaveOut, NameSide, NameWinner, Proceed
from engine.games.rule_set.damage import land_held_damage
from engine.games.rule_set.events import Deployed, FirstNamed, PhaseOpened, WindSet
from engine.games.rule_set.state import Play, State
from engine.games.rule_set.steps.order import goes_of
from engine.games.rule_set.steps.plotting import Plot
from engine.games.rule_set.steps.triggers import by_hand, occur
from engine.games.rule_set.victory import is_swept, outcome, won_by
from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import say


class Deploy(Step):
    takes = (Proceed, LeaveOut)
    kind: Literal["deploy"] = "deploy"

    def movable(self, state: State) -> Iterable[str]:
        return state.ships

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        placed = put_on_mat(situation, state.ships)
        return as_planned(situation, {n: pose for n, pose in state.terms.places.items() if n not in placed})

    def ask(self, state: State, situation: Situation) -> Prompt:
        unseen = self.proposals(state, situation)
        choices = [Choice(label=say("rules-deployed"), command=Proceed())]
        if unseen:
            names = say("rules-not-on-the-mat", pieces=tuple(unseen))
            choices = [Choice(label=say("rules-deploy-for-us"), command=Proceed(), detail=names)]
            if self._has_both_sides(state, situation):
                choices.insert(0, Choice(label=say("rules-leave-out"), command=LeaveOut(), detail=names))
        guides = tuple(Shape(kind="mark", role="guide", points=(pose.point,)) for pose in unseen.values())
        return self.prompt(None, say("rules-ask-deploy"), choices, shapes=guides)

    def answer(self, draft: Play, command: Proceed | LeaveOut) -> Plan:
        state, situation = draft.state, draft.situation
        poses = put_on_mat(situation, state.ships)
        if isinstance(command, Proceed):
            poses |= self.proposals(state, situation)
        elif not self._has_both_sides(state, situation):
            if command.prompt is None:
                raise AgainstRules(say("rules-needs-both-sides"))
            return (self,)  # The camera has lost them since the choice was offered.
        draft.emit(
            *(Accepted(piece=name, pose=pose) for name, pose in poses.items()), Deployed(pieces=tuple(poses))
        )
        return ()

    def _has_both_sides(self, state: State, situation: Situation) -> bool:
        return {*map(state.side_of, put_on_mat(situation, state.ships))} == {*SIDES}


class Turn(turns.Turn):
    def phases(self, state: State) -> Plan:
        rules = state.rules
        return (
            *([ShiftWind()] if rules.wind and rules.wind.shift and self.number > 1 else ()),
            *occur(state, "turn_start"),
            *([Initiative()] if any(phase.goes_by_side for phase in rules.phases) else ()),
            *(OpenPhase(number=number) for number in range(len(rules.phases))),
            *occur(state, "turn_end"),
            EndTurn(),
        )


class ShiftWind(Roll):
    kind: Literal["shift-wind"] = "shift-wind"

    def throw(self, state: State) -> Throw:
        wind = state.rules.wind
        return Throw(None, say("rules-roll-wind"), "wind", sides=wind.shift.die if wind and wind.shift else 6)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        wind, was, [face] = draft.state.rules.wind, draft.state.wind_deg or 0.0, roll.faces
        assert wind
        assert wind.shift
        way = (face >= wind.shift.veers) - (face <= wind.shift.backs)
        draft.emit(WindSet(from_deg=(was + way * wind.shift.by) % 360, was_deg=was))
        return ()


class Initiative(Step):
    takes = (NameSide,)
    kind: Literal["initiative"] = "initiative"

    def run(self, draft: Play) -> Plan | None:
        state, first = draft.state, draft.state.rules.first
        if first == "take_turns" and state.turn > 1:
            return self.answer(draft, NameSide(side=other(state.first)))
        if first in SIDES:
            return () if first == state.first else self.answer(draft, NameSide(side=other(state.first)))
        if not state.box_rolls:
            return None
        is_red = box_die(draft, "initiative", say("rules-roll-first")) <= 3
        return self.answer(draft, NameSide(side="red" if is_red else "blue"))

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = (
            Choice(label=say("rules-goes-first", side=named(side)), command=NameSide(side=side))
            for side in (state.first, other(state.first))
        )
        return self.prompt(None, say("rules-ask-first"), choices)

    def answer(self, draft: Play, command: NameSide) -> Plan:
        draft.emit(FirstNamed(side=command.side))
        return ()


class OpenPhase(Step):
    kind: Literal["open-phase"] = "open-phase"
    number: int

    def has_lapsed(self, state: State) -> bool:
        return is_swept(state)

    def run(self, draft: Play) -> Plan:
        phases = draft.state.rules.phases
        phase = phases[self.number]
        plotting: tuple[Side, ...] = SIDES if phase.does == "plot" else ()
        draft.emit(
            PhaseOpened(number=self.number, name=phase.name, plotting=plotting, is_called=len(phases) > 1)
        )
        business: list[Step] = [Plot()] if plotting else [TakeTurns()] if phase.moves or phase.fires else []
        return (
            *occur(draft.state, "phase_start"),
            *business,
            *(by_hand(draft.state, phase.name) if phase.does == "remind" else ()),
            *([LandDamage()] if phase.simultaneous else ()),
        )


class TakeTurns(Step):
    kind: Literal["take-turns"] = "take-turns"

    def run(self, draft: Play) -> Plan:
        return goes_of(draft)


class LandDamage(Step):
    kind: Literal["land-damage"] = "land-damage"

    def run(self, draft: Play) -> Plan:
        land_held_damage(draft)
        return ()


class EndTurn(Step):
    """It waits for a press, so that the last shot can still be disputed."""

    takes = (Proceed, NameWinner)
    kind: Literal["end-turn"] = "end-turn"

    def ask(self, state: State, situation: Situation) -> Prompt:
        result, text = outcome(state), say("rules-ask-end", turn=state.turn)
        label = say("rules-call-result") if result else say("rules-next-turn", turn=state.turn + 1)
        endings = [
            Choice(label=won_by(side).text, command=NameWinner(winner=side), confirm=say("table-confirm-end"))
            for side in (*SIDES, None)
        ]
        return self.prompt(None, text, (Choice(label=label, command=Proceed()), *endings))

    def answer(self, draft: Play, command: Proceed | NameWinner) -> Plan:
        result = won_by(command.winner) if isinstance(command, NameWinner) else outcome(draft.state)
        if result is None:
            return (Turn(number=draft.state.turn + 1),)
        draft.emit(Ended(result=result))
        return ()
