"""Checks of the computer itself: versions, groups, power, memory, disk and the service."""

import os
import platform
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from device.doctor.finding import Finding
from device.pins import board_model
from engine.text import say

SERVICE_USER = "weathergage"
_GROUPS = ("video", "gpio", "spi", "audio")
_LIBRARIES = (
    "weathergage",
    "numpy",
    "opencv-python-headless",
    "scipy",
    "shapely",
    "gpiozero",
    "picamera2",
    "piper-tts",
)
_OTHER_OPENCVS = ("opencv-python", "opencv-contrib-python", "opencv-contrib-python-headless")
_OTHER_UNITS = ("weathergage-poweroff.path", "weathergage-network.service", "avahi-daemon.service")
_UNDER_VOLTAGE_NOW, _UNDER_VOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16
_HOT_C = 80
_LEAST_CMA_MB = 192  # three sets of buffers take about 100 MB, and the display takes its share
_LEAST_DISK_MB, _COMFORTABLE_DISK_MB = 100, 1000


def output_of(*command: str) -> str | None:
    """None if the program is missing or fails."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=10, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.strip()


@dataclass(frozen=True)
class Machine:
    root: Path = Path("/")
    run: Callable[..., str | None] = output_of

    @property
    def model(self) -> str | None:
        return board_model(self.root)

    def read(self, path: str) -> str:
        try:
            return (self.root / path).read_text(errors="replace")
        except OSError:
            return ""

    def unit_is_active(self, unit: str) -> bool:
        return self.run("systemctl", "is-active", unit) == "active"

    def versions(self) -> Iterator[Finding]:
        name = re.search(r'^PRETTY_NAME="?([^"\n]*)', self.read("etc/os-release"), re.MULTILINE)
        system = f"{name[1] if name else platform.system()}, {platform.release()}"
        yield Finding("good", say("doctor-system", board=self.model or platform.machine(), system=system))
        if self.model and platform.architecture()[0] != "64bit":
            yield Finding("fault", say("doctor-32-bit"))
        found = [f"{name} {version}" for name in _LIBRARIES if (version := _version(name))]
        yield Finding("good", say("doctor-versions", found=(f"Python {platform.python_version()}", *found)))
        if others := tuple(name for name in _OTHER_OPENCVS if _version(name)):
            yield Finding("warning", say("doctor-two-opencvs", others=others))
        if self.model:
            system_numpy = self.run("/usr/bin/python3", "-I", "-c", "import numpy; print(numpy.__version__)")
            ours = _version("numpy") or ""
            if system_numpy and system_numpy.partition(".")[0] != ours.partition(".")[0]:
                yield Finding("fault", say("doctor-numpy", ours=ours, system=system_numpy))

    def groups(self) -> Iterator[Finding]:
        """Of the service's user once there is one, since it is that user who needs them."""
        user = self.run("id", "-un", SERVICE_USER) or self.run("id", "-un") or ""
        held = (self.run("id", "-Gn", user) or "").split()
        missing = ",".join(group for group in _GROUPS if group not in held)
        if missing and user != "root":
            yield Finding("fault", say("doctor-groups-missing", user=user, groups=missing))
        else:
            yield Finding("good", say("doctor-groups", user=user))

    def power(self) -> Iterator[Finding]:
        answer = re.search(r"0x[0-9a-fA-F]+", self.run("vcgencmd", "get_throttled") or "")
        flags = int(answer[0], 16) if answer else None
        if flags is None:
            yield Finding("warning", say("doctor-power-unknown"))
        elif flags & (_UNDER_VOLTAGE_NOW | _UNDER_VOLTAGE_SINCE_BOOT):
            now = flags & _UNDER_VOLTAGE_NOW
            yield Finding("fault" if now else "warning", say("doctor-power-low", flags=hex(flags)))
        else:
            yield Finding("good", say("doctor-power", flags=hex(flags)))
        with suppress(ValueError):
            degrees = round(int(self.read("sys/class/thermal/thermal_zone0/temp")) / 1000)
            if degrees >= _HOT_C:
                yield Finding("warning", say("doctor-hot", degrees=degrees))
            else:
                yield Finding("good", say("doctor-cool", degrees=degrees))

    def camera_memory(self) -> Iterator[Finding]:
        """A Pi 5's camera uses ordinary memory."""
        sizes = dict(re.findall(r"^Cma(Total|Free): +(\d+)", self.read("proc/meminfo"), re.MULTILINE))
        if len(sizes) == 2 and "Pi 5" not in (self.model or ""):
            total, free = int(sizes["Total"]) // 1024, int(sizes["Free"]) // 1024
            if total < _LEAST_CMA_MB:
                yield Finding("warning", say("doctor-cma-low", total=total))
            else:
                yield Finding("good", say("doctor-cma", total=total, free=free))

    def service(self) -> Iterator[Finding]:
        if not (self.root / "etc/systemd/system/weathergage.service").exists():
            yield Finding("warning", say("doctor-not-installed"))
            return
        stopped = [unit for unit in _OTHER_UNITS if not self.unit_is_active(unit)]
        for unit in stopped:
            yield Finding("warning", say("doctor-unit-stopped", unit=unit))
        if not stopped:
            names = [
                f"{self.read('etc/hostname').strip()}.local",
                *(self.run("hostname", "-I") or "").split(),
            ]
            addresses = tuple(f"http://{name}" for name in names if ":" not in name)
            yield Finding("good", say("doctor-service", addresses=addresses))


def disk(data: Path) -> Iterator[Finding]:
    folder = next(path for path in (data.absolute(), *data.absolute().parents) if os.access(path, os.F_OK))
    free_mb = shutil.disk_usage(folder).free // 2**20
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        yield Finding("fault", say("doctor-read-only", folder=str(folder)))
    elif free_mb < _COMFORTABLE_DISK_MB:
        yield Finding(
            "fault" if free_mb < _LEAST_DISK_MB else "warning", say("doctor-disk-low", free=free_mb)
        )
    else:
        yield Finding("good", say("doctor-disk", free=free_mb, folder=str(data)))


def _version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None
