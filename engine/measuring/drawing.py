"""The lines behind a ruling, as shapes to draw."""

from collections.abc import Iterator, Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.display.shapes import Role, Shape
from engine.measuring.arcs import Arcs
from engine.measuring.convex import corners, wrap
from engine.measuring.measurement import Quarter
from engine.measuring.outlines import COARSE_MM, Outline, as_points, shortest_line
from engine.measuring.sight import View
from engine.table.pose import point_on_bearing
from engine.text import Message, verbatim


def polygons(region: BaseGeometry, role: Role, label: Message | None = None) -> Iterator[Shape]:
    for part in shapely.get_parts(region.simplify(COARSE_MM)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            holes = tuple(as_points(shapely.get_coordinates(ring)[:-1].round(2)) for ring in part.interiors)
            points = as_points(corners(part).round(2))
            yield Shape(kind="polygon", role=role, points=points, holes=holes, label=label)


def edges(arcs: Arcs, quarter: Quarter, length_mm: float) -> Iterator[Shape]:
    for start, bearing in arcs.edges(quarter):
        yield Shape(kind="line", role="arc", points=(start, point_on_bearing(start, bearing, length_mm)))


def arcs_within(arcs: Arcs, region: BaseGeometry) -> Iterator[Shape]:
    """The edges of the four arcs and the two broadsides, as far as a region goes."""
    side: Quarter
    for side in ("starboard", "port"):
        (first, first_deg), (last, last_deg) = arcs.edges(side)
        rays = ((first, first_deg), (arcs.centre, (first_deg + last_deg) / 2), (last, last_deg))
        rim = [point_on_bearing(start, bearing, region.length) for start, bearing in rays]
        yield from polygons(region.intersection(shapely.Polygon([first, *rim, last])), "broadside")
        for edge in ((first, rim[0]), (last, rim[-1])):
            inside = shapely.get_coordinates(region.intersection(shapely.LineString(edge)))
            if len(inside):
                yield Shape(kind="line", role="arc", points=as_points(inside[[0, -1]]))


def sight_lines(view: View, obstacles: Mapping[str, Outline]) -> Iterator[Shape]:
    """When clear, the two lines that take in the target; else an open line, and what is in the way."""
    firer, target = view.firer.polygon, view.target.polygon
    if regions := view.viewpoints():
        widest = max(regions, key=lambda region: max(abs(point - region[0]) for point in region))
        middle = sum(widest) / len(widest)
        eye = np.array([(middle.real, middle.imag)])
        cone = corners(wrap(eye, view.target.points))
        for index in np.flatnonzero((cone == eye).all(axis=1)):
            for end in (index - 1, (index + 1) % len(cone)):
                yield Shape(kind="line", role="sight", points=as_points(cone[[index, end]]))
        return
    corridor = wrap(view.firer.points, view.target.points)
    for name, obstacle in obstacles.items():
        if corridor.intersects(obstacle.polygon):
            yield from polygons(obstacle.polygon, "blocked", verbatim(name))
    if (ends := view.open_line()) is None:
        yield Shape(kind="line", role="blocked", points=shortest_line(firer, target))
        return
    line = shapely.LineString([(end.real, end.imag) for end in ends])
    met = [hull if ends[0] == ends[1] else line.intersection(hull) for hull in (firer, target)]
    yield Shape(kind="line", role="sight", points=shortest_line(*met))
