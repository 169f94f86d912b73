"""Plays seeded random races over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark
from tests.support.playout import play_out
from tests.support.river_race import check_race, random_race


def play(seed, check):
    referee, answer = random_race(seed)
    play_out(referee, seed, answer=answer, check=check)


if __name__ == "__main__":
    benchmark(play, check_race)()
