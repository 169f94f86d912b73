import json

import numpy as np
import pytest
from PIL import Image

from engine.files.documents import read_document
from engine.report import make_report, report_text
from engine.table import Table, Terrain
from engine.table.pose import Pose
from engine.text import ENGLISH
from vision.photos import read_photo
from vision.simulated import SimulatedTable, Stray
from vision.simulated.sample import POSES, TABLE_FILE

PETREL = {"x_mm": 300, "y_mm": 400, "heading_deg": 0}


@pytest.fixture
def measure(run):
    return lambda *arguments: run("measure", "--table", TABLE_FILE, *arguments)


@pytest.fixture
def table():
    return SimulatedTable(read_document(TABLE_FILE, Table), POSES)


def snap(table, name):
    Image.fromarray(table.render()).save(name)
    return name


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def poses_file(tmp_path, *layouts, encoding="utf-8"):
    text = "\r\n".join(line if isinstance(line, str) else json.dumps({"pieces": line}) for line in layouts)
    (tmp_path / "poses.jsonl").write_bytes(text.encode(encoding))
    return "poses.jsonl"


def test_the_sample_measures_true_with_the_command_that_it_suggests(run):
    status, output, _ = run("sample", "mer-agitée")
    assert status == 0
    assert "weathergage measure 'mer-agitée/photo.jpg' --table 'mer-agitée/table.toml'" in output
    [report] = lines(run("measure", "mer-agitée/photo.jpg", "--table", "mer-agitée/table.toml", "--json")[1])
    for name, true in POSES.items():
        assert report["pieces"][name].pop("seen")
        assert Pose(**report["pieces"][name]).is_near(true, 0.2, 0.1)
    pairs = {(pair["from"], pair["to"]): pair for pair in report["pairs"]}
    assert len(pairs) == 8
    rake = {"band": "short", "contact": False, "arc": "starboard", "enfilade": "stern", "close_calls": []}
    assert rake.items() <= pairs["Petrel", "Wraith"].items()
    assert pairs["Skua", "Sirène"]["sight"] == "blocked"
    assert report["warnings"] == []


def test_the_sample_leaves_a_users_table_file_alone(run, tmp_path):
    (tmp_path / "table.toml").write_text("mine")
    status, _, complaint = run("sample", ".")
    assert (status, (tmp_path / "table.toml").read_text()) == (2, "mine")
    assert "already exists" in complaint
    assert not (tmp_path / "photo.jpg").exists()


def test_a_sequence_follows_moves_and_keeps_what_came_before_a_bad_photo(measure, table):
    first = snap(table, "1.pgm")
    table.move("Petrel", Pose(x_mm=250, y_mm=250, heading_deg=10))
    table.remove("Skua")
    table.put("spare", Stray(60, Pose(x_mm=950, y_mm=650, heading_deg=0)))
    status, output, complaint = measure(first, snap(table, "2.pgm"), "lost.jpg", "--json")
    before, after = lines(output)
    assert (status, complaint) == (2, "weathergage: lost.jpg: there is no such photo.\n")
    assert (before["pieces"]["Petrel"]["x_mm"], after["pieces"]["Petrel"]["x_mm"]) == pytest.approx(
        (300, 250), abs=0.3
    )
    assert after["pieces"]["Skua"] == {"seen": False}
    assert not any("Skua" in (pair["from"], pair["to"]) for pair in after["pairs"])
    assert after["warnings"] == ["Marker 60 was ignored: it matches no piece."]


def test_too_few_references_are_named(measure, table):
    table.hide_markers(0, 2, 3, 5, 6)
    status, output, complaint = measure(snap(table, "arm.pgm"))
    assert (status, output, complaint.count("\n")) == (2, "", 1)
    assert "arm.pgm" in complaint
    assert "0, 2, 3, 5" in complaint


def test_a_thumbnail_is_refused_by_its_size(measure):
    Image.new("L", (40, 1)).save("tiny.png")
    status, _, complaint = measure("tiny.png")
    assert (status, complaint.count("\n")) == (2, 1)
    assert "40 × 1 pixels" in complaint


def test_its_own_output_read_back_gives_the_same_rulings(measure, table, tmp_path):
    [seen] = lines(measure(snap(table, "1.pgm"), "--json")[1])
    [bare] = lines(measure("1.pgm", "--json", "--poses-only")[1])
    assert (bare["pieces"], bare["pairs"]) == (seen["pieces"], [])
    [again] = lines(measure("--poses", poses_file(tmp_path, json.dumps(seen)), "--json")[1])
    assert again["pieces"] == seen["pieces"]
    for first, second in zip(seen["pairs"], again["pairs"], strict=True):
        figures = {key: pytest.approx(value, abs=0.02) for key, value in first.items() if "range" in key}
        assert second == first | figures


