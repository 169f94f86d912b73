"""Where pictures come from: a Pi camera, a USB webcam, a video file or a folder of photos."""

from device.cameras.camera import Camera, Frame
from device.cameras.reopening import ReopeningCamera
from device.cameras.sources import check_source, open_camera

__all__ = ["Camera", "Frame", "ReopeningCamera", "check_source", "open_camera"]
