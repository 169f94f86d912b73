"""Flips one bit somewhere in a data folder, starts the box as a service does, and looks at every game.

    python -m bench.bit_flips [FLIPS] [FIRST_SEED]

Half the flips are in the folder of a box that was shut down, and half in that of one that was unplugged.
Each flip picks a file and then a byte, half of them among the bytes that are not zero, since much of a
database is empty. It fails on a start that fails, a page that answers 500, or a game that has changed
with nothing said.
"""

import logging
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.spoilt_folders import after_a_flip, club_folder, unplugged


def main(flips=1000, first_seed=0):
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        stopped, outcomes = club_folder(Path(scratch) / "sound"), Counter()
        folders = (stopped, unplugged(stopped, Path(scratch) / "unplugged"))
        for seed in range(first_seed, first_seed + flips):
            try:
                file, outcome = after_a_flip(folders[seed // 2 % 2], Path(scratch) / "spoilt", seed)
            except Exception as error:
                file, outcome = "?", "FAILED"
                print(f"Seed {seed}: {error!r}")
            outcomes[outcome, file] += 1
    for (outcome, file), count in sorted(outcomes.items()):
        print(f"{outcome:>24} {file:<18} {count:>5}")
    return not any(outcome.isupper() for outcome, _ in outcomes)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
