"""One piece over time: which markers are its own, and whether it has moved."""

import math
from collections.abc import Sequence

from engine.table import Mat, Piece
from engine.table.pose import Pose, Sighting
from vision.fitting.clues import Clue
from vision.fitting.landing import HEADING, PLACE, X, wrapped
from vision.fitting.poses import Surveyor

_NOISE_BOUND = 4.5  # standard deviations
_STILL_MM = (0.15, 1.2)  # the least and the most that noise is allowed to explain
_STILL_RADIANS = (math.radians(0.3), math.radians(0.75))
_REFIT_MM = 0.2  # what following a jolt leaves wrong
_NUDGE_MM, _NUDGE_DEG = 1.5, 0.6
_SAME_SPOT_MM = 3.0
_MOST_SPARES = 8


class Track:
    def __init__(self, piece: Piece, mat: Mat) -> None:
        self.piece, self._mat = piece, mat
        self.sighting: Sighting | None = None
        self.clues: list[Clue] = []
        """The markers believed in the latest picture."""
        self.doubled: set[int] = set()
        """The ids that the latest picture shows in places that cannot both be right."""
        self._basis: list[Clue] = []
        """The markers as they were when the pose was measured."""
        self._rest: tuple[Sighting, list[Clue]] | None = None
        self._spares: list[Clue] = []
        self._surveyor: Surveyor | None = None
        self._seen_s = 0.0

    def expect(self, pose: Pose) -> None:
        if self.sighting is None:
            self.sighting = Sighting(status="hidden", pose=pose)

    def update(self, candidates: Sequence[Clue], surveyor: Surveyor, now_s: float) -> None:
        before, self.clues = self.clues, self._choose(list(candidates))
        if not self.clues:
            self.lose()
            return
        refitted, self._surveyor, self._seen_s = surveyor is not self._surveyor, surveyor, now_s
        held = self.sighting
        if held and held.status == "still" and self.clues == before:
            return
        allowance_mm = _REFIT_MM if refitted else 0.0
        rest = self._rest if self._rest and _unmoved(self._rest[1], self.clues, allowance_mm) else None
        if rest and not refitted:
            self._settle(*rest)
            return
        same = held and held.status == "moving" and self.clues == self._basis and not refitted
        pose = held.pose if held and same else surveyor.pose(self.piece, self.clues)
        # Judged against the held pose too, or a slow push under a shaking camera would never add up.
        if rest and rest[0].pose.is_near(pose, _REFIT_MM + 2 * (pose.own_mm or 0), _NUDGE_DEG):
            self._settle(rest[0], self.clues)
            return
        if held and held.status == "moving" and _unmoved(self._basis, self.clues, allowance_mm):
            # Two frames agree. The first's pose stands, unless the second shows more of the piece.
            better = refitted or len(self.clues) > len(self._basis)
            chosen, basis = (pose, self.clues) if better else (held.pose, self._basis)
            self._settle(Sighting(status="still", pose=chosen), basis)
        elif (
            self._rest and not _shared(self._rest[1], self.clues) and _within_noise(self._rest[0].pose, pose)
        ):
            self._settle(self._rest[0], [*self._rest[1], *self.clues])
        elif held and held.status == "still" and refitted and self._only_remeasured(before, held.pose, pose):
            self._settle(Sighting(status="still", pose=pose), self.clues)
        else:
            self.sighting, self._basis = Sighting(status="moving", pose=pose), self.clues

    def remeasure(self, surveyor: Surveyor) -> None:
        """More is now known. A piece at rest keeps its pose unless that has become wrong."""
        if self.sighting and self.sighting.status == "still":
            held, pose = self.sighting.pose, surveyor.pose(self.piece, self.clues)
            if math.dist(held.point, pose.point) > (held.own_mm or 0) / 2:
                self._settle(Sighting(status="still", pose=pose), self.clues)

    def recognise(self, pose: Pose, now_s: float) -> None:
        """No marker shows, but the piece itself is still at this pose."""
        self._seen_s = now_s
        if self._rest and self._rest[0].pose is pose:
            self._settle(*self._rest)
        else:
            self._settle(Sighting(status="still", pose=pose), self._basis)

    def lose(self) -> None:
        """The picture does not show the piece."""
        self.clues = []
        if self.sighting and self.sighting.seen:
            pose = (self._rest[0] if self._rest else self.sighting).pose
            self.sighting = Sighting(status="hidden", pose=pose, lost_at_s=self._seen_s)

    def _settle(self, sighting: Sighting, basis: list[Clue]) -> None:
        self.sighting, self._rest = sighting, (sighting, basis)

    def _only_remeasured(self, before: list[Clue], held: Pose, pose: Pose) -> bool:
        same_pixels = {clue.mark for clue in self.clues} <= {clue.mark for clue in before}
        return same_pixels or held.is_near(pose, _NUDGE_MM, _NUDGE_DEG)

    def _choose(self, candidates: list[Clue]) -> list[Clue]:
        """The markers that are this piece's. When two sets have an equal claim, neither is believed."""
        if len(candidates) == len(self.clues) and set(candidates) == set(self.clues):
            self.doubled = set()
            return self.clues
        groups = {frozenset(_group_around(clue, candidates)) for clue in candidates}
        claims = {
            group: self._claim(group) for group in groups if len(group) > 1 or not self._is_spare(*group)
        }
        best = [group for group, claim in claims.items() if claim == max(claims.values())]
        chosen = [clue for clue in candidates if len(best) == 1 and clue in best[0]]
        others = [clue for clue in candidates if clue not in chosen]
        self.doubled = {clue.mark.id for clue in others}
        if chosen:
            self._spares = [*self._spares, *(c for c in others if not self._is_spare(c))][-_MOST_SPARES:]
        return chosen

    def _claim(self, group: frozenset[Clue]) -> tuple[bool, int, bool, bool]:
        x, y = centre = next(iter(group)).centre
        on_mat = 0 <= x <= self._mat.width_mm and 0 <= y <= self._mat.height_mm
        stayed = self.sighting is not None and math.dist(centre, self.sighting.pose.point) < _SAME_SPOT_MM
        return not all(map(self._is_spare, group)), len(group), on_mat, stayed

    def _is_spare(self, clue: Clue) -> bool:
        return any(
            spare.marker == clue.marker and math.dist(spare.centre, clue.centre) < _SAME_SPOT_MM
            for spare in self._spares
        )


