"""Plays seeded random races over varied options. Each must end, replay and undo exactly."""

import time
from collections import Counter

import click

from tests.support.playout import play_out
from tests.support.river_race import check_race, random_race


@click.command()
@click.option("--games", default=1000, show_default=True)
def main(games: int) -> None:
    totals: Counter[str] = Counter()

    def check(moment):
        check_race(moment)
        totals.update(event.type for event in moment.events)

    started = time.process_time()
    for seed in range(games):
        referee, answer = random_race(seed)
        _, steps = play_out(referee, seed, answer=answer, check=check)
        totals["commands"] += steps
    click.echo(f"{games} races ended, replayed and undid in {time.process_time() - started:.0f} s")
    for name in ("commands", "moved", "pushed", "tile-laid", "passenger-taken", "finished", "went-out"):
        click.echo(f"{name:>16} {totals[name]:>7}")


if __name__ == "__main__":
    main()
