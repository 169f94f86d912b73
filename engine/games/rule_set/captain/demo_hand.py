"""The demo's stand-in for a player's hand: the move that a fair captain would make."""

from dataclasses import replace

from engine.core.situation import Situation
from engine.games.rule_set.captain.weighing import BUDGETS, JUDGED, Weighing
from engine.games.rule_set.moves import passage_of
from engine.games.rule_set.state import State
from engine.games.rule_set.steps.moving import Move
from engine.games.rule_set.steps.order import Go
from engine.table.pose import Pose


def captains_move(state: State, situation: Situation) -> dict[str, Pose]:
    """Whoever asks wants to see a ship move, so she does not stay put. It may find nothing."""
    match state.agenda[0] if state.agenda and not situation.moves else None:
        case Move(piece=piece) if not (state.activation and state.activation.so_far):
            pass
        case Go() as go if state.phase_rules.moves and not state.rules.move.roll and go.free(state):
            piece = go.free(state)[0]
        case _:
            return {}
    weighing = Weighing(state, situation, piece, BUDGETS["fair"])
    for row in weighing.ranked()[:JUDGED]:
        pose = weighing.ways.course(row, piece, situation).pose
        there = replace(situation, board=situation.board.but(told={**situation.board.told, piece: pose}))
        if situation.differ(pose, situation.accepted[piece]) and passage_of(state, there, piece).can_end:
            return {piece: pose}
    return {}
