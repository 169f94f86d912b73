import json
from pathlib import Path

import cv2
import pytest

from engine.files.documents import write_document
from tests.support.scenes import NINTHS, fleet_table, scattered, sheet_photos, small_rig
from vision.simulated import SimulatedTable


@pytest.fixture
def photos(run):
    """A table file, three photos of the sheet and one of a game, in the folder where commands run."""
    rig = small_rig()
    scene = SimulatedTable(fleet_table(rig, reference_tolerance_mm=2), rig=rig)
    scene.scatter_references(2)
    write_document(Path("table.toml"), scene.table)
    for n, frame in enumerate(sheet_photos(scene, NINTHS[::4])):
        cv2.imwrite(f"{n}.pgm", frame)
    scene.arrange(scattered(scene.table, 0))
    cv2.imwrite("game.pgm", scene.render())
    return ["0.pgm", "1.pgm", "2.pgm"]


def test_it_saves_a_calibration_that_measure_and_a_later_survey_use(run, photos):
    status, said, _ = run("calibrate", *photos, "game.pgm", "--table", "table.toml", "--out", "first.json")
    assert status == 0
    for part in ("game.pgm was not used", "Saved first.json, from 3 positions", "good to 0.", "north-west"):
        assert part in said

    again = ("--lens", "first.json", "--out", "second.json", "--language", "fr")
    assert "Le relevé est terminé." in run("calibrate", *photos, "--table", "table.toml", *again)[1]

    _, line, _ = run("measure", "game.pgm", "--table", "table.toml", "--calibration", "second.json", "--json")
    assert json.loads(line)["warnings"] == []


@pytest.mark.parametrize(
    ("photo", "out", "cause"),
    [
        ("game.pgm", "old.json", "game.pgm: Too little of the survey sheet"),
        ("absent.jpg", "old.json", "absent.jpg"),
        ("0.pgm", "table.toml", "own inputs"),
    ],
)
def test_a_refusal_names_its_cause_and_overwrites_nothing(run, photos, photo, out, cause):
    Path("old.json").write_text("kept")
    before = Path(out).read_bytes()
    status, said, complaint = run("calibrate", photo, "--table", "table.toml", "--out", out)
    assert (status, said, Path(out).read_bytes()) == (2, "", before)
    assert cause in complaint
