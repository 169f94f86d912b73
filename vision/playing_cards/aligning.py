"""Finds where taught cards may lie, by their printed corners, and then fits one to a fraction of a pixel."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import cv2
import numpy as np

from vision.playing_cards.views import Face, Mask, Place, Plane, View, terms_of, within_rim

_FEWEST_VOTES = 5
_VOTE_PX, _VOTE_RADIANS = 14.0, 0.3
_SCALES = (0.9, 1.1)
"""A tray's floor and a pile of cards are nearer to the lens than the mat is."""
_SAMPLES = 2400
_STIFFNESS = np.diag([0, 0, 0, 1, 1, 1] * 2).astype(np.float32) * 4000


class CornerIndex:
    """A frame that all cards share votes for the right place too, whichever card it is taken for."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self._shapes = np.array([face.shape for face in faces for _ in face.corners[0]]).reshape(-1, 2)
        self._points = np.vstack([face.corners[0] for face in faces])
        self._looks = np.vstack([face.corners[1] for face in faces])

    def places_in(self, view: View) -> Iterator[Place]:
        seen, looks = view.find_corners()
        if not len(seen) or not len(self._points):
            return
        nearest = [match.trainIdx for match in cv2.BFMatcher(cv2.NORM_HAMMING).match(looks, self._looks)]
        for shape in np.unique(self._shapes[nearest], axis=0):
            theirs = (self._shapes[nearest] == shape).all(axis=1)
            yield from _voted(seen[theirs], self._points[nearest][theirs], (int(shape[0]), int(shape[1])))


def _voted(seen: Plane, taught: Plane, shape: tuple[int, int]) -> Iterator[Place]:
    turns = np.exp(1j * (seen[:, 2] - taught[:, 2])).astype(np.complex64)
    centres = seen[:, 0] + 1j * seen[:, 1] - turns * (taught[:, 0] + 1j * taught[:, 1])
    agree = (np.abs(centres[:, None] - centres) < _VOTE_PX) & (np.abs(turns[:, None] - turns) < _VOTE_RADIANS)
    votes, unused = agree.sum(axis=1), np.ones(len(seen), bool)
    while votes.max() >= _FEWEST_VOTES:
        voters = agree[votes.argmax()] & unused
        unused &= ~voters
        votes = np.where(unused, votes - agree[:, voters].sum(axis=1), 0)
        source, target = (np.ascontiguousarray(points[voters, :2]) for points in (taught, seen))
        fit, inliers = cv2.estimateAffinePartial2D(source, target, ransacReprojThreshold=2.0, maxIters=100)
        if fit is not None and np.sum(inliers) >= _FEWEST_VOTES - 1:
            step = complex(fit[0, 0], fit[1, 0])
            if _SCALES[0] < abs(step) < _SCALES[1]:
                yield Place.at(shape, fit[0, 2], fit[1, 2], float(np.angle(step)), abs(step))


def aligned(face: Face, view: View, place: Place, visible: Mask | None = None) -> Place:
    """Gauss-Newton, in which whatever does not belong to the card loses its say."""
    weights = place.weights.copy()
    for is_fine, source in ((False, view.coarse), (True, view.fine)):
        where, terms, expected, slopes = _samples(face, is_fine)
        counts = np.ones(len(where), np.float32) if visible is None else visible.ravel()[where]
        for _ in range(8):
            pixels = (terms @ weights)[None]
            seen = cv2.remap(source, pixels[..., 0], pixels[..., 1], cv2.INTER_LINEAR)[0]
            error = seen - expected
            weighted = slopes * (counts / (1 + 4 * error * error))[:, None]
            normal = weighted.T @ slopes + _STIFFNESS + np.eye(12)
            bent = (weights @ np.linalg.pinv(weights[1:3])).T.ravel()
            step = np.linalg.solve(normal, weighted.T @ error + _STIFFNESS @ bent).reshape(2, 6).T
            weights -= (step @ weights[1:3]).astype(np.float32)
            if np.abs(terms @ step).max() < (0.04 if is_fine else 0.3):
                break
    scales = np.linalg.svd(weights[1:3], compute_uv=False)
    return Place(place.shape, weights) if _SCALES[0] < scales[1] <= scales[0] < _SCALES[1] else place


@lru_cache(maxsize=64)
def _samples(face: Face, is_fine: bool) -> tuple[np.ndarray, Plane, Plane, Plane]:
    """The pixels that say most about where a card is."""
    plane = face.fine if is_fine else face.coarse
    down, across = (slope.ravel() for slope in np.gradient(plane))
    steepness = np.hypot(across, down) * within_rim(face.shape).ravel()
    where = np.sort(np.argsort(-steepness)[: 3 * _SAMPLES])[::3]
    terms = terms_of(face.shape).reshape(-1, 6)[where]
    slopes = np.hstack((terms * across[where, None], terms * down[where, None]))
    return where, terms, plane.ravel()[where], slopes
