"""Runs code in a process of its own, under a cap on memory and processor time."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]

# The caps count from the end of the set-up, so that they measure the work and not the imports.
_CAP = """
import math as _math, resource as _resource, time as _time
with open("/proc/self/statm") as _statm:
    _memory = int(_statm.read().split()[0]) * _resource.getpagesize() + {megabytes} * 2**20
_resource.setrlimit(_resource.RLIMIT_AS, (_memory, _memory))
_seconds = _math.ceil(_time.process_time() + {seconds})
_resource.setrlimit(_resource.RLIMIT_CPU, (_seconds, _seconds))
"""
_REFUSAL = """
try:
{code}
except WeathergageError as error:
    print(f"{{type(error).__name__}}: {{error}}")
else:
    raise SystemExit("It was not refused.")
"""


def run_capped(code, *, setup="", megabytes=200, seconds=5):
    """What `code` prints. Fails if it raises, or needs more memory or time than allowed after `setup`."""
    if sys.platform != "linux":
        import pytest

        pytest.skip("The caps need Linux.")
    cap = _CAP.format(megabytes=megabytes, seconds=seconds)
    done = subprocess.run(
        [sys.executable, "-c", "\n".join([textwrap.dedent(setup), cap, textwrap.dedent(code)])],
        cwd=ROOT,
        env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=120 + 20 * seconds,
        check=False,
    )
    assert done.returncode == 0, f"Status {done.returncode} (negative when out of time):\n{done.stderr}"
    return done.stdout


def refusal_under_cap(code, *, setup="", megabytes=200, seconds=5):
    """The refusal that `code` must raise within the caps, as "TooLarge: its message in English"."""
    return run_capped(
        _REFUSAL.format(code=textwrap.indent(textwrap.dedent(code), "    ")),
        setup=f"from engine.refusals.errors import WeathergageError\n{textwrap.dedent(setup)}",
        megabytes=megabytes,
        seconds=seconds,
    ).strip()
