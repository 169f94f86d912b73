"""The survey sheet's layout."""

from engine.base.units import Point

DICTIONARY = "DICT_4X4_100"
COLUMNS, ROWS = 4, 6
MARKER_MM = 30.0
GAP_MM = 10.0
FIRST_ID = 76

_PITCH_MM = MARKER_MM + GAP_MM

WIDTH_MM = COLUMNS * _PITCH_MM - GAP_MM
HEIGHT_MM = ROWS * _PITCH_MM - GAP_MM

CENTRES: dict[int, Point] = {
    FIRST_ID + row * COLUMNS + column: (
        (column - (COLUMNS - 1) / 2) * _PITCH_MM,
        ((ROWS - 1) / 2 - row) * _PITCH_MM,
    )
    for row in range(ROWS)
    for column in range(COLUMNS)
}
"""Each marker's centre, in millimetres right of and above the middle of the sheet. All are upright."""
