"""An effect on the pieces that it has been found to fall on: their tests, its amount, and what it does."""

from collections.abc import Iterable
from typing import Literal

from engine.core.amounts import sum_of
from engine.core.flow.events import Rolled
from engine.core.flow.step import Plan
from engine.core.sides import Side
from engine.core.throws import Throw
from engine.games.dreadfleet.documents.effects import (
    AnyPieceEffect,
    DealHits,
    Discard,
    Heal,
    MovePieces,
    SetState,
    Wound,
)
from engine.games.dreadfleet.ship_events import FlagSet, StatusAdded, WoundsSet
from engine.games.dreadfleet.state import Flag, Play, State
from engine.games.dreadfleet.steps.broadside import Saves
from engine.games.dreadfleet.steps.damage import end_status, is_lasting, status_of, sudden_effects
from engine.games.dreadfleet.steps.orders import Mend
from engine.games.dreadfleet.steps.shifting import free_to_shift, shift_for
from engine.games.dreadfleet.steps.step import Roll, Step
from engine.games.dreadfleet.targets import Targets
from engine.games.dreadfleet.values import is_mortally_wounded, value, with_naturals
from engine.text import Message, say

_STATES: dict[str, tuple[Flag, bool]] = {
    "loaded": ("has_fired", False),
    "spent": ("has_fired", True),
    "anchored": ("anchored", True),
    "adrift": ("anchored", False),
    "aground": ("aground", True),
    "afloat": ("aground", False),
    "acted": ("has_acted", True),
}


class Fall(Roll):
    """An amount is rolled for each piece, but once for all that are moved."""

    rule = "T4"
    kind: Literal["fall"] = "fall"
    title: Message
    effect: AnyPieceEffect
    side: Side
    piece: str | None
    pieces: tuple[str, ...]
    dealt_by: Side | None = None
    """The side that is credited with harm to `piece` itself."""

    def has_lapsed(self, state: State) -> bool:
        is_there = any(state.is_afloat(name) or name not in state.vessels for name in self.pieces)
        return super().has_lapsed(state) or not is_there

    def movable(self, state: State) -> Iterable[str]:
        """Players who have rolled the distance may move the pieces before they enter it."""
        is_move = isinstance(self.effect, MovePieces)
        return [name for name in free_to_shift(state) if is_move and name in self.pieces]

    def run(self, draft: Play) -> Plan | None:
        return super().run(draft) if sum_of(self.effect.amount).dice else self._apply(draft, self.effect)

    def throw(self, state: State) -> Throw:
        amount = self.effect.amount
        purpose = say("dread-roll-amount", title=self.title, pieces=self.pieces, amount=str(amount))
        return Throw(self.side, purpose, self.pieces[0], sum_of(amount).dice)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        return self._apply(draft, self.effect.rolled(sum_of(self.effect.amount).total(roll.faces)))

    def _apply(self, draft: Play, effect: AnyPieceEffect) -> Plan:
        state, [name, *_], count = draft.state, self.pieces, max(int(effect.amount), 0)
        if isinstance(effect, MovePieces):
            targets = Targets(state, draft.situation, effect, self.side, self.piece, None, ())
            pieces = [one for one in self.pieces if one in draft.situation.accepted]
            return shift_for(draft, targets, effect, self.title, pieces)
        # A side only rolls for a monster, and is not credited with the harm that it does.
        owner, dealer = state.side_of(name), state.side_of(self.piece) if self.piece else self.side
        dealt_by = self.dealt_by if name == self.piece else None if owner == dealer else dealer
        match effect:
            case DealHits():
                return Saves(piece=name, firer="", hits=count, dealt_by=dealt_by).if_any(state)
            case Discard():
                return [Mend(piece=name)] * count
            case Wound() | Heal():
                _wound(draft, name, count if isinstance(effect, Wound) else -count)
            case SetState(to="doused"):
                for fire in (status for status in state.statuses_on(name) if status.fire):
                    end_status(draft, name, fire)
            case SetState():
                flag, on = _STATES[effect.to]
                can_be = state.kind_of(name) == "ship" or not on or flag == "has_acted"
                if can_be and getattr(state.vessels[name], flag) != on:
                    draft.emit(FlagSet(piece=name, flag=flag, on=on))
            case _:
                if is_lasting(effect):
                    draft.emit(StatusAdded(piece=name, status=status_of(state, self.title, [effect])))
                return sudden_effects(self.title, [effect], name, owner, dealt_by)
        return ()


def falls_of(fall: Fall) -> list[Step]:
    is_together = isinstance(fall.effect, MovePieces)
    return [fall] if is_together else [fall.but(pieces=(name,)) for name in fall.pieces]


def command_needs(state: State, name: str) -> int | None:
    """None for a piece with no captain, which fails."""
    return None if state.kind_of(name) == "escort" else with_naturals(value(state, name, "command"))


def _wound(draft: Play, name: str, by: int) -> None:
    state, mortal = draft.state, draft.state.rules.mortal_wound
    wounds = min(max(state.vessels[name].wounds + by, 0), mortal)
    has_captain = state.kind_of(name) != "escort" and not is_mortally_wounded(state, name)
    if has_captain and wounds != state.vessels[name].wounds:
        draft.emit(WoundsSet(piece=name, wounds=wounds, mortal=wounds >= mortal))
