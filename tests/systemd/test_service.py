"""The unit's own command, run as systemd would run it but on the loopback address."""

import os
import re
import shlex
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image

UNIT = Path(__file__).parents[2] / "systemd/weathergage.service"


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_it_reports_ready_on_an_empty_folder_feeds_the_watchdog_and_stops_cleanly(tmp_path):
    _, *arguments = shlex.split(re.search("^ExecStart=(.*)", UNIT.read_text(), re.MULTILINE)[1])
    for option, value in {"--data": tmp_path / "state", "--host": "127.0.0.1", "--port": "0"}.items():
        arguments[arguments.index(option) + 1] = value
    Image.new("L", (64, 48), 120).save(tmp_path / "bare.png")
    command = [sys.executable, "-m", "weathergage", *arguments, "--camera", tmp_path / "bare.png"]

    with tempfile.TemporaryDirectory() as run, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{run}/notify")
        systemd.settimeout(30)
        environment = os.environ | {"NOTIFY_SOCKET": f"{run}/notify", "WATCHDOG_USEC": "400000"}
        with subprocess.Popen(command, env=environment, cwd=run, stdout=subprocess.DEVNULL) as service:
            try:
                assert [systemd.recv(100) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
            finally:
                service.terminate()
            assert set(iter(lambda: systemd.recv(100), b"STOPPING=1")) <= {b"WATCHDOG=1"}
    assert service.returncode == 0
