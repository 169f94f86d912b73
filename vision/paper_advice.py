"""What is wrong with the pieces' printed markers. One cause gets one message, however many it touches."""

import math
import statistics
from collections.abc import Sequence

from engine.table import Piece
from engine.text import Length, Message, say
from vision.fitting.cards import Cards, is_on_card
from vision.fitting.clues import Clue
from vision.fitting.landing import LOG_SIZE

_MOST_NAMES = 4
_MISPRINTED = 0.01
_RAISED_MM = 0.9
_LEANING = math.radians(4)

Pieces = Sequence[tuple[Piece, Sequence[Clue]]]


def misprinted(cards: Cards, pieces: Pieces) -> dict[str, float]:
    """The logarithm of the scale of each card that is not of full size."""
    scales = {
        piece.name: cards.scale.mean + cards.own(piece, clues)[0].mean
        for piece, clues in pieces
        if any(abs(clue.level[LOG_SIZE]) > _MISPRINTED / 2 and is_on_card(piece, clue) for clue in clues)
    }
    return {name: scale for name, scale in scales.items() if abs(scale) > _MISPRINTED}


def leans(clue: Clue) -> bool:
    can_lean = clue.on_tab or not clue.marker.on_card
    return can_lean and clue.lean.radians - 2 * math.sqrt(clue.lean.variance) > _LEANING


def on_print(cards: Cards, pieces: Pieces) -> list[Message]:
    advice, wrong = [], misprinted(cards, pieces)
    if is_raised := cards.lift_mm.mean > _RAISED_MM and bool(pieces):
        # That message gives both reasons for what the cards have in common.
        wrong = {name: scale for name, scale in wrong.items() if abs(scale - cards.scale.mean) > _MISPRINTED}
    if wrong:
        percent = round(200 * math.exp(statistics.median_low(wrong.values()))) / 2
        advice.append(
            say("camera-cards-scaled", names=some_names([*wrong]), count=len(wrong), percent=percent)
        )
    if is_raised:
        drop_mm = next(clue.drop_mm for _, clues in pieces for clue in clues)
        advice.append(say("camera-cards-raised", by=Length(mm=round(cards.scale.mean * drop_mm), unit="mm")))
    return advice


def on_lean(pieces: Pieces) -> list[Message]:
    leaning = [(piece.name, clue.on_tab) for piece, clues in pieces for clue in clues if leans(clue)]
    tabs, flags = ([*{name: None for name, low in leaning if low is on_card}] for on_card in (True, False))
    advice = [say("camera-tabs-curled", names=some_names(tabs))] if tabs else []
    return advice + ([say("camera-flags-lean", names=some_names(flags), count=len(flags))] if flags else [])


def on_doubles(names: Sequence[str]) -> list[Message]:
    if len(names) > 1:
        return [say("camera-markers-doubled", names=some_names(names))]
    return [say("camera-marker-doubled", name=name) for name in names]


def on_wrong_size(ignored: Pieces) -> list[Message]:
    if not ignored:
        return []
    (piece, (clue, *_)), *others = ignored
    seen, due = (
        Length(mm=round(mm), unit="mm") for mm in (math.exp(clue.landed[LOG_SIZE]), clue.marker.size_mm)
    )
    if others:
        names = some_names([piece.name for piece, _ in ignored])
        return [say("camera-markers-wrong-size", id=str(clue.mark.id), names=names, seen=seen, due=due)]
    return [say("camera-marker-wrong-size", id=str(clue.mark.id), name=piece.name, seen=seen, due=due)]


def some_names(names: Sequence[str]) -> tuple[str | Message, ...]:
    if len(names) <= _MOST_NAMES:
        return tuple(names)
    return (*names[: _MOST_NAMES - 1], say("camera-other-pieces", count=len(names) - _MOST_NAMES + 1))
