import pytest

from engine.core.registry import folder_of, library_of
from engine.files.documents import parse_document
from engine.games.signal_close_action.documents import Fleet
from engine.games.signal_close_action.game import GAME
from engine.games.signal_close_action.options import Options, Squadron
from engine.measuring import Scene
from engine.refusals.errors import BadInput
from engine.table import Footprint, Mat, Piece
from engine.table import Table as TableFile
from engine.text import ENGLISH
from tests.support.fuzz import fuzz
from tests.support.sea_battle import BLUE, Table, at

MAT = Mat(width_mm=1500, height_mm=1000)
BASE = Footprint(shape="ellipse", length_mm=100, width_mm=50)


def test_i1_the_fleet_names_the_flagship_and_the_scenario_may_change_it_and_the_admiral():
    usual = GAME.open(TableFile(mat=MAT), Options(), library_of(GAME)).terms
    assert (usual.flagships["red"], usual.admirals["red"]) == ("Halberd", 1)
    battle = Table(red={"flagship": "sandpiper", "admiral": -1, "players": 3}).battle
    assert (battle.terms.flagships["red"], battle.admirals["red"]) == ("Sandpiper", -1)
    assert [battle.ships_of(seat) for seat in ("red", "red-2", "red-3")] == [
        ["Sandpiper"],
        ["Halberd"],
        ["Merganser"],
    ]


@pytest.mark.parametrize("rating", [-2, 3])
def test_i1_an_admiral_is_rated_from_minus_1_to_2(rating):
    with pytest.raises(BadInput, match="admiral"):
        parse_document(f'admiral = {rating}\n[[ship]]\nname = "Gull"'.encode(), Fleet, "fleet.toml")
    with pytest.raises(BadInput, match="from -1 to 2"):
        Table().send("set-admiral", side="red", rating=rating)


@pytest.mark.parametrize(
    ("red", "cause"),
    [
        ({"flagship": "Gull"}, "Gull, is not one of"),
        ({"players": 4}, "each of its 4 players"),
        ({"fleet": "Leeward squadron"}, "Both fleets"),
        ({"fleet": "Windwad squadron"}, "Windward squadron"),
    ],
)
def test_a_battle_that_cannot_be_set_up_says_why(red, cause):
    with pytest.raises(BadInput, match=cause):
        Table(red=red)


def test_a_clubs_own_ships_fight_whatever_their_sides_are_called():
    sides = {"Gull": "france", "Tern": "spain", "Merganser": "france", "Spare": None}
    pieces = tuple(Piece(name=name, side=side, base=BASE) for name, side in sides.items())
    table = Table(TableFile(mat=MAT, pieces=pieces))
    assert (table.battle.fleet("red"), table.battle.fleet("blue")) == (["Gull", "Merganser"], ["Tern"])
    assert table.battle.ships["Merganser"].crew == 1
    assert table.moment.situation.table.piece("Merganser").base == BASE


def test_a_large_fleet_is_shared_as_its_file_says_and_drawn_clear_of_itself(tmp_path):
    library = library_of(GAME, tmp_path)
    text = "".join(f'[[ship]]\nname = "No. {n}"\n' + "player = 1\n" * (n == 11) for n in range(12))
    library.save("fleet", "Grand fleet", parse_document(text.encode(), Fleet, "fleet.toml"))
    opening = GAME.open(TableFile(mat=MAT), Options(red=Squadron(fleet="Grand fleet", players=3)), library)
    seats = [ship.seat for ship in opening.terms.ships.values()]
    assert seats[:12] == ["red"] * 3 + ["red-2"] * 4 + ["red-3"] * 4 + ["red"]
    scene = Scene(opening.table, opening.terms.places)
    assert all(scene.border_gap_mm(name) > 0 and not scene.touching(name) for name in scene.pieces)


def test_set_up_asks_for_the_wind_and_takes_the_ships_where_they_stand():
    table = Table(ready_deployed=False, wind_from=None)
    assert not table.prompt.choices
    table.referee.submit(table.prompt.forms[0].filled({"from_deg": 247.5}))
    table.move(**{name: at(200 * n, 600) for n, name in enumerate((*BLUE, "Halberd"), 1)})
    assert ENGLISH(table.prompt.text).endswith("Not yet seen: Merganser and Sandpiper.")
    table.press("Deployed")
    assert (table.moment.situation.accepted["Halberd"], table.asked) == (at(800, 600), ["red", "blue"])
    assert "The wind is from WSW (247.5°)." in table.story


def test_a_damaged_fleet_file_is_read_or_refused():
    clean = (folder_of(GAME) / "content/fleet/Windward squadron.toml").read_bytes()
    assert len(parse_document(clean, Fleet, "fleet.toml").ships) == 3
    fuzz(lambda content: parse_document(content, Fleet, "fleet.toml"), clean, count=150)
