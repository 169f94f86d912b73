"""Choosing a layout, going back, binding its card, and checking the printed cards."""

from types import SimpleNamespace

import pytest

from device.demo.simulation import simulation_of
from device.station.binding import shown_markers
from engine.refusals.errors import BadInput
from engine.table import Footprint, Marker, Piece
from engine.table.pose import Pose
from tests.support.setting_up import SMALL_MAT
from tests.support.tinted import printed
from vision.layouts import LAYOUTS, laid_out, layout_of
from vision.printing.tints import tint_named
from vision.reading import Stray
from vision.simulated import Paper

BASE = Footprint(shape="ellipse", length_mm=140, width_mm=70)


@pytest.fixture
def club(idle):
    idle("PUT", "mat", SMALL_MAT)
    idle("PUT", "games/dreadfleet/options", {})
    return idle


def cards(club):
    return {piece["name"]: piece["markers"] for piece in club("GET", "pieces")["pieces"]}


def test_all_take_a_layout_or_its_fallback_and_go_back_to_the_cards_that_they_had(club):
    club.station.settle = lambda: None
    club("POST", "pieces/new-card", {"name": next(iter(cards(club)))})
    club("POST", "games/start", {})
    before, table, playing = cards(club), club.station.table, club.station.capture_loop.watched_table()
    club("POST", "layouts", {"layout": "long_wake", "name": next(iter(before))})
    club("POST", "layouts", {"layout": "corners"})
    now = club.station.capture_loop.watched_table().pieces
    assert {layout_of(piece) for piece in now} == {"corners", "wake"}
    old_ids = {marker["id"] for markers in before.values() for marker in markers}
    assert old_ids.isdisjoint(marker.id for piece in now for marker in piece.markers)
    [chosen] = [one for one in club("GET", "layouts")["layouts"] if one["is_chosen"]]
    assert "a wake is used instead" in " ".join(chosen["notes"])
    club("POST", "layouts/back", {})
    assert (cards(club), club.station.table) == (before, table)
    assert club.station.referee.moment.match.board.table.pieces == playing.pieces
    assert not club("GET", "layouts")["can_go_back"]


def test_one_piece_changes_alone_and_keeps_its_card_if_chosen_again(club):
    club.station.settle = lambda: None
    before = cards(club)
    club("POST", "layouts", asked := {"layout": "wake", "name": next(iter(before))})
    after = cards(club)
    assert [name for name in before if before[name] != after[name]] == [asked["name"]]
    club("POST", "layouts", asked)
    assert cards(club) == after
    assert club.send("POST", "layouts", {"layout": "wake", "name": "Nobody"}).status_code == 400


def test_no_id_ever_moves_until_the_old_cards_are_forgotten(club):
    club.station.settle = lambda: None
    issued = {}

    def note():
        for name, markers in cards(club).items():
            for marker in markers:
                assert issued.setdefault(marker["id"], (name, marker)) == (name, marker)
        return cards(club)

    def choose(layout):
        club("POST", "layouts", {"layout": layout})
        return note()

    name, *_ = note()
    wakes = choose("wake")
    choose("long_wake")
    club("POST", "layouts/back", {})
    choose("tabs")
    assert choose("wake") == wakes
    club("POST", "pieces/new-card", {"name": name})
    assert note()[name] != wakes[name]
    club("POST", "pieces/unbind", {"name": name})
    club("PUT", "tint", {"tint": "sand"})
    last = choose("tabs")
    assert "Forget the old cards" in club.refused(400, "POST", "layouts", {"layout": "long_wake"})["error"]
    assert cards(club) == last
    club("POST", "layouts/forget", {})
    club("POST", "layouts", {"layout": "long_wake"})
    assert {len(markers) for markers in cards(club).values()} == {2}


