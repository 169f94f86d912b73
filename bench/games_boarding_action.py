"""Plays seeded random boarding actions over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark

if __name__ == "__main__":
    benchmark("boarding-action")()
