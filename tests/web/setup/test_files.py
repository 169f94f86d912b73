import pytest

from engine.core.registry import find_game, game_names, library_of
from engine.files.documents import parse_document, read_document
from engine.refusals import limits
from engine.table import Table

KINDS = [(name, kind) for name in game_names() for kind in find_game(name).documents]
FLEETS = {"game": "dreadfleet", "kind": "fleet"}


def files(api, game, kind):
    return next(
        listed["files"] for listed in api("GET", f"games/{game}/files")["kinds"] if listed["kind"] == kind
    )


@pytest.fixture
def fleet(idle):
    place = {**FLEETS, "name": files(idle, **FLEETS)[0]["name"]}
    return place, idle("GET", "file", **place)


def test_every_sample_passes_through_the_editor_and_a_download_unchanged(idle):
    for name, kind in KINDS:
        game = find_game(name)
        library, model = library_of(game, idle.station.folder.path), game.documents[kind]
        for file in files(idle, name, kind):
            original = library.read(kind, file["name"], model)
            value = idle("GET", "file", game=name, kind=kind, name=file["name"])["value"]
            copy = {"game": name, "kind": kind, "name": f"Copy of {file['name']}"}
            idle("PUT", "file", value, version="", **copy)
            assert library.read(kind, copy["name"], model) == original
            assert parse_document(idle.send("GET", "file.toml", **copy).data, model, "download") == original


def test_a_new_file_of_any_kind_is_saved_or_refused_at_a_field(idle):
    for game, kind in KINDS:
        fresh = idle("GET", "file", game=game, kind=kind)["value"]
        response = idle.send("PUT", "file", fresh, game=game, kind=kind, name="New")
        assert response.status_code == 200 or response.json["field"], (game, kind, response.json)


def test_a_refusal_names_the_ship_and_the_field_and_saves_nothing(idle, fleet):
    place, file = fleet
    ship = file["value"]["vessel"][1]
    ship["model"]["base"]["length_mm"] = "long"
    refusal = idle.refused(400, "PUT", "file", file["value"], **place)
    assert refusal["field"] == ["vessel", 1, "model", "base", "length_mm"]
    assert f"{ship['name']}, Base and markers, Base: “Length” must be a length" in refusal["error"]
    assert not files(idle, **FLEETS)[0]["own"]


def test_nothing_is_overwritten_unawares(idle, fleet):
    place, file = fleet
    idle.refused(409, "PUT", "file", file["value"], version="", **{**place, "name": place["name"].upper()})
    idle("PUT", "file", {**file["value"], "title": "First"}, version=file["version"], **place)
    idle.refused(409, "PUT", "file", {**file["value"], "title": "Second"}, version=file["version"], **place)
    assert files(idle, **FLEETS)[0]["title"] == "First"
    idle("DELETE", "file", **place)
    assert idle("GET", "file", **place) == file
    idle.refused(400, "DELETE", "file", **place)


def test_a_name_is_only_ever_a_name(idle, fleet, tmp_path):
    place = {**FLEETS, "name": '../../<b>"Été"\\'}
    assert idle("PUT", "file", fleet[1]["value"], **place)["name"] == place["name"]
    assert [path.parent for path in tmp_path.rglob("*.toml")] == [tmp_path / "library/dreadfleet/fleet"]
    assert not set("</\\") & set(idle.send("GET", "file.toml", **place).headers["Content-Disposition"])
    idle.refused(400, "GET", "file.toml", **FLEETS, name="../../../access")
    idle.refused(400, "GET", "file", game="dreadfleet", kind="..", name="x")


def test_an_upload_is_read_as_the_command_line_reads_it(idle):
    text = 'Title = "Côte"\r\n[[vessel]]\r\nname = "Brest"\r\narmour = "4+"\r\n'
    idle("PUT", "file.toml", text.encode("utf-16"), name="Côte", **FLEETS)
    assert idle("GET", "file", name="Côte", **FLEETS)["value"]["vessel"][0]["armour"] == 4
    broken = text.replace("armour", "armor").encode()
    assert (
        "Côte.toml, line 4" in idle.refused(400, "PUT", "file.toml", broken, name="Côte", **FLEETS)["error"]
    )
    idle.refused(413, "PUT", "file.toml", b"#" * (limits.DOCUMENT_BYTES + 1), name="Côte", **FLEETS)


def test_a_broken_file_is_listed_with_its_fault_and_can_be_fetched_and_replaced(idle, fleet, tmp_path):
    path = tmp_path / "library/dreadfleet/fleet/zzz.toml"
    path.parent.mkdir(parents=True)
    path.write_text("# mine\ntitle = \n")
    assert "line 2" in files(idle, **FLEETS)[-1]["fault"]
    assert "line 2" in idle("GET", "file", name="zzz", **FLEETS)["fault"]
    assert idle.send("GET", "file.toml", name="zzz", **FLEETS).data == path.read_bytes()
    idle("PUT", "file", fleet[1]["value"], name="zzz", **FLEETS)
    assert files(idle, **FLEETS)[-1]["fault"] is None
    assert path.with_suffix(".toml.bak").read_text().startswith("# mine")


def test_the_table_file_is_edited_like_any_other_and_takes_effect_at_once(api):
    file = api("GET", "file")
    file["value"]["reference"][1]["id"] = 0
    assert api.refused(400, "PUT", "file", file["value"])["field"] == ["reference", 1, "id"]
    file["value"]["reference"][1]["id"] = 9
    api("PUT", "file", file["value"], version=file["version"])
    api.look()
    assert 9 in api("GET", "guide")["references_seen"]
    assert read_document(api.station.folder.table, Table) == api.station.table
    api.refused(400, "DELETE", "file")
