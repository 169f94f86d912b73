"""A club evening, and ten of them, at full speed: `python -m bench.soak [--evenings N]`. Needs Linux.

An evening is three hours of frames at ten a second, and 300 commands. Twelve phones read, sleep, stall
and vanish, and the camera drops out for half a minute every twenty.
"""

import argparse
import random
import socket
import struct
import tempfile
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import cycle
from pathlib import Path

from bench.remote import FORK, ask, box_process, connect, twelve_phones
from device.cameras.motion import thumbnail_of
from device.demo.sample_box import open_demo
from device.demo.simulation import Simulation
from engine.refusals.errors import DeviceFault
from engine.text import verbatim

FRAMES, COMMANDS = 108_000, 300
frames = FORK.Value("q", 0, lock=False)
allowed = FORK.Value("q", 0, lock=False)


class HurriedCamera(Simulation):
    """Frames as fast as they are taken, on a clock of its own, up to the number allowed so far."""

    _shown = None

    def capture(self, fresh=False):
        if not fresh and frames.value >= allowed.value:
            time.sleep(0.01)
        with self._capturing:
            frames.value += 1
            if not fresh and frames.value % 12_000 > 11_700:
                raise DeviceFault(verbatim("The camera has dropped out."))
            if self._shown != (poses := self.table.poses):
                self._shown, self._pictures = poses, cycle([self.table.render() for _ in range(2)])
                self._thumbnail = thumbnail_of(next(self._pictures))[::8, ::8].copy()
            return self._gate.frame(self._thumbnail, self._pictures.__next__, frames.value / 10, fresh)


def next_game(box):
    if box.station.referee.moment.result:
        box.station.referee.pause()
        open_demo(box.station)
        box.station.settle()


def phone(port, cookie, habit, stopping):
    rng = random.Random(cookie)
    while not stopping.is_set():
        with (
            suppress(OSError, HTTPException),
            closing(connect(port, "GET", "/api/events", cookie=cookie)) as link,
        ):
            if habit == "stalls":
                link.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                stopping.wait(rng.uniform(10, 100))
                continue
            if habit == "vanishes":
                link.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            until_s = time.monotonic() + (90 if habit == "reads" else rng.uniform(0.2, 4))
            with link.getresponse() as response:
                while time.monotonic() < until_s and response.read1() and not stopping.is_set():
                    pass
        stopping.wait(0 if habit == "reads" else rng.uniform(0.2, 4))


def play(port, rng):
    ask(port, "/api/simulator/play", {"now": True})
    state = ask(port, "/api/state")[1]
    if not state["prompt"]["choices"]:
        time.sleep(0.6)
        return
    command = rng.choice(state["prompt"]["choices"])["command"]
    status, answer = ask(
        port, "/api/commands", state["undo"] if state["undo"] and rng.random() < 0.03 else command
    )
    assert status in (200, 409), answer


def footprint(pid, folder):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    sizes = {"games": 0, "pictures": 0}
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):
            sizes["pictures" if path.suffix == ".jpg" else "games"] += path.stat().st_size
    return {
        "memory MB": int(status["VmRSS"].split()[0]) / 1024,
        "threads": int(status["Threads"]),
        "open files": len(list(Path(f"/proc/{pid}/fd").iterdir())),
        **{f"{name} MB": size / 1e6 for name, size in sizes.items()},
    }


def written(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def soak(folder, evenings):
    rng, stopping, first = random.Random(0), threading.Event(), None
    with box_process(folder, HurriedCamera, next_game) as (process, port):
        for cookie, habit in zip(
            twelve_phones(port), ("reads", "sleeps", "stalls", "vanishes") * 3, strict=True
        ):
            threading.Thread(target=phone, args=(port, cookie, habit, stopping), daemon=True).start()
        for evening in range(1, evenings + 1):
            for _ in range(COMMANDS):
                allowed.value += FRAMES // COMMANDS
                play(port, rng)
                while frames.value < allowed.value:
                    assert process.is_alive(), "the box died"
                    time.sleep(0.01)
            now = footprint(process.pid, folder)
            first = first or now
            figures = (
                f"{name} {value:.0f} ({value / (first[name] or 1):.2f}x)" for name, value in now.items()
            )
            print(f"After evening {evening}, {frames.value} frames:", ", ".join(figures), flush=True)
        time.sleep(3)
        before = written(folder)
        allowed.value += 6_000
        while frames.value < allowed.value:
            time.sleep(0.1)
        changed = [path.name for path, at in written(folder).items() if before.get(path) != at]
        print(f"Files written in ten idle minutes of frames: {len(changed)} {changed or ''}")
        stopping.set()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=10)
    with tempfile.TemporaryDirectory() as scratch:
        soak(Path(scratch), parser.parse_args().evenings)
