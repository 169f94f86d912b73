"""Choosing a game, binding its pieces to cards, and starting it."""

import pytest

from device.station.binding import shown_markers
from engine.core.registry import game_names
from engine.files.documents import read_document
from engine.refusals.errors import BadInput
from engine.table import Footprint, Marker, Piece, Table
from engine.table.pose import Pose
from tests.support.setting_up import SMALL_MAT
from vision.reading import Stray as Seen
from vision.simulated import Stray

MIDDLE = {"x_mm": 360, "y_mm": 270}


def pieces(api):
    return {piece["name"]: piece for piece in api("GET", "pieces")["pieces"]}


def ids(piece):
    return [marker["id"] for marker in sorted(piece["markers"], key=lambda marker: marker["forward_mm"])]


def lay(api, markers, heading_deg=250):
    """Each is (id, forward, size)."""
    for number, (marker_id, forward_mm, size_mm) in enumerate(markers):
        x_mm, y_mm = Pose(**MIDDLE, heading_deg=heading_deg).to_mat(forward_mm)
        api.simulated.put(
            str(number), Stray(marker_id, Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg), size_mm)
        )
    api.look()


@pytest.fixture
def ship(api):
    api("PUT", "games/dreadfleet/options", {"scenario_terrain": False})
    return next(iter(pieces(api).values()))


@pytest.mark.parametrize("name", game_names())
def test_every_game_starts_from_its_forms_own_values_and_new_cards_leave_its_muster_alone(bare, name):
    bare("PUT", "mat", {**SMALL_MAT, "width_mm": 1219, "depth_mm": 914, "camera_mm": 1400})
    options = bare("GET", f"games/{name}/options")
    assert options["form"]["fresh"] == options["value"]
    bare("PUT", f"games/{name}/options", options["value"])
    before = pieces(bare)
    for piece in {piece["kind"]: piece for piece in before.values()}.values():
        bare("POST", "pieces/new-card", {"name": piece["name"]})
        assert not set(ids(pieces(bare)[piece["name"]])) & set(ids(piece))
    sides = [
        {name: (one["side"], one["kind"]) for name, one in muster.items()}
        for muster in (before, pieces(bare))
    ]
    assert sides[0] == sides[1]
    bare("POST", "games/start", {"title": " Club night "})
    saved = bare.station.referee.moment.saved
    assert (saved.game, saved.title) == (name, "Club night")


def test_options_are_remembered_and_a_refusal_names_its_field_and_keeps_the_last(api):
    api("PUT", "games/dreadfleet/options", {"house_rules": {"measuring": {"short_paces": 5}}})
    wrong = {"house_rules": {"measuring": {"arc_share": 2}}}
    refusal = api.refused(400, "PUT", "games/dreadfleet/options", wrong)
    assert refusal["field"] == ["house_rules", "measuring", "arc_share"]
    assert refusal["error"].startswith("House rules, Measuring: “That share is more than” must be")
    assert (
        "Nothing is saved as"
        in api.refused(400, "PUT", "games/dreadfleet/options", {"scenario": "x"})["error"]
    )
    api("POST", "games/start", {})
    assert api.station.referee.moment.situation.rules.short_paces == 5


def test_a_card_like_the_ships_own_changes_only_its_ids(api, ship):
    stern, bow = sorted(ship["markers"], key=lambda marker: marker["forward_mm"])
    lay(api, [(61, stern["forward_mm"], stern["size_mm"]), (60, bow["forward_mm"], bow["size_mm"])])
    assert "markers" in api("GET", "pieces/card", name=ship["name"], **MIDDLE)["notes"][0]
    api("POST", "pieces/bind", {"name": ship["name"], "ids": [60, 61], **MIDDLE})
    assert pieces(api)[ship["name"]]["markers"] == [{**stern, "id": 61}, {**bow, "id": 60}]
    [kept] = read_document(api.station.folder.table, Table).pieces
    assert (kept.name, kept.side) == (ship["name"], None)
    api("POST", "pieces/unbind", {"name": ship["name"]})
    assert pieces(api)[ship["name"]] == ship


