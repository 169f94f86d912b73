"""What an upgrade's trial makes of a real box. Once it has passed, the copy of the games is dropped."""

import re
import runpy
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.boxes import serving
from tests.support.spoilt_folders import club_folder, service

SCRIPT = str(Path(__file__).parents[2] / "systemd/check_started.py")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return club_folder(tmp_path_factory.mktemp("club")).path


def lose_the_games(data):
    for path in data.glob("*.sqlite"):
        path.write_bytes(b"not a database" * 100)


def lock_the_journal(data):
    (data / "games.sqlite").unlink()
    (data / "games.sqlite").mkdir()


def newer(name):
    def change(data):
        (data / name).write_text(
            re.sub(r'(format"? ?[=:] ?)\d', r"\g<1>9", (data / name).read_text(), count=1)
        )

    return change


def break_the_table(data):
    (data / "table.toml").write_text("[")


def lose_them_beforehand(data):
    lose_the_games(data)
    (data.with_name("data-before") / "data/set-aside/1").mkdir(parents=True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lose_the_games, "damaged"),
        (lock_the_journal, "cannot open"),
        (newer("table.toml"), "newer Weathergage"),
        (newer("access.json"), "newer Weathergage"),
        (break_the_table, None),
        (lose_them_beforehand, None),
    ],
)
def test_a_release_passes_only_if_it_opens_what_the_last_one_could(
    club, tmp_path, monkeypatch, change, cause
):
    data = shutil.copytree(club, tmp_path / "data")
    change(data)
    with service(data) as (box, _), serving(box) as origin:
        monkeypatch.setattr("sys.argv", [SCRIPT, str(data), str(urlsplit(origin).port)])
        assert box.station.recovery.troubles
        if cause:
            with pytest.raises(SystemExit, match=cause):
                runpy.run_path(SCRIPT)
        else:
            runpy.run_path(SCRIPT)
