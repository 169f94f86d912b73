"""Tells when two spellings are the same word, and which word a slip was meant to be."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from engine.refusals import limits

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Normalising takes quadratic time over a long run of accents, which no language has.
_PILE_OF_MARKS = re.compile(r"[^\w\x00-\x7f]{100}")
_LONGEST_WORD = 200
# A hyphen counts only as a sign or between digits: "module-3" is "module 3", but "1-2" is not "12".
_SEPARATORS_AND_ACCENTS = re.compile(
    "[\\s_'’\u0300-\u036f]|(?<=[^\\W\\d]|[\u0300-\u036f])[-–](?=.)|(?<=\\d)[-–](?=\\D)"
)


def clean_text(text: str) -> str:
    """With accents composed, no invisible marks, and no space at either end."""
    if not text.isascii():
        text = _INVISIBLE.sub("", text)
        if not _PILE_OF_MARKS.search(text):
            text = unicodedata.normalize("NFC", text)
    return text.strip()


def clean_name(text: str) -> str:
    """Clean text on one line, with one plain space between words."""
    return " ".join(clean_text(text).split())


def folded(text: str) -> str:
    """What is left of a word without its case, accents and separators: "Wind-Gauge" is "windgauge"."""
    word = clean_text(text)[:_LONGEST_WORD].casefold()
    return _SEPARATORS_AND_ACCENTS.sub("", unicodedata.normalize("NFKD", word))


def same_word(text: str, words: Iterable[str]) -> str | None:
    """The one word of `words` that `text` spells, however untidily."""
    words = list(words)
    if text in words:
        return text
    wanted = folded(text) if words else None
    matches = {word for word in words if folded(word) == wanted}
    return matches.pop() if len(matches) == 1 else None


def nearest(text: str, words: Iterable[str]) -> str | None:
    """The word that `text` most likely misspells, if any is close."""
    by_fold = {folded(word): word for word in words}
    close = difflib.get_close_matches(folded(text[: limits.NAME_LENGTH]), by_fold, n=1, cutoff=0.6)
    return by_fold[close[0]] if close else None


def excerpt(text: str) -> str:
    """A user's text, made short and printable enough to quote in a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[: limits.NAME_LENGTH])
    return shown + "…" if len(text) > limits.NAME_LENGTH else shown
