"""Whether the lens has been zoomed or focused again since the survey.

From overhead that looks almost exactly like a camera that has been lowered. Flat markers do not care which it
was, but a flag does. The lens's distortion often tells; when it does not, both are allowed for.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.table import Table
from engine.text import say
from vision.calibration import Calibration
from vision.camera import LOG_FOCAL
from vision.fitting.explanations import Explanation, Verdict, best_explanation
from vision.markers.mark import Mark

LEAST_ZOOM = 0.004
"""A smaller change is within a lens's usual drift."""

_MOST_ZOOM = 0.5
_WORTH_SAYING = 0.01
_SLACK_MM = 0.08
# In units of chi-squared. A camera is less likely to have moved if the table file still gives its old height.
_ZOOM_PENALTY, _MOVE_PENALTY, _DENIED_MOVE_PENALTY = 2.0, -2.0, 2.0


def allowing_for_zoom(
    best: Verdict, table: Table, calibration: Calibration, marks: Sequence[Mark], sizes_mm: dict[int, float]
) -> Verdict:
    camera, taped = best.fit.cameras[0], table.camera.height_mm if table.camera else None
    height_mm = taped if taped and taped != calibration.tape_mm else calibration.height_mm
    focal_length = math.exp(camera.parameters[LOG_FOCAL]) * height_mm / camera.position_mm[2]
    zoom = math.log(focal_length / calibration.lens.focal_length)
    if not LEAST_ZOOM < abs(zoom) < _MOST_ZOOM:
        return best
    belief = replace(calibration.belief(table).zoomed(zoom), tape_mm=height_mm, slack_mm=_SLACK_MM)
    remark = say("camera-zoomed") if abs(zoom) > _WORTH_SAYING else None
    zoomed = best_explanation(
        [Explanation(belief, _ZOOM_PENALTY, remark=remark)], marks, sizes_mm, camera.size
    )
    if zoomed is None:
        return best
    lead = best.score - zoomed.score
    if best.explanation.belief.tape_mm is None:
        lead += _DENIED_MOVE_PENALTY if taped else _MOVE_PENALTY
    winner, loser = (zoomed, best) if lead > 0 else (best, zoomed)
    apart = loser.fit.cameras[0].parameters - winner.fit.cameras[0].parameters
    chance = 1 / (1 + math.exp(min(abs(lead) / 2, 50)))
    covariance = winner.fit.covariance + chance * np.outer(apart, apart)
    return replace(winner, fit=replace(winner.fit, covariance=covariance))
