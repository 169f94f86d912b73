"""Plays seeded random games of Dreadfleet over varied options. Each must end, replay and undo exactly."""

import time
from collections import Counter

import click

from tests.support.dreadfleet import check_battle, meddling_answer, random_battle, unsteady_hand
from tests.support.playout import play_out

_COUNTED = (
    "commands",
    "fired",
    "status-added",
    "wounds-set",
    "lock-set",
    "treasure-moved",
    "left",
    "settled",
)


@click.command()
@click.option("--games", default=1000, show_default=True)
@click.option("--first-seed", default=0, show_default=True)
def main(games: int, first_seed: int) -> None:
    totals: Counter[str] = Counter()

    def check(moment):
        check_battle(moment)
        totals.update(event.type for event in moment.events)

    started = time.process_time()
    for seed in range(first_seed, first_seed + games):
        try:
            _, steps = play_out(random_battle(seed), seed, unsteady_hand, meddling_answer, check)
        except Exception as error:
            error.add_note(f"Seed {seed}")
            raise
        totals["commands"] += steps
    click.echo(f"{games} games ended, replayed and undid in {time.process_time() - started:.0f} s")
    for name in _COUNTED:
        click.echo(f"{name:>16} {totals[name]:>7}")


if __name__ == "__main__":
    main()
