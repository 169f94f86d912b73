"""A video file or a folder of photos, played as a camera. Each holds its last picture."""

import logging
import re
import time
from abc import abstractmethod
from pathlib import Path

import cv2

from device.cameras.colours import Colours, DecodedColours, PhotoColours
from device.cameras.frame_source import Frame, FrameSource
from device.cameras.motion import MotionGate, grey_of, thumbnail_of
from engine.refusals.errors import BadInput
from engine.text import Message, say
from vision.arrays import Grey
from vision.photos import read_photo

PHOTO_SUFFIXES = frozenset(
    {".avif", ".bmp", ".heic", ".heif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
)
FRAME_S = 0.1
_log = logging.getLogger(__name__)


class _Recording(FrameSource):
    """Paced like a live camera, but by frames and not by the clock, so a slow machine misses nothing."""

    def __init__(self, path: Path, frame_s: float) -> None:
        self._path = path.absolute()
        self._frame_s = frame_s
        self._due_s = 0.0
        self._gate = MotionGate()

    @abstractmethod
    def _advance(self) -> None:
        """Show the next picture, if it is time for one and there is one."""

    def _show(self, grey: Grey, colours: Colours | None = None) -> None:
        self._grey, self._thumbnail, self._colours = grey, thumbnail_of(grey), colours

    def capture(self, fresh: bool = False) -> Frame:
        time.sleep(max(0.0, self._due_s - time.monotonic()))
        now_s = time.monotonic()
        self._due_s = now_s + self._frame_s
        frame = self._gate.frame(self._thumbnail, lambda: self._grey, now_s, fresh, self._colours)
        self._advance()
        return frame

    def describe(self) -> Message:
        height, width = self._grey.shape
        return say("capture-is-recording", name=self._path.name, size=f"{width} × {height}")


class VideoFile(_Recording):
    def __init__(self, path: Path, frame_s: float = FRAME_S) -> None:
        super().__init__(path, frame_s)
        self._video = cv2.VideoCapture(str(self._path))
        decoded, picture = self._video.read()
        if not decoded:
            self.close()
            raise BadInput(say("capture-bad-video", name=path.name))
        self._show(grey_of(picture), DecodedColours(picture))
        rate = self._video.get(cv2.CAP_PROP_FPS)
        self._step = max(1, round(rate * FRAME_S)) if 0 < rate <= 240 else 1

    def _advance(self) -> None:
        latest = None
        for _ in range(self._step):
            decoded, picture = self._video.read()
            if decoded:
                latest = picture
        if latest is not None:
            self._show(grey_of(latest), DecodedColours(latest))

    def close(self) -> None:
        self._video.release()


class PhotoFolder(_Recording):
    """The photos of a folder in the order of their names, then any that are added. Or just one photo."""

    def __init__(self, path: Path, frame_s: float = FRAME_S, frames_each: int = 15) -> None:
        super().__init__(path, frame_s)
        self._frames_each = frames_each
        self._frames_shown = 0
        self._tried: dict[Path, tuple[int, int]] = {}
        self._refusal = BadInput(say("capture-no-photos", name=path.name))
        if not self._show_next_photo():
            raise self._refusal

    def _advance(self) -> None:
        self._frames_shown += 1
        if self._frames_shown % self._frames_each == 0:
            self._show_next_photo()

    def _show_next_photo(self) -> bool:
        for photo in sorted(self._path.glob("*"), key=_natural) if self._path.is_dir() else [self._path]:
            if photo.suffix.lower() not in PHOTO_SUFFIXES or photo.name.startswith("."):
                continue
            try:
                status = photo.stat()
                # One that was still being copied is tried again when it has grown.
                stamp = (status.st_size, status.st_mtime_ns)
                if self._tried.get(photo) != stamp:
                    self._tried[photo] = stamp
                    self._show(read_photo(photo), PhotoColours(photo))
                    return True
            except BadInput as refusal:
                _log.warning("Skipped a photo: %s", refusal)
                self._refusal = refusal
            except OSError:
                continue  # It was deleted since the folder was listed.
        return False


def _natural(photo: Path) -> list[str]:
    """So that 2.jpg comes before 10.jpg."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", photo.name.lower())]
