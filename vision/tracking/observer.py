"""Turns each frame's markers into a reading."""

import math
from collections.abc import Iterator

from engine.table import Marker, Table
from engine.table.pose import Pose
from engine.text import Message, say
from vision import advice, paper_advice
from vision.arrays import Grey
from vision.calibration import Calibration
from vision.camera import Camera
from vision.fitting.cards import measure_cards
from vision.fitting.clues import Clue, clues_from
from vision.fitting.explanations import LEAST_REFERENCES
from vision.fitting.landing import HEADING, LOG_SIZE, X, Y, land, probes_of
from vision.fitting.poses import Surveyor
from vision.fitting.registration import Registration, reference_sizes
from vision.markers.mark import Mark
from vision.reading import Reading, Stray
from vision.tracking.anchor import Anchor, Hold
from vision.tracking.changes import Thumbnail
from vision.tracking.finder import MarkerFinder, mat_outline
from vision.tracking.hands import Hands
from vision.tracking.looks import Looks
from vision.tracking.mat_pattern import MatPattern
from vision.tracking.spots import Appearance, Memory, reach_mm
from vision.tracking.track import Track

_PATTERN_KEPT_S = 30.0
_QUIVER_SAID_S = 3.0  # or the advice would flicker


class Observer:
    """All that is known through a camera at one resolution."""

    def __init__(
        self,
        table: Table,
        calibration: Calibration | None,
        size: tuple[int, int],
        first: Thumbnail,
        hold: Hold | None,
    ) -> None:
        self.size = size
        self._anchor = Anchor(table, calibration, size, hold)
        self._finder = MarkerFinder(table, self._anchor, first, size)
        self._memory, self._hands, self._looks = Memory(), Hands(), Looks()
        self._surveyor: Surveyor | None = None
        self._weighed: set[Clue] = set()
        self._shaken_s = self._pattern_s = -math.inf
        self._mirrored = False
        self._remarks: tuple[tuple[Message, ...], tuple[Stray, ...]] = ((), ())
        self._marks: list[Mark] = []
        self.set_table(table)

    def set_table(self, table: Table) -> None:
        self._table = self._finder.table = table
        self._markers = {marker.id: marker for piece in table.pieces for marker in piece.markers}
        self._clues: dict[Mark, Clue] = {}
        self._by_id: dict[int, list[Clue]] = {}
        if self._anchor.latest:
            self._size_up(self._anchor.latest)

    @property
    def clues(self) -> list[Clue]:
        return list(self._clues.values())

    def observe(
        self, grey: Grey, thumbnail: Thumbnail, now_s: float, tracks: list[Track], *, afresh: bool
    ) -> Reading:
        finder, anchor = self._finder, self._anchor
        all_found = anchor.lifted or (
            len(anchor.references) == len(self._table.references) and not anchor.fault
        )
        all_found &= all(len(track.clues) == len(track.piece.markers) for track in tracks)
        finder.glance(grey, thumbnail, now_s, afresh=afresh, all_found=all_found)
        if anchor.registration:
            self._look_closer(tracks, now_s)
        marks = finder.marks
        if not anchor.fault:
            self._mirrored = False
        elif finder.searched_all:
            self._mirrored = advice.is_mirrored(grey, self._table)
        finder.finish()

        camera = anchor.registration.camera if anchor.registration else None
        if camera:
            surveyor = self._refresh(marks)
            known_better = self._weigh_cards(tracks, surveyor) or finder.steadier.averaged
            for track in tracks:
                track.update(self._clues_for(track), surveyor, now_s)
                if known_better:
                    track.remeasure(surveyor)
            self._looks.judge(tracks, grey, camera, finder.noise, now_s, changed=finder.looked)
            self._note_pattern(grey, tracks, surveyor.registration, now_s)
            poses = {t.piece.name: t.sighting.pose for t in tracks if t.sighting and t.sighting.seen}
            now = Appearance(thumbnail, camera, poses)
            self._memory.judge(tracks, now, changed=finder.looked)
            held = self._hands.holding(tracks, now, now_s)
        else:
            held = {}
            for track in tracks:
                track.lose()
        if finder.looked or marks != self._marks:
            self._marks, self._remarks = marks, self._remark(marks, tracks, thumbnail)
        self._shaken_s = now_s if finder.steadier.shaken else self._shaken_s
        # A quiver also puts the references out of place, and is the one cause of both.
        quivers = 0 <= now_s - self._shaken_s < _QUIVER_SAID_S
        return Reading(
            sightings={track.piece.name: track.sighting for track in tracks if track.sighting} | held,
            advice=(*([say("camera-quivers")] if quivers else anchor.advice), *self._remarks[0]),
            camera=camera,
            fault=say("camera-mirrored") if self._mirrored else anchor.fault,
            strays=self._remarks[1],
            references=() if self._mirrored else tuple(sorted({mark.id for mark in anchor.references})),
            hold=anchor.hold,
        )

    def _note_pattern(
        self, grey: Grey, tracks: list[Track], registration: Registration, now_s: float
    ) -> None:
        """Keep a recent picture of the mat, from when the references vouched for the camera."""
        anchor, finder, table = self._anchor, self._finder, self._table
        if anchor.lifted or len(anchor.references) < LEAST_REFERENCES or finder.steadier.shaken:
            return
        is_old = not finder.looked and not 0 <= now_s - self._pattern_s < _PATTERN_KEPT_S
        if anchor.pattern is None or anchor.pattern.registration is not registration or is_old:
            taken = [((one.x_mm, one.y_mm), one.size_mm) for one in table.references]
            taken += [(t.sighting.pose.point, math.hypot(*reach_mm(t.piece))) for t in tracks if t.sighting]
            anchor.pattern, self._pattern_s = MatPattern(grey, registration, table.mat, taken), now_s

    def _look_closer(self, tracks: list[Track], now_s: float) -> None:
        """Look for what the glance missed: where it should be, and now and then everywhere."""
        finder = self._finder
        self._refresh(finder.marks)
        missing: set[str | int] = {one.id for one in self._table.references if not self._anchor.lifted}
        missing -= {mark.id for mark in self._anchor.references}
        missing |= {track.piece.name for track in tracks if not self._clues_for(track)}
        finder.look_harder(now_s, missing)
        if missing:
            self._refresh(finder.marks)
        if finder.looked:
            finder.probe(pair for track in tracks for pair in self._expected(track))
            self._anchor.update(finder.marks)

    def _expected(self, track: Track) -> Iterator[tuple[Marker, Pose]]:
        clues = self._clues_for(track)
        if len({clue.mark.id for clue in clues}) == len(track.piece.markers):
            return
        poses = [clue.pose for clue in clues] or ([track.sighting.pose] if track.sighting else [])
        for marker in track.piece.markers:
            if all(clue.marker is not marker for clue in clues):
                yield from ((marker, pose) for pose in poses)

    def _refresh(self, marks: list[Mark]) -> Surveyor:
        """Carry the pieces' markers on to the table, where that has not been done under this camera."""
        registration = self._anchor.latest
        assert registration is not None
        if self._surveyor is None or self._surveyor.registration is not registration:
            earlier, self._clues = self._surveyor, {}
            self._surveyor = Surveyor(registration, self._table.mat)
            if earlier and earlier.registration.belief is registration.belief:  # only a jolt
                self._surveyor.cards = earlier.cards
            self._size_up(registration)
        ours = [mark for mark in marks if mark.id in self._markers]
        if ours == list(self._clues) and self._by_id:
            return self._surveyor
        new = clues_from(registration, [(m, self._markers[m.id]) for m in ours if m not in self._clues])
        known = self._clues | {clue.mark: clue for clue in new}
        self._clues = {mark: known[mark] for mark in ours}
        self._by_id = {}
        for clue in self._clues.values():
            if clue.plausible:
                self._by_id.setdefault(clue.mark.id, []).append(clue)
        return self._surveyor

    def _weigh_cards(self, tracks: list[Track], surveyor: Surveyor) -> bool:
        """Judge what the cards have in common when one shows anew, and say whether that has changed."""
        if self._weighed.issuperset(self._clues.values()):
            return False
        self._weighed = set(self._clues.values())
        pieces = [(track.piece, self._clues_for(track)) for track in tracks]
        cards = measure_cards(surveyor.registration, pieces, reference_sizes(self._table))
        if news := cards.is_news_after(surveyor.cards):
            surveyor.cards = cards
        return news

    def _size_up(self, registration: Registration) -> None:
        """What depends only on the camera and the table."""
        camera, table, outline = registration.camera, self._table, mat_outline(self._table.mat, 0)
        self._mat_px = camera.project(outline)
        self._rig_advice = [
            *advice.on_marker_size(camera, table, outline),
            *advice.on_height(registration, table),
        ]

    def _clues_for(self, track: Track) -> list[Clue]:
        return [clue for marker in track.piece.markers for clue in self._by_id.get(marker.id, ())]

    def _remark(
        self, marks: list[Mark], tracks: list[Track], thumbnail: Thumbnail
    ) -> tuple[tuple[Message, ...], tuple[Stray, ...]]:
        """The advice and the strays."""
        table, registration = self._table, self._anchor.registration
        notes = [
            *advice.on_light(marks, thumbnail.grey, self._finder.noise, table),
            *advice.on_focus(marks, table),
        ]
        if registration is None:
            return (*notes, *advice.on_glare(marks, thumbnail.grey, None, table)), ()
        notes += [
            *advice.on_glare(marks, thumbnail.grey, thumbnail.from_frame(self._mat_px), table),
            *self._rig_advice,
        ]
        notes += self._on_paper(tracks)
        believed = {*self._anchor.references, *(clue.mark for track in tracks for clue in track.clues)}
        return tuple(notes), _strays(registration.camera, [m for m in marks if m not in believed])

    def _on_paper(self, tracks: list[Track]) -> list[Message]:
        assert self._surveyor is not None
        seen = [(track.piece, track.clues) for track in tracks if track.clues]
        odd = [clue for clue in self._clues.values() if not clue.plausible]
        ignored = [
            (track.piece, clues)
            for track in tracks
            if not track.clues and (clues := [clue for clue in odd if clue.marker in track.piece.markers])
        ]
        return [
            *paper_advice.on_doubles([track.piece.name for track in tracks if track.doubled]),
            *paper_advice.on_wrong_size(ignored),
            *paper_advice.on_print(self._surveyor.cards, seen),
            *paper_advice.on_lean(seen),
        ]


def _strays(camera: Camera, marks: list[Mark]) -> tuple[Stray, ...]:
    if not marks:
        return ()
    return tuple(
        Stray(
            id=mark.id,
            x_mm=round(landed[X], 1),
            y_mm=round(landed[Y], 1),
            heading_deg=round(math.degrees(landed[HEADING]), 1) % 360,
            size_mm=round(math.exp(landed[LOG_SIZE]), 1),
        )
        for mark, landed in zip(marks, land(camera, probes_of(marks)).tolist(), strict=True)
    )
