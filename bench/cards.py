"""How many drawn cards are read, asked about or misread. All pictures are renders.

    python -m bench.cards [--seed N] [--draws N]

A hundred invented cards are taught as a club would, a dozen at a time on a painted mat. Sixty are large and
forty small, and a fifth are near twins, which differ in one digit.
"""

import argparse
import time
from collections import Counter

import numpy as np

from tests.support.cards import PX_PER_MM, drawn, invented_deck, taught
from vision.playing_cards.reading import CardReader
from vision.playing_cards.views import View
from vision.simulated.cards import LARGE, SMALL, invented_back, invented_face


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9260)
    parser.add_argument("--draws", type=int, default=1000)
    asked = parser.parse_args()
    rng = np.random.default_rng(asked.seed)
    decks = {LARGE: invented_deck(LARGE, 60, rng), SMALL: invented_deck(SMALL, 40, rng)}
    pictures = {key: picture for deck in decks.values() for key, picture in deck.items()}
    backs = {(f"back {design.width_mm}", ""): invented_back(design) for design in decks}
    lessons = [
        taught({**deck, key: backs[key]}, rng) for deck, key in zip(decks.values(), backs, strict=True)
    ]
    faces = [face for found, _ in lessons for face in found]
    print(f"Teaching: {len(faces)} groups for {len(pictures) + len(backs)} different faces,", end=" ")
    print(dict(sum((faults for _, faults in lessons), Counter())))
    reader, keys = CardReader(faces), list(pictures)
    design_of = {key: design for design, deck in decks.items() for key in deck}
    twins = [key for key in keys if sum(other[0] == key[0] for other in keys) > 1]

    def any_of(some):
        return some[rng.integers(len(some))]

    def known(among):
        key = any_of(among)
        return " ".join(key), pictures[key]

    def untaught_twin():
        key = any_of(keys)
        figure = any_of([digit for digit in "0123456789" if (key[0], digit) not in pictures])
        return None, invented_face(design_of[key], key[0], figure)

    def untaught():
        return None, invented_face(any_of(list(decks)), f"Stranger {rng.integers(10**6)}", "3")

    kinds = (
        ("taught cards", asked.draws, lambda: known(keys), {}),
        ("near twins, glare on the digit", asked.draws // 10, lambda: known(twins), {"dazzled": True}),
        ("untaught cards", asked.draws // 20, untaught, {}),
        ("untaught near twins", asked.draws // 10, untaught_twin, {}),
        ("untaught near twins, glare on the digit", asked.draws // 20, untaught_twin, {"dazzled": True}),
    )
    for name, draws, draw, light in kinds:
        tally, spent = Counter(), 0.0
        for _ in range(draws):
            key, picture = draw()
            last, under = known(keys) if rng.random() < 0.3 else (None, None)
            photo, centre = drawn(picture, rng, under=under, **light)
            began = time.process_time()
            cards = reader.read(View(photo, PX_PER_MM))
            spent += time.process_time() - began
            top = min(cards, key=lambda card: np.hypot(*np.subtract(card.place.centre, centre)), default=None)
            if any(card.is_sure and card.likeliest[0] != (key if card is top else last) for card in cards):
                tally["misread"] += 1
            elif top is None:
                tally["not found"] += 1
            else:
                tally["read" if top.is_sure else "asked"] += 1
                tally["asked, with the right one first"] += not top.is_sure and top.likeliest[:1] == (key,)
        print(f"{draws} {name}: {dict(+tally)}, {1000 * spent / max(draws, 1):.0f} ms each")


if __name__ == "__main__":
    main()
