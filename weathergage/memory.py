"""Settings that suit a process which runs all evening on many threads."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def pool_memory() -> None:
    """Call before any thread starts. glibc would keep up to eight heaps a core, each at its own peak."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def calm_the_collector() -> None:
    """A full collection stops every thread, and by default the values of one view soon bring one on."""
    gc.freeze()
    gc.set_threshold(20_000)