def test_another_ships_card_of_another_size_is_measured_and_taken_from_it(api, ship):
    other = list(pieces(api).values())[1]
    lay(api, [(ids(other)[0], -50, 24), (ids(other)[1], 50, 24)])
    assert other["name"] in api("GET", "pieces/card", name=ship["name"], **MIDDLE)["notes"][1]
    api("POST", "pieces/bind", {"name": ship["name"], "ids": ids(other), **MIDDLE})
    now = pieces(api)
    figures = [(m["forward_mm"], m["starboard_mm"], m["size_mm"]) for m in now[ship["name"]]["markers"]]
    assert figures == [pytest.approx((-50, 0, 24), abs=0.5), pytest.approx((50, 0, 24), abs=0.5)]
    assert now[other["name"]]["markers"] == []
    api("POST", "pieces/new-card", {"name": other["name"]})
    assert len(pieces(api)[other["name"]]["markers"]) == 2


def test_half_a_card_two_cards_and_a_swapped_card_are_never_bound(api, ship):
    def problem():
        return api("GET", "pieces/card", name=ship["name"], **MIDDLE)["problem"]

    assert "no marker" in problem()
    lay(api, [(60, -62, 18)])
    assert "whole card" in problem()
    lay(api, [(60, -62, 18), (61, 62, 18)])
    api.refused(409, "POST", "pieces/bind", {"name": ship["name"], "ids": [62, 63], **MIDDLE})
    lay(api, [(60, -62, 18), (61, 62, 18), (62, 0, 18)])
    assert "more than one card" in problem()
    assert api.station.table.pieces == ()


def test_a_raised_marker_asks_for_the_cameras_height_before_the_game(api, ship):
    flag = (Marker(id=70, size_mm=24, height_mm=80),)
    masted = Piece(
        name=ship["name"], base=Footprint(shape="ellipse", length_mm=90, width_mm=40), markers=flag
    )
    api.station.save_table(api.station.table.but(pieces=(masted,)))
    assert api("GET", "pieces")["advice"] == []
    api("PUT", "mat", {**SMALL_MAT, "camera_mm": None})
    assert "height is needed" in api("GET", "pieces")["advice"][0]


def test_a_lost_card_is_replaced_in_the_open_game(api, ship):
    api("POST", "games/start", {})
    at = dict(zip(MIDDLE, api("POST", "pieces/simulate", {"name": ship["name"]})["at"], strict=True))
    shown = ids(api("GET", "pieces/card", name=ship["name"], **at))
    api("POST", "pieces/bind", {"name": ship["name"], "ids": shown, **at})
    playing = api.station.referee.moment.match.board.table.piece(ship["name"])
    assert ([marker.id for marker in playing.markers], playing.side) == (shown, ship["side"])


def test_a_piece_with_its_markers_astern_takes_only_a_card_like_its_own():
    astern = tuple(
        Marker(id=10 + n, size_mm=18, forward_mm=-42, starboard_mm=side) for n, side in enumerate((-30, 30))
    )
    tray = Piece(name="Tray", base=Footprint(shape="rectangle", length_mm=60, width_mm=80), markers=astern)

    def abreast(half_mm):
        places = ((51, -half_mm, 0.3), (50, half_mm, -0.3))
        return [Seen(id=n, x_mm=x_mm, y_mm=y_mm, heading_deg=359.8, size_mm=17.7) for n, x_mm, y_mm in places]

    assert shown_markers(tray, abreast(30.2), (0, 0)) == (astern[0].but(id=51), astern[1].but(id=50))
    for piece in (tray, tray.but(markers=())):
        with pytest.raises(BadInput, match="where the base would stand"):
            shown_markers(piece, abreast(50), (0, 0))
