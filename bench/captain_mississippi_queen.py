"""One boat of each strength against two of the strength below, in full races, from each berth in turn.

python -m bench.captain_mississippi_queen [--games 60] [hard:fair fair:easy]
"""

from collections import Counter

import click

from bench.captains import MOST_FRAMES, StockFrames
from engine.core.registry import library_of
from engine.games.mississippi_queen.game import GAME
from tests.support.captains import Player, opened, play
from tests.support.river_race import BOXED


@click.command()
@click.option("--games", default=60, show_default=True)
@click.option("--first-seed", default=1_000_000, show_default=True, help="Tune on lower ones.")
@click.argument("pairs", nargs=-1)
def main(games: int, first_seed: int, pairs: tuple[str, ...]) -> None:
    library, frames, is_met = library_of(GAME), StockFrames(), True
    opening = GAME.open(GAME.demo(library).table, BOXED.but(race="full", round_limit=80), library)
    for pair in pairs or ("hard:fair", "fair:easy"):
        ours, theirs = (Player(GAME.captain, strength) for strength in pair.split(":"))
        totals, costs = Counter[str](), []
        for game in range(games):
            seed = first_seed + game // 3
            match = opened(GAME, opening, seed)
            boat = match.state.boats[game % 3]
            players = {one.seat: ours if one is boat else theirs for one in match.state.boats}
            record = play(match, players, seed)
            own = [turn for turn in record.turns if turn.question and turn.question.role == boat.seat]
            totals.update(turn.answer.command.type for turn in own)
            totals.update(won=record.winners == (boat.seat,), refused=record.refused)
            costs += [cost for role, cost in record.costs if role == boat.seat]
            if game % 20 == 0:
                frames.sample()
        click.echo(f"{pair} in {games} races: {dict(totals)}; {frames.at(95, costs):.2f} stock frames at 95%")
        is_met &= totals["won"] > games / 3 and frames.at(95, costs) <= MOST_FRAMES
    raise SystemExit(not is_met)


if __name__ == "__main__":
    main()
