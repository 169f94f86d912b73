"""The box as the captain of a fleet."""
