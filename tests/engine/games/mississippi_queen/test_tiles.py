import pytest
from shapely import Point, Polygon

from engine.core.registry import folder_of, library_of
from engine.files.documents import parse_document
from engine.files.problems import checked
from engine.games.mississippi_queen.chart import recorded_chart
from engine.games.mississippi_queen.documents import TileSet
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.options import Options
from engine.refusals.errors import BadInput
from engine.table import Mat, Table
from engine.text.catalogue import has_message
from tests.support.fuzz import fuzz
from tests.support.playout import start
from tests.support.river_race import BOXED, staged, state

SAMPLE = (folder_of(GAME) / "content/tiles/Sample river.toml").read_bytes()
PLAIN = '[[tile]]\nname = "One"\n[[tile]]\nname = "Two"\n[[tile]]\n'


def read(content):
    return parse_document(content, TileSet, "tiles.toml")


def test_the_sample_has_four_red_stops_four_brown_and_three_without():
    assert sorted(tile.stop for tile in read(SAMPLE).tiles) == ["brown"] * 4 + ["none"] * 3 + ["red"] * 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN + 'name = "X"\nstop = "red"', "exactly one jetty"),
        (PLAIN + 'name = "X"\nhexes = { B2 = "jetty" }', "red or brown"),
        (PLAIN + 'name = "X"\nhexes = { A4 = "island", A3 = "island", B4 = "island" }', "way out"),
        (PLAIN + 'name = "X"\nhexes = { F1 = "island" }', "F1"),
        (PLAIN + 'name = "ruby"', "already called"),
        ('start = { C1 = "island" }\n' + PLAIN + 'name = "X"', "C1"),
    ],
)
def test_a_tile_that_cannot_be_played_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text.encode())


def test_damaged_files_are_read_or_refused():
    assert fuzz(read, SAMPLE, count=150)


def test_players_own_tiles_make_the_river(tmp_path):
    library = library_of(GAME, tmp_path)
    library.save("tiles", "Ours", read((PLAIN + 'name = "Three"\nhexes = { c2 = "Island" }').encode()))
    table = GAME.demo(library).table
    opening = GAME.open(table, BOXED.but(tiles="Ours"), library)
    assert opening.terms.tile_set.tiles[2].hexes == {"C2": "island"}
    with pytest.raises(BadInput, match="fewer than two stops"):
        GAME.open(table, Options(tiles="Ours"), library)


def test_the_schema_draws_a_tile_for_the_editor():
    field = TileSet.model_json_schema()["$defs"]["Tile"]["properties"]["hexes"]
    cells = {cell["id"]: Polygon(cell["outline"]).centroid for cell in field["cells"]}
    assert list(cells) == field["propertyNames"]["enum"]
    assert cells["A1"].x < cells["E1"].x
    assert cells["C1"].y < cells["C4"].y
    assert field["blank"] in field["additionalProperties"]["enum"]


@pytest.mark.parametrize("model", [Options, TileSet])
def test_every_field_and_value_is_worded(model):
    schema = model.model_json_schema()
    for part in (schema, *schema["$defs"].values()):
        for name, field in part["properties"].items():
            values = [*field.get("enum", ()), *field.get("additionalProperties", {}).get("enum", ())]
            ids = [f"field-{name}", *(f"value-{value}" for value in values)]
            assert name == "format" or all(has_message(f"queen-{i}".replace("_", "-")) for i in ids)


@pytest.mark.parametrize("dictionary", ["DICT_4X4_100", "DICT_APRILTAG_16h5"])
def test_the_pieces_make_a_valid_table_on_any_dictionary(dictionary):
    bare = Table(mat=Mat(width_mm=900, height_mm=900), dictionary=dictionary)
    table = start(GAME, Options(players=5), bare).moment.match.board.table
    assert len(checked(Table, table.model_dump(mode="json"), "table").pieces) == 5 + 12


def test_a_mat_smaller_than_a_tile_is_refused():
    with pytest.raises(BadInput):
        start(GAME, Options(), Table(mat=Mat(width_mm=100, height_mm=100)))


@pytest.mark.parametrize("ways", ["SLL", "SRR", "SLR", "SRL"])
def test_no_tile_covers_anothers_markers(ways):
    referee = staged({"at": (0, 0)}, ways=ways)
    chart = recorded_chart(state(referee))
    hexes = [Polygon(chart.outline(spot)) for spot in chart.river.water]
    for pose in chart.poses:
        for marker in referee.moment.match.board.table.piece("Start").markers:
            middle = Point(pose.to_mat(marker.forward_mm, marker.starboard_mm))
            assert min(middle.distance(one) for one in hexes) > marker.size_mm * 0.9
