"""Reads a recording's pictures again, and sets that beside what the box and the tape read."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from device.recording.contents import PictureRead, PieceRead, Recording, Taped, TapedRange, TapedRuler
from device.recording.file import picture_name
from device.station.ruler_check import measure_ruler
from engine.measuring import Scene
from engine.refusals.errors import BadInput
from engine.table.pose import Sighting, turn_deg
from engine.text import Message, say, verbatim
from vision.arrays import Grey
from vision.photos import decode_photo
from vision.reading import Reading
from vision.tracker import Tracker

_SAME_MM, _SAME_DEG = 0.1, 0.1
_FRAME_S = 0.1
_INDENT = "  "

Line = tuple[str, Message]
"""An indent and a sentence."""


def read_again(recording: Recording) -> list[Reading]:
    """Today's reading of each picture. Raises BadInput for one that cannot be decoded."""
    pictures = recording.readings.pictures
    greys = (_grey(recording, number) for number, _ in enumerate(pictures, 1))
    try:
        tracker = Tracker(recording.table, recording.calibration)
    except BadInput as refusal:  # A table that is half set up is worth a recording too.
        return [Reading({}, fault=refusal.message) for _ in greys]
    mat = recording.table.mat
    tracker.expect({name: one.pose for name, one in pictures[0].pieces.items() if mat.holds(one.pose.point)})
    readings = []
    for grey, picture in zip(greys, pictures, strict=True):
        # The frames in between were not kept, and a piece is at rest only when two frames agree.
        tracker.look_afresh()
        tracker.observe(grey, picture.at_s - _FRAME_S)
        readings.append(tracker.observe(grey, picture.at_s))
    return readings


def compare(recording: Recording) -> list[Line]:
    then, today = recording.readings, read_again(recording)
    lines = [("", say("recording-heading", release=then.release, camera=then.camera))]
    for number, (picture, reading) in enumerate(zip(then.pictures, today, strict=True), 1):
        heading, *details = _picture_lines(number, picture, reading)
        lines += [("", heading), *((_INDENT, detail) for detail in details)]
    if then.ruler:
        lines.append(_tape_line(say("recording-ruler"), then.ruler, _ruler_today(recording, then.ruler)))
    for taped in then.ranges:
        what = say("recording-range", first=taped.pieces[0], second=taped.pieces[1])
        lines.append(_tape_line(what, taped, _range_today(recording, taped, today)))
    return lines


def _grey(recording: Recording, number: int) -> Grey:
    return decode_photo(recording.pngs[number - 1], picture_name(number))


def _picture_lines(number: int, then: PictureRead, today: Reading) -> Iterator[Message]:
    names = [name for name in then.pieces | today.sightings if name.isprintable()]
    changes = [_change(name, then.pieces.get(name), today.sightings.get(name)) for name in names]
    yield say(
        "recording-picture", number=number, at=f"{then.at_s:+.1f}", same=changes.count(None), of=len(names)
    )
    yield from filter(None, changes)
    yield from (say("recording-warned-then", warning=verbatim(warning)) for warning in then.warnings)
    yield from (say("recording-warns-today", warning=one) for one in (today.fault, *today.advice) if one)


def _change(name: str, then: PieceRead | None, today: Sighting | None) -> Message | None:
    if then and today and _is_seen(then) and today.seen:
        if then.pose.is_near(today.pose, _SAME_MM, _SAME_DEG):
            return None
        return say(
            "recording-piece-differs",
            piece=name,
            mm=f"{math.dist(then.pose.point, today.pose.point):.2f}",
            degrees=f"{abs(turn_deg(then.pose.heading_deg, today.pose.heading_deg)):.2f}",
            within_mm=f"{then.pose.uncertainty_mm:.2f}",
            within_degrees=f"{then.pose.uncertainty_deg:.2f}",
        )
    if today and today.seen:
        return say("recording-piece-found", piece=name)
    return say("recording-piece-lost", piece=name) if then and _is_seen(then) else None


def _is_seen(piece: PieceRead) -> bool:
    return piece.status in ("still", "moving")


def _ruler_today(recording: Recording, taped: TapedRuler) -> Taped | None:
    if taped.markers is None:
        return None
    with suppress(BadInput):
        grey = _grey(recording, len(recording.pngs))
        check = measure_ruler(grey, recording.table, recording.calibration, taped.markers, taped.tape_mm)
        return taped.but(box_mm=check.measured_mm, uncertainty_mm=check.uncertainty_mm)
    return None


def _range_today(recording: Recording, taped: TapedRange, today: Sequence[Reading]) -> Taped | None:
    sightings: Mapping[str, Sighting] = {}
    if taped.picture and 1 <= taped.picture <= len(today):
        sightings = today[taped.picture - 1].sightings
    poses = {name: one.pose for name, one in sightings.items() if name in taped.pieces and one.seen}
    if len(poses) < 2:
        return None
    scene = Scene(recording.table, poses)
    gap_mm = scene.gap_mm(*taped.pieces, hull=taped.between == "hulls")
    return taped.but(box_mm=gap_mm, uncertainty_mm=scene.uncertainty_mm(*taped.pieces))


def _tape_line(what: Message, then: Taped, today: Taped | None) -> Line:
    return "", say(
        "recording-taped",
        what=what,
        tape=f"{then.tape_mm:.1f}",
        then=_figure(then),
        today=_figure(today) if today else say("recording-not-shown"),
    )


def _figure(taped: Taped) -> Message:
    return verbatim(f"{taped.box_mm:.1f} ± {taped.uncertainty_mm:.1f} mm")
