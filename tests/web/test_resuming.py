"""Taking up a saved game on the whole box."""

import pytest

from engine.core.registry import find_game
from engine.table import Mat
from engine.table.pose import Pose
from engine.table.references import standard_references
from tests.support.boxes import client_with_key, running_box
from tests.support.playout import press_next

DREADFLEET, SIGNAL, BOARDING = map(find_game, ("dreadfleet", "signal-close-action", "boarding-action"))


def opened(folder, game):
    with running_box(folder, game) as box:
        return box.station.referee.moment.saved.id


def test_the_demo_resumes_the_latest_unfinished_game_of_its_kind(tmp_path):
    first, second = opened(tmp_path, DREADFLEET), opened(tmp_path, SIGNAL)
    assert [opened(tmp_path, game) for game in (DREADFLEET, SIGNAL)] == [first, second]
    with running_box(tmp_path) as box:
        box.station.referee.pause()
    with running_box(tmp_path) as box:
        assert box.station.referee.moment.saved.id == second
        box.station.referee.submit({"type": "concede", "side": "red"})
        box.station.referee.pause()
    assert opened(tmp_path, SIGNAL) not in (first, second)


def test_the_demos_moves_outlast_a_switch_to_another_mat_and_a_restart(tmp_path):
    other = opened(tmp_path, BOARDING)
    with running_box(tmp_path, DREADFLEET) as box:
        client, referee = client_with_key(box), box.station.referee
        own, mat = referee.moment.saved.id, referee.moment.situation.table.mat
        while not client.post("/api/simulator/play").json["moved"]:
            press_next(referee)
            box.station.settle()
        [(ship, moved)] = [one for one in referee.moment.situation.moves.items() if one[0] != "Wind gauge"]
        assert "warnings" not in client.post(f"/api/games/{other}/resume").json
        assert box.simulation.table.table.mat == referee.moment.situation.table.mat != mat
        client.post(f"/api/games/{own}/resume")
        assert referee.moment.sightings[ship].pose.is_near(moved, 2, 1)
        further = Pose(x_mm=moved.x_mm + 15, y_mm=moved.y_mm, heading_deg=moved.heading_deg)
        client.post("/api/simulator/move", json={"piece": ship, "pose": further.model_dump()})
    with running_box(tmp_path) as box:
        moment = box.station.referee.moment
        assert (moment.situation.moves[ship].is_near(further, 2, 1), moment.moves_to_stand) == (True, {})


def test_a_game_on_a_smaller_mat_says_so_loses_nothing_and_measures_truly(tmp_path):
    with running_box(tmp_path, DREADFLEET) as box:
        client, station = client_with_key(box), box.station
        game_id, poses = station.referee.moment.saved.id, station.referee.moment.match.board.poses
        assert client.get(f"/api/games/{game_id}/fit").json == {"warnings": []}
        client.post("/api/games/pause")
        mat = Mat(width_mm=900, height_mm=900)
        station.save_table(
            station.table.but(mat=mat, references=standard_references(mat), pieces=(), terrain=())
        )
        sizes, beyond = warnings = client.get(f"/api/games/{game_id}/fit").json["warnings"]
        assert "900" in sizes
        assert {name for name in poses if name in beyond} == {
            n for n, p in poses.items() if not mat.holds(p.point)
        }
        assert client.post(f"/api/games/{game_id}/resume").json["warnings"] == warnings
        state = client.get("/api/state").json
        assert state["box"]["advice"][:2] == warnings
        assert any(state["pieces"][name]["seen"] for name in poses)
        for name, pose in poses.items():
            piece = state["pieces"][name]
            assert (piece["x_mm"], piece["y_mm"]) == pytest.approx(pose.point, abs=2)


def test_markers_that_are_this_tables_references_are_named(tmp_path):
    with running_box(tmp_path, DREADFLEET) as box:
        table = box.station.table
        ship, (first, *others) = table.pieces[0], table.references
        taken = [first.but(id=marker.id, x_mm=300 + 100 * n) for n, marker in enumerate(ship.markers)]
        box.station.save_table(table.but(pieces=(), references=(*taken, *others)))
        advice = client_with_key(box).get("/api/state").json["box"]["advice"]
        assert f"already uses the markers of {ship.name}," in advice[0]
