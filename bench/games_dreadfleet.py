"""Plays seeded random games of Dreadfleet over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark

if __name__ == "__main__":
    benchmark("dreadfleet")()
