"""Judges a move made of steps of one exact length, with a turn after each."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.measuring import Scene
from engine.movement.allowance import Allowance, MoveVerdict
from engine.movement.faults import Finding, blockage, path_shape
from engine.movement.judge import judge_move, open_at, overlap, passage_of, was_stopped
from engine.movement.routes import Passage
from engine.movement.waters import Floats, Path, Waters
from engine.table.pose import Pose
from engine.text import Length, say

_SEEDS, _STARTS, _ROUNDS = 400, 12, 14


@dataclass(frozen=True)
class Stepping:
    step_mm: float
    least: int
    most: int
    each: Allowance
    """Gives the turn after each step, the tolerances, and whether the piece passes over things."""
    turned_deg: float | None = None
    """For a move that is taken up again: how much of the last step's turn has been used."""

    @property
    def allowance(self) -> Allowance:
        """What holds for a piece that is stopped short."""
        free_turns = int(self.turned_deg is not None)
        return self.each.but(most_mm=self.most * self.step_mm, run_mm=self.step_mm, free_turns=free_turns)


class Stepped(NamedTuple):
    verdict: MoveVerdict
    steps: int
    turned_deg: float = 0.0
    """After the last step."""
    stopped: bool = False


class _Fit(NamedTuple):
    steps: int
    path: Path
    miss_mm: float
    last_turn: float
    excess: float
    """Radians by which the last turn is too sharp."""


def judge_steps(before: Scene, name: str, end: Pose, stepping: Stepping) -> Stepped:
    waters = Waters.around(before, name, stepping.allowance, end)
    stepped = _judge(waters, end, stepping)
    if not stepped.verdict.legal and stepping.most and was_stopped(waters, end, sliding=False):
        short = judge_move(before, name, end, stepping.allowance, explain=False)
        if short.legal:
            steps = min(max(math.ceil(short.length_mm / stepping.step_mm), stepping.least), stepping.most)
            text = say("movement-stopped", length=Length(mm=short.length_mm))
            return Stepped(short.but(message=text), steps, stopped=True)
    return stepped


@lru_cache(maxsize=128)
def _judge(waters: Waters, end: Pose, stepping: Stepping) -> Stepped:
    passage, waters = passage_of(waters, end, stepping.allowance), open_at(waters, end)
    if found := overlap(waters, end):
        return Stepped(found.verdict(), stepping.least)
    waters = waters.but_only([]) if stepping.each.flies else waters
    fits = [fit for n in range(stepping.least, stepping.most + 1) for fit in _fits(passage, stepping, n)]
    fits.sort(key=lambda fit: fit.miss_mm + fit.excess * stepping.step_mm)
    near = [fit for fit in fits if fit.miss_mm <= passage.slack_mm and fit.excess <= 0]
    for fit in near:
        if not fit.steps or waters.is_open(fit.path):
            verdict = MoveVerdict(
                status="legal",
                message=say("movement-steps", steps=fit.steps),
                length_mm=fit.path.length_mm,
                shapes=(path_shape(fit.path.corners),),
            )
            return Stepped(verdict, fit.steps, math.degrees(fit.last_turn))
    if near and (found := blockage(near[0].path, waters)):
        # Past three steps there are endless ways to one place, and only some were tried.
        return Stepped(found.verdict("illegal" if near[0].steps <= 3 else "undecided"), near[0].steps)
    missed = _missed(passage, stepping, fits[0])
    if missed.fault is None and (sharp := _but_for_the_last_turn(passage, stepping)):
        missed = _missed(passage, stepping, sharp)
    return Stepped(missed, fits[0].steps)


def _but_for_the_last_turn(passage: Passage, stepping: Stepping) -> _Fit | None:
    """A path that reaches the place, for a piece whose only fault is the way that it points."""
    free = replace(passage, end_slack=math.pi)
    fits = (fit for n in range(stepping.least, stepping.most + 1) for fit in _fits(free, stepping, n))
    there = min(
        (f for f in fits if f.miss_mm <= passage.slack_mm), key=lambda f: abs(f.last_turn), default=None
    )
    excess = abs(there.last_turn) - passage.largest_turn - passage.end_slack if there else 0.0
    return there._replace(excess=excess) if there and excess > 0 else None


