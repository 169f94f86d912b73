"""Makes a recording from a running box, on the thread that asked for it."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib.metadata import version

from device.recording.contents import PictureRead, PieceRead, Readings, Recording, TapedRange, TapedRuler
from device.station import Station
from device.station.recent_pictures import HeldPicture
from device.station.ruler_check import READING_MM, RulerCheck, ruler_markers
from engine.core.board import holds
from engine.core.events import Settled
from engine.core.journal import Journal
from engine.core.log import readable_events
from engine.core.moment import Moment
from engine.measuring import Scene
from engine.refusals import limits
from engine.refusals.errors import BadInput, WeathergageError
from engine.table import Marker
from engine.text import ENGLISH, say
from vision.photos import encode_png
from vision.reading import Stray

_PATIENCE_S = 2.5
"""For each picture after the tap. A table at rest gives one a second."""
_ENTRIES_SEARCHED = 200


def make_recording(
    station: Station, ruler: RulerCheck | None, spares: Callable[[], Sequence[Stray]]
) -> Recording:
    """`spares` finds the markers on the mat that are no piece's, among which the ruler check's may be."""
    loop, tap_s = station.capture_loop, time.monotonic()
    with loop.held():
        looks, table, moment = loop.recent.so_far(), loop.watched_table(), station.referee.moment
        calibration, fault = station.calibration, loop.latest.fault
    if not looks:
        raise BadInput(fault or say("setup-no-picture"))
    looks += loop.recent.after(looks[-1], _PATIENCE_S)
    readings = Readings(
        release=version("weathergage"),
        camera=_camera(station),
        pictures=tuple(_picture_read(look, tap_s) for look in looks),
        ruler=_taped_ruler(ruler, spares) if ruler else None,
        ranges=tuple(_taped_ranges(station.referee.journal, moment, looks))[-limits.RECORDING_TAPES :],
    )
    pngs = [encode_png(look.grey) for look in looks]
    return Recording(table, calibration, station.settings.current, readings, pngs)


def _camera(station: Station) -> str:
    try:
        return ENGLISH(station.capture_loop.camera.describe())
    except WeathergageError as fault:
        return ENGLISH(fault.message)


def _picture_read(look: HeldPicture, tap_s: float) -> PictureRead:
    return PictureRead(
        at_s=round(look.taken_s - tap_s, 3),
        pieces={name: PieceRead(status=one.status, pose=one.pose) for name, one in look.sightings.items()},
        warnings=tuple(ENGLISH(warning)[: limits.NOTE_LENGTH] for warning in look.warnings),
    )


def _taped_ruler(check: RulerCheck, spares: Callable[[], Sequence[Stray]]) -> TapedRuler:
    taped = TapedRuler(tape_mm=check.ruler_mm, box_mm=check.measured_mm, uncertainty_mm=check.uncertainty_mm)
    with suppress(BadInput):
        first, second = ruler_markers(spares())
        apart_mm = math.dist((first.x_mm, first.y_mm), (second.x_mm, second.y_mm))
        if abs(apart_mm - check.measured_mm) <= READING_MM:
            return taped.but(markers=tuple(Marker(id=one.id, size_mm=one.size_mm) for one in (first, second)))
    return taped


def _taped_ranges(journal: Journal, moment: Moment, looks: Sequence[HeldPicture]) -> Iterator[TapedRange]:
    table, rules = moment.match.board.table, moment.situation.rules
    poses = [{name: sighting.pose for name, sighting in look.sightings.items()} for look in looks]
    for word in _words_that_stand(journal, moment):
        pair = (word.firer, word.target)
        if isinstance(word.value, float) and all(map(table.piece, pair)):
            scene = Scene(table, dict(zip(pair, word.poses, strict=True)), rules)
            yield TapedRange(
                tape_mm=word.value,
                box_mm=scene.range_mm(*pair),
                uncertainty_mm=scene.uncertainty_mm(*pair),
                pieces=pair,
                between=rules.range_between,
                picture=max((n for n, then in enumerate(poses, 1) if holds(word, then)), default=None),
            )


def _words_that_stand(journal: Journal, moment: Moment) -> list[Settled]:
    """What the players have lately settled, oldest first. One that they undid was probably a slip."""
    if not (moment.saved and moment.change):
        return []
    entries = {entry.revision: entry for entry in journal.entries(moment.saved.id, last=_ENTRIES_SEARCHED)}
    words: list[Settled] = []
    revision: int | None = moment.change.revision
    while revision is not None and (entry := entries.pop(revision, None)):
        if entry.kind == "step":
            words[:0] = [e for e in readable_events(moment.match.game, entry) if isinstance(e, Settled)]
        revision = entry.parent
    return words
