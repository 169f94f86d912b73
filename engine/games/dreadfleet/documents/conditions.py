"""The facts that a card's or an ability's condition may name."""

from dataclasses import replace

from engine.core.facts import Fact, Kind, Vocabulary

TARGET = "target "
_NUMBERS = ("speed", "hull", "crew", "broadside", "handling", "armour", "command", "duel")
_COUNTS = ("wounds", "damage cards", "treasure")
_FLAGS = ("sails", "flies", "flagship", "anchored", "aground", "locked", "burning", "loaded")


def _fact(name: str, kind: Kind, *words: str) -> Fact:
    """Conditions are only decided here, and never worded: a reason gives the ability's title."""
    return Fact(name, kind, words=dict.fromkeys(words))


_PIECE = (
    *(_fact(name, "number") for name in (*_NUMBERS, *_COUNTS)),
    *(_fact(name, "flag") for name in _FLAGS),
    _fact("name", "word"),
    _fact("kind", "word", "ship", "escort", "monster"),
)
_GAME = (_fact("turn", "number"), _fact("wind strength", "number"))
_OTHER = tuple(replace(fact, name=TARGET + fact.name) for fact in _PIECE)
_SHOT = (
    _fact("band", "word", "short", "medium", "long"),
    _fact("sight", "word", "clear", "masked"),
    _fact("raking", "flag"),
)

OF_A_PIECE = Vocabulary((*_PIECE, *_GAME))
OF_A_PAIR = Vocabulary((*_PIECE, *_GAME, *_OTHER))
OF_A_SHOT = Vocabulary((*_PIECE, *_GAME, *_OTHER, *_SHOT))
