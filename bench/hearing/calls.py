"""Calls from seeded random play of every game."""

import itertools
import random
from collections.abc import Iterator

from bench.hearing.scoring import numbers_in
from engine.core.calls import Call, Caller
from engine.text import Wording
from tests.support import boarding, dreadfleet, river_race, sea_battle
from tests.support.playout import move_as_the_demo_does, random_answer, tidy

_MOST_STEPS = 60
_MOST_FROM_A_SEED = 13


def _race(seed):
    referee, answer = river_race.random_race(seed)
    return referee, move_as_the_demo_does, answer


GAMES = {
    "dreadfleet": lambda seed: (dreadfleet.random_battle(seed), dreadfleet.unsteady_hand, random_answer),
    "boarding-action": lambda seed: (boarding.random_battle(seed), boarding.careless_hand, random_answer),
    "mississippi-queen": _race,
    "signal-close-action": lambda seed: (
        sea_battle.random_battle(seed),
        sea_battle.rough_hand,
        random_answer,
    ),
}


def _played(game: str, seed: int) -> Iterator[Call | None]:
    (referee, hand, answer), rng, caller = GAMES[game](seed), random.Random(seed), Caller()
    for _ in range(_MOST_STEPS):
        yield caller.at(referee.moment).call
        if referee.moment.result:
            return
        tidy(referee)
        hand(referee, rng)
        yield caller.at(referee.moment).call
        referee.submit(answer(referee.moment, rng))


def calls_with_numbers(count: int, first_seed: int) -> list[tuple[str, Call]]:
    """An equal share from each game, no two alike, shuffled. The same calls serve every language."""
    chosen: dict[str, tuple[str, Call]] = {}
    for place, game in enumerate(GAMES, 1):
        wanted = count * place // len(GAMES)
        for seed in itertools.count(first_seed):
            if len(chosen) == wanted:
                break
            made = {call.worded(Wording()): call for call in _played(game, seed) if call}
            fresh = [text for text in made if text not in chosen and numbers_in(text, "en")]
            taken = min(len(fresh), _MOST_FROM_A_SEED, wanted - len(chosen))
            chosen |= {text: (game, made[text]) for text in random.Random(seed).sample(fresh, taken)}
    return random.Random(first_seed).sample(list(chosen.values()), count)
