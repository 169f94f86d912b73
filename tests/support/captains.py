"""Plays any game between captains as the box does, with a shaky hand to move their models."""

import math
import random
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.codec import parse_command
from engine.core.computer.asking import question_for
from engine.core.computer.captain import Answer, Captain, Move, Question
from engine.core.events import Opened
from engine.core.match import Match
from engine.core.placing import with_piece
from engine.table.pose import Sighting, point_on_bearing
from tests.support.playout import random_value

MOST_STEPS = 5000
_TRIES = 3
"""After so many that the captain will not take, the hand puts the models exactly."""


class Player(NamedTuple):
    captain: Captain
    strength: str = "hard"


class Turn(NamedTuple):
    """One command. Those that people sent have no question."""

    question: Question | None
    move: Move | None
    answer: Answer
    events: tuple
    match: Match


@dataclass
class Record:
    match: Match
    turns: list[Turn] = field(default_factory=list)
    costs: list[tuple[str, float]] = field(default_factory=list)
    """The role and the processor's seconds, for each decision."""
    refused: int = 0
    """How often a captain would not take models that stood near enough."""

    @property
    def winners(self):
        return self.match.game.result(self.match.state).winners


def opened(game, opening, seed):
    terms = opening.terms.model_dump(mode="json")
    event = Opened(game=game.name, table=opening.table, poses=dict(opening.poses), terms=terms)
    return Match.opened(game, event).after(None, seed=str(seed)).match


def play(match, players, seed, shake=1.0, until=None):
    """To the end, or `until` a match. `players` is by role, and `shake` a share of each course's `within`."""
    game, rng, record = match.game, random.Random(seed), Record(match)
    while game.result(record.match.state) is None and not (until and until(record.match)):
        assert len(record.turns) < MOST_STEPS, "the game does not end"
        record.turns.append(_step(record, players, str(seed), rng, shake))
        record.match = record.turns[-1].match
    return record


def shaken(scene, course, rng, shake=1.0):
    """Anywhere within the course's bounds. A model that is to touch something is then pushed up to it."""
    mm, deg = (shake * bound for bound in course.within)
    x_mm, y_mm = point_on_bearing(course.pose.point, rng.uniform(0, 360), mm * math.sqrt(rng.random()))
    heading_deg = (course.pose.heading_deg + rng.uniform(-deg, deg)) % 360
    pose = course.pose.but(x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg)
    if course.touching and shake:
        x_mm, y_mm = pose.to_mat(-3 * mm)
        start, end = (
            with_piece(scene, course.piece, pose.but(x_mm=x_mm, y_mm=y_mm))
            .ruler(course.piece, course.touching)
            .ends
        )
        pose = pose.but(x_mm=x_mm + end[0] - start[0], y_mm=y_mm + end[1] - start[1])
        return pose if pose.is_near(course.pose, *course.within) else shaken(scene, course, rng, shake * 0.9)
    return pose


def _step(record, players, seed, rng, shake):
    match = record.match
    prompts = [one for one in match.game.prompts(match.state, match.situation({})) if not one.aside]
    for prompt in prompts:
        for role in [role for role in match.game.captain.roles_for(match.state, prompt) if role in players][
            :1
        ]:
            question, move, standing, answer = _decided(record, prompt.key, role, players[role], rng, shake)
            if answer:
                seen = {name: Sighting(status="still", pose=pose) for name, pose in standing.items()}
                played = match.after(answer.command, seed=seed, seat=prompt.seat, sightings=seen)
                return Turn(question, move, answer, *played)
    answer = Answer(_by_people(match, prompts[0], rng))
    return Turn(None, None, answer, *match.after(answer.command, seed=seed, seat=prompts[0].seat))


def _decided(record, key, role, player, rng, shake):
    def ask(made=None, standing=None):
        started = time.process_time()
        question = question_for(record.match, key, role, player.strength, made, standing)
        decision = player.captain.decide(question)
        record.costs.append((role, time.process_time() - started))
        return question, decision

    question, move = ask()
    if not isinstance(move, Move):
        return question, None, {}, move
    for share in (*[shake] * _TRIES, 0):
        standing = {one.piece: shaken(question.situation.scene, one, rng, share) for one in move.courses}
        asked, answer = ask(move, standing)
        if isinstance(answer, Answer):
            return asked, move, standing, answer
        record.refused += 1
    raise AssertionError(f"{role} will not take its own move: {move}")


def _by_people(match, prompt, rng):
    """They roll fair dice, and otherwise press Next or fill in the first form at random."""
    form = prompt.roll or (None if prompt.choices else prompt.forms[0])
    if form is None:
        return prompt.choices[0].command
    return parse_command(
        match.game, form.filled({one.key: random_value(one, rng, None) for one in form.inputs})
    )
