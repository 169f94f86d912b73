"""Keeps the camera tied to the mat by the mat's own pattern, once the references have been lifted."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from engine.base.units import Point
from engine.table import Mat
from vision.arrays import Floats, Grey
from vision.camera import STANCE, Camera
from vision.fitting.registration import Registration
from vision.markers.quads import noise_of

_KEPT_PX = 2300  # the picture is shrunk to about this width, in which all lengths below are given
_HALF_PX = 16
_NEAR_PX, _FAR_PX = 2, 80
_PARTS = (9, 7)
_LEAST_LANDMARKS, _GLANCED_AT = 10, 16
_ALIKE, _UNLIKE_ELSEWHERE = 0.7, 0.1
_STEADY_PX = 0.2
_MOST_DOUBT_MM = 0.25


class _Landmark(NamedTuple):
    patch: Grey
    pixel: Floats


class MatPattern:
    """The mat as it looked while the references lay on it. Nothing is worked out until they are missed."""

    def __init__(
        self, grey: Grey, registration: Registration, mat: Mat, taken: Sequence[tuple[Point, float]]
    ) -> None:
        """`taken` is the centre and radius of each thing that may be moved."""
        self.registration, self._mat, self._taken = registration, mat, taken
        self._step = max(1, round(max(grey.shape) / _KEPT_PX))
        self._picture = self._shrunk(grey)
        self._seen: tuple[Camera, Floats] | None = None
        """Where each landmark is due under the latest camera."""

    @property
    def is_plain(self) -> bool:
        return len(self._landmarks) < _LEAST_LANDMARKS

    def follow(self, grey: Grey, latest: Registration) -> Registration | None:
        """`latest` if the camera has not moved, or else its new viewpoint. None if the pattern is lost."""
        if self.is_plain:
            return None
        seen = self._seen  # read once, since trackers in other threads may share the pattern
        if seen is None or seen[0] is not latest.camera:
            seen = self._seen = latest.camera, latest.camera.project(self._places)
        due = seen[1]
        some = np.linspace(0, len(due) - 1, min(_GLANCED_AT, len(due))).astype(int)
        found = np.array([self._find(grey, self._landmarks[n].patch, due[n], _NEAR_PX) for n in some])
        slides = np.hypot(*(found - due[some]).T) / self._step
        if np.sum(slides < _STEADY_PX) >= max(len(some) / 3, 0.7 * np.isfinite(slides).sum()):
            return latest
        pairs = zip(self._landmarks, due, strict=True)
        found = np.array([self._find(grey, one.patch, pixel, _FAR_PX) for one, pixel in pairs])
        if (refitted := self._refit(latest.camera, due, found)) is None:
            return None
        camera, covariance = refitted
        if np.abs(camera.project(self._places) - due).max() < self._step * _STEADY_PX:
            return latest
        return replace(latest, camera=camera, covariance=self.registration.covariance + covariance)

    def _refit(self, camera: Camera, due: Floats, found: Floats) -> tuple[Camera, Floats] | None:
        """The same lens from the viewpoint that most landmarks agree on, and the doubt in that."""
        seen = np.flatnonzero(np.isfinite(found[:, 0]))
        if len(seen) < _LEAST_LANDMARKS:
            return None
        warp, agree = cv2.findHomography(due[seen], found[seen], cv2.RANSAC, 3.0 * self._step)
        if warp is None:
            return None
        near = agree.ravel() > 0
        for _ in range(5):
            if near.sum() < max(_LEAST_LANDMARKS, len(seen) / 2):
                return None
            misfit, slopes = self._places[seen] - camera.to_mat(found[seen]), camera.slopes(found[seen])
            design = slopes[near, :, STANCE].reshape(-1, 6)
            inverse = np.linalg.pinv(design.T @ design, rcond=1e-14)
            step = np.zeros(STANCE.stop)
            step[STANCE] = inverse @ design.T @ misfit[near].ravel()
            camera, left = (
                Camera(camera.size, camera.parameters + step),
                np.hypot(*(misfit - slopes @ step).T),
            )
            deviation = max(float(np.median(left[near])), 0.03)
            near = left < 3.5 * deviation
        covariance = np.zeros_like(self.registration.covariance)
        covariance[STANCE, STANCE] = deviation**2 * inverse
        everywhere = camera.slopes(due)
        doubt_mm = math.sqrt(np.sum(everywhere @ covariance * everywhere, axis=2).max())
        return (camera, covariance) if max(deviation, 2 * doubt_mm) < _MOST_DOUBT_MM else None

    @cached_property
    def _places(self) -> Floats:
        return self.registration.camera.to_mat([landmark.pixel for landmark in self._landmarks])

    @cached_property
    def _landmarks(self) -> list[_Landmark]:
        """In each part of the mat, the patch that can best be placed both ways."""
        camera, mat = self.registration.camera, self._mat
        shares = np.meshgrid(*((np.arange(3 * count) + 2) / (3 * count + 3) for count in _PARTS))
        points = np.stack(shares, axis=-1) * (mat.width_mm, mat.height_mm)
        reach_mm = 1.5 * _HALF_PX * self._step / camera.px_per_mm(mat.centre)[0]
        free = np.ones(points.shape[:2], bool)
        for centre, radius_mm in self._taken:
            free &= np.linalg.norm(points - centre, axis=-1) > radius_mm + reach_mm
        pixels = np.rint(camera.project(points[free]) / self._step).astype(int)
        least = 0.1 + 0.2 * noise_of(self._picture) ** 2
        best: dict[tuple[int, int], tuple[float, _Landmark]] = {}
        for (row, column), (x, y) in zip(np.argwhere(free) // 3, pixels.tolist(), strict=True):
            around = self._picture[
                max(y - _HALF_PX - 1, 0) : y + _HALF_PX + 1, max(x - _HALF_PX - 1, 0) : x + _HALF_PX + 1
            ]
            if around.shape == (2 * _HALF_PX + 2,) * 2 and (detail := _detail(around)) > least:
                rival = best.get((row, column))
                if rival is None or detail > rival[0]:
                    # Matched against itself, so that the bias of the matching cancels.
                    offset = _peak(cv2.matchTemplate(around, around[1:-1, 1:-1], cv2.TM_CCOEFF_NORMED), 1, 1)
                    pixel = (np.array([x, y]) + offset) * self._step - 0.5
                    best[row, column] = detail, _Landmark(around[1:-1, 1:-1], pixel)
        return [landmark for _, landmark in best.values()]

    def _find(self, grey: Grey, patch: Grey, due: Floats, within_px: int) -> Floats:
        """Where a patch is; or nowhere, if it is covered or the pattern repeats."""
        middle = np.rint((due + 0.5) / self._step).astype(int)
        left, top = np.maximum(middle - _HALF_PX - within_px, 0) * self._step
        right, bottom = np.maximum(middle + _HALF_PX + within_px, 0) * self._step
        part = grey[top:bottom, left:right]
        if min(part.shape) < (2 * _HALF_PX + 2) * self._step:
            return np.full(2, np.nan)
        likeness = cv2.matchTemplate(self._shrunk(part), patch, cv2.TM_CCOEFF_NORMED)
        _, most, _, (x, y) = cv2.minMaxLoc(likeness)
        if most < _ALIKE or not (0 < x < likeness.shape[1] - 1 and 0 < y < likeness.shape[0] - 1):
            return np.full(2, np.nan)
        place = np.add([x + _HALF_PX, y + _HALF_PX], _peak(likeness, x, y)) * self._step + [left, top] - 0.5
        likeness[max(y - 5, 0) : y + 6, max(x - 5, 0) : x + 6] = -1
        return np.where(likeness.max() < most - _UNLIKE_ELSEWHERE, place, np.nan)

    def _shrunk(self, grey: Grey) -> Grey:
        height, width = (side // self._step for side in grey.shape)
        whole = grey[: height * self._step, : width * self._step]
        return np.asarray(cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def _detail(patch: Grey) -> float:
    """The variance of the slope, in the direction in which it is least."""
    slopes = np.reshape(np.gradient(cv2.GaussianBlur(patch.astype("f4"), (0, 0), 1)), (2, -1))
    return float(np.linalg.eigvalsh(np.cov(slopes))[0])


def _peak(likeness: np.ndarray, x: int, y: int) -> Floats:
    """How far the summit lies from the highest sample."""
    near = likeness[y - 1 : y + 2, x - 1 : x + 2].astype(float)
    across, down, twist = near[1], near[:, 1], (near[0, 0] + near[2, 2] - near[0, 2] - near[2, 0]) / 4
    bends = [[across @ [1, -2, 1] - 1e-9, twist], [twist, down @ [1, -2, 1] - 1e-9]]
    return np.asarray(np.linalg.solve(bends, [across[0] - across[2], down[0] - down[2]]) / 2).clip(-1, 1)
