import gzip
import io
import json
import re
import zipfile

import numpy as np
import pytest

from engine.core.registry import library_of
from engine.refusals import limits
from tests.support.playout import press_next
from tests.support.skirmish import SKIRMISH, Options
from tests.support.waiting import eventually
from vision.photos import encode_jpeg

NASTY = '../"Ça" <script>alert(1)</script>\r\nX-Evil: 1'


def begin(box, title):
    referee = box.station.referee
    referee.find_game = lambda name: SKIRMISH
    referee.start(SKIRMISH, SKIRMISH.open(box.station.table, Options(), library_of(SKIRMISH)), title)
    box.station.settle()
    return referee


def test_games_are_listed_resumed_and_deleted(box, api):
    referee = begin(box, "Second")
    for _ in range(3):
        press_next(referee)
    eventually(lambda: 5 in box.station.evidence)
    assert api.delete("/api/games/2").status_code == 422
    assert api.post("/api/games/1/resume").json == {"revision": 6}
    assert [(game["id"], game["open"]) for game in api.get("/api/games").json["games"]] == [
        (2, False),
        (1, True),
    ]
    assert api.delete("/api/games/2").status_code == 200
    assert (len(api.get("/api/games").json["games"]), list(box.station.folder.evidence.iterdir())) == (1, [])
    assert api.post("/api/games/2/resume").status_code == 400


def test_a_report_is_self_contained_and_players_text_stays_text(box, api):
    referee = begin(box, NASTY)
    referee.submit({"type": "note", "text": NASTY})
    press_next(referee)
    press_next(referee)
    api.post(
        "/api/simulator/move", json={"piece": "Petrel", "pose": {"x_mm": 250, "y_mm": 420, "heading_deg": 0}}
    )
    revision = press_next(referee)
    eventually(lambda: revision in box.station.evidence)
    report = api.get("/api/games/2/report?lang=fr")
    assert "Rapport de bataille" in report.text
    assert "<script" not in report.text
    assert report.text.count("&lt;script&gt;") == 3
    assert [source[:15] for source in re.findall(r'(?:src|href)="([^"]*)', report.text)] == [
        "data:image/jpeg"
    ]
    assert re.search(r'<polyline points="250.0,-300.0 2[45]\d\.\d,-4[12]\d\.\d"', report.text)
    for download in (report, api.get("/api/games/2/export")):
        assert re.fullmatch(
            r"""attachment; filename="[\w.-]+"; filename\*=UTF-8''[\w%.-]+""",
            download.headers["Content-Disposition"],
        )
        assert "%2F" not in download.headers["Content-Disposition"]


def test_an_upload_that_is_no_game_is_refused(api):
    refusal = api.post("/api/games/import", data=b"\x89PNG")
    assert (refusal.status_code, refusal.json["error"].startswith("The uploaded file")) == (400, True)


def test_a_spoilt_picture_does_not_cost_the_report(box, api):
    revision = [press_next(box.station.referee) for _ in range(3)][-1]
    eventually(lambda: revision in box.station.evidence)
    next(box.station.folder.evidence.glob("*.jpg")).write_bytes(b"")
    assert api.get("/api/games/1/report").status_code == 200
    assert api.get(f"/api/evidence/{revision}.jpg").status_code == 404


@pytest.fixture
def shot(box):
    """The revision of a step whose picture is kept."""
    box.station.referee.find_game = lambda name: SKIRMISH
    revision = [press_next(box.station.referee) for _ in range(3)][-1]
    eventually(lambda: revision in box.station.evidence)
    return revision


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def unzipped(api):
    archive = zipfile.ZipFile(io.BytesIO(api.get("/api/games/1/export.zip").data))
    return {name: archive.read(name) for name in archive.namelist()}


def test_a_report_keeps_a_shots_reasons_when_its_picture_is_gone(box, api, shot):
    def reasons():
        return re.findall("<li>.*?</li>", api.get("/api/games/1/report").text)

    before = reasons()
    box.station.evidence.forget([shot])
    assert reasons() == before != []


def test_an_export_with_pictures_imports_with_them(api, shot):
    files = unzipped(api)
    assert (files["game.json"], len(files)) == (api.get("/api/games/1/export").data, 2)
    reply = api.post("/api/games/import", data=api.get("/api/games/1/export.zip").data)
    assert reply.json == {"id": 2, "pictures_left_out": 0}
    first, second = (api.get(f"/api/games/{number}/report").text for number in (1, 2))
    assert first == second
    assert "data:image/jpeg" in second


def test_an_export_leaves_out_the_pictures_that_would_stop_it_being_uploaded(api, shot, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 1000)
    assert list(unzipped(api)) == ["game.json"]


def test_pictures_that_the_box_would_not_have_kept_are_left_out(box, api, shot):
    (_, game), (name, jpeg) = unzipped(api).items()
    for picture in (
        {name: b"not a picture"},
        {name: encode_jpeg(np.zeros((8, 5000), np.uint8))},
        {name: jpeg + bytes(limits.KEPT_PICTURE_BYTES)},
        {"pictures/../../4_0_0_900_600.jpg": jpeg},
        {"pictures/99_0_0_900_600.jpg": jpeg},
        {"pictures/1_0_0_900_600.jpg": jpeg},
        {"pictures/4_0_0_0_600.jpg": jpeg},
        {"pictures/4_0_0_1_600.jpg": jpeg},
    ):
        reply = api.post("/api/games/import", data=zipped({"game.json": game, **picture}))
        assert reply.json["pictures_left_out"] == 1, list(picture)
    assert len(list(box.station.folder.evidence.iterdir())) == 1


def test_a_zip_file_that_is_no_export_or_is_past_the_limits_adds_nothing(api, shot, monkeypatch):
    game = unzipped(api)["game.json"]
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", len(game))
    crowd = {f"pictures/{number}": b"" for number in range(limits.EXPORT_PICTURES + 1)}
    for status, content in (
        (400, zipped({"other.json": game})),
        (400, zipped({"game.json": game})[:-30]),
        (400, zipped({"game.json": game}, zipfile.ZIP_BZIP2)),
        (413, zipped({"game.json": game + b" " * len(game)})),
        (413, zipped({"game.json": game, **crowd})),
        (413, zipped({"game.json": game, **{str(number): b"" for number in range(2001)}})),
    ):
        assert api.post("/api/games/import", data=content).status_code == status
    assert len(api.get("/api/games").json["games"]) == 1


def test_an_export_too_large_to_upload_comes_zipped_and_imports(api, shot, monkeypatch):
    plain = api.get("/api/games/1/export").data
    monkeypatch.setattr(limits, "UPLOAD_BYTES", len(plain) - 1)
    reply = api.get("/api/games/1/export")
    assert reply.mimetype == "application/zip"
    assert api.post("/api/games/import", data=reply.data).json["id"] == 2


def test_a_log_of_many_pages_is_one_document_packed_or_not(api, shot, monkeypatch):
    whole = api.get("/api/log").json
    monkeypatch.setattr("web.routes.play._LOG_PAGE", 2)
    packed = api.get("/api/log", headers={"Accept-Encoding": "gzip"})
    assert len(whole["entries"]) > 2
    assert api.get("/api/log").json == json.loads(gzip.decompress(packed.data)) == whole
    assert api.get("/api/log?last=0").json == {"entries": []}
