import random

from device.station.opening import open_journal
from engine.core.journal import Journal
from engine.core.referee import Referee
from tests.support.forgetful_sqlite import after_a_cut, recording, sqlite_library
from tests.support.outside import require
from tests.support.playout import press_next, start
from tests.support.skirmish import SKIRMISH, Options

CUTS = 150


def losses(tmp_path, *pragmas):
    """Cut the power at random points of a game, and count the cuts that lose a confirmed step."""
    require(sqlite_library(), "SQLite's C interface")
    with recording() as done, Journal(tmp_path / "games.sqlite") as journal:
        for pragma in ("wal_autocheckpoint = 30", *pragmas):
            journal._run(f"PRAGMA {pragma}")
        referee = start(SKIRMISH, Options(turns=20), journal=journal)
        confirmed = [(len(done), referee.moment)]
        for step in range(40):
            referee.submit({"type": "undo"}) if step % 7 == 6 else press_next(referee)
            confirmed.append((len(done), referee.moment))
    states = {moment.revision: moment.match for _, moment in confirmed}
    rng, lost = random.Random(1), 0
    for cut in [*range(30), *rng.sample(range(30, len(done)), CUTS - 30)]:
        folder = tmp_path / f"cut-{cut}"
        after_a_cut(done[:cut], folder, rng)
        due = max((moment.revision for count, moment in confirmed if count <= cut), default=0)
        with open_journal(folder / "games.sqlite", folder / "set-aside") as journal:
            again = Referee(journal, find=lambda name: SKIRMISH)
            found = again.moment.revision if again.reopen() else 0
            assert found <= due + 1
            assert not found or again.moment.match == states[found]
        lost += found < due
    return lost


def test_a_power_cut_loses_nothing_that_was_confirmed(tmp_path):
    assert losses(tmp_path) == 0


def test_the_same_cuts_do_lose_steps_from_a_journal_that_syncs_less(tmp_path):
    assert losses(tmp_path, "synchronous = NORMAL") > CUTS / 10
