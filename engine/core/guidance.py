"""Talks a piece back to where the game has it."""

from engine.table.pose import Pose, turn_deg
from engine.text import Length, Message, aloud, say

NUDGE = (20.0, 20.0)
"""Millimetres and degrees within which a piece may only have been knocked."""
_MOST_MM_ALOUD = 15


def guidance(now: Pose, wanted: Pose) -> tuple[Message, ...]:
    """The nudges from one pose to another, in the piece's own terms: "4 mm to port", "2° clockwise"."""
    forward_mm, starboard_mm = (round(offset) for offset in now.offset_to(wanted.point))
    turn = round(turn_deg(now.heading_deg, wanted.heading_deg))
    steps = [
        say("table-nudge", way=positive if amount > 0 else negative, **_lengths(abs(amount)))
        for amount, positive, negative in (
            (forward_mm, "ahead", "astern"),
            (starboard_mm, "starboard", "port"),
        )
        if amount
    ]
    if turn:
        steps.append(say("table-twist", way="clockwise" if turn > 0 else "anticlockwise", degrees=abs(turn)))
    return tuple(steps)


def _lengths(mm: int) -> dict[str, Length]:
    """On the page and aloud. Nobody judges 137 millimetres by eye."""
    about = Length(mm=mm, unit="mm") if mm <= _MOST_MM_ALOUD else Length(mm=round(mm, -1), unit="cm")
    return {"length": Length(mm=mm, unit="mm"), "about": about}


def guidance_call(text: Message) -> Message | None:
    """Only the largest of its `steps`: the ear takes one at a time, and the next is called when it rests."""
    steps = text.args.get("steps")
    nudges = [step for step in steps if isinstance(step, Message)] if isinstance(steps, tuple) else []
    return aloud(text.but(args={**text.args, "steps": max(nudges, key=_size)})) if nudges else None


def _size(step: Message) -> float:
    """A degree moves the end of a hull by about a millimetre."""
    size = step.args.get("length") or step.args["degrees"]
    return size.mm if isinstance(size, Length) else size if isinstance(size, int) else 0
