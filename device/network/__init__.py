"""The Pi's Wi-Fi and its date. The box has no privilege, so it asks the keeper, which runs as root."""

from engine.text import add_catalogues

add_catalogues(__file__)
