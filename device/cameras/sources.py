"""Opens the camera that a setting or an option names."""

import re
from collections.abc import Callable
from pathlib import Path

from device.cameras.frame_source import FrameSource
from device.cameras.pi import NoPiCamera, PiCamera
from device.cameras.recordings import PHOTO_SUFFIXES, PhotoFolder, VideoFile
from device.cameras.usb import Webcam, webcam_numbers
from device.recording.file import is_recording
from device.settings import CameraSettings
from engine.refusals.errors import BadInput, DeviceFault
from engine.text import say

_LIVE = re.compile(r"auto|pi|usb|(?:usb:|/dev/video)(?P<number>[0-9]{1,3})", re.IGNORECASE)


def open_camera(
    source: str, settings: CameraSettings, reads_colours: Callable[[], bool] = lambda: False
) -> FrameSource:
    """`auto`, `pi`, `usb`, `usb:N`, or the path of a video, a photo or a folder of photos."""
    live = _LIVE.fullmatch(source)
    if live is None:
        return _open_recording(source)
    if live["number"]:
        return Webcam(int(live["number"]), settings)
    fault = DeviceFault(say("capture-none"))
    if source.lower() != "usb":
        try:
            return PiCamera(settings, reads_colours=reads_colours)
        except DeviceFault as error:
            # A webcam stands in only for a Pi camera that is absent: it would see another view.
            if source.lower() == "pi" or not isinstance(error, NoPiCamera):
                raise
    for number in webcam_numbers():
        try:
            return Webcam(number, settings)
        except DeviceFault as error:
            fault = error
    raise fault


def is_live(source: str) -> bool:
    return _LIVE.fullmatch(source) is not None


def check_source(source: str) -> None:
    """Raise BadInput for a source that waiting cannot mend. A live camera may yet be plugged in."""
    if not is_live(source):
        _open_recording(source).close()


def _open_recording(source: str) -> FrameSource:
    path = Path(source)
    try:
        is_folder, is_file = bool(source) and path.is_dir(), path.is_file()
    except OSError:
        is_folder = is_file = False
    if not (is_folder or is_file):
        raise BadInput(say("capture-bad-source", source=source[-200:]))
    if is_recording(source):
        raise BadInput(say("recording-serve-only", source=path.name))
    return PhotoFolder(path) if is_folder or path.suffix.lower() in PHOTO_SUFFIXES else VideoFile(path)
