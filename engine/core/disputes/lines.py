"""The lines behind a ruling, with the players' word on top of the camera's."""

from engine.core.events import answer_text
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.text import Length, say, verbatim


def range_line(situation: Situation, firer: str, target: str) -> Shape:
    """Labelled with the tape's figure if there is one, and with whatever has been overruled."""
    line, settled = situation.scene.ruler(firer, target).shape, situation.settled(firer, target)
    if not settled:
        return line
    measured = situation.measure(firer, target)
    length = Length(mm=measured.range_mm)
    fields = dict.fromkeys(one.field for one in settled if one.field not in ("range_mm", "question"))
    if answers := tuple(answer_text(field, getattr(measured, field)) for field in fields):
        return line.but(label=say("dispute-label", range=length, answers=answers))
    return line.but(label=verbatim(length))


def deciding_lines(situation: Situation, firer: str, target: str) -> tuple[Shape, ...]:
    """Without those that argue for what the players have overruled."""
    scene = situation.scene
    if not situation.settled(firer, target):
        return scene.deciding_lines(firer, target)
    seen, ruled = scene.measure(firer, target), situation.measure(firer, target)
    overruled = {"range", *(() if ruled.contact else ("contact",))}
    if ruled.sight != seen.sight:
        overruled |= {"sight", "blocked"}
    if ruled.arc != seen.arc:
        overruled.add("arc")
    others = (shape for shape in scene.deciding_lines(firer, target) if shape.role not in overruled)
    return (range_line(situation, firer, target), *others)
