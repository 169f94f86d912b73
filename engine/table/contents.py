"""The table file: the mat, its reference markers, the terrain and the pieces."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.files.fields import (
    Document,
    FileValue,
    KeyPath,
    Keyword,
    Millimetres,
    Name,
    Number,
    PieceName,
    Problem,
    Role,
    Size,
    Whole,
    invariant,
)
from engine.files.outlines import Outline as Outline
from engine.refusals import limits
from engine.text import Length, Message, say

TERRAIN_KINDS = ("island", "wreck")

DICTIONARY_SIZES = {
    **{f"DICT_{bits}X{bits}_{size}": size for bits in (4, 5, 6, 7) for size in (50, 100, 250, 1000)},
    "DICT_ARUCO_ORIGINAL": 1024,
    "DICT_ARUCO_MIP_36h12": 250,
    "DICT_APRILTAG_16h5": 30,
    "DICT_APRILTAG_25h9": 35,
    "DICT_APRILTAG_36h10": 2320,
    "DICT_APRILTAG_36h11": 587,
}
"""OpenCV's predefined dictionaries, and how many markers each has."""

if TYPE_CHECKING:
    DictionaryName = str
else:
    DictionaryName = Literal[tuple(DICTIONARY_SIZES)]
MarkerId = Annotated[Whole, Field(ge=0), Role("marker_id")]
MarkerSize = Annotated[Size, Field(ge=1)]
Span = Annotated[Size, Field(ge=10)]
"""Of the mat or up to the camera. The floor catches metres typed for millimetres."""
Side = Annotated[Name, AfterValidator(str.lower)]
"""In lower case, so that "Red" never fires on "red"."""
ArcsFrom = Literal["centre", "corners"]
"""What the edges of the arcs run through: the base's centre, or the corners of the rectangle round it."""


def _mm(length: float) -> Length:
    return Length(mm=length, unit="mm")


class Mat(FileValue):
    width_mm: Span
    height_mm: Span
    border_mm: Millimetres = Field(default=0.0, ge=0)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.width_mm / 2, self.height_mm / 2)

    def holds(self, point: tuple[float, float]) -> bool:
        return 0 <= point[0] <= self.width_mm and 0 <= point[1] <= self.height_mm

    @model_validator(mode="after")
    @invariant
    def _leaves_room(self) -> Self:
        if 2 * self.border_mm >= min(self.width_mm, self.height_mm):
            raise Problem(say("tablefile-border-too-wide", border=_mm(self.border_mm)), "border_mm")
        return self


class CameraMount(FileValue):
    height_mm: Span


class Reference(FileValue):
    id: MarkerId
    x_mm: Millimetres
    y_mm: Millimetres
    size_mm: MarkerSize


class Terrain(FileValue):
    name: Name
    kind: Literal["island", "wreck"] = "island"
    outline_mm: Outline


class Footprint(FileValue):
    """A base or hull seen from above. A polygon's points are (starboard, forward) of the piece's centre."""

    shape: Literal["ellipse", "rectangle", "stadium", "polygon"]
    length_mm: Size | None = None
    width_mm: Size | None = None
    outline_mm: Outline | None = None

    @property
    def extent_mm(self) -> tuple[float, float]:
        """Length and width, whatever the shape."""
        if self.outline_mm:
            across, along = zip(*self.outline_mm, strict=True)
            return (max(along) - min(along), max(across) - min(across))
        return (self.length_mm or 0.0, self.width_mm or 0.0)

    @property
    def middle_mm(self) -> tuple[float, float]:
        """Of the rectangle that just holds it, forward and to starboard of the piece's centre."""
        across, along = zip(*self.outline_mm or [(0.0, 0.0)], strict=True)
        return ((max(along) + min(along)) / 2, (max(across) + min(across)) / 2)

    @model_validator(mode="after")
    @invariant
    def _has_its_measures(self) -> Self:
        needed = ("outline_mm",) if self.shape == "polygon" else ("length_mm", "width_mm")
        for key in needed:
            if getattr(self, key) is None:
                raise Problem(say("tablefile-needs-measure", shape=self.shape, key=key))
        for key in ("length_mm", "width_mm", "outline_mm"):
            if key not in needed and getattr(self, key) is not None:
                raise Problem(say("tablefile-unused-measure", shape=self.shape, key=key), key)
        return self


class Marker(FileValue):
    """Its top edge faces the bow; the offsets run from the base's centre to its own."""

    id: MarkerId
    size_mm: MarkerSize
    forward_mm: Millimetres = 0.0
    starboard_mm: Millimetres = 0.0
    height_mm: Millimetres = Field(default=0.0, ge=0)

    @property
    def on_card(self) -> bool:
        """Whether it is low enough to be printed on the card under the base. If not, it is a flag."""
        return self.height_mm <= 2.0


