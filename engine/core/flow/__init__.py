"""Turns, phases, rolls and the ending, run from an agenda of steps. docs/adding-a-game.md builds on it."""
