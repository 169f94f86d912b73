"""The driver against the real picamera2, over a stand-in libcamera."""

import errno
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

from device.cameras import ReopeningCamera, exposure, open_camera, sources
from device.cameras.pi import PiCamera
from device.settings import CameraSettings, Focus
from engine.refusals.errors import DeviceFault
from tests.support.libcamera import CHROMA, MODES, PADDING, Memory, real_picamera2
from tests.support.outside import require
from vision.markers.search import Region

pytestmark = pytest.mark.filterwarnings("ignore:setDaemon:DeprecationWarning")
SETTINGS = CameraSettings()


@pytest.fixture(scope="module")
def library():
    require(find_spec("picamera2"), "picamera2 (.ci/install-picamera2)")
    with real_picamera2() as manager:
        yield manager


@pytest.fixture
def pi(library):
    yield library
    held = [sensor.id for sensor in library.cameras if sensor.acquired]
    library.cameras.clear()
    assert held == []


def fault_of(action):
    with pytest.raises(DeviceFault) as raised:
        action()
    return raised.value.message.id


def capture_until(camera, condition):
    for _ in range(300):
        frame = camera.capture()
        if condition(frame):
            return frame
    pytest.fail("It never happened")


def square_at(frame):
    top, left = np.unravel_index(frame.grey.argmin(), frame.grey.shape)
    return round(left / frame.grey.shape[1], 2), round(top / frame.grey.shape[0], 2)


@pytest.mark.parametrize("model", MODES)
def test_each_module_gives_its_whole_field_without_the_padding(pi, model):
    sensor = pi.plug_in(model)
    with open_camera("auto", SETTINGS) as camera:
        frame = camera.capture()
        stride = int(camera.describe().args["stride"])
    width, height = MODES[model][-1]
    assert sensor.mode == (width, height)
    assert frame.grey.shape == (height, width)
    assert (stride > width) == (model in ("imx219", "imx477"))
    assert frame.grey.max() == 120 != PADDING
    assert frame.grey.flags.owndata
    assert square_at(frame) == (0.25, 0.25)


def test_the_small_stream_gives_full_range_colour_that_outlives_its_request(pi, monkeypatch):
    monkeypatch.setattr("device.cameras.pi.THUMBNAIL_WIDTH", 704)  # so that its rows are padded
    sensor = pi.plug_in("imx219")
    with PiCamera(SETTINGS) as camera:
        still = capture_until(camera, lambda frame: frame.repeated)
        sensor.square = (0.5, 0.75)
        capture_until(camera, lambda frame: square_at(frame)[0] > 0.3)
    small, y = still.colours.small().astype(int), int(still.grey.max())
    u, v = (level - 128 for level in CHROMA)
    due = (y + 1.402 * v, y - 0.344 * u - 0.714 * v, y + 1.772 * u)
    assert small.shape == (528, 704, 3)
    assert np.abs(small[150:] - due).max() <= 1
    assert small[135, 180, 1] < 30
    patch = still.colours.patch(Region(1501, 1201, 1600, 1300)).astype(int)
    assert patch.shape == (99, 99, 3)
    assert np.abs(patch - due[::-1]).max() <= 1


def test_a_still_table_is_not_copied_again_until_something_moves(pi):
    sensor = pi.plug_in("imx219")
    with PiCamera(SETTINGS) as camera:
        still = capture_until(camera, lambda frame: frame.repeated)
        sensor.square = (0.5, 0.75)
        moved = capture_until(
            camera, lambda frame: frame.grey is not still.grey and square_at(frame)[0] > 0.3
        )
    assert square_at(still) == (0.25, 0.25)
    assert square_at(moved) == (0.5, 0.75)


def test_a_fresh_frame_is_exposed_after_it_was_asked_for(pi):
    sensor = pi.plug_in("imx219")
    with PiCamera(SETTINGS) as camera:
        for place in (0.1, 0.3, 0.6, 0.9):
            sensor.square = (place, 0.5)
            assert square_at(camera.capture(fresh=True)) == (place, 0.5)


@pytest.mark.parametrize(("mains_hz", "held_us"), [(50, 20_000), (60, 16_667)])
def test_exposure_is_held_in_mains_periods_and_metered_again_at_dusk(pi, monkeypatch, mains_hz, held_us):
    monkeypatch.setattr(exposure, "_DRIFT_S", 0.05)
    sensor = pi.plug_in("imx219")
    with PiCamera(CameraSettings(mains_hz=mains_hz)) as camera:
        capture_until(camera, lambda _: sensor.set.get("ExposureTimeMode") == 1)
        for _ in range(12):
            camera.capture()
        by_day = sensor.set["AnalogueGain"]
        sensor.light = 0.5
        capture_until(camera, lambda _: sensor.set["AnalogueGain"] != by_day)
        assert camera.capture(fresh=True).grey.max() == pytest.approx(120, abs=2)
    assert sensor.set["AeFlickerPeriod"] == pytest.approx(held_us / 2, abs=1)
    assert sensor.set["ExposureTime"] == held_us
    assert sensor.set["AnalogueGain"] == pytest.approx(2 * by_day)