def _missed(passage: Passage, stepping: Stepping, fit: _Fit) -> MoveVerdict:
    distance, most_mm = abs(passage.way), stepping.most * stepping.step_mm
    if distance > most_mm + passage.slack_mm:
        return Finding("too_far", Path.through([passage.start, passage.end]), distance - most_mm).verdict()
    if fit.miss_mm <= passage.slack_mm:
        by_deg = math.degrees(fit.excess + passage.end_slack)
        return Finding("turned_too_much", fit.path, by_deg).verdict()
    return MoveVerdict(
        status="illegal",
        message=say("movement-off-steps", steps=fit.steps, by=Length(mm=fit.miss_mm)),
        length_mm=fit.path.length_mm,
        shapes=(path_shape(fit.path.corners),),
        by_mm=fit.miss_mm,
    )


def _fits(passage: Passage, stepping: Stepping, steps: int) -> Iterator[_Fit]:
    """The paths of so many steps that end nearest, by Gauss-Newton on the turns from several starts."""
    turn, used = passage.largest_turn, math.radians(stepping.turned_deg or 0.0)
    first_turn = 0.0 if stepping.turned_deg is None else turn
    if not steps:
        excess = abs(passage.turn + used) - first_turn - passage.start_slack - passage.end_slack
        path = Path(passage.start, [passage.heading], [0.0])
        yield _Fit(0, path, abs(passage.way), passage.turn + used, max(excess, 0.0))
        return
    most = np.array([first_turn + passage.start_slack - used, *[turn] * (steps - 1)])
    least = np.array([-first_turn - passage.start_slack - used, *[-turn] * (steps - 1)])
    goal = passage.way * np.exp(-1j * passage.heading) / stepping.step_mm

    def misses(turns: Floats) -> tuple[Floats, Floats]:
        """Of the place in steps, and of the heading; and how those change with each turn."""
        legs = np.exp(1j * turns.cumsum(axis=1))
        swings = 1j * legs[:, ::-1].cumsum(axis=1)[:, ::-1]
        miss, last = legs.sum(axis=1) - goal, _wrapped(passage.turn - turns.sum(axis=1))
        over = np.sign(last) * np.maximum(np.abs(last) - turn - 0.9 * passage.end_slack, 0.0)
        weight = 10.0 * steps
        slopes = np.stack([swings.real, swings.imag, np.outer(-weight * (over != 0), np.ones(steps))], axis=1)
        return np.stack([miss.real, miss.imag, weight * over], axis=1), slopes

    def costs(turns: Floats) -> Floats:
        return np.asarray((misses(turns)[0] ** 2).sum(axis=1))

    turns = least + (most - least) * _spread(steps)
    turns = turns[costs(turns).argsort(kind="stable")[:_STARTS]]
    damping = np.full(len(turns), 1e-2)
    for _ in range(_ROUNDS):
        miss, slopes = misses(turns)
        downhill = -np.einsum("sij,si->sj", slopes, miss)
        held = ((turns <= least) & (downhill < 0)) | ((turns >= most) & (downhill > 0))
        slopes = slopes * ~held[:, None, :]
        normal = np.einsum("sij,sik->sjk", slopes, slopes) + damping[:, None, None] * np.eye(steps)
        tried = np.clip(turns + np.linalg.solve(normal, (downhill * ~held)[..., None])[..., 0], least, most)
        is_better = costs(tried) < (miss**2).sum(axis=1)
        turns = np.where(is_better[:, None], tried, turns)
        damping = np.where(is_better, np.maximum(damping / 4, 1e-6), damping * 8)
    for found in turns:
        path = Path(passage.start, (passage.heading + found.cumsum()).tolist(), [stepping.step_mm] * steps)
        last = math.remainder(passage.turn - found.sum(), math.tau)
        excess = max(abs(last) - turn - passage.end_slack, 0.0)
        yield _Fit(steps, path, abs(path.corners[-1] - passage.end), last, excess)


def _wrapped(angles: Floats) -> Floats:
    return (angles + math.pi) % math.tau - math.pi


@lru_cache(maxsize=16)
def _spread(size: int) -> Floats:
    """Points spread evenly through the unit cube, the same on every machine."""
    primes = np.array([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37][:size])
    return np.asarray((0.5 + np.arange(_SEEDS)[:, None] * np.sqrt(primes)) % 1)
