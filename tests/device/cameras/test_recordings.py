import cv2
import numpy as np
import pytest
from PIL import Image

from device.cameras import check_source, open_camera
from device.cameras.recordings import PhotoFolder, VideoFile
from device.settings import CameraSettings
from engine.refusals.errors import BadInput


def save(path, level):
    Image.new("L", (64, 48), level).save(path)


def levels(camera, frames):
    return [round(camera.capture().grey.mean(), -1) for _ in range(frames)]


def test_a_folder_plays_in_order_holds_its_last_photo_and_takes_new_ones(tmp_path):
    save(tmp_path / "2 été.PNG", 20)
    save(tmp_path / "10.png", 100)
    (tmp_path / "5.jpg").write_bytes(b"half copied")
    (tmp_path / "notes.txt").write_text("not a photo")
    with PhotoFolder(tmp_path, frame_s=0, frames_each=2) as camera:
        assert levels(camera, 10) == [20, 20] + [100] * 8
        assert camera.capture().repeated
        save(tmp_path / "5.jpg", 50)
        assert levels(camera, 3) == [100, 50, 50]


def test_a_video_plays_ten_frames_a_second_and_holds_its_very_last(tmp_path):
    writer = cv2.VideoWriter(str(tmp_path / "game.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 30, (64, 48))
    for frame in range(8):
        writer.write(np.full((48, 64, 3), 20 * frame, np.uint8))
    writer.release()
    with VideoFile(tmp_path / "game.avi", frame_s=0) as camera:
        assert levels(camera, 6) == [0, 60, 120, 140, 140, 140]


def test_a_photo_and_a_video_give_a_small_picture_in_red_green_and_blue(tmp_path):
    Image.new("RGB", (1536, 864), (40, 110, 200)).save(tmp_path / "table.png")
    writer = cv2.VideoWriter(str(tmp_path / "game.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 30, (1536, 864))
    writer.write(cv2.imread(str(tmp_path / "table.png")))
    writer.release()
    for name in ("table.png", "game.avi"):
        with open_camera(str(tmp_path / name), CameraSettings()) as camera:
            small = camera.capture().colours.small()
        assert small.shape == (432, 768, 3)
        assert small.mean(axis=(0, 1)) == pytest.approx((40, 110, 200), abs=4)


def test_one_photo_is_a_camera(tmp_path):
    save(tmp_path / "table.jpg", 90)
    with open_camera(str(tmp_path / "table.jpg"), CameraSettings()) as camera:
        assert levels(camera, 1) == [90]


@pytest.mark.parametrize("source", ["auto", "PI", "usb", "usb:12", "/dev/video2"])
def test_a_live_camera_need_not_be_there_yet(source):
    assert check_source(source) is None


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("usb:first", "not a camera, a file or a folder"),
        ("", "not a camera, a file or a folder"),
        ("x" * 5000, "not a camera, a file or a folder"),
        ("empty", "holds no photos"),
        ("broken.mp4", "cannot be played"),
        ("broken.jpg", "broken.jpg"),
    ],
    ids=lambda text: text[:12],
)
def test_a_source_that_can_never_work_is_refused_by_name(tmp_path, monkeypatch, source, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "broken.mp4").write_bytes(b"no")
    (tmp_path / "broken.jpg").write_bytes(b"no")
    with pytest.raises(BadInput, match=cause):
        check_source(source)
