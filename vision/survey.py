"""Works out the lens, the camera's place and where the references really lie, from pictures of the sheet."""

import math
from dataclasses import replace

import numpy as np

from engine.base.value import Value
from engine.display.shapes import Shape
from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import Length, Message, say
from vision import advice, sheet
from vision.arrays import Floats, Grey
from vision.calibration import Calibration, SurveyedReference, lens_of
from vision.camera import LENS, Camera
from vision.coverage import Coverage
from vision.fitting.adjustment import TRUE_PRINT, Adjustment, View, adjust, place_sheet
from vision.fitting.belief import Belief
from vision.fitting.first_guess import guess_camera
from vision.fitting.landing import PLACE, land, probes_of
from vision.fitting.poses import Surveyor
from vision.fitting.registration import Registration, check_references, choose_references, reference_sizes
from vision.markers.mark import Mark
from vision.markers.search import Search

GOOD_MM = 0.5
"""With a remembered lens, two positions of the sheet are enough once the survey is this good."""

_LEAST_SHEET_MARKERS = 10
_OFF_GRID_MM = 4.0
_AT_REST_MM = 0.5
_FLAT_MM = 0.25
_REFERENCE_SLACK_MM = 0.15
_REFERENCE_MOVED = 25.0  # chi-squared
_ANY_PRINT = 0.05
_SCALED = (3.2, 0.001)  # a print is scaled when it is out by this many standard deviations, and this share
_STRETCHED = 0.002
_OTHER_LENS = 40.0  # chi-squared
_WRONG_TAPE = 16.0


class Progress(Value):
    positions: int
    """How many positions of the sheet have been used."""
    done: bool
    message: Message
    """Where to lay the sheet next, or that the survey is complete."""
    wanted: tuple[Shape, ...]
    """The parts of the mat that still need the sheet."""
    quality_mm: float | None = None
    """A 95% bound on what the survey leaves wrong in a range of up to 600 mm."""
    print_scale: float = 1.0
    """Exactly 1 unless the sheet is measurably not at full size."""
    notes: tuple[Message, ...] = ()
    """How good the result is, and anything amiss with it."""
    problem: Message | None = None
    """Why the latest picture was not used."""


