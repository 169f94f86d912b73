"""One least-squares adjustment of the lens, the references and each picture's viewpoint.

Every piece of evidence is weighed by its own uncertainty, so the result comes with a covariance:

- the belief: the lens, where the references lie, the camera's height by tape;
- each reference's centre, which must land on its place;
- each reference's outline, which must land square and as large as the others. This says how the lens
  bends the picture however carelessly the references were laid;
- in a survey, the centres of the sheet's markers, which must land on a rigid grid.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision import sheet
from vision.arrays import Floats
from vision.camera import CENTRE, LENS, LOG_FOCAL, RADIAL, STANCE, TANGENTIAL, Camera
from vision.fitting.belief import Belief, tape_deviation_mm
from vision.fitting.landing import PLACE, SHAPE, deviations, land, land_with_slopes, probes_of
from vision.markers.mark import Mark

TRUE_PRINT = 3e-4
"""How near to full size a good printer prints: a standard deviation."""

_PRINT_ASPECT = 3e-3
_USUAL_SHAPE = 2e-3  # paper curls
_USUAL_SHEET_MM = 0.03
_LEAST_SHEET_MM = 0.012
_WEIGHT_OF_USUAL = 2.0  # as many observations
_ODD_LENS = 4.0  # a fish-eye, or a cropped picture
_CORRELATED = 1.5  # errors of paper are not independent, so they count for more than their size
_MOST_STEPS = 40


@dataclass(frozen=True, eq=False)
class View:
    """One picture's evidence, and a first guess at its camera."""

    camera: Camera
    references: Sequence[Mark]
    sheet: Sequence[Mark] = ()


@dataclass(frozen=True, eq=False)
class Adjustment:
    cameras: list[Camera]
    covariance: Floats
    """Of the first camera's parameters."""
    belief: Belief
    """The lens and the references, now that the pictures have been seen."""
    misfit: float
    """Chi-squared of the belief and the references' centres."""
    surprises: dict[int, float]
    """Chi-squared of each reference's centre against what all the other evidence predicts."""
    tape_surprise: float
    print_scale: float
    print_scale_deviation: float
    print_stretch: float
    """The log of the sheet's length against its width, as a share of what it should be."""
    print_stretch_deviation: float
    sheet_misfit_mm: float
    """How far the last sheet's markers lie from a rigid grid: a root mean square."""
    oddness: float
    """How unusual a lens, and how curled a paper, had to be assumed. In units of chi-squared."""
    implausibility: float
    """Minus twice the log of the evidence for the belief. Of two beliefs, the lower explains the picture."""
    lens_surprise: float
    """Chi-squared of the lens against the belief."""


def adjust(
    belief: Belief, views: Sequence[View], sizes_mm: dict[int, float], print_deviation: float = TRUE_PRINT
) -> Adjustment:
    problem = _Problem(belief, views, sizes_mm, print_deviation)
    state = problem.start()
    # How flat the paper lies is not known beforehand: it is estimated from the misfit, in turns.
    for _ in range(2):
        state, rows = _minimise(problem, state, settled=0.3)
        problem.reweigh(rows)
    return problem.result(*_minimise(problem, state, settled=0.01))


