"""Fleets, decks and armies to and from spreadsheets: one row a piece or card, whatever the game."""