def test_a_layout_sizes_its_markers_for_the_colour(club):
    club.station.settle = lambda: None
    name, sizes = next(iter(cards(club))), []
    for tint, is_faint in (("sand", True), ("sand", False), ("white", True)):
        club("PUT", "tint/strength", {"is_faint": is_faint})
        too_small = club("PUT", "tint", {"tint": tint})["too_small"]
        assert bool(too_small) == (not is_faint)
        wake = club("GET", "layouts", name=name)["layouts"][1]
        assert ("Tap for new cards" in wake["notes"][-1]) == bool(sizes)
        club("POST", "layouts", {"layout": "wake", "name": name})
        assert not club("GET", "tint")["too_small"]
        sizes.append(cards(club)[name][0]["size_mm"])
    assert sizes[0] < sizes[1] < sizes[2]


def shown(own, card):
    """Binds a piece of one layout to a card of another. Gives what it took, and the truth."""
    pose, piece = Pose(x_mm=300, y_mm=200, heading_deg=40), Piece(name="a", base=BASE)
    markers = [m.but(id=30 - n) for n, m in enumerate(laid_out(card, BASE, 12))]
    places = [pose.to_mat(m.forward_mm, m.starboard_mm) for m in markers]
    strays = [
        Stray(id=m.id, x_mm=x, y_mm=y, heading_deg=40.4, size_mm=11.8)
        for m, (x, y) in zip(markers, places, strict=True)
    ]
    return set(shown_markers(piece.but(markers=laid_out(own, BASE, 11)), strays, pose.point)), set(markers)


@pytest.mark.parametrize("own", LAYOUTS)
@pytest.mark.parametrize("card", LAYOUTS)
def test_a_card_of_any_layout_binds_in_its_true_place_or_is_refused(own, card):
    if card == "wake" != own:
        with pytest.raises(BadInput):
            shown(own, card)
    else:
        taken, truth = shown(own, card)
        places = [{one.id: (one.forward_mm, one.starboard_mm) for one in card} for card in (taken, truth)]
        assert places[0] == {number: pytest.approx(place, abs=0.8) for number, place in places[1].items()}


@pytest.mark.parametrize("layout", ["wake", "long_wake", "corners"])
def test_a_tinted_card_shown_to_the_camera_binds_as_it_was_printed(club, layout):
    club.station.settle = lambda: None
    name, pose = next(iter(cards(club))), Pose(x_mm=360, y_mm=270, heading_deg=200)
    club("POST", "layouts", {"layout": layout, "name": name})
    card, paper = cards(club)[name], printed(tint_named("sea-blue", faint=True))
    club("POST", "pieces/new-card" if layout == "wake" else "layouts/back", {"name": name})
    layers = [paper.printed(Marker(**marker), pose, club.station.table.dictionary) for marker in card]
    simulation_of(club.station).focus_on([Piece(name=name, base=BASE, markers=card)])
    club.simulated.put("card", SimpleNamespace(layers=lambda: layers))
    club.look()
    club("POST", "pieces/bind", {"name": name, "x_mm": 360, "y_mm": 270, "ids": [m["id"] for m in card]})
    assert cards(club)[name] == card


def test_the_demo_can_read_the_smallest_card_that_it_is_shown(club):
    club.station.settle = lambda: None
    asked = {"name": next(iter(cards(club)))}
    club("PUT", "tint", {"tint": "sand"})
    club("PUT", "tint/strength", {"is_faint": True})
    club("POST", "layouts", {"layout": "wake", **asked})
    x_mm, y_mm = club("POST", "pieces/simulate", asked)["at"]
    assert club("GET", "pieces/card", x_mm=x_mm, y_mm=y_mm, **asked)["problem"] is None


def test_the_demo_lays_new_cards_which_pass_and_a_misprint_is_offered_again(club):
    club("POST", "layouts", {"layout": "wake"})
    found = club("POST", "card-check", {})
    assert (len(found["faults"]), found["print_again"]) == (1, [])
    club("POST", "card-check/simulate", {})
    assert set(club("POST", "card-check", {})["verdicts"].values()) == {"good"}
    club("POST", "games/start", {})
    names = list(cards(club))[:2]
    club.simulated.arrange(
        {name: Pose(x_mm=250 + 200 * n, y_mm=270, heading_deg=0) for n, name in enumerate(names)}
    )
    club.simulated.reprint(Paper(scale=1.04), names[0])
    found = club("POST", "card-check", {})
    assert found["print_again"] == names[:1]
    assert "104%" in found["faults"][0]
