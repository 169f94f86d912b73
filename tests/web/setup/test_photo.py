import io

import pytest
from PIL import Image

from engine.core.ruling import Ruling
from engine.measuring import Scene
from engine.table import Marker
from engine.table.pose import Pose
from engine.text import verbatim
from tests.support.boxes import joined_client
from tests.support.setting_up import SMALL_MAT
from tests.support.skirmish import POSES, SKIRMISH, TABLE, Options
from vision.photos import decode_photo, encode_jpeg
from vision.simulated import SimulatedTable


@pytest.fixture(scope="module")
def photo():
    return encode_jpeg(SimulatedTable(TABLE, POSES).render())


@pytest.fixture
def club(idle):
    idle.station.save_table(TABLE)
    return idle


def test_a_photo_gives_its_rulings_and_its_picture_and_writes_nothing(club, photo):
    measured = club("POST", "photo", photo)["photo"]
    assert measured["poses"]["Wraith"]["x_mm"] == pytest.approx(550, abs=1)
    [ruling] = club("GET", "photo/inspect", piece="Petrel", units="cm")["rulings"]
    assert float(ruling["verdict"].split()[0]) == pytest.approx(
        Scene(TABLE, POSES).gap_mm(*POSES) / 10, abs=0.15
    )
    assert any("starboard" in reason["text"] for reason in ruling["reasons"])
    bare, drawn = (
        decode_photo(club.send("GET", f"photo/{name}.jpg").data, name, colour=True).astype(int)
        for name in ("mat", "drawn")
    )
    assert bare.shape == drawn.shape == (1500, 2000, 3)
    assert abs(drawn[..., 0] - drawn[..., 2]).max() > 50 > abs(bare[..., 0] - bare[..., 2]).max()
    assert club.station.referee.moment.revision == 0


def test_a_bad_photo_is_refused_by_name_and_the_last_one_stays(club, photo):
    club("POST", "photo", photo)
    assert "cut.jpg" in club.refused(400, "POST", "photo", photo[:5000], name="cut.jpg")["error"]
    blank = io.BytesIO()
    Image.new("L", (640, 480), 128).save(blank, "PNG")
    assert "Too few references" in club.refused(400, "POST", "photo", blank.getvalue())["error"]
    assert len(club("GET", "photo")["photo"]["poses"]) == 2


def test_size_is_checked_before_anything_is_decoded(club, monkeypatch):
    assert "megapixels" in club.refused(413, "POST", "photo", b"P5 20000 20000 255 ")["error"]
    monkeypatch.setattr("engine.refusals.limits.UPLOAD_BYTES", 1000)
    club.refused(413, "POST", "photo", bytes(1001))


def test_photos_are_read_one_at_a_time(club, photo):
    with club.box.slow_work:
        assert "busy" in club.refused(429, "POST", "photo", photo)["error"]
    assert club("POST", "photo", photo)["photo"]


def test_a_raised_marker_needs_the_phones_own_height_not_the_cameras(api):
    flagged = TABLE.pieces[0].but(markers=(Marker(id=10, size_mm=24, height_mm=80),))
    table = TABLE.but(pieces=(flagged, TABLE.pieces[1]), camera=api.station.table.camera)
    api.station.save_table(table)
    from_phone = SimulatedTable(table.but(camera=table.camera.but(height_mm=600)), POSES)
    photo = encode_jpeg(from_phone.render())
    assert api.refused(400, "POST", "photo", photo)["field"] == ["phone_mm"]
    poses = api("POST", "photo", photo, phone_mm="60 cm")["photo"]["poses"]
    assert poses["Petrel"]["x_mm"] == pytest.approx(250, abs=2)


def test_a_photo_is_no_way_round_a_ban_on_measuring(club, photo, monkeypatch):
    club.station.referee.start(SKIRMISH, SKIRMISH.open(TABLE, Options(), None))
    club("POST", "photo", photo)
    ban = Ruling(title=verbatim("Measuring"), verdict=verbatim("Declare first."))
    monkeypatch.setattr(SKIRMISH, "measuring_ban", lambda *_: ban)
    assert club.refused(403, "POST", "photo", photo)["error"] == "Declare first."
    for earlier in ("inspect", "drawn.jpg"):
        club.refused(403, "GET", f"photo/{earlier}", piece="Petrel")
    assert club("GET", "photo")["photo"] is None


REEF = {"name": "Reef", "outline_mm": [[380, 20], [420, 20], [420, 520], [380, 520]]}


def reasons(api):
    [ruling] = api("GET", "photo/inspect", piece="Petrel")["rulings"]
    return " ".join(reason["text"] for reason in ruling["reasons"])


@pytest.fixture
def player(club, reach):
    def join(**standing):
        api = reach(club.box)
        api.client = joined_client(club.box, **standing)
        return api

    return join


def test_a_ruling_says_what_it_could_not_consider(club, photo):
    absent = TABLE.pieces[0].but(name="Gull", markers=())
    club.station.save_table(TABLE.but(terrain=(), pieces=(*TABLE.pieces, absent)))
    club("POST", "photo", photo)
    said = reasons(club)
    assert "clear sight" not in said
    assert "No terrain was considered" in said
    assert "not considered: Gull" in said


def test_a_player_traces_terrain_on_a_photo_that_is_theirs_alone(club, photo, player):
    red, blue = player(role="seat", seat="red"), player(role="table")
    written = club.station.folder.table.read_bytes()
    red("POST", "photo", photo)
    assert blue("GET", "photo")["photo"] is None
    blue.refused(400, "GET", "photo/mat.jpg")
    red("POST", "photo/terrain", {"tracing": REEF})
    for name in ("reef", "Wraith"):
        assert red.refused(400, "POST", "photo/terrain", {"tracing": {**REEF, "name": name}})["field"] == [
            "name"
        ]
    blue("POST", "photo", photo)
    assert "Nothing on the chart hides" in reasons(blue)
    assert "No line of sight" in reasons(red)
    red("POST", "photo", photo)
    assert "No line of sight" in reasons(red)
    red("DELETE", "photo/terrain", name="Reef")
    assert reasons(red) == reasons(blue)
    assert (club.station.folder.table.read_bytes(), club.station.referee.moment.revision) == (written, 0)


@pytest.mark.parametrize("game", ["boarding-action", "mississippi-queen"])
def test_a_game_with_no_arcs_gets_only_distances(idle, game):
    idle("PUT", "mat", {**SMALL_MAT, "width_mm": 960, "depth_mm": 840})
    idle("PUT", f"games/{game}/options", {})
    idle.station.settle = lambda: None
    idle("POST", "games/start", {})
    table = idle.station.capture_loop.watched_table().but(camera=idle.station.table.camera)
    red, blue = (next(p.name for p in table.pieces if p.side == side) for side in ("red", "blue"))
    poses = {red: Pose(x_mm=300, y_mm=400, heading_deg=0), blue: Pose(x_mm=600, y_mm=400, heading_deg=90)}
    idle("POST", "photo", encode_jpeg(SimulatedTable(table, poses).render()), phone_mm=900)
    inspected = idle("GET", "photo/inspect", piece=red, units="cm")
    [ruling] = inspected["rulings"]
    assert float(ruling["verdict"].split()[0]) == pytest.approx(
        Scene(table, poses).gap_mm(*poses) / 10, abs=0.3
    )
    assert (inspected["shapes"], [reason for reason in ruling["reasons"] if reason["rule"]]) == ([], [])
    assert idle.send("GET", "photo/drawn.jpg", piece=red).status_code == 200
