"""A root booted under real systemd, with a network of its own, and phones on that network."""

import json
import os
import shutil
import signal
import subprocess
import time
import zipfile
from io import BytesIO
from pathlib import Path

from tests.systemd.rehearsal.image import quietly

_RESTART_WANTED = 133


def until(is_so, what, seconds=240):
    deadline = time.monotonic() + seconds
    while not (found := is_so()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.2)
    return found


class Pi:
    def __init__(self, folder, name):
        self.root, self._mirror = folder / name, folder / "mirror"
        self.boot = self.root / "boot/firmware"
        self._console = folder / f"{name}.console"
        self._nspawn = self._init = None
        shutil.rmtree(self.root, ignore_errors=True)
        quietly("cp", "--archive", folder / "root", self.root)
        (self.root / "var/log/journal").mkdir(exist_ok=True)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if self._nspawn and self._nspawn.poll() is None:
            self.pull_the_plug()
        if failure:
            journal = [
                "journalctl",
                "--directory",
                self.root / "var/log/journal",
                "--lines",
                "120",
                "--merge",
            ]
            print(self._console.read_text(errors="replace")[-2000:], self.note, sep="\n", flush=True)
            subprocess.run(
                [*journal, "--no-pager", "--unit", "weathergage*", "--unit", "kernel-command-line"]
            )
        shutil.rmtree(self.root)

    def copy(self, bundle):
        zipfile.ZipFile(BytesIO(bundle)).extractall(self.boot)
        for path in self.boot.rglob("*"):
            path.chmod(0o755)  # as FAT shows them

    @property
    def note(self):
        note = self.boot / "weathergage/status.txt"
        return note.read_text(encoding="utf-8-sig") if note.exists() else ""

    def plug_in(self):
        """In a container, systemd takes its own arguments for the kernel's command line."""
        words = (self.boot / "cmdline.txt").read_text().splitlines()[0].split()
        command = ["systemd-nspawn", "--register=no", "--keep-unit", "--private-network", "--console=pipe"]
        command += ["--link-journal=no", f"--bind-ro={self._mirror}:/srv/mirror", "--boot", "-D", self.root]
        with self._console.open("a") as console:
            self._nspawn = subprocess.Popen(
                [*command, "--", *(word for word in words if word.startswith(("systemd.", "ds=")))],
                env={"PATH": os.environ["PATH"], "SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"},
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
            )
        self._init = until(self._find_init, "systemd to start", 60)

    def _find_init(self):
        assert self._nspawn.poll() is None, "systemd-nspawn could not boot the root."
        children = subprocess.run(["pgrep", "-xP", str(self._nspawn.pid), "systemd"], capture_output=True)
        return int(children.stdout or 0)

    def connect(self):
        """Brings the internet within reach."""
        until(lambda: Path(f"/proc/{self._init}/root/run/systemd/private").exists(), "systemd to answer")
        serve = ["python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory", "/srv/mirror", "8080"]
        until(lambda: self.ask("systemd-run", "--unit=mirror", *serve) is not None, "the mirror")
        until(lambda: self.ask("ss", "-Hltn", "sport = 8080"), "the mirror's port")

    def stops_to_restart(self):
        assert self._nspawn.wait(240) == _RESTART_WANTED

    def restarts(self):
        self.stops_to_restart()
        self.plug_in()

    def powers_off(self):
        assert self._nspawn.wait(60) == 0

    def pull_the_plug(self):
        """Every process dies at once. Unlike a Pi, it keeps what was written but not synced."""
        os.kill(self._init or self._nspawn.pid, signal.SIGKILL)
        self._nspawn.wait(60)

    def _inside(self, *command):
        return [
            "nsenter",
            f"--target={self._init}",
            "--all",
            "env",
            "-i",
            "PATH=/usr/local/bin:/usr/sbin:/usr/bin",
            *command,
        ]

    def run(self, *command):
        return quietly(*self._inside(*command), timeout=240).strip()

    def ask(self, *command):
        """None if it fails."""
        done = subprocess.run(self._inside(*command), capture_output=True, text=True, timeout=60)
        return None if done.returncode else done.stdout.strip()

    def settles(self):
        """Until the box is up and the card has nothing more to do."""
        states = ("systemctl", "show", "--value", "--property=ActiveState", "multi-user.target")
        units = ("weathergage", "weathergage-card")
        until(
            lambda: (self.ask(*states, *units) or "").split() == ["active", "active", "inactive"], "the box"
        )

    def fetch(self, path, *options, body=None):
        curl = ["curl", "--silent", "--noproxy", "*", "--max-time", "60", "--write-out", "%{http_code}"]
        if body is not None:
            curl += ["--header", "Content-Type: application/json", "--data-binary", "@-"]
        command = ["nsenter", f"--target={self._init}", "--net", *curl, *options, f"http://127.0.0.1{path}"]
        said = subprocess.run(command, input=body or b"", capture_output=True).stdout.decode()
        return int(said[-3:] or 0), said[:-3]


class Phone:
    def __init__(self, pi, name):
        self._pi, self._jar = pi, pi.root / f"root/{name}.cookies"

    def fetch(self, path, body=None, *options):
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        return self._pi.fetch(path, "--cookie", self._jar, "--cookie-jar", self._jar, *options, body=content)

    def __call__(self, path, body=None, *options):
        status, text = self.fetch(path, body, *options)
        assert status in (200, 201), (path, status, text)
        return json.loads(text)
