"""Plays seeded random games of Dreadfleet over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark
from tests.support.dreadfleet import check_battle, meddling_answer, random_battle, unsteady_hand
from tests.support.playout import play_out


def play(seed, check):
    play_out(random_battle(seed), seed, unsteady_hand, meddling_answer, check)


if __name__ == "__main__":
    benchmark(play, check_battle)()
