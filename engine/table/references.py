"""The standard way to lay reference markers on a mat."""

from engine.table import CameraMount, Mat, Reference, Table

_USUAL_SIZE_MM = 48.0
_INSET_PER_SIZE = 1.25  # leaves the marker's white border on the mat


def standard_references(mat: Mat, size_mm: float | None = None) -> tuple[Reference, ...]:
    """Ids 0 to 7 at the corners and the middles of the edges, anticlockwise from the south-west corner.

    They are 48 mm wide and 60 mm in from the edges, or less on a mat too small for that.
    """
    size = size_mm or min(_USUAL_SIZE_MM, max(min(mat.width_mm, mat.height_mm) // 40 * 4, 4.0))
    west = south = size * _INSET_PER_SIZE
    east, north = mat.width_mm - west, mat.height_mm - south
    middle_x, middle_y = mat.centre
    places = (
        (west, south),
        (middle_x, south),
        (east, south),
        (east, middle_y),
        (east, north),
        (middle_x, north),
        (west, north),
        (west, middle_y),
    )
    return tuple(Reference(id=number, x_mm=x, y_mm=y, size_mm=size) for number, (x, y) in enumerate(places))


def standard_table(width_mm: float, height_mm: float, camera_mm: float | None = None) -> Table:
    """A bare mat with those references."""
    mat = Mat(width_mm=width_mm, height_mm=height_mm)
    camera = CameraMount(height_mm=camera_mm) if camera_mm else None
    return Table(mat=mat, camera=camera, references=standard_references(mat))
