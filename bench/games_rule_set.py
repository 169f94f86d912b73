"""Plays seeded random games from the sample rule sets. Each must end, replay and undo exactly."""

from bench.random_games import benchmark

if __name__ == "__main__":
    benchmark("rule-set")()
