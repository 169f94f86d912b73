"""The numbers in a sentence, however they are written."""

import re
from functools import cache

from num2words import num2words

_FRACTIONS = {
    "en": {"half": "½", "quarter": "¼", "quarters": "¼"},
    "fr": {"demi": "½", "demie": "½", "quart": "¼", "quarts": "¼"},
    "it": {"mezzo": "½", "mezza": "½", "quarto": "¼", "quarti": "¼"},
}
_OTHER_FORMS = {"en": {"sixes": "6"}, "fr": {"une": "1"}, "it": {"un": "1", "una": "1"}}
_WRITTEN = {
    r"(?<=\d)[.,]50?(?!\d)|\b1/2\b|½": " ½ ",
    r"(?<=\d)[.,]25(?!\d)|\b1/4\b|¼": " ¼ ",
    r"(?<=\d)[.,]75(?!\d)|\b3/4\b|¾": " 3 ¼ ",
    r"\b(port|starboard) quarter|\b\d+(st|nd|rd|th)\b": "",  # as "second" is not counted, nor is "2nd"
}


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+|[½¼]|[^\W\d]+", text))


@cache
def _words(language: str) -> dict[tuple[str, ...], str]:
    words = {num2words(number, lang=language): str(number) for number in range(361)}
    if language == "en":
        words |= {f"{num2words(number)}s": str(number) for number in range(1, 6)}  # "Five dice, threes"
    words |= _FRACTIONS[language] | _OTHER_FORMS[language]
    return {_tokens(word): number for word, number in words.items()}


def numbers_in(text: str, language: str) -> list[str]:
    """In order. A word that only sounds like a number is none.

    >>> numbers_in("Five dice, threes.", "en") == numbers_in("5 dice, 3s", "en") == ["5", "3"]
    True
    >>> numbers_in("Twenty-two and three quarters", "en") == numbers_in("22.75", "en")
    True
    >>> numbers_in("To dice, force.", "en"), numbers_in("un quart de pas", "fr")
    ([], ['¼'])
    """
    text = text.lower()
    for written, plain in _WRITTEN.items():
        text = re.sub(written, plain, text)
    tokens, words, found = _tokens(text), _words(language), []
    while tokens:
        size = next((n for n in range(min(6, len(tokens)), 1, -1) if tokens[:n] in words), 1)
        first, number, tokens = tokens[0], words.get(tokens[:size]), tokens[size:]
        if number == "1" and tokens and tokens[0] in _FRACTIONS[language]:
            continue  # "one half" is "a half"
        if number or first.isnumeric():
            found.append(number or first)
    return found