class _Rows:
    """Residuals and their derivatives, each divided by its standard deviation."""

    def __init__(self, unknowns: int) -> None:
        self._unknowns = unknowns
        self._blocks: list[tuple[Floats, Floats, Floats]] = []
        self._count = 0
        self.named: dict[str, list[slice]] = {
            "belief": [],
            "tape": [],
            "centre": [],
            "shape": [],
            "sheet": [],
        }

    def add(self, name: str, residuals: Floats, deviation: Floats | float) -> Floats:
        """Add some residuals, and return their derivatives, all zero, to be filled in."""
        slopes = np.zeros((*residuals.shape, self._unknowns))
        self._blocks.append((residuals.ravel(), np.broadcast_to(deviation, residuals.shape).ravel(), slopes))
        self.named.setdefault(name, []).append(slice(self._count, self._count + residuals.size))
        self._count += residuals.size
        return slopes

    def close(self) -> None:
        residuals, deviation, slopes = zip(*self._blocks, strict=True)
        self.raw, scale = np.concatenate(residuals), np.concatenate(deviation)
        self.residuals = self.raw / scale
        self.log_volume = float(np.log(math.tau * scale**2).sum())
        self.slopes = np.concatenate([block.reshape(-1, self._unknowns) for block in slopes]) / scale[:, None]
        self.cost = float(self.residuals @ self.residuals)
        self.normal = self.slopes.T @ self.slopes

    def covariance(self, damping: float = 1e-13) -> Floats:
        scale = np.outer(*[np.sqrt(np.diag(self.normal)) + 1e-12] * 2)
        return np.asarray(np.linalg.inv(self.normal / scale + damping * np.eye(self._unknowns)) / scale)

    def indices(self, *names: str) -> list[int]:
        return [n for name in names for part in self.named[name] for n in range(part.start, part.stop)]


def _minimise(problem: "_Problem", state: Floats, settled: float) -> tuple[Floats, _Rows]:
    """Gauss-Newton, shortening any step that makes matters worse."""
    rows = problem.rows(state)
    for _ in range(_MOST_STEPS):
        gradient = rows.slopes.T @ rows.residuals
        step = -rows.covariance() @ gradient
        if not -step @ gradient > settled:
            break
        step /= max(1.0, 2 * float(np.abs(step[LENS]).max()))
        for share in (1, 0.3, 0.05):
            reached, trial = _try(problem, state + share * step, rows.cost)
            if trial.cost < rows.cost:
                break
        else:
            break
        gained, state, rows = rows.cost - trial.cost, reached, trial
        if gained < settled:
            break
    return state, rows


def _try(problem: "_Problem", state: Floats, to_beat: float) -> tuple[Floats, _Rows]:
    """A trial state, brought back to the floor of the valley if it has left it.

    Seen from overhead, focal length trades against height and lean along a narrow, curved valley. Straight
    steps would have to be tiny, so the new focal length is kept and everything else is fitted to it.
    """
    with np.errstate(all="ignore"):
        rows = problem.rows(state)
        for _ in range(2):
            if not to_beat <= rows.cost < math.inf:
                break
            covariance = rows.covariance()
            step = -covariance @ (rows.slopes.T @ rows.residuals)
            state = state + step - covariance[LOG_FOCAL] * step[LOG_FOCAL] / covariance[LOG_FOCAL, LOG_FOCAL]
            rows = problem.rows(state)
    return state, rows


