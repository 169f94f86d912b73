"""Plays seeded random battles over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark
from tests.support.playout import play_out
from tests.support.sea_battle import any_answer, check_battle, random_battle, rough_hand


def play(seed, check):
    play_out(random_battle(seed), seed, rough_hand, any_answer, check)


if __name__ == "__main__":
    benchmark(play, check_battle)()
