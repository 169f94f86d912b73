"""Choosing a layout, going back, binding its card, and checking the printed cards."""

import pytest

from device.station.binding import shown_markers
from engine.refusals.errors import BadInput
from engine.table import Footprint, Piece
from engine.table.pose import Pose
from tests.support.setting_up import SMALL_MAT
from vision.layouts import LAYOUTS, laid_out, layout_of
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
