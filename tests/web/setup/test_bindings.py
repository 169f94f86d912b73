"""What a fleet, a binding and the open game each decide about a piece."""

import pytest

from engine.table import Footprint, Marker, Piece
from tests.support.setting_up import SMALL_MAT

AMBER = {"game": "dreadfleet", "kind": "fleet", "name": "amber-league"}
WINDWARD = {"game": "signal-close-action", "kind": "fleet", "name": "Windward squadron"}
WATCH = {"game": "boarding-action", "kind": "armies", "name": "Harbour Watch"}
RIVER = {"game": "mississippi-queen", "kind": "tiles", "name": "Sample river"}
ENTRIES = {"dreadfleet": "vessel", "signal-close-action": "ship", "boarding-action": "unit"}
OVAL = {"shape": "ellipse", "length_mm": 140, "width_mm": 70}


@pytest.fixture
def club(idle):
    idle("PUT", "mat", {**SMALL_MAT, "width_mm": 1219, "depth_mm": 914, "camera_mm": 1400})
    idle.station.settle = lambda: None  # No camera is needed, and drawing its pictures is slow.
    return idle


def chosen(club, place):
    """Picks the file's game. Gives the file, and its first piece."""
    club("PUT", f"games/{place['game']}/options", {})
    file = club("GET", "file", **place)["value"]
    return file, file[ENTRIES.get(place["game"], "tile")][0]


def started(club):
    club("POST", "games/start", {})
    return playing(club)


def playing(club):
    return club.station.capture_loop.watched_table()


def ids(piece):
    return {marker.id for marker in piece.markers}


def remarks(club, place):
    return club("GET", "file", **place)["remarks"]


@pytest.mark.parametrize("place", [AMBER, WINDWARD, WATCH], ids=ENTRIES)
def test_a_piece_with_a_card_of_its_own_is_measured_as_its_file_was_last_saved(club, place):
    file, entry = chosen(club, place)
    club("POST", "pieces/new-card", {"name": entry["name"]})
    card = ids(club.station.table.piece(entry["name"]))
    if place is WATCH:
        entry["tray"] |= {"depth_mm": 140, "width_mm": 70, "marker_ids": []}
    else:
        model = entry.get("model", entry)
        tabs = [{**m, "forward_mm": 87 if m["forward_mm"] > 0 else -87} for m in model["markers"]]
        model |= {"base": OVAL, "hull": {**OVAL, "width_mm": 44}, "markers": tabs}
    club("PUT", "file", file, **place)
    piece = started(club).piece(entry["name"])
    assert (piece.base.extent_mm, ids(piece)) == ((140, 70), card)
    assert {abs(marker.forward_mm) for marker in piece.markers} == {87}
    assert place is WATCH or piece.hull.width_mm == 44
    assert [remark["bound"] for remark in remarks(club, place)] == [entry["name"]]


def test_a_tile_with_a_card_of_its_own_follows_the_size_of_a_hex(club):
    _, tile = chosen(club, RIVER)
    club("POST", "pieces/new-card", {"name": tile["name"]})
    club("PUT", "games/mississippi-queen/options", {"hex_mm": 30})
    table = started(club)
    bound, start = table.piece(tile["name"]), table.piece("Start")
    assert bound.base == start.base
    assert [m.but(id=0) for m in bound.markers] == [m.but(id=0) for m in start.markers]


@pytest.mark.parametrize("side", [None, "red"])
def test_a_piece_written_by_hand_still_wins_and_the_editor_says_so_and_offers_its_own(club, side):
    base, markers = Footprint(**OVAL), (Marker(id=70, size_mm=18),)
    written = Piece(name="Halcyon", side=side, base=base, markers=markers)
    club.station.save_table(club.station.table.but(pieces=(written,)))
    chosen(club, AMBER)
    club("POST", "pieces/new-card", {"name": "Halcyon"})
    assert started(club).piece("Halcyon").base == base
    [remark] = remarks(club, AMBER)
    assert "base of 140 mm by 70 mm" in remark["text"]
    club("POST", "pieces/own-base", {"name": remark["overruled"]})
    piece = started(club).piece("Halcyon")
    assert (piece.base.extent_mm, len(piece.markers)) == ((120, 56), 1)


