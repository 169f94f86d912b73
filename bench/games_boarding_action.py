"""Plays seeded random boarding actions over varied options. Each must end, replay and undo exactly."""

import time
from collections import Counter

import click

from tests.support.boarding import any_answer, careless_hand, check_battle, random_battle
from tests.support.playout import play_out


@click.command()
@click.option("--games", default=1000, show_default=True)
def main(games: int) -> None:
    seen: Counter[str] = Counter()

    def tally(moment):
        check_battle(moment)
        seen["commands"] += 1
        for event in moment.events:
            if event.type == "ended":
                seen[f"ended: {event.why}"] += 1
            elif event.type == "word-given":
                seen[f"players' word: {event.word.question.matter}"] += 1
            elif event.type == "put-back-within":
                seen[f"put right: {event.question.matter}"] += 1

    started = time.process_time()
    for seed in range(games):
        play_out(random_battle(seed), seed, hand=careless_hand, answer=any_answer, check=tally)
    click.echo(f"{games} battles ended, replayed and undid in {time.process_time() - started:.0f} s")
    for name, count in sorted(seen.items()):
        click.echo(f"{name:>24} {count:>7}")


if __name__ == "__main__":
    main()