class _Problem:
    """The unknowns are the belief's, the print's log scale and aspect, then each view's stance and sheet."""

    def __init__(
        self, belief: Belief, views: Sequence[View], sizes_mm: dict[int, float], print_deviation: float
    ) -> None:
        self.belief, self.views = belief, views
        self.print_deviations = np.array([print_deviation, _PRINT_ASPECT])
        self.shape_deviation, self.sheet_deviation = 3 * _USUAL_SHAPE, _USUAL_SHEET_MM
        self.whitener = np.linalg.inv(np.linalg.cholesky(belief.covariance))
        self.log_volume = float(np.linalg.slogdet(belief.covariance)[1])
        self.believed = slice(0, len(belief.mean))
        self.loosening = np.ones(len(belief.mean))
        if belief.any_lens:
            self.loosening[1 : LENS.stop] = _ODD_LENS
        self.printing = slice(self.believed.stop, self.believed.stop + 2)
        counts = [6 + 3 * bool(view.sheet) for view in views]
        self.starts = (self.printing.stop + np.cumsum([0, *counts])).tolist()
        self.probes = [probes_of([*view.references, *view.sheet]) for view in views]
        self.sizes = [np.array([sizes_mm[mark.id] for mark in view.references]) for view in views]
        self.noise = [
            deviations([*view.references, *view.sheet], [*sizes, *[sheet.MARKER_MM] * len(view.sheet)])
            for view, sizes in zip(views, self.sizes, strict=True)
        ]

    def start(self) -> Floats:
        parts = [self.views[0].camera.parameters[LENS], self.belief.mean[LENS.stop :], np.zeros(2)]
        for view in self.views:
            parts.append(view.camera.parameters[STANCE])
            if view.sheet:
                parts.append(place_sheet(view.sheet, land(view.camera, probes_of(view.sheet))[:, PLACE])[0])
        return np.concatenate(parts)

    def rows(self, state: Floats) -> _Rows:
        rows = _Rows(len(state))
        surprise = self.whitener @ (state[self.believed] - self.belief.mean)
        rows.add("belief", surprise, self.loosening)[:, self.believed] = self.whitener
        rows.add("print", state[self.printing], self.print_deviations)[:, self.printing] = np.eye(2)
        if tape := self.belief.tape_mm:
            camera = self._camera(state, 0)
            excess = np.log(np.abs(camera.position_mm[2:]) / tape)
            slopes = rows.add("tape", excess, tape_deviation_mm(tape) / tape)
            slopes[0, self._columns(0)] = camera.log_height_slopes
        for n, view in enumerate(self.views):
            landed, by_camera = land_with_slopes(self._camera(state, n), self.probes[n])
            count = len(view.references)
            self._add_references(rows, state, n, landed[:count], by_camera[:count])
            if view.sheet:
                self._add_sheet(rows, state, n, landed[count:, PLACE], by_camera[count:, PLACE])
        rows.close()
        return rows

    def _add_references(self, rows: _Rows, state: Floats, n: int, landed: Floats, by_camera: Floats) -> None:
        noise = self.noise[n][: len(landed)]
        places = np.array(
            [[self.belief.columns(mark.id).start] for mark in self.views[n].references]
        ) + np.arange(2)
        deviation = np.hypot(noise[:, PLACE], self.belief.slack_mm)
        slopes = rows.add("centre", landed[:, PLACE] - state[places], deviation)
        slopes[..., self._columns(n)] = by_camera[:, PLACE]
        np.put_along_axis(slopes, places[..., None], -1, axis=2)
        if not self.views[n].sheet:
            # Whatever all share comes from the printer or the ink, so only their differences count.
            shapes = landed[:, SHAPE] - np.outer(np.log(self.sizes[n]), [1, 0, 0])
            deviation = np.maximum(noise[:, SHAPE], self.shape_deviation)
            slopes = rows.add("shape", shapes - shapes.mean(axis=0), deviation)
            slopes[..., self._columns(n)] = by_camera[:, SHAPE] - by_camera[:, SHAPE].mean(axis=0)

    def _add_sheet(self, rows: _Rows, state: Floats, n: int, landed: Floats, by_camera: Floats) -> None:
        own = slice(self.starts[n] + 6, self.starts[n + 1])
        log_scale, aspect = state[self.printing]
        cos, sin = np.cos(state[own][2]), np.sin(state[own][2])
        turn = np.array([[cos, sin], [-sin, cos]])
        printed = _layout(self.views[n].sheet) * np.exp([log_scale + aspect, log_scale - aspect])
        arms = printed @ turn
        deviation = np.maximum(self.noise[n][-len(landed) :, PLACE], self.sheet_deviation)
        slopes = rows.add("sheet", landed - state[own][:2] - arms, deviation)
        slopes[..., self._columns(n)] = by_camera
        slopes[..., own.start : own.start + 2] = -np.eye(2)
        slopes[..., own.start + 2] = arms[:, ::-1] * [1, -1]
        slopes[..., self.printing] = -np.stack([arms, (printed * [1, -1]) @ turn], axis=-1)

    def reweigh(self, rows: _Rows) -> None:
        def estimate(name: str, usual: float, spent: int) -> float:
            chosen = rows.indices(name)
            fitted = float(np.sum(rows.slopes[chosen] @ covariance * rows.slopes[chosen]))
            squares = float(np.sum(rows.raw[chosen] ** 2)) + _WEIGHT_OF_USUAL * usual**2
            return math.sqrt(squares / (max(len(chosen) - fitted - spent, 0) + _WEIGHT_OF_USUAL))

        covariance = rows.covariance()
        for part in (CENTRE, RADIAL, TANGENTIAL) if self.belief.any_lens else ():
            fitted = 1 - np.sum(rows.slopes[part] @ covariance * rows.slopes[part], axis=1)
            variance = (np.sum(rows.raw[part] ** 2) + _WEIGHT_OF_USUAL) / (fitted.sum() + _WEIGHT_OF_USUAL)
            self.loosening[part] = max(1.0, math.sqrt(variance))
        self.shape_deviation = _CORRELATED * estimate("shape", _USUAL_SHAPE, spent=3)
        self.sheet_deviation = max(_CORRELATED * estimate("sheet", _USUAL_SHEET_MM, spent=0), _LEAST_SHEET_MM)

    def result(self, state: Floats, rows: _Rows) -> Adjustment:
        def surprise(chosen: slice) -> float:
            slopes, residuals = rows.slopes[chosen], rows.residuals[chosen]
            unexplained = (1 + 1e-7) * np.eye(len(residuals)) - slopes @ covariance @ slopes.T
            return abs(float(residuals @ np.linalg.solve(unexplained, residuals)))

        covariance = rows.covariance()
        covariance = (covariance + covariance.T) / 2
        log_precision = float(np.linalg.slogdet(rows.normal)[1])
        stretches = [self.loosening[part.start] for part in (CENTRE, RADIAL, TANGENTIAL)]
        stretches.append(max(1.0, self.shape_deviation / (_CORRELATED * _USUAL_SHAPE)))
        oddness = _WEIGHT_OF_USUAL * sum(1 / stretch**2 + 2 * math.log(stretch) - 1 for stretch in stretches)
        first, aspect = rows.named["centre"][0].start, self.printing.start + 1
        return Adjustment(
            cameras=[self._camera(state, n) for n in range(len(self.views))],
            covariance=covariance[np.ix_(self._columns(0), self._columns(0))],
            belief=replace(
                self.belief,
                mean=state[self.believed],
                covariance=covariance[self.believed, self.believed],
                any_lens=False,
            ),
            misfit=float(np.sum(rows.residuals[rows.indices("belief", "centre")] ** 2)),
            surprises={
                mark.id: surprise(slice(first + 2 * n, first + 2 * n + 2))
                for n, mark in enumerate(self.views[0].references)
            },
            tape_surprise=sum(map(surprise, rows.named["tape"])),
            print_scale=math.exp(state[self.printing.start]),
            print_scale_deviation=math.sqrt(covariance[self.printing.start, self.printing.start]),
            print_stretch=-2 * float(state[aspect]),
            print_stretch_deviation=2 * math.sqrt(covariance[aspect, aspect]),
            sheet_misfit_mm=sum(
                math.sqrt(2 * np.mean(rows.raw[part] ** 2)) for part in rows.named["sheet"][-1:]
            ),
            oddness=oddness,
            implausibility=rows.cost + oddness + self.log_volume + rows.log_volume + log_precision,
            lens_surprise=float(np.sum(rows.residuals[LENS] ** 2)),
        )

    def _columns(self, n: int) -> list[int]:
        return [*range(LENS.stop), *range(self.starts[n], self.starts[n] + 6)]

    def _camera(self, state: Floats, n: int) -> Camera:
        return Camera(self.views[n].camera.size, state[self._columns(n)])


def place_sheet(marks: Sequence[Mark], centres_mm: Floats) -> tuple[Floats, Floats]:
    """The x, y and anticlockwise turn of a sheet with these markers, and how far each is from its place."""
    printed, landed = _layout(marks) @ np.array([1, 1j]), centres_mm @ np.array([1, 1j])
    design = np.column_stack([np.ones_like(printed), printed])
    middle, turn = np.linalg.lstsq(design, landed, rcond=None)[0]
    return np.array([middle.real, middle.imag, np.angle(turn)]), np.abs(middle + turn * printed - landed)


def _layout(marks: Sequence[Mark]) -> Floats:
    return np.array([sheet.CENTRES[mark.id] for mark in marks])