class Piece(FileValue):
    """Anything that can move. One of kind `island` or `wreck` is terrain that carries a marker."""

    name: PieceName
    side: Side | None = None
    kind: Keyword = "ship"
    base: Footprint
    hull: Footprint | None = None
    markers: tuple[Marker, ...] = Field(default=(), max_length=limits.MARKERS_PER_PIECE)
    lends: Literal["model", "markers", "ids"] = "model"
    """What a game's piece of the same name takes: base, hull and markers; the markers; or just their ids."""
    flies: bool = False
    end_arc_deg: Number = Field(default=90.0, gt=0, lt=180)
    """The angle of the bow arc, and of the stern arc (M2)."""
    arcs_from: ArcsFrom | None = None
    """With none, as the game's rules say, and else from the centre."""


class DiceTray(FileValue):
    """Where dice are rolled and cards are turned: an area with its centre stated, or a lid with a marker.

    A lid's top is the way that its marker's top faces, and the marker's offsets run from the floor's centre.
    """

    width_mm: Annotated[Size, Field(ge=40, le=600)]
    height_mm: Annotated[Size, Field(ge=40, le=600)]
    x_mm: Millimetres | None = None
    y_mm: Millimetres | None = None
    marker: Marker | None = None
    die_mm: Annotated[Size, Field(ge=5, le=40)] = 16.0

    @model_validator(mode="after")
    @invariant
    def _has_one_place(self) -> Self:
        if [self.x_mm, self.y_mm].count(None) != (2 if self.marker else 0):
            raise Problem(say("tablefile-tray-place"))
        return self


class Table(Document):
    dictionary: DictionaryName = "DICT_4X4_100"
    reference_tolerance_mm: Size = 2.0
    mat: Mat
    camera: CameraMount | None = None
    references: tuple[Reference, ...] = Field(default=(), alias="reference", max_length=limits.REFERENCES)
    terrain: tuple[Terrain, ...] = Field(default=(), max_length=limits.TERRAIN)
    pieces: tuple[Piece, ...] = Field(default=(), alias="piece", max_length=limits.PIECES)
    tray: DiceTray | None = None

    @property
    def reserved_ids(self) -> set[int]:
        """The markers that no piece may have: the references' and the tray's."""
        on_tray = [self.tray.marker] if self.tray and self.tray.marker else []
        return {one.id for one in self.references} | {one.id for one in on_tray}

    @property
    def terrain_pieces(self) -> list[str]:
        """The names of the terrain that carries a marker."""
        return [piece.name for piece in self.pieces if piece.kind in TERRAIN_KINDS]

    def piece(self, name: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.name == name), None)

    @model_validator(mode="after")
    @invariant
    def _has_distinct_names(self) -> Self:
        seen = set()
        for key, named in (("terrain", self.terrain), ("pieces", self.pieces)):
            for index, name in enumerate(one.name for one in named):
                if name.casefold() in seen:
                    raise Problem(say("tablefile-name-twice", name=name), key, index, "name")
                seen.add(name.casefold())
        return self

    @model_validator(mode="after")
    @invariant
    def _has_usable_markers(self) -> Self:
        users: dict[int, Reference | Piece | DiceTray] = {}
        last = DICTIONARY_SIZES[self.dictionary] - 1
        camera_mm = self.camera.height_mm if self.camera else math.inf
        for marker, user, at in self._markers():
            if marker.id > last:
                cause = say(
                    "tablefile-id-beyond", id=str(marker.id), dictionary=self.dictionary, last=str(last)
                )
                raise Problem(cause, *at, "id")
            if marker.id in users:
                first, second = _described(users[marker.id]), _described(user)
                raise Problem(
                    say("tablefile-id-twice", id=str(marker.id), first=first, second=second), *at, "id"
                )
            users[marker.id] = user
            self._check_fits(marker.size_mm, *at, "size_mm")
            if isinstance(marker, Marker) and marker.height_mm >= camera_mm:
                height, camera = _mm(marker.height_mm), _mm(camera_mm)
                cause = say("tablefile-above-camera", id=str(marker.id), height=height, camera=camera)
                raise Problem(cause, *at, "height_mm")
        return self

    @model_validator(mode="after")
    @invariant
    def _has_pieces_that_fit(self) -> Self:
        for index, piece in enumerate(self.pieces):
            self._check_fits(max(piece.base.extent_mm), "pieces", index, "base")
            if piece.hull:
                self._check_fits(max(piece.hull.extent_mm), "pieces", index, "hull")
        return self

    def _markers(self) -> Iterator[tuple[Reference | Marker, Reference | Piece | DiceTray, KeyPath]]:
        for index, reference in enumerate(self.references):
            yield reference, reference, ("references", index)
        for index, piece in enumerate(self.pieces):
            for number, marker in enumerate(piece.markers):
                yield marker, piece, ("pieces", index, "markers", number)
        if self.tray and self.tray.marker:
            yield self.tray.marker, self.tray, ("tray", "marker")

    def _check_fits(self, size_mm: float, *at: str | int) -> None:
        if size_mm > math.hypot(self.mat.width_mm, self.mat.height_mm):
            raise Problem(say("tablefile-larger-than-mat", key=at[-1], size=_mm(size_mm)), *at)


def _described(user: Reference | Piece | DiceTray) -> Message:
    if isinstance(user, DiceTray):
        return say("tablefile-user-tray")
    if isinstance(user, Piece):
        return say("tablefile-user-piece", name=user.name)
    return say("tablefile-user-reference", x=_mm(user.x_mm), y=_mm(user.y_mm))
