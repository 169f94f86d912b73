"""Puts a prompt to a game's captain, with no more than its seat may see."""

from collections.abc import Mapping
from typing import Any

from engine.core.computer.captain import Move, Question
from engine.core.computer.strength import Strength
from engine.core.match import Match
from engine.table.pose import Pose, Sighting


def question_for(
    match: Match[Any],
    key: str,
    role: str,
    strength: Strength,
    made: Move | None = None,
    standing: Mapping[str, Pose] | None = None,
) -> Question[Any] | None:
    """None when no prompt has that key. `standing` is where the models of `made` have been put."""
    game, captain = match.game, match.game.captain
    assert captain is not None
    # The trail holds earlier states, and with them their secrets.
    known = Match(game, match.board.but(told={}), captain.as_known_to(match.state, role))
    seen = {name: Sighting(status="still", pose=pose) for name, pose in (standing or {}).items()}
    situation = known.situation(seen)
    prompt = next((one for one in game.prompts(known.state, situation) if one.key == key), None)
    return Question(known, situation, prompt, role, strength, made) if prompt else None
