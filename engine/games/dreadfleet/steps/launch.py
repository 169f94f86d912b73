"""Launching an escort (O3)."""

from collections.abc import Iterable, Mapping
from typing import Literal

from engine.base.units import PACE_MM
from engine.core.events import Accepted
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.step import Plan
from engine.core.placing import alongside, is_clear, with_piece
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.commands import Pick
from engine.games.dreadfleet.losses import lose
from engine.games.dreadfleet.offers import picked
from engine.games.dreadfleet.ship_events import Entered
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.step import PieceStep, Roll
from engine.table.pose import Pose
from engine.text import Length, say

LAUNCH_MM = PACE_MM
_SAFE_LAUNCH = 4
_NEARBY_MM = 3 * LAUNCH_MM
"""An escort seen farther from its ship than this has only been put down somewhere."""


class Launch(PieceStep):
    rule, takes, full_only = "O3", (Pick,), True
    kind: Literal["launch"] = "launch"

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not state.escorts_to_launch(self.piece)

    def movable(self, state: State) -> Iterable[str]:
        return state.escorts_to_launch(self.piece)

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        escort = state.escorts_to_launch(self.piece)[0]
        return {escort: alongside(situation.accepted_scene, escort, self.piece, LAUNCH_MM)}

    def ask(self, state: State, situation: Situation) -> Prompt:
        placed = put_beside(state, situation, self.piece)
        choices = []
        for escort in sorted(state.escorts_to_launch(self.piece), key=lambda name: name not in placed):
            label, ruling = say("dread-place-for-us", piece=escort), None
            if escort in placed:
                ruling = launch_ruling(state, situation, escort, self.piece)
                label = say("dread-placed" if ruling.answer == "yes" else "dread-placed-anyway", piece=escort)
            choices.append(Choice(label=label, command=Pick(piece=escort), piece=escort, ruling=ruling))
        text = say("dread-ask-launch", piece=self.piece, gap=Length(mm=LAUNCH_MM))
        rulings = (choices[0].ruling,) if choices[0].ruling else ()
        return self.prompt(state.side_of(self.piece), text, choices, piece=self.piece, rulings=rulings)

    def answer(self, draft: Play, command: Pick) -> Plan:
        state, situation, ship = draft.state, draft.situation, draft.state.vessels[self.piece]
        escort = picked(command.piece, state.escorts_to_launch(self.piece), self.rule)
        if escort in put_beside(state, situation, self.piece):
            launch(draft, escort, self.piece)
        else:
            pose = alongside(situation.accepted_scene, escort, self.piece, LAUNCH_MM)
            draft.emit(Entered(piece=escort, how="launched"), Accepted(piece=escort, pose=pose))
        is_safe = ship.anchored or ship.aground or state.terms.vessels[escort].flies
        return () if is_safe else (LaunchRoll(piece=escort),)


class LaunchRoll(Roll, PieceStep):
    rule = "O3"
    kind: Literal["launch-roll"] = "launch-roll"

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-launch", piece=self.piece)
        return Throw(state.side_of(self.piece), purpose, state.active.piece, needs=_SAFE_LAUNCH)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        if not roll.successes:
            lose(draft, self.piece, "sunk")
        return ()


def put_beside(state: State, situation: Situation, ship: str) -> list[str]:
    """The ship's escorts that now stand near where it began its activation, or else where it ends."""
    scenes = (situation.accepted_scene, situation.scene)
    placed = ((name, situation.moves.get(name)) for name in state.escorts_to_launch(ship))
    return [
        name
        for name, pose in placed
        if pose and any(with_piece(scene, name, pose).within(name, ship, _NEARBY_MM) for scene in scenes)
    ]


def launch(draft: Play, escort: str, ship: str) -> None:
    ruling = launch_ruling(draft.state, draft.situation, escort, ship)
    draft.emit(
        Accepted(piece=escort, pose=draft.situation.moves[escort]), Entered(piece=escort, how="launched")
    )
    if ruling.answer == "no":
        draft.emit(Narrated(text=say("dread-log-allowed", verdict=ruling.verdict), ruling=ruling))


def launch_ruling(state: State, situation: Situation, escort: str, ship: str) -> Ruling:
    scene = with_piece(situation.accepted_scene, escort, situation.moves[escort])
    ruler = scene.ruler(escort, ship)
    off_mm = scene.gap_mm(escort, ship) - LAUNCH_MM
    slack_mm = state.rules.hand_mm + ruler.range_uncertainty_mm
    fault = "none" if is_clear(scene, escort, scene.rules.contact_mm, but_for=ship) else "touching"
    if off_mm > slack_mm or (off_mm < -slack_mm and not state.rules.launch_nearer):
        fault = "far" if off_mm > 0 else "near"
    return Ruling(
        title=say("table-pair", first=ship, second=escort),
        verdict=say("dread-launch-verdict", piece=escort, fault=fault, by=Length(mm=abs(off_mm))),
        answer="yes" if fault == "none" else "no",
        reasons=(Reason(rule="O3", text=say("dread-why-launch", gap=Length(mm=LAUNCH_MM))),),
        shapes=(ruler.shape,),
    )
