"""Text as message ids with parameters, worded late in each reader's language and units."""

from engine.text.catalogue import add_catalogues, has_message
from engine.text.message import LANGUAGES, Language, Length, Message, Words, say, verbatim
from engine.text.wording import ENGLISH, Units, Wording

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Language",
    "Length",
    "Message",
    "Units",
    "Wording",
    "Words",
    "add_catalogues",
    "has_message",
    "say",
    "verbatim",
]
