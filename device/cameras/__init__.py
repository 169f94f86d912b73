"""Where pictures come from: a Pi camera, a USB webcam, a video file or a folder of photos."""

from device.cameras.frame_source import Frame, FrameSource
from device.cameras.reopening import ReopeningCamera
from device.cameras.sources import check_source, is_live, open_camera

__all__ = ["Frame", "FrameSource", "ReopeningCamera", "check_source", "is_live", "open_camera"]
