"""Where a game draws its arcs from (M2), and which pieces have any."""

import gzip
from pathlib import Path

import pytest

from engine.core.archive import export_game, import_game
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import library_of
from engine.core.seats import TABLE
from engine.files.problems import checked
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.gauge import attitude_of
from engine.games.dreadfleet.options import Options
from engine.table import Piece, Table
from tests.support.dreadfleet import BOX, EAST, MAT, Battle, at, ship
from tests.support.seas import OVAL, sea

RELEASED = Path(__file__).parents[3] / "fixtures/format-1/dreadfleet.json.gz"


def origins(table, rules):
    """Of each piece that has arcs, told by whether its edges start at its centre."""
    found = {}
    for piece in table.pieces:
        if edges := sea((piece, at(0, 0)), rules=rules).arc_edges(piece.name, 1):
            found[piece.name] = "centre" if edges[0].points[0] == (0, 0) else "corners"
    return found


def opened(options, *pieces):
    opening = GAME.open(Table(mat=MAT, pieces=pieces), checked(Options, options, "options"), library_of(GAME))
    return origins(opening.table, opening.terms.rules.measuring)


def imported(content):
    referee = Referee(Journal())
    referee.resume(import_game(referee.journal, content, "game").id)
    return referee


def test_a_new_game_fires_at_what_lies_abaft_the_corner():
    blue = [ship("Sapphire", at(640, 650))]
    assert Battle(blue=blue).inspect("Ruby").rulings[0].answer == "yes"
    assert Battle(blue=blue, measuring={"arcs_from": "centre"}).inspect("Ruby").rulings[0].answer == "no"


@pytest.mark.parametrize(
    ("house_rules", "due"),
    [
        ({}, "corners"),
        ({"measuring": {"contact_mm": 2, "end_arc_deg": None}}, "corners"),  # as a club noted them earlier
        ({"measuring": {"arcs_from": "centre"}}, "centre"),
    ],
)
def test_the_house_rule_holds_for_fleet_files_table_pieces_and_monsters(house_rules, due):
    own = Piece(name="Own", side="red", base=OVAL), Piece(name="Wild", kind="monster", base=OVAL)
    found = opened({"scenario": "the-narrows", "house_rules": house_rules}, *own)
    assert {"Own", "Wild", "Nocturne", "Old Coil"} <= set(found)
    assert set(found.values()) == {due}


@pytest.mark.parametrize("fleet", [None, "amber-league"])
def test_a_table_piece_that_says_centre_keeps_it(fleet):
    found = opened({"red_fleet": fleet}, Piece(name="Halcyon", side="red", base=OVAL, arcs_from="centre"))
    assert [name for name in found if found[name] == "centre"] == ["Halcyon"]


def test_a_fleet_file_may_say_centre_for_one_ship():
    red = [ship("Ruby", at(400, 400), model=BOX | {"arcs_from": "centre"})]
    situation = Battle(red, table=Table(mat=MAT, pieces=(Piece(name="Ruby", **BOX),))).moment.situation
    assert origins(situation.table, situation.rules) == {"Ruby": "centre", "Sapphire": "corners"}


def test_a_saved_game_keeps_its_arcs_however_often_it_is_exported():
    for referee, due in (
        (imported(gzip.decompress(RELEASED.read_bytes())), "centre"),
        (Battle().referee, "corners"),
    ):
        again = imported(export_game(referee.journal, referee.history_of(referee.moment.saved.id)))
        for situation in (referee.moment.situation, again.moment.situation):
            assert set(origins(situation.table, situation.rules).values()) == {due}


@pytest.mark.parametrize(
    ("wind_by", "arcs_from", "due"),
    [
        ("direction", "corners", "ahead"),
        ("gauge_arc", "centre", "ahead"),
        ("gauge_arc", "corners", "abeam"),
    ],
)
def test_w3_the_corners_move_the_gauges_arc_but_not_a_directions(wind_by, arcs_from, due):
    """The gauge is due east, 44° off the bow and 300 mm away: 5 mm inside an edge from the centre."""
    battle = Battle(wind=(EAST, 2), wind_by=wind_by, measuring={"arcs_from": arcs_from})
    assert attitude_of(battle.state, battle.moment.situation, "Ruby", at(1200, 600, 46)) == due


def test_the_ruler_never_has_treasure_rake_a_ship():
    battle = Battle(scenario={"treasure": [{"x_mm": 400, "y_mm": 700}]})
    for pair in (("Treasure 1", "Ruby"), ("Ruby", "Treasure 1")):
        assert "M4" not in [reason.rule for reason in battle.moment.ruler(TABLE, *pair).reasons]
