"""The table: what its file holds, where its references go, and how a piece stands on it."""

from engine.table.contents import (
    DICTIONARY_SIZES,
    TERRAIN_KINDS,
    ArcsFrom,
    CameraMount,
    DiceTray,
    Footprint,
    Marker,
    MarkerId,
    Mat,
    Outline,
    Piece,
    Reference,
    Side,
    Span,
    Table,
    Terrain,
)

__all__ = [
    "DICTIONARY_SIZES",
    "TERRAIN_KINDS",
    "ArcsFrom",
    "CameraMount",
    "DiceTray",
    "Footprint",
    "Marker",
    "MarkerId",
    "Mat",
    "Outline",
    "Piece",
    "Reference",
    "Side",
    "Span",
    "Table",
    "Terrain",
]
