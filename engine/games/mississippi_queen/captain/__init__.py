"""The box as the pilot of a boat."""
