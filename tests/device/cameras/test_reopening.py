import threading
from contextlib import suppress
from itertools import pairwise
from unittest.mock import Mock

import pytest

from device.cameras import ReopeningCamera
from engine.refusals.errors import DeviceFault
from engine.text import say


def test_a_missing_camera_is_tried_less_and_less_often_until_it_comes(caplog):
    now, tried, camera = [0.0], [], Mock()

    def opener():
        tried.append(now[0])
        if now[0] < 30:
            raise DeviceFault(say("capture-none"))
        return camera

    def sleep(seconds):
        now[0] += seconds

    reopening, faults, frame = ReopeningCamera(opener, clock=lambda: now[0], sleep=sleep), set(), None
    while frame is None:
        with suppress(DeviceFault):
            frame = reopening.capture()
        faults.add(reopening.fault and reopening.fault.id)
    assert [round(later - earlier, 3) for earlier, later in pairwise(tried)] == [0.5, 1, 2, 4, 8, 10, 10]
    assert faults == {"capture-none", None}
    assert caplog.text.count("No pictures") == 1


def test_any_error_of_a_driver_is_a_fault_and_closes_it():
    camera = Mock(**{"capture.side_effect": KeyError("ExposureTime"), "close.side_effect": OSError})
    with pytest.raises(DeviceFault, match="ExposureTime"):
        ReopeningCamera(lambda: camera).capture()
    camera.close.assert_called_once()


def test_a_driver_that_hangs_as_it_closes_asks_for_a_restart():
    let_go, restart = threading.Event(), Mock()
    camera = Mock(**{"capture.side_effect": DeviceFault(say("capture-frozen")), "close": let_go.wait})
    with pytest.raises(DeviceFault, match="has hung"):
        ReopeningCamera(lambda: camera, close_timeout_s=0.01, when_stuck=restart).capture()
    let_go.set()
    restart.assert_called_once()
