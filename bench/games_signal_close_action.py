"""Plays seeded random battles over varied options. Each must end, replay and undo exactly."""

import time
from collections import Counter

import click

from tests.support.playout import play_out
from tests.support.sea_battle import any_answer, check_battle, random_battle, rough_hand

_COUNTED = ("turn-began", "fired", "tie-rolled", "collided", "clearing-tried", "boarded", "settled")


@click.command()
@click.option("--games", default=1000, show_default=True)
def main(games: int) -> None:
    events: Counter[str] = Counter()
    endings: Counter[str] = Counter()

    def check(moment):
        check_battle(moment)
        events.update(event.type for event in moment.events)

    started, commands = time.process_time(), 0
    for seed in range(games):
        try:
            end, steps = play_out(random_battle(seed), seed, rough_hand, any_answer, check)
        except Exception as failure:
            failure.add_note(f"in the battle of seed {seed}")
            raise
        commands += steps
        endings[end.events[-1].because] += 1
    seconds = time.process_time() - started
    click.echo(f"{games} battles of {commands} commands ended, replayed and undid in {seconds:.0f} s")
    click.echo(f"endings: {dict(endings)}\nevents: { {name: events[name] for name in _COUNTED} }")


if __name__ == "__main__":
    main()