class Survey:
    """Add pictures until `progress.done`, then keep `calibration()`. `known` lends its lens."""

    def __init__(self, table: Table, known: Calibration | None = None) -> None:
        check_references(table)
        if clash := [str(r.id) for r in table.references if r.id in sheet.CENTRES and _shares_codes(table)]:
            raise BadInput(say("survey-reference-on-sheet", ids=tuple(clash)))
        self._table, self._known = table, known
        self._coverage = Coverage(table.mat)
        self._views: list[View] = []
        self._fit: Adjustment | None = None
        self._notes: list[Message] = []
        self._print_scale = 1.0
        self._last_seen_mm: Floats | None = None
        self.camera: Camera | None = None
        """That of the latest picture, roughly, for drawing over it."""
        self.progress = self._report()

    def add(self, grey: Grey, *, live: bool = False) -> Progress:
        """Use one picture if it can be used.

        A `live` frame counts only when the frame before showed the sheet in the same place, because a
        rolling shutter skews a sheet that is sliding.
        """
        before, self._last_seen_mm = self._last_seen_mm, None
        try:
            view, centres_mm, relaid = self._look(grey)
            self._last_seen_mm = place_sheet(view.sheet, centres_mm)[0]
            if live and not _at_rest(before, self._last_seen_mm):
                raise BadInput(say("survey-hold-still"))
            if not (relaid or self._coverage.is_new(centres_mm)):
                raise BadInput(say("survey-move-on"))
            self._take(view, relaid)
        except BadInput as refusal:
            self.progress = self.progress.but(problem=refusal.message)
        else:
            self._coverage.add(centres_mm)
            self.progress = self._report()
        return self.progress

    def calibration(self) -> Calibration:
        """The result so far. Raises BadInput until one picture has been used."""
        if self._fit is None or self.progress.quality_mm is None:
            raise BadInput(say("survey-nothing-yet"))
        belief, camera = self._fit.belief, self._fit.cameras[0]
        return Calibration(
            size=camera.size,
            lens=lens_of(belief),
            references=tuple(
                SurveyedReference(id=r.id, stated_mm=(r.x_mm, r.y_mm), found_mm=belief.place(r.id).tolist())
                for r in self._table.references
            ),
            height_mm=round(float(camera.position_mm[2]), 1),
            tape_mm=self._table.camera.height_mm if self._table.camera else None,
            quality_mm=self.progress.quality_mm,
            print_scale=self._print_scale,
            covariance=belief.covariance.tolist(),
        )

    def _look(self, grey: Grey) -> tuple[View, Floats, bool]:
        """A picture's evidence, roughly where the sheet's markers lie, and whether a reference has moved."""
        size, table = (grey.shape[1], grey.shape[0]), self._table
        if self._views and size != self._views[0].camera.size:
            raise BadInput(say("survey-other-size"))
        search = Search(grey, table.dictionary)
        search.sweep(search.usual_level)
        if not reference_sizes(table).keys() <= {mark.id for mark in search.marks}:
            search.sweep_closely(max(0, search.usual_level - 1))
        try:
            references = choose_references(table, search.marks, size)
        except BadInput:
            if advice.is_mirrored(grey, table):
                raise BadInput(say("camera-mirrored")) from None
            raise
        rough = self._rough_fit(references, size)
        self.camera = camera = rough.cameras[0]
        if table.dictionary != sheet.DICTIONARY:
            search = Search(grey, sheet.DICTIONARY)
        search.sweep(search.level_for(sheet.MARKER_MM * camera.px_per_mm(self._coverage.middles).min()))
        marks, centres_mm = _on_one_grid([m for m in search.marks if m.id in sheet.CENTRES], camera)
        relaid = bool(self._views) and max(rough.surprises.values()) > _REFERENCE_MOVED
        return View(camera, references, marks), centres_mm, relaid

    def _rough_fit(self, references: list[Mark], size: tuple[int, int]) -> Adjustment:
        belief, sizes_mm = Belief.stated(self._table), reference_sizes(self._table)
        if self._fit:
            belief = replace(self._fit.belief, slack_mm=_REFERENCE_SLACK_MM, tape_mm=None)
        guess = guess_camera(references, belief, sizes_mm, size)
        if guess is None:
            raise BadInput(say("camera-references-muddled"))
        return adjust(belief, [View(Camera(size, guess), references)], sizes_mm)

    def _take(self, view: View, relaid: bool) -> None:
        views = [view] if relaid else [*self._views, view]
        fit, notes, print_scale = self._solve(views)
        if relaid:
            notes.append(say("survey-started-again"))
        if fit.sheet_misfit_mm > _FLAT_MM:
            raise BadInput(say("survey-not-flat"))
        if len(views) == 1:
            self._coverage = Coverage(self._table.mat)
        self._views = [replace(view, camera=camera) for view, camera in zip(views, fit.cameras, strict=True)]
        self._fit, self._notes, self._print_scale = fit, notes, print_scale

    def _solve(self, views: list[View]) -> tuple[Adjustment, list[Message], float]:
        """Adjust everything, giving up each assumption that the sheet contradicts."""
        table, sizes_mm, notes = self._table, reference_sizes(self._table), []
        belief = self._belief(table, views)
        fit = adjust(belief, views, sizes_mm, _ANY_PRINT)
        found = (fit.belief.mean - belief.mean)[LENS.stop :]
        scatter_mm = math.sqrt(3 * found @ found / (len(found) - 4))
        if scatter_mm > 1.3 * table.reference_tolerance_mm:
            table = table.but(reference_tolerance_mm=scatter_mm)
            fit = adjust(belief := self._belief(table, views), views, sizes_mm, _ANY_PRINT)
        if belief.tape_mm and fit.tape_surprise > _WRONG_TAPE:
            fit = adjust(belief := replace(belief, tape_mm=None), views, sizes_mm, _ANY_PRINT)
        if not belief.any_lens and fit.lens_surprise > _OTHER_LENS:
            self._known = None
            return self._solve(views)
        # A printer that is wrong one way may be wrong the other, so a stretch puts the scale in doubt too.
        stretch = math.sqrt(max(fit.print_stretch**2 - (2 * fit.print_stretch_deviation) ** 2, 0))
        if stretch > _STRETCHED:
            notes.append(say("survey-print-stretched", percent=round(100 * abs(fit.print_stretch), 1)))
        if abs(math.log(fit.print_scale)) > max(_SCALED[0] * fit.print_scale_deviation, _SCALED[1], stretch):
            notes.append(say("survey-print-scaled", percent=round(100 * fit.print_scale, 1)))
            return fit, notes, round(fit.print_scale, 4)
        nearly = [replace(view, camera=camera) for view, camera in zip(views, fit.cameras, strict=True)]
        return adjust(belief, nearly, sizes_mm, math.hypot(TRUE_PRINT, 0.6 * stretch)), notes, 1.0

    def _belief(self, table: Table, views: list[View]) -> Belief:
        if self._known and self._known.size != views[0].camera.size:
            self._known = None
        stated = Belief.stated(table)
        return stated.with_lens_of(self._known.belief(table)) if self._known else stated

    def _report(self) -> Progress:
        quality_mm, notes = None, []
        if fit := self._fit:
            registration = Registration(fit.cameras[0], fit.covariance, fit.belief, ())
            quality_mm = math.ceil(100 * Surveyor(registration, self._table.mat).worst_range_error_mm()) / 100
            quality = say("survey-quality", within=Length(mm=math.ceil(10 * quality_mm) / 10, unit="mm"))
            notes = [quality, *self._notes, *advice.on_height(registration, self._table)]
        wanted = self._coverage.wanted()
        if self._known:
            wanted = self._coverage.wanted(total=2 if quality_mm and quality_mm <= GOOD_MM else 3)
        return Progress(
            positions=len(self._views),
            done=not wanted,
            message=say("survey-lay-sheet", places=tuple(p.name for p in wanted))
            if wanted
            else say("survey-done"),
            wanted=tuple(part.shape for part in wanted),
            quality_mm=quality_mm,
            print_scale=self._print_scale,
            notes=tuple(notes),
        )


def _shares_codes(table: Table) -> bool:
    """OpenCV's larger 4 by 4 dictionaries begin with the sheet's."""
    return table.dictionary.startswith("DICT_4X4")


def _at_rest(before: Floats | None, now: Floats) -> bool:
    if before is None:
        return False
    swing_mm = abs(math.remainder(now[2] - before[2], math.tau)) * sheet.HEIGHT_MM / 2
    return math.dist(before[:2], now[:2]) + swing_mm < _AT_REST_MM


def _on_one_grid(marks: list[Mark], camera: Camera) -> tuple[list[Mark], Floats]:
    """The sheet's markers and their centres, without any piece that shares an id."""
    while len(marks) >= _LEAST_SHEET_MARKERS:
        centres_mm = land(camera, probes_of(marks))[:, PLACE]
        _, astray_mm = place_sheet(marks, centres_mm)
        if astray_mm.max() < _OFF_GRID_MM:
            return marks, centres_mm
        del marks[int(np.argmax(astray_mm))]
    raise BadInput(say("survey-no-sheet"))
