"""Proofs that a family holds no legal path, from how far its legs can reach in each direction."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.movement.routes import Passage, Routes
from engine.movement.waters import Floats, Places, Waters, to_places

Reaches = NDArray[np.float32]
"""By family, leg and direction."""

_COUNT = 180
_STEP = math.tau / _COUNT
_ANGLES = np.arange(_COUNT) * _STEP
_COS, _SIN = np.cos(_ANGLES).astype(np.float32), np.sin(_ANGLES).astype(np.float32)
_ROUNDING_MM = 0.01


class Bounds:
    def __init__(self, passage: Passage, waters: Waters) -> None:
        self._passage = passage
        self._end = _support(np.array([passage.way]))
        body = waters.body[0]
        self._body, self._body_radius = _support(-body), float(np.abs(body).max())
        # No legal path leaves this disc.
        middle = (passage.start + passage.end) / 2
        radius = (passage.most_mm + passage.slack_mm) / 2 + self._body_radius
        box = (middle.imag - radius, middle.real - radius, middle.imag + radius, middle.real + radius)
        parts = [
            part
            for _, part in waters.parts
            if shapely.dwithin(part, shapely.Point(middle.imag, middle.real), radius)
        ]
        clipped = [shapely.get_coordinates(shapely.clip_by_rect(part, *box)) for part in parts]
        self._obstacles = [_support(to_places(points) - passage.start) for points in clipped if len(points)]

    @property
    def open_water(self) -> bool:
        return not self._obstacles

    def may_arrive(self, routes: Routes, most_mm: float) -> NDArray[np.bool_]:
        """False where the end lies outside the convex hull of all that a family reaches."""
        along = _along(routes)
        due = routes.shortest.sum(axis=1, keepdims=True)
        best, span = along.max(axis=1), routes.longest - routes.shortest
        by_total = best * np.where(best > 0, most_mm - due, np.maximum(self._passage.least_mm - due, 0))
        by_leg = _weighed(span, np.maximum(along, 0))
        reach = _weighed(routes.shortest, along) + np.minimum(by_total, by_leg)
        arrives: NDArray[np.bool_] = (self._end - reach).max(axis=1) <= self._passage.slack_mm + _ROUNDING_MM
        return arrives

    def depths(self, routes: Routes, most_mm: float) -> Floats:
        """How deep every path of a family that arrives must cut into an obstacle: above 0 it is blocked."""
        if self.open_water:
            return np.zeros(routes.size)
        along = _along(routes)
        spare = (most_mm - routes.shortest.sum(axis=1)).astype(np.float32)[:, None, None]
        shortest, span = _per_leg(routes.shortest), _per_leg(routes.longest - routes.shortest)
        # Each corner is limited both by the way from the start and by the way back from the end.
        out = _running_reach(along, shortest, span, spare)
        back = _running_reach(_opposite(along)[:, ::-1], shortest[:, ::-1], span[:, ::-1], spare)[:, ::-1]
        corners = np.minimum(out, back + (self._end + np.float32(self._passage.slack_mm)))

        middle = (routes.left + routes.right) / 2
        steps = np.rint(middle / _STEP).astype(int)
        astray = (routes.right - routes.left) / 2 + np.abs(middle - steps * _STEP)
        turned = np.lib.stride_tricks.sliding_window_view(np.tile(self._body, 2), _COUNT)[-steps % _COUNT]
        body = np.maximum(turned - _per_leg(astray * self._body_radius), self._body.min())
        clearance = np.minimum(corners[:, :-1], corners[:, 1:]) - body

        depths = np.full(routes.size, -np.inf)
        for obstacle in self._obstacles:
            # A gap that lies between two of the directions can be missed by this much.
            size = routes.longest + 2 * self._body_radius + (obstacle + _opposite(obstacle)).max()
            missed = size * math.tan(_STEP / 2) / 2 + _ROUNDING_MM
            depths = np.maximum(depths, (-(clearance - obstacle).max(axis=2) - missed).max(axis=1))
        return depths


def _support(places: Places) -> Reaches:
    reach: Reaches = (
        (places.real[:, None] * _COS + places.imag[:, None] * _SIN).max(axis=0).astype(np.float32)
    )
    return reach


def _along(routes: Routes) -> Reaches:
    """The most that a millimetre of each leg can gain in each direction."""
    middle = (routes.left + routes.right) / 2
    half = np.minimum((routes.right - routes.left) / 2, math.pi)
    cos, sin = _per_leg(np.cos(middle)), _per_leg(np.sin(middle))
    towards, across = cos * _COS + sin * _SIN, np.abs(cos * _SIN - sin * _COS)
    edge = _per_leg(np.cos(half))
    return np.where(towards >= edge, np.float32(1), towards * edge + across * _per_leg(np.sin(half)))


def _running_reach(along: Reaches, shortest: Reaches, span: Reaches, spare: Reaches) -> Reaches:
    """How far each corner can be from the first."""
    reach = np.zeros((len(along), along.shape[1] + 1, _COUNT), np.float32)
    due, by_leg, best = (np.zeros_like(along[:, 0]) for _ in range(3))
    for leg in range(along.shape[1]):
        gain = np.maximum(along[:, leg], 0)
        due += shortest[:, leg] * along[:, leg]
        by_leg += span[:, leg] * gain
        best = np.maximum(best, gain)
        reach[:, leg + 1] = due + np.minimum(by_leg, spare[:, 0] * best)
    return reach


def _weighed(lengths: Floats, along: Reaches) -> Reaches:
    total: Reaches = (lengths.astype(np.float32)[:, None] @ along)[:, 0]
    return total


def _per_leg(values: Floats) -> Reaches:
    return values.astype(np.float32)[..., None]


def _opposite(reaches: Reaches) -> Reaches:
    return np.roll(reaches, _COUNT // 2, axis=-1)
