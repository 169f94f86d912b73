import re

from engine.core.registry import library_of
from tests.support.playout import press_next
from tests.support.skirmish import SKIRMISH, Options
from tests.support.waiting import eventually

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
