"""The phone pages and the HTTP API. No rule is decided here."""

from engine.text import add_catalogues

add_catalogues(__file__)
