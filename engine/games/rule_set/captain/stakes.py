"""What a shot is worth, in ships of average value, by how the game is scored."""

from collections.abc import Sequence

from engine.core.sides import Side, other
from engine.files.spelling import same_word
from engine.games.rule_set.documents.rules import called
from engine.games.rule_set.documents.turns import SCORES
from engine.games.rule_set.rulebook import Mount
from engine.games.rule_set.state import State
from engine.games.rule_set.victory import score_of

_FOR_LESSER_TRACKS = 0.25
_FOR_A_SINKING = 0.3
_CAUTION, _WHEN_AHEAD, _WHEN_BEHIND = 0.5, 0.9, 0.2
_CLOSING_TURNS = 2


def worth_of(state: State, mount: Mount, target: str, odds: Sequence[float]) -> float:
    """A point counts for more on a ship that has few left, so that fire is kept on one until she sinks."""
    rules = state.rules
    tracks = rules.damaged_by(mount.weapon)
    left, whole = len(odds) - 1, sum(state.printed(target)[track] for track in tracks)
    vital = rules.damaged_by()[-1]
    if not left or not state.left_of(target, vital):
        return 0.0
    points = sum(count * chance for count, chance in enumerate(odds))
    share = points / whole / 2 + points / left / 2
    return _stake(state, target) * (
        share + _FOR_A_SINKING * odds[-1] if tracks[-1] == vital else share * _FOR_LESSER_TRACKS
    )


def caution_of(state: State, side: Side) -> float:
    """What a shot taken counts against one given. Near the end it guards a lead, or risks more for one."""
    if turns_left(state) >= _CLOSING_TURNS:
        return _CAUTION
    return _WHEN_AHEAD if score_of(state, side) > score_of(state, other(side)) else _WHEN_BEHIND


def turns_left(state: State) -> float:
    """After this one."""
    return float("inf") if state.last_turn is None else state.last_turn - state.turn


def _stake(state: State, ship: str) -> float:
    """Half is for her guns, whatever she scores."""
    rules, by = state.rules, same_word(state.rules.victory.score, SCORES)
    if by == "ships":
        return 1.0
    key = rules.damaged_by()[-1] if by else called(rules.victory.score, rules.values).name
    scores = {name: max(state.printed(name)[key], 0) for name in state.ships}
    return 0.5 + 0.5 * scores[ship] * len(scores) / (sum(scores.values()) or 1)
