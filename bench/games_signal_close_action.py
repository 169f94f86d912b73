"""Plays seeded random battles over varied options. Each must end, replay and undo exactly."""

from bench.random_games import benchmark

if __name__ == "__main__":
    benchmark("signal-close-action")()
