"""Decks that the camera has been taught: their pictures, and the teaching itself."""
