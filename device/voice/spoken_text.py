"""From a call to the sentences that an engine is given."""

import re
import textwrap
import unicodedata

from device.settings import SoundSettings
from engine.text import Wording

_LONGEST_SENTENCE = 200
_MOST_SENTENCES = 24
_MARKUP = frozenset("[]<>{}\\|_*#^~`")
"""Both engines read [[this]] as phonemes, and some browsers read <this> as SSML."""
_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)\s+")


def wording_of(settings: SoundSettings) -> Wording:
    return Wording(settings.language, settings.units, terse=settings.terse, spoken=True)


def pronounced(text: str, settings: SoundSettings) -> str:
    """Plain text, with each listed name spelt as it sounds."""
    listed = sorted(settings.pronunciations, key=lambda one: -len(one.name))
    if listed:
        names = "|".join(f"({re.escape(one.name)})" for one in listed)
        pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)
        text = pattern.sub(lambda found: listed[(found.lastindex or 1) - 1].spelling, text)
    return plain(text)


def plain(text: str) -> str:
    """Control characters go too: espeak-ng takes orders from them."""
    kept = (" " if c in _MARKUP or unicodedata.category(c)[0] == "C" else c for c in text)
    return re.sub(" +", " ", "".join(kept)).strip()


def split_sentences(text: str) -> list[str]:
    """Short pieces, so that the first can be heard while the rest are made."""
    parts = (part for one in _SENTENCE_END.split(text) for part in textwrap.wrap(one, _LONGEST_SENTENCE))
    return [part for part in parts if any(map(str.isalnum, part))][:_MOST_SENTENCES]
