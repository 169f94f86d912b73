import os
import socket
import sys
import tempfile
import threading

import pytest

from device.watchdog import Watchdog
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")


@pytest.fixture(params=["path", "abstract"])
def systemd(request):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        address = f"{folder}/notify" if request.param == "path" else f"@{folder}"
        listener.bind(address.replace("@", "\0"))
        listener.settimeout(10)
        yield listener, {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "40000"}


def heard_until_silence(listener):
    heard = []
    listener.settimeout(0.15)
    try:
        while len(heard) < 50:
            heard.append(listener.recv(100))
    except TimeoutError:
        listener.settimeout(10)
        return heard
    pytest.fail("It never fell silent")


def test_it_is_fed_only_while_every_loop_turns(systemd):
    listener, environment = systemd
    now, turning, stop = [0.0], threading.Event(), threading.Event()
    watchdog = Watchdog(environment, clock=lambda: now[0])
    beat_buttons, beat_capture = watchdog.watch("buttons"), watchdog.watch("capture")

    def capture_loop():
        while turning.wait() and not stop.wait(0.005):
            beat_capture()

    threading.Thread(target=capture_loop, daemon=True).start()
    with watchdog:
        assert [listener.recv(100) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        now[0] += 21
        beat_buttons()
        assert watchdog.hung_loops() == ["capture"]
        heard_until_silence(listener)

        turning.set()
        eventually(lambda: not watchdog.hung_loops())
        assert listener.recv(100) == b"WATCHDOG=1"
    stop.set()
    assert heard_until_silence(listener)[-1] == b"STOPPING=1"


def test_another_processs_watchdog_is_not_fed(systemd):
    listener, environment = systemd
    with Watchdog(environment | {"WATCHDOG_PID": str(os.getpid() + 1)}):
        assert heard_until_silence(listener) == [b"READY=1"]


def test_a_dead_socket_stops_nothing(tmp_path, caplog):
    with Watchdog({"NOTIFY_SOCKET": str(tmp_path / "gone")}):
        assert "Could not send READY=1" in caplog.text
