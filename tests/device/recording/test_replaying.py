"""Recordings from elsewhere. Never remake the fixture: it is what version 1 is."""

import json
import random
import zipfile
from pathlib import Path

import pytest

from device.cameras import check_source
from device.recording.comparison import compare
from device.recording.file import read_recording, write_recording
from device.recording.replay import replaying
from engine.files.json_files import read_json
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import ENGLISH
from vision.calibration import Calibration
from weathergage import cli, running

FIXTURE = Path(__file__).parents[2] / "fixtures/recording-1.zip"


def repacked(path, changes):
    with zipfile.ZipFile(FIXTURE) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return path


def readings():
    with zipfile.ZipFile(FIXTURE) as archive:
        return json.loads(archive.read("recording.json"))


def serve(path, *more):
    with pytest.raises(SystemExit) as stopped:
        cli.main(["serve", "--camera", str(path), "--port", "0", *more])
    return stopped.value.code


def test_version_1_is_read_whole_and_still_written_so():
    recording = read_recording(FIXTURE)
    assert recording.readings.model_dump(mode="json", exclude={"ruler": {"markers"}}) == readings() | {
        "ruler": {key: value for key, value in readings()["ruler"].items() if key != "markers"}
    }
    assert [marker.id for marker in recording.readings.ruler.markers] == [20, 21]
    assert (recording.settings.camera.mains_hz, len(recording.table.pieces)) == (60, 2)


def test_serve_replays_it_and_leaves_the_data_folder_alone(tmp_path, monkeypatch, capsys):
    seen = {}

    def run_box(station, listener, open_game):
        with listener, station:
            open_game(station)
            station.capture_loop.look_now()
            seen.update(station.referee.moment.sightings, folder=station.folder.path)

    monkeypatch.setattr(running, "run_box", run_box)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert serve(FIXTURE, "--data", str(tmp_path)) == 0
    assert (list(tmp_path.iterdir()), seen.pop("folder").exists()) == ([], False)
    assert {name: one.pose.point for name, one in seen.items()} == {
        "Petrel": pytest.approx((130, 150), abs=1),
        "Wraith": pytest.approx((270, 150), abs=1),
    }
    assert "Petrel to Wraith: tape 110.0 mm" in capsys.readouterr().out


def test_the_survey_and_settings_reach_the_replay(tmp_path):
    survey = FIXTURE.parent / "format-1/calibration.json"
    recording = read_recording(repacked(tmp_path / "a.zip", {"calibration.json": survey.read_bytes()}))
    with (tmp_path / "b.zip").open("wb") as file:
        write_recording(recording, file)
    with replaying(read_recording(tmp_path / "b.zip")) as station, station:
        assert station.calibration == read_json(survey, Calibration)
        assert station.settings.current.camera.mains_hz == 60


def test_a_piece_that_is_read_differently_is_named(tmp_path):
    changed = readings()
    pieces = changed["pictures"][0]["pieces"]
    pieces["Petrel"]["pose"]["x_mm"] += 30
    pieces["Wraith"]["status"] = "hidden"
    changed["camera"] = "\x1b[2J"
    recording = read_recording(repacked(tmp_path / "a.zip", {"recording.json": json.dumps(changed)}))
    told = "\n".join(ENGLISH(line) for _, line in compare(recording))
    assert "0 of 2 pieces" in told
    assert float(told.split("Petrel differs by ")[1].split()[0]) == pytest.approx(30, abs=1)
    assert "Wraith is seen today, and was not then." in told
    assert "\x1b" not in told


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"recording.json": None}, "not a recording"),
        ({"recording.json": '{"format": 2, "more": 1}', "table.toml": None}, "from a newer Weathergage"),
        ({"recording.json": '{"format": 1'}, "cut short"),
        ({"table.toml": "format = 99"}, "from a newer Weathergage"),
        ({"calibration.json": "[]"}, "a.zip/calibration.json"),
        ({"picture-1.png": None}, "picture-1.png is missing"),
        ({"picture-1.png": "words"}, "picture-1.png"),
        ({"recording.json": " " * (limits.JSON_BYTES + 1)}, "larger than the limit"),
        ({f"{n}": "" for n in range(200)}, "not a recording"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_part_is_refused_with_its_cause(tmp_path, capsys, changes, cause):
    assert serve(repacked(tmp_path / "a.zip", changes)) == 2
    assert cause in capsys.readouterr().err


def test_a_bad_file_is_refused_with_its_cause(tmp_path, monkeypatch):
    whole, path = FIXTURE.read_bytes(), tmp_path / "a.zip"
    middle = len(whole) // 2
    for content, cause in (
        (whole[:middle], "cut short"),
        (whole[:middle] + bytes(50) + whole[middle + 50 :], "damaged"),
        (whole[:100] + whole[middle:], "damaged"),
        (b"Dear club", "not a recording"),
    ):
        path.write_bytes(content)
        with pytest.raises(BadInput, match=cause):
            read_recording(path)
    monkeypatch.setattr(limits, "RECORDING_BYTES", len(whole) + 1000)
    for content in (bytes(len(whole) + 1000), random.Random(1).randbytes(2 * len(whole))):
        with pytest.raises(BadInput, match="larger than the limit"):
            read_recording(repacked(path, {"picture-1.png": content}))


def test_it_is_no_camera_for_the_settings_or_the_doctor():
    with pytest.raises(BadInput, match="serve --camera"):
        check_source(str(FIXTURE))
