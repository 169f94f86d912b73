"""The box as the commander of a fleet, under whatever rules a club has written."""
