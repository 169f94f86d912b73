"""The table file: the mat, its reference markers, the terrain and the pieces."""

from typing import Literal

from pydantic import ConfigDict, Field

from engine.files.fields import Document, FileValue, Millimetres, Name, Number, Size, Whole

Outline = tuple[tuple[Millimetres, Millimetres], ...]
TERRAIN_KINDS = ("island", "wreck")


class Mat(FileValue):
    width_mm: Size
    height_mm: Size
    border_mm: Millimetres = Field(default=0.0, ge=0)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.width_mm / 2, self.height_mm / 2)


class CameraMount(FileValue):
    height_mm: Size


class Reference(FileValue):
    id: Whole = Field(ge=0)
    x_mm: Millimetres
    y_mm: Millimetres
    size_mm: Size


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


class Marker(FileValue):
    """Its top edge faces the bow; the offsets run from the base's centre to its own."""

    id: Whole = Field(ge=0)
    size_mm: Size
    forward_mm: Millimetres = 0.0
    starboard_mm: Millimetres = 0.0
    height_mm: Millimetres = Field(default=0.0, ge=0)


class Piece(FileValue):
    """Anything that can move. One of kind `island` or `wreck` is terrain that carries a marker."""

    name: Name
    side: Name | None = None
    kind: Name = "ship"
    base: Footprint
    hull: Footprint | None = None
    markers: tuple[Marker, ...] = ()
    flies: bool = False
    end_arc_deg: Number = Field(default=90.0, gt=0, lt=180)
    """The angle of the bow arc, and of the stern arc (M2)."""


class Table(Document):
    model_config = ConfigDict(populate_by_name=True)

    dictionary: str = "DICT_4X4_100"
    reference_tolerance_mm: Size = 2.0
    mat: Mat
    camera: CameraMount | None = None
    references: tuple[Reference, ...] = Field(default=(), alias="reference")
    terrain: tuple[Terrain, ...] = ()
    pieces: tuple[Piece, ...] = Field(default=(), alias="piece")

    def piece(self, name: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.name == name), None)