@pytest.mark.parametrize("options", [(), ("--from", "petrel")])
def test_drawing_puts_the_range_line_between_the_ships(measure, table, tmp_path, options):
    assert measure(snap(table, "1.pgm"), "--draw", "drawn.png", *options)[0] == 0
    drawn = read_photo(tmp_path / "drawn.png", colour=True)
    (left, top), (right, bottom) = table.rig.project([(340, 440), (425, 380)]).astype(int)
    assert drawn.shape[1::-1] == table.rig.size
    assert np.all(drawn[top:bottom, left:right] == (255, 240, 90), axis=2).sum() > 200


def test_the_table_for_people_shows_close_calls_and_what_was_not_seen(measure, tmp_path):
    abeam = {"x_mm": 300 + 50 + 152, "y_mm": 400, "heading_deg": 0, "uncertainty_mm": 0.61}
    layout = poses_file(
        tmp_path, "", {"Petrel": PETREL, " sirène": abeam, "Skua": {"seen": False}}, encoding="utf-16"
    )
    rows = [" ".join(line.split()) for line in measure("--poses", layout, "--from", "Petrel")[1].splitlines()]
    assert "Sirène blue 502.0 400.0 0.0° ±0.7 mm ±0.0°" in rows
    assert "Petrel Sirène 5.98 short/medium? no starboard no clear" in rows
    assert not any(row.startswith("Sirène Petrel") for row in rows)
    assert "Not seen: Skua and Wraith." in rows
    french = " ".join(measure("--poses", layout, "--language", "fr", "--units", "cm")[1].split())
    assert "Petrel Sirène 15,2 courte/moyenne? non tribord" in french


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"pieces": {', "cut short"),
        ("[1]", '"pieces"'),
        ({"Petrl": PETREL}, "Did you mean “Petrel”?"),
        ({"Petrel": PETREL, "PETREL": PETREL}, "twice"),
        ({"Petrel": {"x_mm": 1, "y_mm": 2}}, "heading_deg"),
        ({"Petrel": PETREL | {"x_mm": float("nan")}}, "x_mm"),
        ({"Petrel": PETREL | {"y_mm": 1e300}}, "y_mm"),
        ({"Petrel": PETREL | {"uncertainty_mm": -1}}, "uncertainty_mm"),
        ({"Petrel": 3}, "Petrel"),
    ],
)
def test_a_bad_line_of_poses_is_named_and_those_before_it_are_kept(measure, tmp_path, line, cause):
    status, output, complaint = measure("--poses", poses_file(tmp_path, {"Petrel": PETREL}, line), "--json")
    assert (status, len(lines(output)), complaint.count("\n")) == (2, 1, 1)
    assert "poses.jsonl, line 2" in complaint
    assert cause in complaint


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "one or more photos"),
        (("a.jpg", "--poses", "p.jsonl"), "not both"),
        (("--poses", "p.jsonl", "--draw", "a.png"), "--draw needs a photo"),
        (("a.jpg", "--draw", "./a.jpg"), "one of the photos"),
        (("a.jpg", "--draw", "a.pdf"), ".jpg or .png"),
        (("a.jpg", "--from", "Nautilus"), "no piece called “Nautilus”"),
        (("a.jpg", "--calibration", "lost.json"), "lost.json"),
        ((TABLE_FILE,), "not a photo"),
    ],
)
def test_bad_options_get_one_message(measure, arguments, cause):
    status, output, complaint = measure(*arguments)
    assert (status, output, complaint.count("\n")) == (2, "", 1)
    assert cause in complaint


def test_clear_sight_with_no_terrain_in_the_file_is_qualified():
    table = read_document(TABLE_FILE, Table)
    reef = Terrain(name="Reef", outline_mm=((5, 5), (20, 5), (20, 20)))
    said = [report_text(make_report(table.but(terrain=one), POSES), ENGLISH) for one in ((), (reef,))]
    assert ["No terrain was considered" in text for text in said] == [True, False]


def test_a_photo_is_ruled_on_by_a_rule_set(measure, table, tmp_path):
    photo = snap(table, "photo.png")
    [report] = lines(
        measure(photo, "--rules", "trade-wind", "--json", "--from", "Petrel", "--draw", "ruled.png")[1]
    )
    [rake] = [shot for shot in report["shots"] if shot["to"] == "Wraith" and shot["can_fire"]]
    assert (rake["weapon"], rake["dice"], rake["damage"], rake["close_call"]) == (
        "Broadside, starboard",
        4,
        2,
        False,
    )
    assert {shot["from"] for shot in report["shots"]} == {"Petrel"}
    assert (tmp_path / "ruled.png").exists()
    assert "Petrel → Wraith: Broadside, starboard. 4D10" in measure(photo, "--rules", "trade-wind")[1]
    (tmp_path / "ours.toml").write_text('title = "Ours"\nunit = "furlongs"')
    status, _, error = measure(photo, "--rules", "ours.toml")
    assert (status, "ours.toml" in error) == (2, True)
