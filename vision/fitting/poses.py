"""A piece's pose from its markers, and how far it can be trusted."""

import math
from collections.abc import Sequence

import numpy as np

from engine.table import Mat, Piece
from engine.table.pose import Pose
from vision.arrays import Floats
from vision.fitting.cards import Cards, is_on_card
from vision.fitting.clues import Clue
from vision.fitting.landing import HEADING, LOG_SIZE, PLACE, wrapped
from vision.fitting.registration import Registration

BOUND_1D, BOUND_2D = 2.0, 2.45
"""Standard deviations to a 95% bound, on a line and in the plane."""

_LEAST_OWN_MM = 0.1  # a smaller move than this goes unnoticed
_MAST_DEVIATION = 0.005  # of its stated height
_LONGEST_RANGE_MM = 600.0


class Surveyor:
    """Works out poses under one registration."""

    def __init__(self, registration: Registration, mat: Mat) -> None:
        self.registration, self.cards = registration, Cards()
        self._camera, self._covariance = registration.camera, registration.covariance
        grid = np.meshgrid(
            np.linspace(0.04, 0.96, 9) * mat.width_mm, np.linspace(0.04, 0.96, 7) * mat.height_mm
        )
        self._grid = np.stack(grid, axis=-1).reshape(-1, 2)
        self._grid_slopes = self._camera.slopes(self._camera.project(self._grid))
        self._strains = self._grid_strains()

    def pose(self, piece: Piece, clues: Sequence[Clue]) -> Pose:
        cards, (own_scale, own_lift_mm) = self.cards, self.cards.own(piece, clues)
        printed = np.array([is_on_card(piece, clue) for clue in clues])
        lift_mm = cards.lift_mm.mean + own_lift_mm.mean
        scales = np.where(printed, cards.scale.mean + own_scale.mean, lift_mm / clues[0].drop_mm)
        fitted, gain, own = _fit(clues, np.exp(scales))
        by_lift = gain @ _moves([clue.ray - clue.arm(fitted[HEADING]) / clue.drop_mm for clue in clues])
        by_scale = gain @ _moves([clue.arm(fitted[HEADING]) for clue in clues] * printed[:, None])
        x, y, heading = (fitted - lift_mm * by_lift).tolist()
        own += np.outer(by_scale, by_scale) * (cards.scale.deviation**2 + own_scale.deviation**2)
        own += np.outer(by_lift, by_lift) * own_lift_mm.deviation**2
        by_camera = gain @ np.concatenate([clue.by_camera[:3] for clue in clues])
        total = own + by_camera @ self._covariance @ by_camera.T
        total += np.outer(by_lift, by_lift) * cards.lift_mm.deviation**2
        if any(clue.marker.height_mm for clue in clues):
            # What the camera does to a raised marker it does not do to a flat neighbour.
            parallax = by_camera[PLACE] - self._camera.slopes(self._camera.project([x, y]))[0]
            # A flag that is not quite at its stated height seems to slide away from under the lens.
            slide = gain @ _moves([clue.ray * clue.marker.height_mm * _MAST_DEVIATION for clue in clues])
            total += np.outer(slide, slide)
            own[PLACE, PLACE] += (
                np.outer(slide, slide)[PLACE, PLACE] + parallax @ self._covariance @ parallax.T
            )
        lift_strain = BOUND_1D * cards.lift_mm.deviation / clues[0].drop_mm
        nearest = np.argsort(np.hypot(*(self._grid - [x, y]).T))[:4]
        own_mm, own_deg = _bounds(own)
        whole_mm, whole_deg = _bounds(total)
        return Pose(
            x_mm=round(x, 3),
            y_mm=round(y, 3),
            heading_deg=round(math.degrees(heading), 3) % 360,
            uncertainty_mm=max(whole_mm, own_mm),
            uncertainty_deg=whole_deg,
            own_mm=own_mm,
            own_deg=own_deg,
            strain=round(math.hypot(self._strains[nearest].max(), lift_strain), 6),
        )

    def worst_range_error_mm(self) -> float:
        """A 95% bound on the camera's part in the error of a range, where that is greatest."""
        lines = self._grid[:, None] - self._grid
        lengths = np.linalg.norm(lines, axis=-1)
        first, second = np.nonzero((lengths > 0) & (lengths <= max(_LONGEST_RANGE_MM, lengths[0, 1])))
        along = lines[first, second] / lengths[first, second, None]
        slopes = np.einsum("ni,nij->nj", along, self._grid_slopes[first] - self._grid_slopes[second])
        return BOUND_1D * math.sqrt(np.sum(slopes @ self._covariance * slopes, axis=1).max())

    def _grid_strains(self) -> Floats:
        """For each point of the grid, how much the camera can stretch or turn a line from it."""
        values, vectors = np.linalg.eigh(self._covariance)
        moves = self._grid_slopes @ (vectors * np.sqrt(np.abs(values)))
        moves = moves[:, 0] + 1j * moves[:, 1]
        places = self._grid @ np.array([1, 1j])
        lines = places - places[:, None]
        np.fill_diagonal(lines, np.inf)
        # The real part of each is a stretch, and the imaginary part a turn.
        changes = (moves - moves[:, None]) * (1 / lines)[..., None]
        neighbours = np.argsort(np.abs(lines))[:, :4, None]
        turn = np.take_along_axis(changes.imag, neighbours, axis=1).mean(axis=1, keepdims=True)
        turns = changes.imag - turn  # the piece turns with its neighbourhood, so that much cancels
        variances = np.maximum((changes.real**2).sum(axis=-1), (turns**2).sum(axis=-1))
        np.fill_diagonal(variances, 0)
        strains: Floats = BOUND_1D * np.sqrt(variances.max(axis=1))
        return strains


