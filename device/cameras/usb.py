"""A USB webcam, through OpenCV."""

import os
import struct
import sys
import time
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from device.cameras.colours import DecodedColours
from device.cameras.frame_source import Frame, FrameSource
from device.cameras.motion import MotionGate, grey_of, thumbnail_of
from device.settings import CameraSettings, Focus
from engine.refusals.errors import DeviceFault
from engine.text import Message, say
from vision.arrays import Grey

FROZEN_S = 5.0
_LARGEST = 10_000  # The driver rounds this down to its largest mode.
_FOCUSING_S = 3.0
_VIDIOC_S_CTRL = 0xC008561C
_V4L2_CID_POWER_LINE_FREQUENCY = 0x00980918


def webcam_numbers(root: Path = Path("/")) -> list[int]:
    """A Pi has dozens of video nodes that are not cameras, and each webcam has a second for metadata."""
    if sys.platform != "linux":
        return [0]
    numbers = []
    for node in root.glob("sys/class/video4linux/video*"):
        with suppress(OSError):
            if "/usb" in str((node / "device").resolve()) and (node / "index").read_text().strip() == "0":
                numbers.append(int(node.name.removeprefix("video")))
    return sorted(numbers)


class Webcam(FrameSource):
    def __init__(self, number: int, settings: CameraSettings, root: Path = Path("/")) -> None:
        self._name = f"usb:{number}"
        self._gate = MotionGate()
        self._last_new: Frame | None = None
        if sys.platform == "linux":
            _prepare_node(root / f"dev/video{number}", settings.mains_hz)
        self._video = cv2.VideoCapture(number, cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY)
        # Uncompressed, USB 2 carries only a small picture or a slow one.
        self._video.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._video.set(cv2.CAP_PROP_FRAME_WIDTH, _LARGEST)
        self._video.set(cv2.CAP_PROP_FRAME_HEIGHT, _LARGEST)
        self._video.set(cv2.CAP_PROP_BUFFERSIZE, 1)
        # V4L2 lets two programs open a webcam; the second finds out when it asks for a picture.
        if not (self._video.isOpened() and self._video.grab()):
            self.close()
            raise DeviceFault(say("capture-webcam-no-picture"))
        if settings.focus and self.takes(settings.focus):
            self._lock_focus(settings.focus.position)

    def capture(self, fresh: bool = False) -> Frame:
        # The one buffer was filled while the last picture was being searched, so it is stale.
        picture = self._read(skip=1)
        grey, now_s = grey_of(picture), time.monotonic()
        self._check_alive(grey, now_s)
        return self._gate.frame(thumbnail_of(grey), lambda: grey, now_s, fresh, DecodedColours(picture))

    def takes(self, focus: Focus) -> bool:
        return focus.camera == "usb"

    def refocus(self) -> Focus | None:
        if not self._video.set(cv2.CAP_PROP_AUTOFOCUS, 1):
            return None
        deadline_s = time.monotonic() + _FOCUSING_S
        while time.monotonic() < deadline_s:
            self._read(skip=0)
        self._video.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        position = max(0.0, self._video.get(cv2.CAP_PROP_FOCUS))
        self._lock_focus(position)
        return Focus(camera="usb", position=position)

    def describe(self) -> Message:
        width, height = self._video.get(cv2.CAP_PROP_FRAME_WIDTH), self._video.get(cv2.CAP_PROP_FRAME_HEIGHT)
        return say("capture-is-usb", name=self._name, size=f"{width:.0f} × {height:.0f}")

    def close(self) -> None:
        self._video.release()

    def _lock_focus(self, position: float) -> None:
        self._video.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        self._video.set(cv2.CAP_PROP_FOCUS, position)

    def _read(self, skip: int) -> cv2.typing.MatLike:
        if all(self._video.grab() for _ in range(skip + 1)):
            decoded, picture = self._video.retrieve()
            if decoded:
                return picture
        raise DeviceFault(say("capture-frozen"))

    def _check_alive(self, grey: Grey, now_s: float) -> None:
        """A live sensor has noise, so the very same picture again and again is a hang, unless it is blank."""
        if self._last_new is None or not np.array_equal(grey, self._last_new.grey) or np.ptp(grey) < 32:
            self._last_new = Frame(grey, now_s)
        elif now_s - self._last_new.taken_s > FROZEN_S:
            raise DeviceFault(say("capture-frozen"))


def _prepare_node(node: Path, mains_hz: int) -> None:
    """Name the cause if it will not open, and set the flicker control, which OpenCV does not offer."""
    import fcntl  # Windows has none.

    try:
        descriptor = os.open(node, os.O_RDWR | os.O_NONBLOCK)
    except PermissionError as error:
        raise DeviceFault(say("capture-denied")) from error
    except OSError as error:
        raise DeviceFault(say("capture-no-webcam", node=str(node))) from error
    try:
        with suppress(OSError):
            control = struct.pack("Ii", _V4L2_CID_POWER_LINE_FREQUENCY, 1 if mains_hz == 50 else 2)
            fcntl.ioctl(descriptor, _VIDIOC_S_CTRL, control)
    finally:
        os.close(descriptor)
