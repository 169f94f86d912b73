"""Random games between players who dispute every other ruling."""

import pytest

from engine.core.close_calls import overrule_forms
from engine.core.disputes.events import Declared, TakenBack
from tests.support import boarding, dreadfleet, sea_battle
from tests.support.playout import play_out, random_value

GAMES = {
    "dreadfleet": (dreadfleet, dreadfleet.unsteady_hand, dreadfleet.meddling_answer, (2,)),
    "signal": (sea_battle, sea_battle.rough_hand, sea_battle.any_answer, (4,)),
    "boarding": (boarding, boarding.careless_hand, boarding.any_answer, range(4)),
}


def quarrel(moment, rng):
    """A tape, an overruling or a placing by hand, about a ruling that can still be reached."""
    declared, poses = rng.choice(moment.match.trail.open), moment.match.board.poses
    others = [name for name in poses if name != declared.piece and declared.other in (None, name)]
    if declared.piece not in poses or not others:
        return None
    if rng.random() < 0.2:
        pose = poses[declared.piece]
        pose = pose.but(heading_deg=pose.heading_deg + rng.uniform(-60, 60))
        mat = moment.match.board.table.mat
        is_on_mat = 0 <= pose.x_mm <= mat.width_mm and 0 <= pose.y_mm <= mat.height_mm
        return {"type": "place", "piece": declared.piece, "pose": pose.model_dump()} if is_on_mat else None
    form = rng.choice(overrule_forms(declared.piece, rng.choice(others), moment.match.game.measured))
    return form.filled({blank.key: random_value(blank, rng, moment) for blank in form.inputs})


def play_with_quarrels(game, seed):
    """Gives what was taken back."""
    support, hand, usual, _ = GAMES[game]
    taken_back = []

    def answer(moment, rng):
        is_quarrel = moment.match.trail.open and rng.random() < 0.35
        return (quarrel(moment, rng) if is_quarrel else None) or usual(moment, rng)

    def check(moment):
        support.check_battle(moment)
        trail = moment.match.trail
        assert set(trail.open) <= {trace.event for trace in trail.traces if isinstance(trace.event, Declared)}
        assert {dispute.number for dispute in trail.disputed} <= {one.number for one in trail.open}
        taken_back.extend(event for event in moment.events if isinstance(event, TakenBack))

    play_out(support.random_battle(seed), seed, hand, answer, check)
    return taken_back


@pytest.mark.parametrize("game", GAMES)
def test_quarrelsome_games_end_replay_and_undo(game):
    taken_back = [event for seed in GAMES[game][3] for event in play_with_quarrels(game, seed)]
    assert taken_back