def _group_around(first: Clue, candidates: list[Clue]) -> list[Clue]:
    group = [first]
    for clue in candidates:
        if all(clue.marker != other.marker and clue.agrees_with(other) for other in group):
            group.append(clue)
    return group


def _shared(before: list[Clue], now: list[Clue]) -> list[tuple[Clue, Clue]]:
    return [(old, new) for old in before for new in now if old.marker == new.marker]


def _unmoved(before: list[Clue], now: list[Clue], allowance_mm: float) -> bool:
    """Marker by marker, so that covering one of a card's two is never taken for a move."""

    def within(difference: float, noise: float, limits: tuple[float, float]) -> bool:
        return difference <= min(max(_NOISE_BOUND * noise, limits[0]), limits[1])

    pairs = _shared(before, now)
    return bool(pairs) and all(
        within(
            math.dist(old.landed[PLACE], new.landed[PLACE]) - allowance_mm,
            math.hypot(old.deviation[X], new.deviation[X]),
            _STILL_MM,
        )
        and within(
            abs(wrapped(old.landed[HEADING] - new.landed[HEADING])),
            math.hypot(old.deviation[HEADING], new.deviation[HEADING]),
            _STILL_RADIANS,
        )
        for old, new in pairs
    )


def _within_noise(held: Pose, pose: Pose) -> bool:
    within_mm = 2 * math.hypot(held.own_mm or 0, pose.own_mm or 0)
    within_deg = 2 * math.hypot(held.own_deg or 0, pose.own_deg or 0)
    return held.is_near(pose, min(within_mm, _NUDGE_MM), min(within_deg, _NUDGE_DEG))
