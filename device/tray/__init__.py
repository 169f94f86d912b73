"""The tray: the camera reads the dice and cards that players put there."""
