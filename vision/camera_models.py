"""The cameras that people hang over a table, and how high each must hang."""

from dataclasses import dataclass, replace

from engine.table import Mat

_MARGIN = 1.06  # room for a mat that is laid a little askew


@dataclass(frozen=True)
class CameraModel:
    """Sizes and focal lengths follow the makers' data; the distortion is only typical of such a lens."""

    name: str
    size: tuple[int, int]
    focal_px: float
    k1: float = 0.0
    k2: float = 0.0

    def height_for(self, mat: Mat) -> float:
        """The lowest height at which the whole mat is in view, with the picture's long side along its own."""
        long_mm, short_mm = sorted((mat.width_mm, mat.height_mm), reverse=True)
        return _MARGIN * self.focal_px * max(long_mm / max(self.size), short_mm / min(self.size))

    def binned(self, factor: int) -> "CameraModel":
        """The same field of view in fewer pixels."""
        width, height = self.size
        return replace(self, size=(width // factor, height // factor), focal_px=self.focal_px / factor)


MODULE_2 = CameraModel("Camera Module 2", (3280, 2464), 2714.0, 0.05, -0.08)
MODULE_3 = CameraModel("Camera Module 3", (4608, 2592), 3386.0, 0.03, -0.04)
MODULE_3_WIDE = CameraModel("Camera Module 3 Wide", (4608, 2592), 1964.0, -0.05, 0.012)
HQ = CameraModel("HQ Camera, 6 mm", (4056, 3040), 3871.0, -0.12, 0.05)
WEBCAM = CameraModel("Webcam, 1080p", (1920, 1080), 1360.0, 0.06, -0.08)

CAMERA_MODELS = {
    "module2": MODULE_2,
    "module3": MODULE_3,
    "module3-wide": MODULE_3_WIDE,
    "hq": HQ,
    "webcam": WEBCAM,
}
