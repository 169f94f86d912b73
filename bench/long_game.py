"""What a command costs at entry 10,000 against entry 100, and what it costs to resume and carry about.

Two games on disk are brought to those entries, both at the start of a turn, and then play the same
turns in alternation, so that a busy machine slows them alike.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.options import HouseRules
from tests.support.playout import press_next, start

_TIMED_COMMANDS = 400
_RESUME = """
import sys, time
from pathlib import Path
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.seats import TABLE
import engine.games.dreadfleet.game
started = time.process_time()
with Journal(Path(sys.argv[1])) as journal:
    referee = Referee(journal)
    referee.reopen()
    referee.moment.prompts, referee.moment.view(TABLE)
    print(time.process_time() - started)
"""


def _endless_game(journal: Journal, entries: int) -> Referee:
    """The demo's fleets with harmless guns: every turn has its broadsides, and the game never ends."""
    harmless = HouseRules(hull_loss=0, crew_loss=0)
    options = GAME.demo(None).options.but(scenario="open-water", house_rules=harmless)
    referee = start(GAME, options, journal=journal)
    referee.see({})
    for name, pose in start(GAME).moment.match.board.poses.items():
        if referee.moment.match.state.is_afloat(name):
            referee.submit({"type": "place", "piece": name, "pose": pose.model_dump()})
    while referee.moment.revision < entries or referee.moment.match.state.phase != "initiative":
        _play_on(referee)
    return referee


def _play_on(referee: Referee) -> float:
    """The processor time of one command and of the prompts that follow it."""
    state = referee.moment.match.state
    harm = [(name, status.id) for name in state.vessels for status in state.statuses_on(name)]
    started = time.process_time()
    if harm and state.phase == "end":
        referee.submit({"type": "discard", "piece": harm[0][0], "status": harm[0][1]})
    else:
        press_next(referee)
    _ = referee.moment.prompts
    return time.process_time() - started


def _resume_s(path: Path) -> float:
    """In a new process, so that nothing is cached. Python's imports are not counted."""
    return float(
        subprocess.run([sys.executable, "-c", _RESUME, path], capture_output=True, check=True).stdout
    )


@click.command()
@click.option("--entries", default=10_000, show_default=True)
def main(entries: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("short.db", "games.sqlite")]
        with Journal(paths[0]) as short, Journal(paths[1]) as long:
            games = (_endless_game(short, 100), _endless_game(long, entries))
            began = [game.moment.revision for game in games]
            times = list(
                zip(*([_play_on(game) for game in games] for _ in range(_TIMED_COMMANDS)), strict=True)
            )
        for entry, path, taken in zip(began, paths, times, strict=True):
            median_ms, mean_ms = (1e3 * average(taken) for average in (statistics.median, statistics.mean))
            click.echo(
                f"from entry {entry:>6}: median {median_ms:.2f} ms, mean {mean_ms:.2f} ms a command; "
                f"resumes in {_resume_s(path):.2f} s; {path.stat().st_size / 1e6:.1f} MB"
            )
        early, late = (statistics.median(taken) for taken in times)
        click.echo(f"late against early: {late / early:.2f} by the median")
        subprocess.run([sys.executable, "-m", "bench.long_game_served", folder], check=True)


if __name__ == "__main__":
    main()
