"""Range, arcs and sight between many pairs of poses, with room for a hand's error."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.core.computer.captain import HAND
from engine.core.computer.sailing.hulls import Poses, Vessel, hull_of
from engine.measuring import Arcs, Scene
from engine.measuring.doubt import WIDER
from engine.measuring.outlines import COARSE_MM
from engine.movement.waters import Floats, Places, to_places
from engine.table.pose import Pose

Flags = NDArray[np.bool_]


class Screens(NamedTuple):
    """What can hide a target, each as an ellipse."""

    names: tuple[str, ...]
    poses: Poses
    half_lengths_mm: Floats
    half_beams_mm: Floats

    @classmethod
    def of(cls, scene: Scene) -> "Screens":
        rows = []
        for name in scene.maskers:
            outline = scene.outline(name, hull=True, within_mm=COARSE_MM)
            if name in scene.terrain:
                a, b, c, *_ = to_places(shapely.get_coordinates(shapely.oriented_envelope(outline.polygon)))
                rows.append(((a + c) / 2, (b - a) / abs(b - a), abs(b - a) / 2, abs(c - b) / 2))
            else:
                (at,), (facing,) = Poses.of(scene.poses[name])
                rows.append((at, facing, *hull_of(outline.form)[:2]))
        at, facing, lengths, beams = np.array(rows, dtype=complex).reshape(-1, 4).T
        return cls(tuple(scene.maskers), Poses(at, facing), lengths.real, beams.real)

    def without(self, *names: str) -> "Screens":
        rows = [row for row, name in enumerate(self.names) if name not in names]
        kept = tuple(self.names[row] for row in rows)
        return Screens(kept, self.poses.take(rows), self.half_lengths_mm[rows], self.half_beams_mm[rows])


class Look:
    """From a firer to a target. With a `hand`, each answer holds though the firer stands that far out."""

    def __init__(self, firer: Vessel, poses: Poses, target: Vessel, others: Poses, hand: bool = True) -> None:
        self._firer, self._poses, self._target = firer, poses, target
        self._slack_mm, self._slack = (HAND[0], math.radians(HAND[1])) if hand else (0.0, 0.0)
        step = others.at - poses.at
        self.apart_mm: Floats = np.abs(step) + 1e-9
        self._way = step / self.apart_mm
        self._out: Places = self._way * poses.facing.conj()
        self._back: Places = -self._way * others.facing.conj()

    @cached_property
    def range_mm(self) -> Floats:
        """Between the bases."""
        own, other = self._firer.base, self._target.base
        slack_mm = self._slack_mm + own.spine_mm * self._slack
        return self.apart_mm - own.reach_mm(self._out) - other.reach_mm(self._back) + slack_mm

    def holds(self, arc: str) -> Flags:
        """Whether the target lies in the firer's bow, stern, port or starboard arc, or else `abeam`."""
        slack_mm = self._slack_mm + self.apart_mm * self._slack
        if arc in ("bow", "stern"):
            return np.asarray((self._abeam_mm < -slack_mm) & ((self._out.real > 0) == (arc == "bow")))
        abeam = self._abeam_mm > slack_mm
        return abeam if arc == "abeam" else abeam & ((self._out.imag > 0) == (arc == "starboard"))

    @cached_property
    def rakes(self) -> Flags:
        """Whether the firer lies in the target's bow or stern arc."""
        return _inside_the_beam_mm(self._target.arcs, self._back * self.apart_mm) < -self._slack_mm

    def sight(self, screens: Screens) -> Floats:
        """1 when it is clear, a half when it is masked, and 0 when it is blocked."""
        back, apart = self._way.conj()[..., None], self.apart_mm[..., None]
        at, facing = (screens.poses.at - self._poses.at[..., None]) * back, screens.poses.facing * back
        width = np.sqrt(
            (screens.half_lengths_mm * facing.imag) ** 2 + (screens.half_beams_mm * facing.real) ** 2
        )
        along = at.real / apart
        own = (1 - along) * (self._firer.base.reach_mm(1j * self._out)[..., None] * 0.7 - self._slack_mm)
        other = along * self._target.base.reach_mm(1j * self._back)[..., None] * 0.8
        beside = np.where((along > 0) & (along < 1), np.abs(at.imag) - width, np.inf)
        # The firer may look from whichever of its ends sees more.
        is_clear, is_open = (beside > other - own).all(axis=-1), (beside > -other - own).all(axis=-1)
        return np.asarray(is_clear * 0.5 + is_open * 0.5)

    @cached_property
    def _abeam_mm(self) -> Floats:
        return _inside_the_beam_mm(self._firer.arcs, self._out * self.apart_mm)


def by_hand(pose: Pose) -> Pose:
    """With a hand's error as its doubt: the true judge makes a close call of what that could change."""
    return pose.but(uncertainty_mm=HAND[0] / WIDER, uncertainty_deg=HAND[1] / WIDER)


def _inside_the_beam_mm(arcs: Arcs, offset: Places) -> Floats:
    """How far a point lies inside a side arc; negative in the bow or the stern arc."""
    half = math.radians(arcs.end_arc_deg / 2)
    ahead, aside = np.abs(offset.real) - arcs.ahead_mm, np.abs(offset.imag) - arcs.aside_mm
    return np.asarray(aside * math.cos(half) - ahead * math.sin(half))
