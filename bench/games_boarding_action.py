"""Plays seeded random boarding actions over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark
from tests.support.boarding import any_answer, careless_hand, check_battle, random_battle
from tests.support.playout import play_out


def play(seed, check):
    play_out(random_battle(seed), seed, careless_hand, any_answer, check)


if __name__ == "__main__":
    benchmark(play, check_battle)()
