"""The Pi's programs and files."""

import os
import shutil
import subprocess
from pathlib import Path


def run(*command: str | Path, timeout_s: float = 180) -> str | None:
    """What it printed, or None if it is missing, failed or hung."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=timeout_s)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout


def read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def write(path: Path, content: bytes, group: str | None = None) -> None:
    """In one step, and only if it differs. Root alone may read it, and the group if there is one."""
    if path.exists() and read(path) == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f"{path.name}.new")
    with os.fdopen(
        os.open(new, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o640 if group else 0o600), "wb"
    ) as file:
        if group:
            shutil.chown(new, group=group)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    new.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