def _moves(slides: Sequence[Floats] | Floats) -> Floats:
    """Each marker's change of x, y and heading, when they slide without turning."""
    return np.column_stack([slides, np.zeros(len(slides))]).ravel()


def _fit(clues: Sequence[Clue], scales: Floats) -> tuple[Floats, Floats, Floats]:
    """The x, y and heading; how they follow each marker's; and their covariance from the markers alone."""
    seen = np.array([clue.level[:LOG_SIZE] for clue in clues])
    weights = np.linalg.inv([clue.covariance[:LOG_SIZE, :LOG_SIZE] for clue in clues])
    pose = np.array([*clues[0].centre, clues[0].level[HEADING]])
    design = np.tile(np.eye(3), (len(clues), 1, 1))
    for _ in range(3 if len(clues) > 1 else 1):
        arms = np.array([clue.arm(pose[HEADING]) for clue in clues]) * scales[:, None]
        design[:, PLACE, HEADING] = arms[:, ::-1] * [1, -1]
        misfit = seen - pose
        misfit[:, PLACE] -= arms
        misfit[:, HEADING] = wrapped(misfit[:, HEADING])
        weighted = (weights @ design).reshape(-1, 3).T
        covariance = np.linalg.inv(weighted @ design.reshape(-1, 3))
        gain = covariance @ weighted
        step = gain @ misfit.ravel()
        pose, misfit = pose + step, misfit - design @ step
    # Markers that disagree more than their noise explains were stuck on askew, or one is partly covered.
    excess = float(np.einsum("ni,nij,nj", misfit, weights, misfit)) / max(3 * len(clues) - 3, 1)
    return pose, gain, covariance * max(1.0, excess)


def _greatest_variance(covariance: Floats) -> Floats:
    """In any direction, given one or many 2 by 2 covariances."""
    xx, xy, yy = covariance[..., 0, 0], covariance[..., 0, 1], covariance[..., 1, 1]
    greatest: Floats = (xx + yy) / 2 + np.hypot((xx - yy) / 2, xy)
    return greatest


def _bounds(covariance: Floats) -> tuple[float, float]:
    distance = math.hypot(BOUND_2D * math.sqrt(_greatest_variance(covariance)), _LEAST_OWN_MM)
    return round(distance, 3), round(BOUND_1D * math.degrees(math.sqrt(covariance[HEADING, HEADING])), 3)
