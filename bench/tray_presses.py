"""Presses in Dreadfleet's demo, five pieces a side, in Full with the players' own dice and cards in a tray.

    python -m bench.tray_presses [GAMES]

The players are those of `bench.presses`, but every die and card is rendered in a tray and read from the
picture. They own five dice, and leave them lying. Whatever the box asks about them is counted too. Games
are played to their end, and it fails if any turn takes more than 25 presses, on a phone or on the buttons.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

from bench.presses import on_the_buttons, one_turn
from device.decks.pictures import CardPictures
from device.demo.card_hand import lay_card
from device.tray.cards import TrayCards
from engine.core.calls import Caller
from engine.core.deck_files import pictures_in
from engine.core.registry import library_of
from engine.games.dreadfleet.game import GAME
from tests.support.playout import start
from tests.support.tray import Roller

MOST = 25


class AtTheTray:
    def __init__(self, referee, pictures, seed):
        self.referee, self.pictures, self.roller = referee, pictures, Roller(referee, seed)
        cards = TrayCards(referee, Caller(), pictures, simulated=True)
        self.roller.watcher.readers.append(cards.see)
        self.roller.watcher.followers.append(cards.follow)

    def __call__(self, prompt):
        """What it took to answer in the tray, or None if that is not the place for it."""
        roller, revision = self.roller, self.referee.moment.revision
        roller.answers.clear()
        unnoticed = False
        if prompt.roll:
            roller.make(prompt.roll)
            # A lone die that lands beside where its like lay is taken as nudged. Players roll again.
            if unnoticed := self.referee.moment.revision == revision:
                roller.make(prompt.roll)
        elif prompt.card and prompt.card.count:
            self._turn_up(prompt.card)
        else:
            return None
        assert self.referee.moment.revision > revision, "the tray neither read it nor asked"
        presses = [on_the_buttons(moment, command.model_dump()) for moment, command in roller.answers]
        thing = "rolls" if prompt.roll else "cards"
        return Counter(
            {
                thing: 1,
                "unnoticed": int(unnoticed),
                "asked": len(presses),
                "taps": len(presses),
                "buttons": sum(presses),
            }
        )

    def _turn_up(self, due):
        roller, state = self.roller, self.referee.moment.match.state
        deck, luck = GAME.decks(state)[due.deck].cards, roller.luck
        left = [n for n in state.decks[due.deck].pile if n not in due.passed_over]
        place = luck.choice(left or [n for n in range(len(deck)) if n not in due.passed_over])
        name, at = deck[place].picture, (luck.uniform(70, 130), luck.uniform(62, 78))
        lay_card(roller.tray, "card", self.pictures.read(name), at, luck.uniform(0, 360))
        roller.rest()
        if (moment := self.referee.moment).tray_card:
            offered = (c.command for c in moment.tray_card.choices if name in pictures_in(c.label))
            command = next(offered, None)
            assert command, "the card was not among those offered"
            roller.answers.append((moment, command))
            self.referee.submit(command)
        roller.tray.take()
        roller.rest()


def turns_of(seed, pictures):
    options = GAME.demo(library_of(GAME)).options.but(dice="own", cards="own")
    referee, rng = start(GAME, options, seed=seed), random.Random(seed)
    tray = AtTheTray(referee, pictures, seed)
    while not referee.moment.result:
        yield one_turn(referee, "Full", rng, tray)


def main(games=10):
    with tempfile.TemporaryDirectory() as folder:
        played = [list(turns_of(seed, CardPictures(Path(folder)))) for seed in range(games)]
    keys, over = ("activations", "rolls", "cards", "asked", "taps", "buttons"), 0
    print(f"{'mean (most)':16}" + "".join(f"{key:>13}" for key in keys) + f"{f'over {MOST}':>10}")
    for name, part in (("first turns", slice(1)), ("later turns", slice(1, None))):
        turns = [turn for game in played for turn in game[part]]
        figures = (f"{mean(t[key] for t in turns):.1f} ({max(t[key] for t in turns)})" for key in keys)
        failed = sum(max(turn["taps"], turn["buttons"]) > MOST for turn in turns)
        print(f"{name:16}" + "".join(f"{one:>13}" for one in figures) + f"{f'{failed} of {len(turns)}':>10}")
        over += failed
    turns = [turn for game in played for turn in game]
    print(f"{sum(t['unnoticed'] for t in turns)} of {sum(t['rolls'] for t in turns)} rolls went unnoticed")
    return not over


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
