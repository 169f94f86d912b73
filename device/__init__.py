"""The box: cameras, buttons and ring, and the station that runs them."""

from engine.text import add_catalogues

add_catalogues(__file__)
