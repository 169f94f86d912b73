"""The command line in awkward surroundings: other encodings, pipes, full disks and odd paths."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.outside import require

NAME = "Pétrel 船"
PIECE = '[[piece]]\nname = "{}"\nside = "{}"\nbase = {{ shape = "ellipse", length_mm = 90, width_mm = 40 }}\n'


@pytest.fixture
def measure(tmp_path):
    table, poses = tmp_path / "ma tâble.toml", tmp_path / "poses.jsonl"
    pieces = PIECE.format(NAME, "red") + PIECE.format("Gull", "blue")
    table.write_text("mat = { width_mm = 900, height_mm = 600 }\n" + pieces, encoding="utf-8")
    layout = {name: {"x_mm": x, "y_mm": 99, "heading_deg": 0} for name, x in ((NAME, 99), ("Gull", 400))}
    poses.write_text(json.dumps({"pieces": layout}))

    def measure(stdout=subprocess.PIPE, **environment):
        command = [sys.executable, "-m", "weathergage", "measure", "--poses", poses, "--table", table]
        return subprocess.run(
            command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment, check=False
        )

    return measure


@pytest.mark.parametrize(
    "environment",
    [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}],
)
def test_a_name_that_the_terminal_cannot_spell_still_gets_its_ruling(measure, environment):
    done = measure(**environment)
    assert (done.returncode, done.stderr, b"trel" in done.stdout) == (0, b"", True)


def test_a_closed_pipe_ends_quietly(measure):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert measure(pipe).stderr == b""


def test_output_to_a_full_disk_gets_one_message(measure):
    full = Path("/dev/full")
    require(full.exists(), "/dev/full")
    with full.open("wb") as disk:
        done = measure(disk)
    assert (done.returncode, done.stderr.count(b"\n"), b"No space" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("command", [("calibrate", "--out"), ("measure", "--draw")])
def test_a_link_to_itself_gets_one_message(run, tmp_path, command):
    (tmp_path / "table.toml").write_text("mat = { width_mm = 900, height_mm = 600 }")
    (tmp_path / "loop.png").symlink_to("loop.png")
    status, _, complaint = run(*command, "loop.png", "--table", "table.toml", "photo.jpg")
    assert (status, complaint.count("\n")) == (2, 1)
