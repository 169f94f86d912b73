"""What set-up, the state, the log, an export and a report cost at ten times the usual fleet and log.

The games are Dreadfleet in Light mode, played by first choices and read through the real routes.
"""

import math
import random
import tempfile
import time
import timeit
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from device.demo.sample_box import demo_station
from engine.core.registry import library_of
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.options import Options
from engine.table import Footprint, Mat, Piece, Table
from engine.table.pose import Pose
from tests.support.boxes import KEY, client_with_key
from tests.support.playout import random_answer
from web.access import Access
from web.box import Box

SHIPS, ENTRIES = 12, 200
_READS = {"state": "state", "log": "log", "export": "games/1/export", "report": "games/1/report"}
_SETTING_UP = (("choosing", "PUT", "games/dreadfleet/options"), ("pieces", "GET", "pieces"))
_ABREAST = 12


def fleets_of(ships: int) -> dict[Piece, Pose]:
    """Rows of ships a short range apart, the sides alternating."""
    base = Footprint(shape="ellipse", length_mm=100, width_mm=50)
    return {
        Piece(name=f"Ship {n}", side=("red", "blue")[n % 2], base=base): Pose(
            x_mm=150 + 150 * (n % _ABREAST), y_mm=150 + 200 * (n // _ABREAST), heading_deg=0
        )
        for n in range(ships)
    }


def best_ms(work: Callable[[], object], setup: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(work, setup, timer=time.process_time, number=1, repeat=5))


def costs(ships: int, entries: int) -> dict[str, tuple[float, int]]:
    """Milliseconds and bytes."""
    fleets = fleets_of(ships)
    table = Table(mat=Mat(width_mm=2000, height_mm=2200), pieces=tuple(fleets))
    opening = GAME.open(table, Options(dice="box", last_turn=99, ready_deployed=True), library_of(GAME))
    poses = {piece.name: pose for piece, pose in fleets.items()}
    with tempfile.TemporaryDirectory() as folder, demo_station(Path(folder)) as station, station.panel:
        referee = station.referee
        referee.start(GAME, replace(opening, poses=poses), seed=1)
        rng = random.Random(1)
        while (moment := referee.moment).revision < entries:
            choices = moment.prompts[0].choices
            referee.submit(choices[0].command if choices else random_answer(moment, rng))
        api, found = client_with_key(Box(station, Access(station.folder.access, KEY))), {}
        for name, path in _READS.items():
            reply = api.get(f"/api/{path}")
            assert reply.status_code == 200, reply.text
            # Reopening makes a new moment, so that nothing worked out for the last reader is used again.
            found[name] = (
                best_ms(partial(api.get, f"/api/{path}", buffered=True), referee.reopen),
                len(reply.data),
            )
        return found


def choosing_ms(ships: int) -> dict[str, float]:
    """Set-up, on a mat of the usual size. No run finds the places that an earlier one worked out."""
    best: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder, demo_station(Path(folder)) as station:
        api = client_with_key(Box(station, Access(station.folder.access, KEY)))
        for run in range(5):
            mat = Mat(width_mm=1520 + run, height_mm=1060)
            station.save_table(Table(mat=mat, pieces=tuple(fleets_of(ships))))
            for name, method, path in _SETTING_UP:
                started_s = time.process_time()
                reply = api.open(f"/api/setup/{path}", method=method, json={})
                best[name] = min(best.get(name, math.inf), 1000 * (time.process_time() - started_s))
                assert reply.status_code == 200, reply.text
    return best


def main() -> None:
    few, many = choosing_ms(SHIPS), choosing_ms(10 * SHIPS)
    for name, ms in few.items():
        print(f"{name:8}{ms:10.1f} ms for {SHIPS} ships, and {many[name] / ms:.1f}× for ten times as many")
    usual, fleet, log = costs(SHIPS, ENTRIES), costs(10 * SHIPS, ENTRIES), costs(SHIPS, 10 * ENTRIES)
    print(f"{'':8}{f'{SHIPS} ships, {ENTRIES} entries':>24}{'fleet × 10':>12}{'log × 10':>10}")
    for name, (ms, size) in usual.items():
        growth = f"{fleet[name][0] / ms:11.1f}×{log[name][0] / ms:9.1f}×"
        print(f"{name:8}{ms:10.1f} ms{size / 1000:8.0f} kB{growth}")


if __name__ == "__main__":
    main()
