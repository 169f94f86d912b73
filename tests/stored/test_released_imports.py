"""What the first release's manual told people to write still works."""

import os
import shutil
import subprocess
import sys
import textwrap
from importlib import import_module
from pathlib import Path

import pytest

import engine

ROOT = Path(__file__).parents[2]
SHOWN = {
    "engine.core.close_calls": "close_call_prompt",
    "engine.core.game": "Game",
    "engine.core.muster": "mustered",
    "vision.camera_models": "MODULE_3",
    "vision.simulated": "Rig",
    "tests.support.playout": "play_out",
    "weathergage": "__version__",
}
SIMULATED_TABLE = """
    from engine.files.documents import read_document
    from engine.pose import Pose
    from engine.table import Table
    from vision.simulated import Arm, Conditions, SimulatedTable
    from vision.simulated.sample import POSES, TABLE_FILE

    table = SimulatedTable(read_document(TABLE_FILE, Table), POSES, seed=1)
    table.move("Petrel", Pose(x_mm=320, y_mm=480, heading_deg=10))
    table.put("arm", Arm(hand=(500, 400), shoulder=(600, -400)))
    table.conditions = Conditions(exposure=0.1, noise=5)
    frame = table.render()
"""
PLAY = """
    from engine.core.registry import find_game, game_names
    from engine.text import Wording
    from tests.support.playout import play_out, start, word_everything

    game = find_game("my-game")
    referee = start(game)
    end, _ = play_out(referee, seed=1, check=word_everything)
    told = {Wording("it")(line) for entry in referee.log() for line in entry.lines}
    print(game_names()[0], "my-game" in game_names(), Wording("fr")(game.title), sep="\\n")
    print(Wording()(end.result.text), "red issa una bandiera." in told, *end.match.state.signals.flags)
"""


@pytest.mark.parametrize(("module", "name"), SHOWN.items())
def test_a_name_that_the_manual_gave_can_be_imported(module, name):
    assert hasattr(import_module(module), name)


@pytest.mark.parametrize(("old", "new"), engine._MOVED.items())
def test_a_moved_module_is_the_same_under_its_old_name(old, new):
    assert import_module(old) is import_module(new)


def test_the_manuals_simulated_table_renders():
    names = {}
    exec(textwrap.dedent(SIMULATED_TABLE), names)
    assert names["frame"].std() > 1


def test_a_game_folder_directly_under_the_engine_is_found_listed_and_played(tmp_path):
    shutil.copytree(ROOT / "engine", tmp_path / "engine")
    shutil.copytree(ROOT / "tests/fixtures/released-game", tmp_path / "engine/my_game")
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(PLAY)],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "dreadfleet",
        "True",
        "Escarmouche du club",
        "A draw. True alfa bravo",
    ]
