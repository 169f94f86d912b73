"""Pictures to poses, the survey, printable markers and a simulated table."""

from engine.text import add_catalogues

add_catalogues(__file__)