@pytest.mark.parametrize("place", [AMBER, WINDWARD, WATCH, RIVER], ids=lambda place: place["game"])
@pytest.mark.parametrize("bound_first", [True, False])
def test_unbinding_gives_the_open_game_the_pieces_own_card_back(club, place, bound_first):
    name = chosen(club, place)[1]["name"]
    before = started(club)
    club("POST", "pieces/new-card", {"name": name})
    assert not ids((started if bound_first else playing)(club).piece(name)) & ids(before.piece(name))
    club("POST", "pieces/unbind", {"name": name})
    assert playing(club) == before


def test_a_binding_removed_in_the_table_file_gives_both_ships_their_cards_back(club):
    chosen(club, AMBER)
    before = started(club)
    thief = before.piece("Halcyon").but(side=None, markers=before.piece("Marigold").markers)
    club.station.save_table(club.station.table.but(pieces=(thief.but(base=Footprint(**OVAL)),)))
    assert started(club).piece("Marigold").markers == ()
    club("PUT", "games/signal-close-action/options", {})
    club("PUT", "file", {**club("GET", "file")["value"], "piece": []})
    assert playing(club) == before


def test_no_id_is_handed_out_that_another_file_a_binding_or_a_token_uses(club):
    file, _ = chosen(club, AMBER)
    third = {"title": "Third", "vessel": [{"name": "Auk", "model": {"markers": [{"id": 32, "size_mm": 18}]}}]}
    club("PUT", "file", third, **{**AMBER, "name": "third"})
    club("POST", "pieces/new-card", {"name": file["vessel"][0]["name"]})
    assert ids(club.station.table.pieces[0]) == {33, 34}
    free = club("GET", "file", game="dreadfleet", kind="fleet")["free_ids"]
    assert free[:15] == [*range(35, 49), 70]
    assert club("GET", "file", game="boarding-action", kind="armies")["free_ids"][0] == 24
    assert club("GET", "file")["free_ids"][0] == 44


def test_a_copy_of_a_file_is_told_of_the_ids_that_its_renamed_ships_share(club):
    file, _ = chosen(club, AMBER)
    copy = {**AMBER, "name": "copy"}
    file["vessel"][1]["name"] = "Matchbox"
    club("PUT", "file", file, **copy)
    [remark] = remarks(club, copy)
    assert remark["shared_ids"] == [12, 13]
    assert "amber-league" in remark["text"]


@pytest.mark.parametrize("place", [AMBER, WINDWARD, WATCH, RIVER], ids=lambda place: place["game"])
def test_the_samples_need_no_remark_and_a_renamed_piece_keeps_its_card(club, place):
    assert remarks(club, place) == []
    file, _ = chosen(club, place)
    entry = file[ENTRIES.get(place["game"], "tile")][1]
    was = entry["name"]
    club("POST", "pieces/new-card", {"name": was})
    card = ids(started(club).piece(was))
    entry["name"] = " New  Name "
    [note] = club("PUT", "file", file, **place, was=was, now=entry["name"])["notes"]
    assert note == f"New Name keeps the card that it had as {was}."
    assert ids(playing(club).piece(was)) == card
    assert ids(started(club).piece("New Name")) == card


def test_a_card_stays_with_the_original_when_a_copy_is_renamed(club):
    file, _ = chosen(club, AMBER)
    club("POST", "pieces/new-card", {"name": "Marigold"})
    file["vessel"][1]["name"] = "Matchbox"
    saved = club("PUT", "file", file, **{**AMBER, "name": "copy"}, was="Marigold", now="Matchbox")
    assert "stays with" in saved["notes"][0]
    assert [piece.name for piece in club.station.table.pieces] == ["Marigold"]


