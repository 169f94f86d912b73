"""Names for the kinds of array that vision passes about."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
"""A picture's brightness, rows by columns."""
Floats = NDArray[np.floating[Any]]
Bgr = NDArray[np.uint8]
"""A picture in OpenCV's order: rows, columns, then blue, green and red."""
