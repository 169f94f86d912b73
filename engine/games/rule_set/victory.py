"""The score, and whether the game is over."""

from engine.core.sides import SIDES, Side, named, other
from engine.core.view import Result
from engine.files.spelling import same_word
from engine.games.rule_set.documents.figures import plain
from engine.games.rule_set.documents.rules import called
from engine.games.rule_set.documents.turns import SCORES
from engine.games.rule_set.state import State
from engine.text import say


def score_of(state: State, side: Side) -> float:
    rules = state.rules
    enemies = {n: s for n, s in state.ships.items() if state.side_of(n) != side and s.where != "waiting"}
    lost, by = (
        [name for name, ship in enemies.items() if ship.where == "lost"],
        same_word(rules.victory.score, SCORES),
    )
    if by == "damage":
        vital = rules.damaged_by()[-1]
        left = sum(ship.values[vital] for name, ship in enemies.items() if name not in lost)
        return plain(sum(state.printed(name)[vital] for name in enemies) - left)
    if by == "ships":
        return len(lost)
    return plain(sum(state.printed(name)[called(rules.victory.score, rules.values).name] for name in lost))


def is_swept(state: State) -> bool:
    return not all(state.afloat(side) for side in SIDES)


def outcome(state: State) -> Result | None:
    """At the end of a turn."""
    scores, enough = {side: score_of(state, side) for side in SIDES}, state.rules.victory.at
    is_last = state.last_turn is not None and state.turn >= state.last_turn
    if not (is_swept(state) or is_last or (enough and max(scores.values()) >= enough)):
        return None
    standing = {side: (bool(state.afloat(side)), scores[side]) for side in SIDES}
    winner = next((side for side in SIDES if standing[side] > standing[other(side)]), None)
    return won_by(winner, state)


def won_by(winner: Side | None, state: State | None = None) -> Result:
    """With no state, the players have said so, and the box's score means nothing."""
    text = say("rules-wins", side=named(winner)) if winner else say("rules-drawn")
    if state:
        text = say("rules-result", result=text, red=score_of(state, "red"), blue=score_of(state, "blue"))
    return Result(winners=(winner,) if winner else (), text=text)
