"""Text as message ids with parameters, worded late in each reader's language and units."""

from engine.text.aloud import SILENCE, aloud, in_turn, read_out, sentences_of
from engine.text.catalogue import add_catalogues, has_message
from engine.text.message import LANGUAGES, Language, Length, Message, Unit, Words, say, verbatim
from engine.text.wording import ENGLISH, Units, Wording

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "SILENCE",
    "Language",
    "Length",
    "Message",
    "Unit",
    "Units",
    "Wording",
    "Words",
    "add_catalogues",
    "aloud",
    "has_message",
    "in_turn",
    "read_out",
    "say",
    "sentences_of",
    "verbatim",
]
