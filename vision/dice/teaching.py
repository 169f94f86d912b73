"""Learns dice with numerals or badges from a picture of each face."""

from collections.abc import Mapping

from engine.refusals.errors import BadInput
from engine.text import say
from vision.arrays import Bgr
from vision.dice.patches import in_colour
from vision.dice.reader import doubt_of_lie, plain_pips
from vision.dice.sighting import sight_dice
from vision.dice.taught import MOST_LOOKS, TaughtDice, best_match, look_at

_SAME = 0.96


def teach_dice(pictures: Mapping[int, Bgr], die_px: float | None = None) -> TaughtDice:
    """Each picture holds one or more dice of one kind, all showing the face that is its key.

    Faces with pips may be left out. Raises `BadInput` when a picture cannot be learnt from.
    """
    if not pictures or not set(pictures) <= set(range(1, 7)):
        raise BadInput(say("die-teach-faces"))
    taught: list[TaughtDice] = []
    for face, shown in sorted(pictures.items()):
        picture = in_colour(shown)
        # These dice were laid down on purpose, so they get the benefit of a doubt.
        dice = [die for die in sight_dice(picture, die_px) if not doubt_of_lie(picture, die, strictly=False)]
        if not dice:
            raise BadInput(say("die-teach-none", face=face))
        if (pips := plain_pips(dice[0])) not in (None, face):
            raise BadInput(say("die-teach-pips", face=face, pips=pips))
        tops = [die.top for die in dice]
        looks = tuple(look_at(picture, top, face) for top in tops[: MOST_LOOKS // 6])
        first = [TaughtDice(looks=looks[:1])]
        if not all(best_match(picture, top, first).alike for top in tops[1:]):
            raise BadInput(say("die-teach-mixed", face=face))
        if taught and (twin := best_match(picture, tops[0], taught)).likeness > _SAME:
            raise BadInput(say("die-teach-same", face=face, other=twin.face))
        taught.append(TaughtDice(looks=looks))
    return TaughtDice(looks=tuple(look for face in taught for look in face.looks))
