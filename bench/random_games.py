"""What the benchmarks of whole games share: play each seed, count what happened, and time it."""

import time
from collections import Counter
from collections.abc import Callable

import click

from engine.core.moment import Moment

Check = Callable[[Moment], None]


def benchmark(play: Callable[[int, Check], object], invariants: Check) -> click.Command:
    """`play` plays out one seed, and calls the check that it is given after every command."""

    @click.command()
    @click.option("--games", default=1000, show_default=True)
    @click.option("--first-seed", default=0, show_default=True)
    def main(games: int, first_seed: int) -> None:
        totals: Counter[str] = Counter()

        def check(moment: Moment) -> None:
            invariants(moment)
            totals.update(["commands", *(event.type for event in moment.events)])

        started = time.process_time()
        for seed in range(first_seed, first_seed + games):
            try:
                play(seed, check)
            except Exception as error:
                error.add_note(f"Seed {seed}")
                raise
        click.echo(f"{games} games ended, replayed and undid in {time.process_time() - started:.0f} s")
        for name, count in totals.most_common():
            click.echo(f"{name:>20} {count:>7}")

    return main
