"""Words what is lacking from a roll."""

import math
from collections.abc import Sequence
from typing import Any

from device.tray.lying import Die
from device.tray.tally import Tally
from engine.core.prompts import Choice
from engine.core.tray_questions import AnswerTray, TrayQuestion
from engine.display.signals import Bearing, Count, Doubt
from engine.text import Message, say

_MIDDLE = 0.15
"""The share of the tray's width, from its centre, that is in no direction."""


def question_about(prompt: str, tally: Tally) -> TrayQuestion | None:
    if tally.wanted < 0:
        text = say("tray-too-many", extra=-tally.wanted)
        return TrayQuestion(prompt=prompt, text=text, shows=Doubt())
    if die := tally.doubted:
        return _which_face(prompt, die)
    named, (_, muddled) = tally.next_named(), tally.placed()
    if named and muddled:
        by_face = {die.face: die for die in sorted(muddled, key=lambda die: die.face)}
        choices = tuple(_choice(prompt, face, action="name", die=die.id) for face, die in by_face.items())
        return TrayQuestion(prompt=prompt, text=say("tray-which", die=named[1].label), choices=choices)
    if not (tally.dice and tally.wanted):
        return None
    text = say("tray-more", dice=tally.wanted)
    if named and all(tally.places):
        text = say("tray-next", die=named[1].label)
    return TrayQuestion(prompt=prompt, text=text, shows=Count(number=tally.wanted))


def offer_of(prompt: str, dice: Sequence[Die], why: Message | None) -> TrayQuestion:
    """For dice that count only if players say so."""
    label = say("tray-count", faces=" ".join(str(die.face) for die in dice))
    count = Choice(label=label, command=AnswerTray(prompt=prompt, action="count"))
    return TrayQuestion(prompt=prompt, text=why, choices=(count,))


def _which_face(prompt: str, die: Die) -> TrayQuestion:
    height, width = die.seen_in.picture.shape[:2]
    right, up = die.at[0] / width - 0.5, 0.5 - die.at[1] / height
    bearing = (math.degrees(math.atan2(right, up)) + die.seen_in.heading_deg) % 360
    in_middle = math.hypot(right, up) < _MIDDLE
    where = say("tray-where", point=8 if in_middle else round(bearing / 45) % 8)
    faces = (die.face, *(face for face in range(1, 7) if face != die.face))
    return TrayQuestion(
        prompt=prompt,
        text=say(
            "tray-doubt", doubt=die.doubt or "unclear", where=where, face=say("tray-face", face=die.face)
        ),
        choices=tuple(_choice(prompt, face, action="face", die=die.id, face=face) for face in faces),
        shows=Doubt() if in_middle else Bearing(deg=bearing),
    )


def _choice(prompt: str, shown: int, **answer: Any) -> Choice:
    command = AnswerTray(prompt=prompt, **answer)
    return Choice(label=say("tray-shows", face=shown), command=command, shows=Count(number=shown, of=6))
