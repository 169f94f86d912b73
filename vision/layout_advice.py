"""How often each layout would be hidden from a camera, and so which to recommend."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from engine.table import Footprint, Marker, Mat, Piece, Table
from vision.camera_models import CameraModel
from vision.layouts import FALLBACK, LAYOUTS, Layout, fitted
from vision.printing.advice import advise
from vision.printing.tints import Tint
from vision.simulated.hiding import Cover, placements

_PLACEMENTS = 300
_WORTH_A_CLEAR_BOW = 0.05  # how much more often a layout may be hidden than tabs, and still be preferred


class Hidden(NamedTuple):
    """The shares of placements in which no marker shows."""

    alone: float
    melee: float


class Offer(NamedTuple):
    """What choosing a layout gives one piece."""

    layout: Layout
    """The one chosen, or the fallback if that does not fit."""
    markers: tuple[Marker, ...]
    hidden: Hidden
    has_margin: bool
    """Whether the markers are of the advised size."""


Offers = Mapping[Layout, Offer]


def marker_sizes(table: Table, camera: CameraModel, tint: Tint | None) -> tuple[int, int]:
    """The size to print, and the least to shrink to. A tinted marker is already as small as it may be."""
    advice = advise(table, camera, tint)
    return (advice.least_tinted_mm,) * 2 if tint else (advice.marker_mm, advice.least_marker_mm)


def offers(piece: Piece, table: Table, camera: CameraModel, tint: Tint | None = None) -> Offers:
    """For a model with tall sails, under a lens over the middle of the mat."""
    height_mm = table.camera.height_mm if table.camera else advise(table, camera).height_mm
    sizes = marker_sizes(table, camera, tint)
    return _offers(piece.kind, piece.base, piece.hull, table.mat, height_mm, sizes)


def mean_hidden(fleet: Sequence[Offers], layout: Layout) -> Hidden:
    return Hidden(*map(fmean, zip(*(one[layout].hidden for one in fleet), strict=True)))


def recommended(fleet: Sequence[Offers]) -> Layout:
    """The least hidden of those that suit every piece. Tabs must win clearly, as one lies at the bow."""
    suited = [
        layout
        for layout in LAYOUTS
        if all(one[layout].layout == layout and one[layout].has_margin for one in fleet)
    ]
    return min(suited, key=lambda one: fmean(mean_hidden(fleet, one)) + _WORTH_A_CLEAR_BOW * (one == "tabs"))


@lru_cache(maxsize=64)
def _offers(
    kind: str, base: Footprint, hull: Footprint | None, mat: Mat, height_mm: float, sizes: tuple[int, int]
) -> Offers:
    piece, lens = Piece(name="model", kind=kind, base=base, hull=hull), (*mat.centre, height_mm)
    melees = placements(piece, mat, _PLACEMENTS, melee=True)
    covers = [Cover(piece, groups, lens) for groups in ([group[:1] for group in melees], melees)]
    found = {}
    for layout in LAYOUTS:
        if markers := fitted(layout, base, *sizes):
            hidden = Hidden(*(float(cover.hides_all(markers).mean()) for cover in covers))
            found[layout] = Offer(layout, markers, hidden, markers[0].size_mm >= sizes[0])
    return {layout: found.get(layout, found[FALLBACK]) for layout in LAYOUTS}
