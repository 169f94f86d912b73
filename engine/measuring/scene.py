"""The pieces as they stand, and every measurement between them."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property

import shapely
from shapely import Polygon

from engine.base.units import Point
from engine.display.shapes import Shape
from engine.measuring import doubt, drawing
from engine.measuring.arcs import Arcs
from engine.measuring.measurement import (
    Arc,
    Band,
    Call,
    Enfilade,
    Measurement,
    Quarter,
    Ruler,
    Sight,
    Verdict,
)
from engine.measuring.outlines import COARSE_MM, FINE_MM, Outline, fixed, gap_between, place, shortest_line
from engine.measuring.rules import BANDS, MeasuringRules
from engine.measuring.sight import View, sights
from engine.refusals.errors import BadInput
from engine.table import TERRAIN_KINDS, Piece, Table
from engine.table.pose import Pose
from engine.text import Length, say, verbatim

_SCENERY = (*TERRAIN_KINDS, "treasure", "wind_gauge")
_VESSELS = ("ship", "escort", "monster")
_DEFAULT_RULES = MeasuringRules()


class Scene:
    """Free to build: nothing is worked out until it is asked for. A piece with no pose is off the mat.

    The methods named in the plural give a ruling, and then the others that the uncertainty allows.
    """

    def __init__(
        self, table: Table, poses: Mapping[str, Pose], rules: MeasuringRules = _DEFAULT_RULES
    ) -> None:
        self.table = table
        self.poses = dict(poses)
        self.rules = rules
        self._outlines: dict[tuple[str, bool, float], Outline] = {}

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """Those on the mat, in the table's order."""
        return {piece.name: piece for piece in self.table.pieces if piece.name in self.poses}

    @cached_property
    def terrain(self) -> dict[str, Polygon]:
        borne = [name for name, piece in self.pieces.items() if piece.kind in TERRAIN_KINDS]
        return {name: self.base(name) for name in (*self._fixed, *borne)}

    def piece(self, name: str) -> Piece:
        if name not in self.pieces:
            raise BadInput(say("measuring-not-on-mat", name=name))
        return self.pieces[name]

    def outline(self, name: str, *, hull: bool = False, within_mm: float = FINE_MM) -> Outline:
        """Of a piece or of fixed terrain."""
        key = (name, hull, within_mm)
        if key not in self._outlines:
            if name not in self.pieces and name in self._fixed:
                return self._fixed[name]
            piece = self.piece(name)
            footprint = piece.hull if hull and piece.hull else piece.base
            self._outlines[key] = place(footprint, self.poses[name], within_mm)
        return self._outlines[key]

    def base(self, name: str) -> Polygon:
        return self.outline(name).polygon

    def hull(self, name: str) -> Polygon:
        return self.outline(name, hull=True).polygon

    def fights(self, name: str) -> bool:
        """Terrain and tokens do not, nor does a piece of no side that is not a vessel."""
        if name in self._fixed:
            return False
        piece = self.piece(name)
        return piece.kind in _VESSELS or (piece.side is not None and piece.kind not in _SCENERY)

    def opposes(self, a: str, b: str) -> bool:
        """Different sides oppose. A monster with no side is against every side; other neutrals are not."""
        pair = (self.piece(a), self.piece(b))
        fighters = all(p.kind not in _SCENERY and (p.side or p.kind == "monster") for p in pair)
        return fighters and pair[0].side != pair[1].side

    def opposing_pairs(self) -> tuple[tuple[str, str], ...]:
        """Each (firer, target), both ways round."""
        return tuple((a, b) for a in self.pieces for b in self.pieces if self.opposes(a, b))

    def measure(self, firer: str, target: str) -> Measurement:
        bands, contacts = self.bands(firer, target), self.contacts(firer, target)
        arcs, enfilades = self.arcs(firer, target), self.enfilades(firer, target)
        sights = self.sights(firer, target)
        calls: dict[Call, tuple[Verdict, ...]] = {
            "band": bands,
            "contact": contacts,
            "arc": arcs,
            "enfilade": enfilades,
            "sight": sights,
        }
        return Measurement(
            firer=firer,
            target=target,
            range_mm=self.range_mm(firer, target),
            range_uncertainty_mm=self.uncertainty_mm(firer, target),
            band=bands[0],
            contact=contacts[0],
            arc=arcs[0],
            arcs_by_share=self.arcs_by_share(firer, target),
            enfilade=enfilades[0],
            sight=sights[0],
            could_be={call: verdicts for call, verdicts in calls.items() if len(verdicts) > 1},
        )

    def gap_mm(self, a: str, b: str, *, hull: bool = False) -> float:
        """Between two bases or outlines of terrain; 0 when they overlap."""
        return gap_between(*(self.outline(name, hull=hull) for name in sorted((a, b))))

    def range_mm(self, a: str, b: str) -> float:
        return self.gap_mm(a, b, hull=self.rules.range_between == "hulls")

    def uncertainty_mm(self, a: str, b: str) -> float:
        """A 95% bound on the error in a gap or a range."""
        radii = (self.outline(a).radius, self.outline(b).radius)
        return doubt.outlines_mm(self.poses.get(a), radii[0], self.poses.get(b), radii[1])

    def within(self, a: str, b: str, gap_mm: float) -> bool:
        """Whether the gap is this or less. Quick for things that are far apart."""
        return self._least_gap_mm(a, b) <= gap_mm and self.gap_mm(a, b) <= gap_mm + 2 * FINE_MM

    def contact(self, a: str, b: str) -> bool:
        return self.within(a, b, self.rules.contact_mm)

    def touching(self, name: str) -> tuple[str, ...]:
        """The pieces and terrain in contact with one piece."""
        return tuple(other for other in self.names if other != name and self.contact(name, other))

    def border_gap_mm(self, name: str) -> float:
        """From a base to the mat's border; negative once over it."""
        points, mat = self.outline(name).points, self.table.mat
        return float(min(points.min(), ((mat.width_mm, mat.height_mm) - points).min())) - mat.border_mm

    def bands(self, a: str, b: str) -> tuple[Band, ...]:
        range_mm, margin = self.range_mm(a, b), doubt.WIDER * self.uncertainty_mm(a, b)
        least, given, most = (BANDS.index(self.rules.band(range_mm + by)) for by in (-margin, 0, margin))
        return tuple(BANDS[index] for index in sorted(range(least, most + 1), key=lambda n: abs(n - given)))

    def contacts(self, a: str, b: str) -> tuple[bool, ...]:
        margin = doubt.WIDER * self.uncertainty_mm(a, b)
        if not self.within(a, b, self.rules.contact_mm + margin):
            return (False,)
        return tuple(dict.fromkeys(self.rules.touches(self.gap_mm(a, b) + by) for by in (0, -margin, margin)))

    def arcs(self, firer: str, target: str, end_arc_deg: float | None = None) -> tuple[Arc | None, ...]:
        if (arcs := self._arcs(firer, end_arc_deg)) is None:
            return (None,)
        base = self.outline(target)
        lever = math.dist(self.poses[firer].point, base.centre)
        margin = doubt.WIDER * doubt.outlines_mm(
            self.poses[firer], lever, self.poses.get(target), base.radius
        )
        return arcs.holding(base, self.rules, margin)

    def arcs_by_share(self, firer: str, target: str) -> tuple[Quarter, ...]:
        arcs = self._arcs(firer)
        return arcs.by_share(self.outline(target)) if arcs else ()

    def enfilades(self, firer: str, target: str) -> tuple[Enfilade | None, ...]:
        if not self.fights(firer):
            return (None,)
        ends: dict[Arc | None, Enfilade] = {"bow": "bow", "stern": "stern"}
        arcs = self.arcs(target, firer, self.rules.enfilade_arc_deg)
        return tuple(dict.fromkeys(ends.get(arc) for arc in arcs))

    def sights(self, firer: str, target: str) -> tuple[Sight, ...]:
        obstacles = tuple(self._obstacles(firer, target).values())
        if not obstacles:
            return ("clear",)
        return sights(*self._hulls(firer, target), obstacles, self.rules.clear_from == "centre")

    def ruler(self, a: str | Point, b: str | Point) -> Ruler:
        (first, first_pose, first_radius), (second, second_pose, second_radius) = map(self._ruler_end, (a, b))
        ends = shortest_line(first, second)
        return Ruler(
            range_mm=math.dist(*ends),
            range_uncertainty_mm=doubt.outlines_mm(first_pose, first_radius, second_pose, second_radius),
            band=self.rules.band(math.dist(*ends)),
            ends=ends,
        )

    def deciding_lines(self, firer: str, target: str) -> tuple[Shape, ...]:
        """The range, any contact, the edges of the arcs in question, and the lines of sight."""
        ruler = self.ruler(firer, target)
        shapes = [ruler.shape]
        if self.contact(firer, target):
            shapes.append(Shape(kind="mark", role="contact", points=ruler.ends[:1]))
        raked = any(self.enfilades(firer, target))
        ways = ((firer, target, None), (target, firer, self.rules.enfilade_arc_deg))
        for ship, other, end_arc_deg in ways[: 1 + raked]:
            if arcs := self._arcs(ship, end_arc_deg):
                base = self.outline(other)
                length_mm = math.dist(arcs.centre, base.centre) + base.radius
                shapes += drawing.edges(arcs, arcs.by_share(base)[0], length_mm)
        obstacles = self._obstacles(firer, target)
        view = View(*self._hulls(firer, target), [*obstacles.values()], self.rules.clear_from == "centre")
        return (*shapes, *drawing.sight_lines(view, {name: pair[0] for name, pair in obstacles.items()}))

    def arc_edges(self, name: str, length_mm: float) -> tuple[Shape, ...]:
        arcs = self._arcs(name)
        sides: tuple[Quarter, ...] = ("starboard", "port")
        return tuple(edge for side in sides if arcs for edge in drawing.edges(arcs, side, length_mm))

    def overlay(self, name: str) -> tuple[Shape, ...]:
        """A piece's broadsides, the edges of its arcs, and its range bands."""
        start = self.outline(name, hull=self.rules.range_between == "hulls", within_mm=COARSE_MM).polygon
        bands = {limit: start.buffer(limit, quad_segs=32) for limit in self.rules.band_limits_mm}
        arcs = self._arcs(name)
        shapes = list(drawing.arcs_within(arcs, bands[max(bands)])) if arcs else []
        for limit, band in bands.items():
            shapes += drawing.polygons(band, "band", verbatim(Length(mm=limit)))
        return tuple(shapes)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Everything on the mat: the pieces, then the fixed terrain."""
        return (*self.pieces, *self._fixed)

    @cached_property
    def _fixed(self) -> dict[str, Outline]:
        return {terrain.name: fixed(terrain.outline_mm) for terrain in self.table.terrain}

    def _ruler_end(self, end: str | Point) -> tuple[shapely.Geometry, Pose | None, float]:
        if not isinstance(end, str):
            return shapely.Point(end), None, 0.0
        outline = self.outline(end, hull=self.rules.range_between == "hulls")
        return outline.polygon, self.poses.get(end), outline.radius

    def _least_gap_mm(self, a: str, b: str) -> float:
        first, second = self.outline(a), self.outline(b)
        return math.dist(first.centre, second.centre) - first.radius - second.radius - 2 * FINE_MM

    def _arcs(self, name: str, end_arc_deg: float | None = None) -> Arcs | None:
        if not self.fights(name) or self.piece(name).kind == "escort":
            return None
        return Arcs.of(self.piece(name), self.poses[name], self.rules, end_arc_deg)

    def _hulls(self, firer: str, target: str) -> tuple[Outline, Outline]:
        first, second = (self.outline(name, hull=True) for name in (firer, target))
        return first, second

    @cached_property
    def maskers(self) -> dict[str, Outline]:
        return {name: self.outline(name, hull=True) for name in self._masker_names()}

    def _masker_names(self) -> Iterator[str]:
        masks = {"treasure": self.rules.treasure_masks, "wind_gauge": False}
        masks |= dict.fromkeys(TERRAIN_KINDS, self.rules.terrain_masks)
        for name, piece in self.pieces.items():
            if masks.get(piece.kind, self.rules.fliers_mask or not piece.flies):
                yield name
        if self.rules.terrain_masks:
            yield from self._fixed

    def _obstacles(self, firer: str, target: str) -> dict[str, tuple[Outline, float]]:
        """What may lie between two hulls, each with the margin of a close call on its place."""
        if self.piece(firer).flies and self.rules.fliers_see_over:
            return {}
        hulls, poses = self._hulls(firer, target), (self.poses[firer], self.poses.get(target))
        start, end = (complex(*hull.centre) for hull in hulls)
        width = max(hull.radius for hull in hulls)
        found = {}
        way, widest = end - start or 1, self._widest_margin_mm
        for name, outline in self.maskers.items():
            centre = complex(*outline.centre)
            along = ((centre - start) / way).real
            along = 0.0 if along < 0 else 1.0 if along > 1 else along
            clearance = abs(start + along * way - centre) - width - outline.radius
            if clearance > widest or name in (firer, target):
                continue
            # A line of sight is pinned at its ends, so the nearer end's error counts for more.
            doubts = [
                doubt.outlines_mm(pose, hull.radius, self.poses.get(name), outline.radius)
                for pose, hull in zip(poses, hulls, strict=True)
            ]
            margin = doubt.WIDER * ((1 - along) * doubts[0] + along * doubts[1])
            if clearance <= margin:
                found[name] = (outline, margin)
        return found

    @cached_property
    def _widest_margin_mm(self) -> float:
        """No margin between two things on this mat is greater."""
        span_mm = math.hypot(self.table.mat.width_mm, self.table.mat.height_mm)
        doubts = (
            doubt.most_mm(self.poses[n], self.outline(n, hull=True).radius, span_mm) for n in self.pieces
        )
        return doubt.WIDER * 2 * max(doubts)