def test_ships_that_swap_names_keep_their_cards_and_the_chosen_flagship_follows(club):
    file, _ = chosen(club, WINDWARD)
    second, third = names = [ship["name"] for ship in file["ship"][1:3]]
    club("PUT", "games/signal-close-action/options", {"red": {"flagship": second}})
    cards = [ids(club("POST", "pieces/new-card", {"name": n}) and club.station.table.piece(n)) for n in names]
    file["ship"][1]["name"], file["ship"][2]["name"] = third, second
    club("PUT", "file", file, **WINDWARD, was=names, now=names[::-1])
    assert [ids(club.station.table.piece(name)) for name in (third, second)] == cards
    assert club("GET", "games/signal-close-action/options")["value"]["red"]["flagship"] == third


@pytest.mark.parametrize("bound_first", [True, False])
def test_a_ship_renamed_since_the_game_began_is_still_bound_and_unbound_in_it(club, bound_first):
    file, _ = chosen(club, AMBER)
    before = started(club)
    if bound_first:
        club("POST", "pieces/new-card", {"name": "Marigold"})
    file["vessel"][1]["name"] = "Matchbox"
    club("PUT", "file", file, **AMBER, was="Marigold", now="Matchbox")
    club("POST", "pieces/new-card", {"name": "Matchbox"})
    assert ids(playing(club).piece("Marigold")) == ids(club.station.table.piece("Matchbox"))
    club("POST", "pieces/unbind", {"name": "Matchbox"})
    assert playing(club) == before


def test_a_card_for_a_ship_of_a_copied_fleet_leaves_the_open_game_alone(club):
    file, _ = chosen(club, AMBER)
    before = started(club)
    file["vessel"][1]["name"] = "Matchbox"
    club("PUT", "file", file, **{**AMBER, "name": "copy"}, was="Marigold", now="Matchbox")
    club("PUT", "games/dreadfleet/options", {"red_fleet": "copy"})
    club("POST", "pieces/new-card", {"name": "Matchbox"})
    assert playing(club) == before


def test_a_flagship_follows_a_ship_that_is_renamed_in_the_table_file(club):
    sides = {"Auk": "red", "Tern": "red", "Shag": "blue"}
    ships = tuple(Piece(name=name, side=side, base=Footprint(**OVAL)) for name, side in sides.items())
    club.station.save_table(club.station.table.but(pieces=ships))
    club("PUT", "games/signal-close-action/options", {"red": {"flagship": "Tern"}})
    file = club("GET", "file")["value"]
    file["piece"][1]["name"] = "Skua"
    club("PUT", "file", file, was="Tern", now="Skua")
    started(club)
    assert club.station.referee.moment.match.state.terms.flagships["red"] == "Skua"


def test_a_base_that_outgrows_its_bound_card_is_told_of_and_a_new_card_fits_it(club):
    file, entry = chosen(club, AMBER)
    as_released = started(club).piece(entry["name"]).but(side=None)
    club.station.save_table(club.station.table.but(pieces=(as_released,)))
    club("POST", "pieces/own-base", {"name": entry["name"]})
    assert "covers" not in str(club("GET", "pieces")["advice"])
    tabs = [{**m, "forward_mm": 95 if m["forward_mm"] > 0 else -95} for m in entry["model"]["markers"]]
    entry["model"] |= {"base": {**OVAL, "length_mm": 160}, "markers": tabs}
    club("PUT", "file", file, **AMBER)
    assert "The base of Halcyon now covers" in str(club("GET", "pieces")["advice"])
    assert "covers" not in str(club("POST", "pieces/new-card", {"name": entry["name"]})["advice"])
    assert {abs(marker.forward_mm) for marker in started(club).piece(entry["name"]).markers} == {95}
