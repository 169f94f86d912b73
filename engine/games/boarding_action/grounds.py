"""How a correction reaches a shot of the cannonade, until the next unit is chosen or fires."""

from collections.abc import Sequence

from engine.core.commands import Command
from engine.core.disputes.events import Declared
from engine.core.disputes.grounds import Bearing, Finding, Grounds
from engine.core.draft import Draft
from engine.core.events import Event
from engine.core.situation import Situation
from engine.games.boarding_action.cannonade import armed, fire_if_possible
from engine.games.boarding_action.commands import RollWounds, Strike
from engine.games.boarding_action.events import (
    Aimed,
    Ended,
    FateMet,
    FlotationChanged,
    Passed,
    PhaseBegan,
    StandardChanged,
    Struck,
    WordGiven,
)
from engine.games.boarding_action.ranges import shot_at, shot_ruling
from engine.games.boarding_action.state import Battle


class CannonadeGrounds(Grounds[Battle]):
    results = (Struck, FlotationChanged, FateMet, StandardChanged)

    def finding(self, state: Battle, situation: Situation, declared: Declared) -> Finding:
        assert declared.other is not None
        shot = shot_at(state, situation, *armed(state, declared.piece), declared.other)
        return Finding(shot.is_possible or None, shot_ruling(state, situation, shot))

    def bearing(
        self, before: Battle, declared: Declared, command: Command, events: Sequence[Event]
    ) -> Bearing:
        if not command.any_time:
            return "part" if isinstance(command, Strike | RollWounds) else "after"
        for event in events:
            match event:
                case PhaseBegan() | Ended():
                    return "after"
                case FlotationChanged() | Aimed() | Passed():
                    return "part"
                case FateMet() | StandardChanged() if event.unit in (declared.piece, declared.other):
                    return "part"
        return "apart"

    def rule_again(self, draft: Draft[Battle], declared: Declared) -> None:
        assert declared.other is not None
        fire_if_possible(draft, declared.piece, declared.other)

    def is_under_way(self, state: Battle, firer: str, target: str) -> bool:
        return state.shot == firer

    def is_box_roll(self, state: Battle, event: Event) -> bool:
        return isinstance(event, Struck) and bool(event.faces) and state.options.dice == "box"

    def corrected(self, event: Event) -> frozenset[str]:
        if isinstance(event, WordGiven) and (question := event.word.question).target:
            return frozenset((question.unit, question.target))
        return super().corrected(event)
