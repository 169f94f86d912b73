"""Runs `systemd/install` with what settings.txt asks for."""

import os
import subprocess
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

DID_NOT_START = 3
OPTIONS = ("ring", "leds", "mains", "name", "hotspot password")


@dataclass
class Outcome:
    status: int
    log: list[str]


def install(
    script: Path, settings: dict[str, str], *flags: str, on_step: Callable[[str], None] = lambda _: None
) -> Outcome:
    command, environment = ["bash", str(script), *flags], dict(os.environ)
    for key, value in settings.items():
        if key == "hotspot password" and value.lower() == "off":
            command.append("--no-hotspot")
        elif key == "hotspot password":
            command += ["--hotspot", settings["country"]]
            environment["WEATHERGAGE_HOTSPOT_PASSWORD"] = value
        elif key in OPTIONS:
            command += [f"--{key}", value]
    log: deque[str] = deque(maxlen=50)
    with subprocess.Popen(
        command,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as running:
        for line in running.stdout or ():
            log.append(line.rstrip())
            if "--dry-run" not in flags:
                print(log[-1])
            if line.startswith("== "):
                on_step(log[-1].removeprefix("== "))
    return Outcome(running.returncode, list(log))


def refusal(script: Path, settings: dict[str, str]) -> str | None:
    """Why the installer would not take them."""
    done = install(script, settings, "--dry-run")
    causes = [line for line in done.log if line.startswith("install: ")]
    is_ours = done.status and causes and ("--" in causes[0] or "password" in causes[0])
    return (
        causes[0].removeprefix("install: ").replace("--hotspot", "country").lstrip("-") if is_ours else None
    )
