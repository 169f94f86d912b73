import sys
from itertools import count

import cv2
import numpy as np
import pytest

from device.cameras import usb
from device.settings import CameraSettings, Focus
from engine.refusals.errors import DeviceFault

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Video nodes are Linux's")


class Video:
    """In place of cv2.VideoCapture. Each picture carries its number in one pixel."""

    def __init__(self):
        self.properties, self.numbers, self.streams, self.released = {}, count(), True, False

    def isOpened(self):  # noqa: N802
        return True

    def set(self, key, value):
        self.properties[key] = value
        return True

    def grab(self):
        self.number = next(self.numbers)
        return self.streams

    def retrieve(self):
        picture = np.full((48, 64, 3), 200, np.uint8)
        picture[0, 0] = self.number
        return True, picture

    def release(self):
        self.released = True


@pytest.fixture
def video(tmp_path, monkeypatch):
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev/video0").touch()
    fake = Video()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: fake)
    return fake


def test_the_buffered_picture_is_thrown_away_and_the_saved_focus_restored(video, tmp_path):
    with usb.Webcam(0, CameraSettings(focus=Focus(camera="usb", position=35)), tmp_path) as camera:
        assert [camera.capture().grey[0, 0] for _ in range(2)] == [2, 4]
    assert (video.properties[cv2.CAP_PROP_AUTOFOCUS], video.properties[cv2.CAP_PROP_FOCUS]) == (0, 35)
    assert video.released


def test_a_frame_keeps_its_own_colours(video, tmp_path):
    with usb.Webcam(0, CameraSettings(), tmp_path) as camera:
        frames = [camera.capture() for _ in range(2)]
    assert [frame.colours.small()[0, 0].tolist() for frame in frames] == [[2, 2, 2], [4, 4, 4]]


def test_missing_and_busy_are_told_apart(video, tmp_path):
    with pytest.raises(DeviceFault, match="no webcam at"):
        usb.Webcam(1, CameraSettings(), tmp_path)
    video.streams = False
    with pytest.raises(DeviceFault, match="Another program"):
        usb.Webcam(0, CameraSettings(), tmp_path)
    assert video.released


@pytest.mark.parametrize(
    "failure", [{"streams": False}, {"numbers": iter([7] * 9)}], ids=["unplugged", "hung"]
)
def test_a_webcam_that_stops_or_repeats_itself_is_frozen(video, tmp_path, monkeypatch, failure):
    monkeypatch.setattr(usb, "FROZEN_S", 0)
    with usb.Webcam(0, CameraSettings(), tmp_path) as camera:
        camera.capture()
        vars(video).update(failure)
        with pytest.raises(DeviceFault, match="stopped sending"):
            [camera.capture() for _ in range(2)]


def test_only_a_webcams_picture_node_counts(tmp_path):
    for number, device, index in [
        (0, "platform/csi", 0),
        (8, "usb1/1-1", 0),
        (9, "usb1/1-1", 1),
        (19, "isp", 0),
    ]:
        node = tmp_path / f"sys/class/video4linux/video{number}"
        node.mkdir(parents=True)
        (node / "device").symlink_to(tmp_path / "sys/devices" / device)
        (node / "index").write_text(f"{index}\n")
    assert usb.webcam_numbers(tmp_path) == [8]
