"""Pictures for the sample decks, painted when first wanted."""

from functools import cache

from engine.core.deck_files import PrintedCard, deck_kinds
from engine.core.registry import every_game, library_of
from vision.photos import Picture
from vision.simulated.cards import LARGE, SMALL, Design, invented_back, invented_face

SAMPLE = "sample-"
_DESIGNS = (LARGE, SMALL)
_BACKS = {f"{SAMPLE}back-{number}": design for number, design in enumerate(_DESIGNS)}
SAMPLE_BACKS = tuple(_BACKS)


def sample_picture(name: str) -> Picture | None:
    is_known = name in _BACKS or (name.startswith(SAMPLE) and name in _sample_cards())
    return _painted(name) if is_known else None


@cache
def _painted(name: str) -> Picture:
    if name in _BACKS:
        return invented_back(_BACKS[name])
    design, card = _sample_cards()[name]
    return invented_face(design, card.title.en if card.title else name, name.rpartition("-")[2], "")


@cache
def _sample_cards() -> dict[str, tuple[Design, PrintedCard]]:
    found: dict[str, tuple[Design, PrintedCard]] = {}
    for game in every_game():
        for number, (kind, model) in enumerate(deck_kinds(game.documents).items()):
            for deck in library_of(game).readable(kind, model):
                found |= {card.picture: (_DESIGNS[number % 2], card) for card in deck.cards if card.picture}
    return found
