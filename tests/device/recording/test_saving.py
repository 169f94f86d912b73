"""A recording, from the tap to its replay."""

import io
import zipfile

import numpy as np
import pytest

from device.cameras import motion
from device.recording.comparison import compare, read_again
from device.recording.file import read_recording
from device.station import recent_pictures
from engine.measuring import Scene
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.boxes import KEY, client_with_key, joined_client, running_box
from tests.support.skirmish import SKIRMISH
from vision.photos import decode_photo


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.setattr(motion, "REFRESH_S", 0)
    with running_box(tmp_path / "box", SKIRMISH, seed=918273645) as box:
        yield box


def saved(box, path):
    reply = client_with_key(box).post("/api/recording")
    assert reply.status_code == 200, reply.json
    path.write_bytes(reply.data)
    return read_recording(path)


def test_it_holds_a_move_before_the_tap_exactly_and_is_read_the_same(box, tmp_path, monkeypatch):
    monkeypatch.setattr(recent_pictures, "_APART_S", 0)
    station, mat = box.station, box.simulation.table
    with station.capture_loop.held():
        mat.arrange({**mat.poses, "Petrel": Pose(x_mm=330, y_mm=260, heading_deg=20)})
        station.capture_loop.look_now()
    before = station.capture_loop.recent.so_far()[0]
    recording = saved(box, tmp_path / "a.zip")
    first, *_, last = (picture.pieces["Petrel"].pose.x_mm for picture in recording.readings.pictures)
    assert (first, last) == pytest.approx((250, 330), abs=1)
    assert np.array_equal(decode_photo(recording.pngs[0], "first"), before.grey)
    assert recording.table == station.capture_loop.watched_table()
    assert recording.settings == station.settings.current
    for then, today in zip(recording.readings.pictures, read_again(recording), strict=True):
        assert then.pieces.keys() == today.sightings.keys() == station.referee.moment.sightings.keys()
        assert all(one.pose.is_near(today.sightings[n].pose, 0.1, 0.1) for n, one in then.pieces.items())


def test_a_tape_reading_is_compared_unless_it_was_undone(box, tmp_path):
    referee = box.station.referee
    for range_mm in (99.0, 77.0):
        referee.submit({"type": "tape", "firer": "Petrel", "target": "Wraith", "range_mm": range_mm})
    referee.submit(referee.moment.undo)
    recording = saved(box, tmp_path / "a.zip")
    [taped] = recording.readings.ranges
    truth_mm = Scene(recording.table, box.simulation.table.poses).gap_mm("Petrel", "Wraith")
    line = ENGLISH(compare(recording)[-1][1])
    assert line.startswith("Petrel to Wraith: tape 99.0 mm")
    assert [taped.box_mm, float(line.split("today ")[1].split()[0])] == pytest.approx([truth_mm] * 2, abs=1)


def test_the_ruler_check_is_measured_again(box, tmp_path):
    api = client_with_key(box)
    laid = api.post("/api/setup/ruler/simulate").json
    assert api.post("/api/setup/ruler", json=laid).status_code == 200
    line = ENGLISH(compare(saved(box, tmp_path / "a.zip"))[-1][1])
    assert line.startswith("The ruler check")
    assert float(line.split("today ")[1].split()[0]) == pytest.approx(laid["ruler_mm"], abs=1)


def test_it_is_for_owners_and_holds_no_secret(box):
    guest = joined_client(box)
    assert guest.post("/api/recording").status_code == 403
    archive = zipfile.ZipFile(io.BytesIO(client_with_key(box).post("/api/recording").data))
    texts = {name: archive.read(name).decode() for name in archive.namelist() if not name.endswith(".png")}
    assert texts.keys() == {"recording.json", "table.toml", "box.toml"}
    secrets = (KEY, guest.get_cookie("seat").value, str(box.station.referee.moment.saved.seed))
    assert [secret for secret in secrets if secret in "".join(texts.values())] == []
