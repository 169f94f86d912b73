"""Changing a ship's values, and what follows at once: thresholds and losses."""

from collections.abc import Sequence
from typing import Literal

from engine.core.events import Lifted
from engine.core.flow.events import Narrated
from engine.games.rule_set.documents.figures import LARGEST
from engine.games.rule_set.events import DamageHeld, Lost, MarkSet, ValueSet
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import Play
from engine.text import say


def set_value(draft: Play, piece: str, name: str, value: float, *, by_hand: bool = False) -> None:
    state, was = draft.state, draft.state.ships[piece].values[name]
    if any(track.name == name for track in state.rules.tracks):
        value = min(max(value, 0), state.printed(piece)[name])
    if (value := min(max(value, -LARGEST), LARGEST)) != was:
        draft.emit(ValueSet(piece=piece, name=name, value=value, was=was, by_hand=by_hand))


def hurt(draft: Play, piece: str, tracks: Sequence[str], points: int) -> None:
    """Each track takes what the one before had no room for."""
    for track in tracks:
        state, ship = draft.state, draft.state.ships[piece]
        taken = min(points, state.left_of(piece, track))
        points -= taken
        if taken and state.phase_rules.simultaneous:
            pending = {**ship.pending, track: ship.pending.get(track, 0) + taken}
            draft.emit(DamageHeld(piece=piece, pending=pending, points=taken))
        elif taken:
            set_value(draft, piece, track, ship.values[track] - taken)


def land_held_damage(draft: Play) -> None:
    for piece in draft.state.afloat():
        ship = draft.state.ships[piece]
        if ship.pending:
            draft.emit(DamageHeld(piece=piece, pending={}))
        for track, points in ship.pending.items():
            set_value(draft, piece, track, ship.values[track] - points)


def lose(draft: Play, piece: str, how: Literal["sunk", "edge", "removed"]) -> None:
    draft.emit(Lost(piece=piece, how=how), Lifted(piece=piece))


def follow_thresholds(draft: Play) -> None:
    rules = draft.state.rules
    vital = rules.damaged_by()[-1]
    for piece in draft.state.afloat():
        if draft.state.ships[piece].values[vital] <= 0:
            lose(draft, piece, "sunk")
        for threshold in rules.thresholds:
            state = draft.state
            if not state.is_afloat(piece):
                break
            is_past = ShipFacts(state, piece, draft.match.board.poses.get(piece)).holds(threshold.when)
            if is_past != (threshold.name in state.ships[piece].marks):
                draft.emit(MarkSet(piece=piece, name=threshold.name, on=is_past))
                if is_past and threshold.reminder:
                    draft.emit(Narrated(text=say("rules-log-reminder", text=threshold.reminder)))
                if is_past and threshold.removes:
                    lose(draft, piece, "removed")
