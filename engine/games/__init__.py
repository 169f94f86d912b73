"""One folder a game. docs/adding-a-game.md says what it holds."""
