"""Waiting for another thread, without guessing how long it will take."""

import time


def eventually(condition, within_s=10.0):
    deadline_s = time.monotonic() + within_s
    while not (value := condition()):
        assert time.monotonic() < deadline_s, "It never happened"
        time.sleep(0.005)
    return value
