"""The steps of a game. The state keeps an agenda of them, and the first one either runs or asks."""
