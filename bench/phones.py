"""How long a press of Next takes to reach 12 phones while the camera runs: `python -m bench.phones`."""

import tempfile
import threading
import time
from collections import defaultdict
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path

import numpy as np

from bench.remote import ask, box_process, connect, twelve_phones

PRESSES = 150
PAUSE_S = 0.25


def listen(port, cookie, heard):
    """Notes when each revision has arrived whole."""
    with suppress(OSError, HTTPException):
        while True:
            with closing(connect(port, "GET", "/api/events", cookie=cookie)) as connection:
                revision = None
                for line in connection.getresponse():
                    if line.startswith(b"id: "):
                        revision = int(line[4:])
                    elif line == b"\n":
                        heard.setdefault(revision, time.perf_counter())


def main(port):
    phones = [{} for _ in range(12)]
    for cookie, heard in zip(twelve_phones(port), phones, strict=True):
        threading.Thread(target=listen, args=(port, cookie, heard), daemon=True).start()
    times = defaultdict(list)
    for _ in range(PRESSES):
        time.sleep(PAUSE_S)
        began = time.perf_counter()
        state = ask(port, "/api/state")[1]
        times["One phone asks for the state"].append(time.perf_counter() - began)
        if state["result"]:
            break
        began = time.perf_counter()
        revision = ask(port, "/api/simulator/press", {"button": "next"})[1]["revision"]
        assert revision > state["revision"], "the press was refused"
        while not all(revision in heard for heard in phones):
            assert time.perf_counter() - began < 30, "a phone never heard"
            time.sleep(0.005)
        times["A press reaches the last of 12 phones"].append(
            max(heard[revision] for heard in phones) - began
        )
    base = np.median(times["One phone asks for the state"])
    for name, seconds in times.items():
        median, p95 = np.percentile(seconds, (50, 95))
        print(
            f"{name}: median {median * 1e3:.0f} ms ({median / base:.1f}x), 95th percentile {p95 * 1e3:.0f} ms"
        )
    print(f"{len(seconds)} presses; 100 ms is due at the 95th percentile.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, box_process(Path(scratch)) as (_, port):
        main(port)
