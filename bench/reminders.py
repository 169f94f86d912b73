"""How often the richer samples leave the players to apply something by hand.

    python -m bench.reminders [GAMES]

It plays Full games at random with the box's cards, and fails if more than one in ten Fate cards drawn
and abilities used comes as a reminder. Reminders on Damage cards count against it too.
"""

import random
import sys
from collections import Counter

from engine.games.dreadfleet.game import GAME
from tests.support.dreadfleet import CHARACTERS
from tests.support.playout import move_as_the_demo_does, random_answer, start, tidy


def main(games=30):
    counts, titles = Counter(), set()
    for seed in range(games):
        referee, rng = start(GAME, GAME.demo(None).options.but(**CHARACTERS), seed=seed), random.Random(seed)
        while not referee.moment.result:
            move_as_the_demo_does(referee, rng)
            referee.submit(random_answer(referee.moment, rng))
            for event in referee.moment.events:
                text = event.tell()
                if event.type == "ability-used":
                    counts["abilities"] += 1
                elif text and text.id == "dread-log-fate":
                    counts["cards"] += 1
                    titles.add(repr(text.args["title"]))
                elif text and text.id == "dread-log-applied":
                    counts["reminders"] += 1
            tidy(referee)
    cards, abilities, reminders = (counts[key] for key in ("cards", "abilities", "reminders"))
    print(f"{cards} Fate cards ({len(titles)} different), {abilities} abilities, {reminders} reminders")
    return reminders <= (cards + abilities) / 10


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
