"""The Dreadfleet captain against plain rivals and its own lesser strengths, and what its decisions cost.

python -m bench.captain_dreadfleet [--games 200] [hard:best-shot fair:easy ...]
"""

import time
from collections import Counter

import click
import numpy as np

from bench.captains import MOST_FRAMES, StockFrames
from engine.core.computer.sailing import courses
from engine.core.computer.strength import STRENGTHS
from engine.core.sides import SIDES, other
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.gunnery import Aim
from engine.table.pose import Sighting
from tests.support.captains import Player, Record, Turn, play
from tests.support.dreadfleet_rivals import SCENARIOS, AtRandom, BestShot, battle

PLAYERS = {
    "random": Player(AtRandom()),
    "best-shot": Player(BestShot()),
    **{strength: Player(GAME.captain, strength) for strength in STRENGTHS},
}
TO_WIN = {
    "hard:random": 0.95,
    "hard:best-shot": 0.75,
    "hard:fair": 0.51,
    "fair:easy": 0.51,
    "easy:random": 0.51,
}
MOST_FOULS = 0.01


def is_foul(turn: Turn, piece: str) -> bool:
    """Whether the model ends against a friend, land or the border."""
    state, scene = turn.question.state, turn.question.situation.scene
    friends = state.fleet(turn.question.role)
    touched = [name for name in scene.touching(piece) if name in friends or name in scene.terrain]
    return bool(touched) or scene.rules.touches(scene.border_gap_mm(piece))


def keeps_its_shot(turn: Turn) -> bool | None:
    """Whether the hand's error has cost nothing of the broadside that the move's reason names."""
    question, [course] = turn.question, turn.move.courses
    if turn.move.why.id not in ("dread-aim-rake", "dread-aim-shot", "dread-aim-safe-shot"):
        return None
    exactly = question.match.situation({course.piece: Sighting(status="still", pose=course.pose)})
    meant, made = (
        Aim(question.state, situation, course.piece, turn.move.why.args["other"])
        for situation in (exactly, question.situation)
    )
    return made.expected_cards >= meant.expected_cards


def count_moves(record: Record, side: str, totals: Counter[str]) -> None:
    for turn in record.turns:
        if turn.move and turn.question.role == side and turn.question.state.agenda[0].kind == "move":
            kept = keeps_its_shot(turn)
            fouls = is_foul(turn, turn.move.courses[0].piece)
            totals.update(moves=1, fouls=fouls, shots=kept is not None, kept=bool(kept))
    totals.update(refused=record.refused)


@click.command()
@click.option("--games", default=200, show_default=True)
@click.option("--first-seed", default=1_000_000, show_default=True, help="Tune on lower ones.")
@click.argument("pairs", nargs=-1)
def main(games: int, first_seed: int, pairs: tuple[str, ...]) -> None:
    is_met = True
    for pair in pairs or TO_WIN:
        ours, theirs = (PLAYERS[name] for name in pair.split(":"))
        totals: Counter[str] = Counter()
        costs, stock, started = [], StockFrames(), time.process_time()
        for game in range(games):
            seed, side = first_seed + game // 2, SIDES[game % 2]
            courses._every.cache_clear()  # as for the first game of an evening
            record = play(battle(seed), {side: ours, other(side): theirs}, seed)
            scenario, has_won = SCENARIOS[seed % len(SCENARIOS)], record.winners == (side,)
            totals.update({"won": has_won, "drawn": not record.winners})
            totals.update({f"{scenario} {side}": 1, f"won {scenario} {side}": has_won})
            count_moves(record, side, totals)
            costs += [cost for role, cost in record.costs if role == side]
            if game % 20 == 0:
                stock.sample()
        frames = np.array([stock.at(percentile, costs) for percentile in (50, 95, 99, 100)])
        took = time.process_time() - started
        click.echo(f"{pair}: won {totals['won']} and drew {totals['drawn']} of {games}, in {took:.0f} s")
        for scenario in SCENARIOS:
            won = (f"{totals[f'won {scenario} {s}']}/{totals[f'{scenario} {s}']} as {s}" for s in SIDES)
            click.echo(f"  {scenario:14}{', '.join(won)}")
        click.echo(f"  {totals['fouls']} of {totals['moves']} moves met a friend, land or the border")
        click.echo(f"  {totals['kept']} of {totals['shots']} shots were as good as meant")
        click.echo(f"  {totals['refused']} times a model within 5 mm and 5° had to be shifted")
        click.echo(f"  {len(costs)} decisions, in stock frames at 50, 95, 99 and 100%: {frames.round(1)}")
        is_met &= totals["won"] >= TO_WIN.get(pair, 0) * games and frames[1] <= MOST_FRAMES
        is_met &= totals["fouls"] < MOST_FOULS * totals["moves"]
    raise SystemExit(not is_met)


if __name__ == "__main__":
    main()
