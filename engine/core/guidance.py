"""Talks a piece back to where the game has it."""

from engine.table.pose import Pose, turn_deg
from engine.text import Length, Message, say


def guidance(now: Pose, wanted: Pose) -> tuple[Message, ...]:
    """The nudges from one pose to another, in the piece's own terms: "4 mm to port", "2° clockwise"."""
    forward_mm, starboard_mm = (round(offset) for offset in now.offset_to(wanted.point))
    turn = round(turn_deg(now.heading_deg, wanted.heading_deg))
    steps = [
        say("table-nudge", way=positive if amount > 0 else negative, length=Length(mm=abs(amount), unit="mm"))
        for amount, positive, negative in (
            (forward_mm, "ahead", "astern"),
            (starboard_mm, "starboard", "port"),
        )
        if amount
    ]
    if turn:
        steps.append(say("table-twist", way="clockwise" if turn > 0 else "anticlockwise", degrees=abs(turn)))
    return tuple(steps)
