"""Keeps the camera tied to the mat from frame to frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import Length, Message, say
from vision.arrays import Grey
from vision.calibration import Calibration
from vision.camera import AIM, Camera
from vision.fitting.explanations import LEAST_REFERENCES
from vision.fitting.landing import PLACE, land, probes_of
from vision.fitting.registration import KNOCKED_MM, Registration, follow, register, too_few
from vision.fitting.zoom import LEAST_ZOOM
from vision.markers.mark import Mark
from vision.tracking.mat_pattern import MatPattern

_SHORTFALLS = ("camera-too-few-references", "camera-references-in-line", "camera-references-muddled")
_STEADY_PX = 0.2
_SAME_AIM_MM = 2.0
_SAME_RIG = 0.05  # a camera that has moved by more than this share of its height is fitted afresh


@dataclass(frozen=True, eq=False)
class Hold:
    """What places the camera while the references cannot. Another tracker of that table may start from it."""

    registration: Registration
    pattern: MatPattern


class Anchor:
    def __init__(
        self, table: Table, calibration: Calibration | None, size: tuple[int, int], hold: Hold | None = None
    ) -> None:
        self._table, self._calibration, self._size = table, calibration, size
        self._ids = {reference.id for reference in table.references}
        self.latest: Registration | None = None
        """The last good fit, which says where to look even while there is a fault."""
        self.fault: Message | None = too_few(table, set())
        self.references: list[Mark] = []
        """The one marker in this picture that is taken for each reference, in place or not."""
        self.advice: tuple[Message, ...] = ()
        self.pattern: MatPattern | None = None
        self.lifted = False
        """Whether too few references show to fix the camera, so that it rests on the mat's `pattern`."""
        self._shortfall: Message | None = None
        self._given: list[Mark] = []
        self._settled: dict[int, Mark] = {}
        """Each reference as seen from the present viewpoint, when it was last judged."""
        self._trusted: set[int] = set()
        """The references whose places the fit knows."""
        self._was_lifted = False
        if hold and hold.registration.camera.size == size:
            self.latest, self.pattern, self._shortfall = hold.registration, hold.pattern, self.fault
            self._trusted = {mark.id for mark in hold.registration.used}

    @property
    def hold(self) -> Hold | None:
        is_needed = self._shortfall or self._are_few
        return Hold(self.latest, self.pattern) if is_needed and self.latest and self.pattern else None

    @property
    def registration(self) -> Registration | None:
        return None if self.fault else self.latest

    def update(self, marks: Sequence[Mark], *, afresh: bool = False) -> None:
        marks = [mark for mark in marks if mark.id in self._ids]
        if marks == self._given:
            return
        self._given = marks
        try:
            self.latest = self._afresh(marks) if afresh else self._fit(marks)
        except BadInput as refusal:
            self.references, self._shortfall = marks, None
            if refusal.message.id in _SHORTFALLS and self.pattern:
                self._shortfall = refusal.message
            if not (self.lifted and self._shortfall):
                self.fault, self.advice, self.lifted = refusal.message, (), False
        else:
            self._shortfall, self.lifted, self._was_lifted = None, False, False
            nearest = _nearest_of_each(self.latest, marks)
            self.fault, self.references = None, list(nearest)
            self.advice = (*self.latest.advice, *self._knocked(self.latest, nearest), *self._must_stay())

    def hold_by_mat(self, grey: Grey) -> None:
        """Call this in each frame, after the first `update`."""
        if not (self._shortfall and self.pattern and self.latest):
            return
        held = self.pattern.follow(grey, self.latest)
        if held and _is_same_rig(self.latest.camera, held.camera):
            if held is not self.latest:
                self.latest, self._settled = held, {}
            self.fault, self.lifted, self._was_lifted = None, True, True
            self.advice = held.advice  # lifting the references mends nothing that was wrong with the fit
        else:
            is_lost = self._was_lifted and self._are_few
            self.fault = say("camera-pattern-lost") if is_lost else self._shortfall
            self.advice, self.lifted = self._must_stay(), False

    @property
    def _are_few(self) -> bool:
        return len(self.references) < LEAST_REFERENCES

    def _must_stay(self) -> tuple[Message, ...]:
        is_plain = self._are_few and self.pattern and self.pattern.is_plain
        return (say("camera-references-must-stay"),) if is_plain else ()

    def _fit(self, marks: list[Mark]) -> Registration:
        if (earlier := self.latest) is None:
            return self._afresh(marks)
        nearest = _nearest_of_each(earlier, marks)
        if not self._is_steady(nearest):
            return self._after_jolt(earlier, marks)
        # A reference that was covered or astray may now have something to add.
        news = [mark for mark in nearest if mark.id not in self._trusted and self._shift_px(mark) > 1]
        if not news:
            return earlier
        self._settled.update((mark.id, mark) for mark in news)
        try:
            better = register(self._table, self._calibration, list(self._settled.values()), self._size)
        except BadInput:
            return earlier
        if not {mark.id for mark in better.used} > {mark.id for mark in earlier.used}:
            return earlier
        self._trusted = {mark.id for mark in better.used}
        return better

    def _is_steady(self, nearest: dict[Mark, float]) -> bool:
        """Whether at least half of the references that show are where they were."""
        steady = [
            self._shift_px(mark) < _STEADY_PX + 3 * math.sqrt(mark.covariance[0, 0]) * mark.side_px
            if mark.id in self._settled
            else moved_mm < KNOCKED_MM / 3
            for mark, moved_mm in nearest.items()
            if mark.id in self._trusted
        ]
        return any(steady) and 2 * sum(steady) >= len(steady) + (len(steady) > 2)

    def _shift_px(self, mark: Mark) -> float:
        return mark.shift_px(self._settled[mark.id]) if mark.id in self._settled else math.inf

    def _after_jolt(self, earlier: Registration, marks: list[Mark]) -> Registration:
        try:
            followed = follow(self._table, earlier, [mark for mark in marks if mark.id in self._trusted])
        except BadInput:
            followed = None
        if followed is None or not _is_same_rig(earlier.camera, followed.camera):
            return self._afresh(marks)
        self._settled = {mark.id: mark for mark in followed.used}
        return followed

    def _afresh(self, marks: list[Mark]) -> Registration:
        found = register(self._table, self._calibration, marks, self._size)
        self._settled = {mark.id: mark for mark in _nearest_of_each(found, marks)}
        self._trusted = {mark.id for mark in found.used}
        return found

    def _knocked(self, registration: Registration, nearest: dict[Mark, float]) -> list[Message]:
        knocked = {
            str(mark.id): Length(mm=round(moved_mm), unit="mm")
            for mark, moved_mm in nearest.items()
            if mark not in registration.used and moved_mm > KNOCKED_MM
        }
        if len(knocked) > 1:
            return [say("camera-references-knocked", ids=tuple(knocked))]
        return [say("camera-reference-knocked", id=name, by=by) for name, by in knocked.items()]


def _is_same_rig(before: Camera, after: Camera) -> bool:
    """A camera that seems higher or lower but points just where it did has been zoomed, not knocked."""
    rise = abs(math.log(after.position_mm[2] / before.position_mm[2]))
    zoomed = rise > LEAST_ZOOM and math.dist(before.parameters[AIM], after.parameters[AIM]) < _SAME_AIM_MM
    return (
        not zoomed and math.dist(after.position_mm, before.position_mm) <= _SAME_RIG * before.position_mm[2]
    )


def _nearest_of_each(registration: Registration, marks: list[Mark]) -> dict[Mark, float]:
    """One marker for each reference, and how far it lies from its place."""
    places = land(registration.camera, probes_of(marks))[:, PLACE] if marks else ()
    apart = {
        mark: math.dist(place, registration.belief.place(mark.id))
        for mark, place in zip(marks, places, strict=True)
    }
    nearest = {mark.id: mark for mark in sorted(marks, key=apart.__getitem__, reverse=True)}
    return {nearest[reference_id]: apart[nearest[reference_id]] for reference_id in sorted(nearest)}