def test_focus_is_found_once_and_restored_without_hunting(pi):
    sensor = pi.plug_in("imx708")
    with PiCamera(SETTINGS) as camera:
        sensor.sharp_at = 0.64
        focus = camera.refocus()
        capture_until(camera, lambda _: sensor.set["AfMode"] == 0)
    assert focus == Focus(camera="imx708", position=0.64)

    sensor.focus_runs = 0
    with PiCamera(CameraSettings(focus=focus)) as camera:
        camera.capture()
        assert (sensor.set["AfMode"], sensor.set["LensPosition"], sensor.focus_runs) == (0, 0.64, 0)
        sensor.sharp_at = None
        assert fault_of(camera.refocus) == "capture-no-focus"
        capture_until(camera, lambda _: sensor.set["LensPosition"] == 0.64)


def test_a_lens_with_no_motor_is_left_alone(pi):
    pi.plug_in("imx477")
    with PiCamera(CameraSettings(focus=Focus(camera="imx477", position=1))) as camera:
        assert camera.refocus() is None


def test_a_failed_ribbon_times_out_again_and_again_and_then_recovers(pi):
    sensor = pi.plug_in("imx219")
    now = [0.0]
    opener = Mock(side_effect=lambda: PiCamera(SETTINGS, timeout_s=0.1 if sensor.frozen else 1.5))
    with ReopeningCamera(opener, clock=lambda: now[0]) as camera:
        camera.capture()
        sensor.frozen = True
        assert fault_of(lambda: capture_until(camera, lambda _: False)) == "capture-frozen"
        for _ in range(3):  # as many abandoned jobs as there are buffers
            now[0] += 60
            assert fault_of(camera.capture) == camera.fault.id == "capture-frozen"
        sensor.frozen, now[0] = False, now[0] + 60
        assert square_at(camera.capture()) == (0.25, 0.25)
        assert (camera.fault, opener.call_count) == (None, 5)


def test_a_busy_camera_is_named_and_retrying_leaks_nothing(pi):
    sensor = pi.plug_in("imx219")
    sensor.acquired = True
    open_files = len(list(Path("/proc/self/fd").iterdir()))
    assert {fault_of(lambda: PiCamera(SETTINGS)) for _ in range(20)} == {"capture-busy"}
    assert len(list(Path("/proc/self/fd").iterdir())) <= open_files + 2
    sensor.acquired = False


def test_no_access_to_the_heap_or_no_room_in_it_lets_go_of_the_camera(pi, monkeypatch):
    pi.plug_in("imx219")
    monkeypatch.setattr(Memory, "allocate", Mock(side_effect=OSError(errno.ENOMEM, "no memory")))
    assert fault_of(lambda: PiCamera(SETTINGS)) == "capture-no-memory"
    monkeypatch.setattr(
        "picamera2.picamera2.DmaAllocator", Mock(side_effect=PermissionError(errno.EACCES, ""))
    )
    assert fault_of(lambda: PiCamera(SETTINGS)) == "capture-denied"


@pytest.mark.parametrize(
    ("where", "error", "words"),
    [
        ("acquire", RuntimeError("Failed to acquire camera: No such device"), "No such device"),
        ("acquire", RuntimeError("Failed to acquire camera: Permission denied"), "group “video”"),
        ("generate_configuration", KeyError("SRGGB16"), "SRGGB16"),
        ("heap", RuntimeError("Could not open any dmaHeap device"), "dmaHeap"),
    ],
)
def test_any_other_failure_to_open_keeps_its_own_cause(pi, monkeypatch, caplog, where, error, words):
    sensor = pi.plug_in("imx219")
    target = ("picamera2.picamera2.DmaAllocator",) if where == "heap" else (sensor, where)
    monkeypatch.setattr(*target, Mock(side_effect=error))
    with ReopeningCamera(lambda: PiCamera(SETTINGS)) as camera, pytest.raises(DeviceFault, match=words):
        camera.capture()
    assert str(error) in caplog.text


def test_colours_are_denoised_only_while_they_are_read(pi):
    sensor, has_tray = pi.plug_in("imx219"), Mock(return_value=False)
    with open_camera("pi", SETTINGS, has_tray) as camera:
        assert sensor.set["NoiseReductionMode"] == 3  # libcamera's Minimal; 1 is its Fast
        has_tray.return_value = True
        capture_until(camera, lambda _: sensor.set["NoiseReductionMode"] == 1)
        has_tray.return_value = False
        capture_until(camera, lambda _: sensor.set["NoiseReductionMode"] == 3)


def test_a_webcam_that_libcamera_lists_is_not_a_pi_camera(pi, monkeypatch):
    monkeypatch.setattr(sources, "webcam_numbers", list)
    pi.plug_in("imx219", path="/base/rp1/usb@200000")
    assert fault_of(lambda: open_camera("pi", SETTINGS)) == "capture-no-ribbon"
    assert fault_of(lambda: open_camera("auto", SETTINGS)) == "capture-none"


def test_the_module_setting_picks_between_two_cameras(pi):
    pi.plug_in("imx219")
    pi.plug_in("imx477")
    with PiCamera(CameraSettings(module="module-2")) as camera:
        assert camera.describe().args["model"] == "imx219"
    assert fault_of(lambda: PiCamera(CameraSettings(module="module-3"))) == "capture-no-module"


def test_a_picamera2_broken_by_numpy_is_explained(tmp_path, monkeypatch):
    (tmp_path / "picamera2.py").write_text("raise ValueError('numpy.dtype size changed')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "picamera2", raising=False)
    with pytest.raises(DeviceFault, match=r"dtype size changed.*run the installer"):
        open_camera("auto", SETTINGS)
