import pytest
import shapely

from engine.table import Footprint, Marker, Piece
from engine.table.pose import Pose
from tests.support.setting_up import SMALL_MAT
from vision.simulated import Stray

ROCK = {"name": "Rock", "outline_mm": [[300, 200], [400, 200], [400, 260], [300, 300]]}


def test_terrain_is_traced_altered_and_removed(api):
    api("POST", "terrain", {"tracing": ROCK})
    assert "Rock" in api.refused(400, "POST", "terrain", {"tracing": ROCK})["error"]
    api("POST", "terrain", {"tracing": {**ROCK, "name": "Hulk", "kind": "wreck"}, "replaces": "Rock"})
    assert [(one.name, one.kind) for one in api.station.table.terrain] == [("Hulk", "wreck")]
    assert api("DELETE", "terrain", name="Hulk")["fixed"] == []


def test_an_outline_that_crosses_itself_is_refused_and_the_old_one_stays(api):
    api("POST", "terrain", {"tracing": ROCK})
    crossed = {**ROCK, "outline_mm": [[0, 0], [90, 90], [90, 0], [0, 90]]}
    refusal = api.refused(400, "POST", "terrain", {"tracing": crossed, "replaces": "Rock"})
    assert refusal["field"] == ["outline_mm"]
    assert api.station.table.terrain[0].outline_mm[0] == (300, 200)


def test_terrain_on_a_marker_lies_where_it_was_traced_and_then_follows_the_marker(api):
    borne = {"tracing": {**ROCK, "carries_marker": True}}
    assert "no spare marker" in api.refused(400, "POST", "terrain", borne)["error"]

    def outline_with_marker_at(x_mm):
        api.simulated.put("tab", Stray(9, Pose(x_mm=x_mm, y_mm=230, heading_deg=30)))
        api.look()
        return api.station.referee.moment.situation.scene.terrain.get("Rock")

    outline_with_marker_at(420)
    assert api("POST", "terrain", borne)["borne"] == [{"name": "Rock", "ids": [9]}]
    traced = shapely.Polygon(ROCK["outline_mm"])
    assert outline_with_marker_at(420).hausdorff_distance(traced) < 2
    assert outline_with_marker_at(520).centroid.x == pytest.approx(traced.centroid.x + 100, abs=2)


@pytest.mark.parametrize("is_late", [False, True])
def test_terrain_on_a_marker_is_in_the_game_before_any_command(api, is_late):
    api("PUT", "games/dreadfleet/options", {"scenario_terrain": False})
    if is_late:
        api("POST", "games/start", {})
    x_mm, y_mm = api("POST", "terrain/simulate", {})["at"]
    outline = [[x_mm + 25, y_mm - 30], [x_mm + 110, y_mm - 30], [x_mm + 70, y_mm + 50]]
    traced = api("POST", "terrain", {"tracing": {**ROCK, "outline_mm": outline, "carries_marker": True}})
    assert traced["game_lacks"] == ["Rock"] * is_late
    api("POST", "terrain/into-game" if is_late else "games/start", {})
    assert api.client.get("/api/state").json["pieces"]["Rock"]["status"] == "still"
    land = api.station.referee.moment.situation.scene.terrain["Rock"]
    assert land.hausdorff_distance(shapely.Polygon(outline)) < 3


def test_an_open_game_takes_new_terrain_only_when_asked_and_can_undo_it(api):
    api("PUT", "games/dreadfleet/options", {"scenario_terrain": False})
    api("POST", "games/start", {})
    assert api("POST", "terrain", {"tracing": ROCK})["game_lacks"] == ["Rock"]
    assert not api("POST", "terrain/into-game", {})["game_lacks"]
    api.client.post("/api/commands", json={"type": "undo"})
    assert api.station.referee.moment.match.board.table.terrain == ()


def test_a_scenarios_islands_are_never_removed_unasked(api):
    def in_game():
        return [one.name for one in api.station.referee.moment.match.board.table.terrain]

    api("PUT", "games/dreadfleet/options", {"scenario": "the-narrows"})
    api("POST", "games/start", {})
    islands = api("POST", "terrain", {"tracing": ROCK})["only_in_game"]
    assert islands == in_game() != []
    assert islands[0] in api.refused(409, "POST", "terrain/into-game", {"removes": islands[1:]})["error"]
    assert in_game() == islands
    api("POST", "terrain/into-game", {"keeps": islands})
    assert in_game() == [*islands, "Rock"]
    api("POST", "terrain/into-game", {"removes": islands})
    assert in_game() == ["Rock"]


def test_terrain_on_a_marker_that_is_renamed_or_removed_can_leave_the_open_game(idle):
    def in_game():
        return idle.station.referee.moment.match.board.table.terrain_pieces

    def on_the_table(*names):
        base, markers = Footprint(shape="ellipse", length_mm=90, width_mm=60), (Marker(id=9, size_mm=18),)
        islands = tuple(Piece(name=name, kind="island", base=base, markers=markers) for name in names)
        idle.station.save_table(idle.station.table.but(pieces=islands))
        return idle("GET", "terrain")["only_in_game"]

    idle("PUT", "mat", SMALL_MAT)
    idle.station.settle = lambda: None
    on_the_table("Isle")
    idle("PUT", "games/dreadfleet/options", {})
    idle("POST", "games/start", {})
    assert on_the_table("Skerry") == ["Isle"]
    idle("POST", "terrain/into-game", {"removes": ["Isle"]})
    assert in_game() == on_the_table() == ["Skerry"]
    idle.refused(409, "POST", "terrain/into-game", {})
    idle("POST", "terrain/into-game", {"keeps": ["Skerry"]})
    assert in_game() == ["Skerry"]
    idle("POST", "terrain/into-game", {"removes": ["Skerry"]})
    assert in_game() == []


def test_a_game_with_no_terrain_is_offered_none(idle):
    idle("PUT", "mat", {**SMALL_MAT, "width_mm": 1219, "depth_mm": 914})
    idle.station.settle = lambda: None
    idle("PUT", "games/mississippi-queen/options", {})
    idle("POST", "games/start", {})
    assert idle("POST", "terrain", {"tracing": ROCK})["game_lacks"] == []
    idle("POST", "terrain/into-game", {})
    assert idle.station.referee.moment.match.board.table.terrain == ()
