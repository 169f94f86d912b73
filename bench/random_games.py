"""What the benchmarks of whole games share: play each seed, count what happened, and time it."""

import time
from collections import Counter

import click

from engine.core.moment import Moment
from tests.support.playout import play_out
from tests.support.quarrels import KINDS, play_with_quarrels


def benchmark(game: str) -> click.Command:
    @click.command()
    @click.option("--games", default=1000, show_default=True)
    @click.option("--first-seed", default=0, show_default=True)
    @click.option("--quarrels", is_flag=True, help="Add overrulings, tapes, seated undo and switching games.")
    def main(games: int, first_seed: int, quarrels: bool) -> None:
        totals: Counter[str] = Counter()

        def check(moment: Moment) -> None:
            KINDS[game].check(moment)
            totals.update(["commands", *(event.type for event in moment.events)])

        started = time.process_time()
        for seed in range(first_seed, first_seed + games):
            try:
                if quarrels:
                    totals.update(play_with_quarrels(game, seed))
                else:
                    referee, answer = KINDS[game].begin(seed)
                    play_out(referee, seed, KINDS[game].hand, answer, check)
            except Exception as error:
                error.add_note(f"Seed {seed}")
                raise
        click.echo(f"{games} games ended, replayed and undid in {time.process_time() - started:.0f} s")
        for name, count in totals.most_common():
            click.echo(f"{name:>20} {count:>7}")

    return main
