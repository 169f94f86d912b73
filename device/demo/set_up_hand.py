"""Does on the simulated table what the set-up guide asks of a person."""

import itertools
import math
from collections.abc import Sequence
from statistics import fmean

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from device.demo.simulation import Simulation
from device.station.station import Station
from engine.base.units import Point
from engine.table import Marker, Piece
from engine.table.pose import Pose
from vision.printing.spares import free_ids
from vision.simulated import Prop, Stray, SurveySheet
from vision.survey import Progress

RULER_MM = 300.0

_SPARE_MM = 18.0
_LOOKS_AT_A_PLACE = 2
_NUDGES = tuple(itertools.product((0.0, 0.18, -0.18), repeat=2))
"""In shares of a part of the mat. A ship or an island may cover too much of the sheet at the first place."""


class SimulatedHand:
    """Each thing that it lays replaces the last, and has been seen by the time that it returns."""

    def __init__(self, station: Station, simulation: Simulation) -> None:
        self._station, self._simulation = station, simulation
        self._laid = 0
        self._slides = 0
        self._positions = 0

    def slide_sheet(self, progress: Progress) -> None:
        if progress.positions != self._positions:
            self._positions, self._slides = progress.positions, 0
        xs, ys = zip(*progress.wanted[0].points, strict=True)
        east, north = _NUDGES[self._slides // _LOOKS_AT_A_PLACE % len(_NUDGES)]
        self._slides += 1
        centre_x, centre_y = self._simulation.table.table.mat.centre
        # A little towards the middle, to keep off the references.
        x_mm = fmean(xs) + 0.15 * (centre_x - fmean(xs)) + east * (max(xs) - min(xs))
        y_mm = fmean(ys) + 0.15 * (centre_y - fmean(ys)) + north * (max(ys) - min(ys))
        self._lay([SurveySheet(Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=80.0 + 7 * progress.positions))])

    def lay_ruler(self) -> float:
        """Lay two spare markers, and say how far apart."""
        apart_mm = min(RULER_MM, math.floor(0.6 * self._simulation.table.table.mat.width_mm))
        markers = [
            Marker(id=number, size_mm=_SPARE_MM, starboard_mm=side * apart_mm / 2)
            for number, side in zip(free_ids(2, self._simulation.table.table), (-1, 1), strict=True)
        ]
        self.lay_card(markers)
        return apart_mm

    def lay_spare(self) -> Point:
        [number] = free_ids(1, self._simulation.table.table)
        return self.lay_card([Marker(id=number, size_mm=_SPARE_MM)])

    def lay_card(self, markers: Sequence[Marker]) -> Point:
        """Lay a card on open water, and say where."""
        table = self._simulation.table.table
        poses = (
            Pose(x_mm=table.mat.width_mm * east, y_mm=table.mat.height_mm * north, heading_deg=0.0)
            for east, north in itertools.product((0.5, 0.4, 0.6), (0.5, 0.35, 0.65, 0.22, 0.78))
        )
        pose = max(poses, key=lambda pose: self._room_mm([pose.point, *_places(markers, pose)]))
        strays = _strays(markers, pose, table.dictionary)
        self._simulation.loose_markers |= {stray.id: stray.pose for stray in strays}
        self._lay(strays)
        return pose.point

    def show_card(self, piece: Piece) -> Point:
        """As `lay_card`, under a camera that can read it."""
        self._simulation.focus_on([piece])
        return self.lay_card(piece.markers)

    def lay_cards(self, pieces: Sequence[Piece]) -> None:
        """Lay on open water the cards of those that are not on the table already, while there is room."""
        scene = self._simulation.table
        table, poses = scene.table, scene.poses
        standing = [(piece, poses[piece.name]) for piece in table.pieces if piece.name in poses]
        shown = {marker.id for piece, _ in standing for marker in piece.markers}
        taken = shapely.union_all(
            [
                *(shapely.Polygon(terrain.outline_mm) for terrain in table.terrain),
                *(shapely.Point(one.x_mm, one.y_mm).buffer(one.size_mm) for one in table.references),
                *(shapely.Point(pose.point).buffer(max(p.base.extent_mm) / 2) for p, pose in standing),
                *(_paper(piece.markers, pose) for piece, pose in standing),
            ]
        )
        mat, shares = shapely.box(0, 0, table.mat.width_mm, table.mat.height_mm), np.arange(0.1, 0.91, 0.04)
        spots = [
            Pose(x_mm=table.mat.width_mm * east, y_mm=table.mat.height_mm * north, heading_deg=0.0)
            for north, east in itertools.product(shares.tolist(), repeat=2)
        ]
        strays = []
        for markers in (p.markers for p in pieces if p.markers and shown.isdisjoint(m.id for m in p.markers)):
            for pose in spots:
                if not taken.intersects(paper := _paper(markers, pose)) and mat.contains(paper):
                    taken = taken.union(paper)
                    strays += _strays(markers, pose, table.dictionary)
                    break
        self._simulation.focus_on(pieces)
        self._lay(strays)

    def clear(self) -> None:
        self._lay([])

    def _room_mm(self, points: Sequence[Point]) -> float:
        table = self._simulation.table
        things = [pose.point for pose in table.poses.values()]
        things += [corner for terrain in table.table.terrain for corner in terrain.outline_mm]
        return min((math.dist(point, thing) for point in points for thing in things), default=math.inf)

    def _lay(self, props: Sequence[Prop]) -> None:
        capture_loop = self._station.capture_loop
        with capture_loop.held():
            for number in range(self._laid):
                self._simulation.table.take(f"in hand {number}")
            for number, prop in enumerate(props):
                self._simulation.table.put(f"in hand {number}", prop)
            self._laid = len(props)
            capture_loop.look_now()


def _strays(markers: Sequence[Marker], pose: Pose, dictionary: str) -> list[Stray]:
    return [
        Stray(m.id, pose.but(x_mm=x_mm, y_mm=y_mm), m.size_mm, m.height_mm, dictionary)
        for m, (x_mm, y_mm) in zip(markers, _places(markers, pose), strict=True)
    ]


def _paper(markers: Sequence[Marker], pose: Pose) -> BaseGeometry:
    size_mm = max((marker.size_mm for marker in markers), default=0.0)
    return shapely.MultiPoint(_places(markers, pose)).convex_hull.buffer(1.2 * size_mm, quad_segs=2)


def _places(markers: Sequence[Marker], pose: Pose) -> list[Point]:
    return [pose.to_mat(marker.forward_mm, marker.starboard_mm) for marker in markers]
