"""The box as a player: what a game must give for that, and the seats that it has been given."""
