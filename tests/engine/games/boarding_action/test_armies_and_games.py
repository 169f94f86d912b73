"""Army files, clubs' tables, whole games and bad commands."""

import json
import random

import pytest

from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import library_of
from engine.core.seats import TABLE
from engine.files.documents import document_text, parse_document
from engine.files.json_files import parse_json
from engine.files.problems import checked
from engine.games.boarding_action.documents import Army
from engine.games.boarding_action.game import GAME
from engine.games.boarding_action.options import Options
from engine.refusals.errors import BadInput, WeathergageError
from engine.table import Footprint, Marker, Mat, Piece, Table, Terrain
from tests.support.boarding import any_answer, careless_hand, check_battle, random_battle
from tests.support.boarding_table import MAT, Fight, at
from tests.support.fuzz import fuzz, mutants
from tests.support.playout import play_out, press_next, random_answer, start, word_everything

LIBRARY = library_of(GAME)
BLOCK = Footprint(shape="rectangle", length_mm=40, width_mm=80)
ONE_GUN = 'points = 500\n[[unit]]\nname = "Gun"\ntray = { width_mm = 50, depth_mm = 80 }\n'


def read(text):
    return parse_document(text if isinstance(text, bytes) else text.encode(), Army, "army.toml")


@pytest.mark.parametrize("name", LIBRARY.names("armies"))
def test_a_shipped_army_survives_the_editor_and_damage_to_it_is_refused_in_words(name):
    army = LIBRARY.read("armies", name, Army)
    assert read(document_text(army)) == army
    fuzz(read, LIBRARY.path("armies", name).read_bytes(), count=100)


@pytest.mark.parametrize(("typed", "wounds"), [("2", "2"), ('"d3 + 1"', "D3+1"), ('"2d6"', "2D6")])
def test_an_army_is_read_as_people_type_it(typed, wounds):
    (gun,) = read(
        f'{ONE_GUN}rules = ["Sea Creature"]\nweapon = {{ range_paces = 24, wounds = {typed} }}'
    ).units
    assert (gun.rules, gun.weapon.wounds) == (("sea_creature",), wounds)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('weapon = { range_paces = 24, wounds = "D8" }', "not a number of wounds"),
        ("weapon = { range_paces = 12, least_range_paces = 12 }", "must be shorter"),
        ('[[unit]]\nname = "gun"', "Two units are called"),
        ('role = "general"\n[[unit]]\nname = "B"\nrole = "general"', "second general"),
        ('role = "battle_standard"\nstandard = true', "no other standard"),
        ('[[unit]]\nname = "B"\nweapon = { range_paces = 12 }', "needs a tray"),
    ],
)
def test_a_faulty_army_is_refused_with_its_cause(more, cause):
    with pytest.raises(BadInput, match=cause):
        read(ONE_GUN + more)


def test_one_army_can_fight_itself_with_names_and_markers_of_its_own():
    table = GAME.open(Table(mat=MAT), Options(blue_army="Harbour Watch"), LIBRARY).table
    assert checked(Table, table.model_dump(), "table") == table
    assert [len(piece.markers) for piece in table.pieces] == [2] * 14
    assert (table.piece("Marines").side, table.piece("Marines 2").side) == ("red", "blue")


def test_a_clubs_table_lends_its_trays_keeps_its_scenery_and_leaves_its_ships_ashore():
    pieces = (
        Piece(name="Marines", base=BLOCK, markers=(Marker(id=12, size_mm=30),)),
        Piece(name="Cooks", side="blue", kind="unit", base=BLOCK),
        Piece(name="Petrel", side="red", base=BLOCK),
        Piece(name="Dockers", kind="island", base=BLOCK),
    )
    opening = GAME.open(Table(mat=MAT, pieces=pieces), Options(), LIBRARY)
    table = checked(Table, opening.table.model_dump(), "table")
    assert (table.piece("Marines").base, table.piece("Cooks").base, table.piece("Petrel")) == (
        BLOCK,
        BLOCK,
        None,
    )
    assert (table.piece("Dockers").kind, table.piece("Dockers 2").kind) == ("island", "unit")
    assert opening.terms.armies["blue"].units[-1].name == "Cooks"


def test_scenery_with_a_marker_can_be_measured_to():
    table = Table(mat=MAT, pieces=(Piece(name="Mast", kind="island", base=BLOCK),))
    fight = Fight(table=table).to_cannonade(Pikes=at(36, 12), Mast=at(36, 20))
    assert fight.moment.ruler(TABLE, "Pikes", "Mast").verdict.args["text"].mm == pytest.approx(7 * 25.4 - 20)


@pytest.mark.parametrize("mat", [MAT, Mat(width_mm=1067, height_mm=1524)])
def test_the_box_lays_both_armies_out_lawfully_and_clear_of_scenery(mat):
    hold = Terrain(name="Hold", outline_mm=((300, 300), (900, 300), (900, 420), (300, 420)))
    options = Options(dice="box", deployment="box")
    moment = start(GAME, options, Table(mat=mat, terrain=(hold,))).moment
    situation, battle = moment.situation, moment.match.state
    assert len(situation.poses) == 14
    for name in situation.poses:
        assert GAME.inspect(battle.but(stage="deployment"), situation, TABLE, name).rulings[0].answer == "yes"
        assert situation.scene.touching(name) == ()


def test_next_alone_ends_the_demo():
    _, presses = play_out(
        start(GAME), 0, hand=lambda *_: None, answer=lambda m, _: m.prompts[0].choices[0].command
    )
    assert presses < 50


def test_a_battle_is_played_with_no_camera():
    referee, rng = Referee(Journal()), random.Random(3)
    referee.start(GAME, GAME.open(Table(mat=MAT), Options(turns=1), LIBRARY))
    for _ in range(200):
        if not referee.moment.result:
            word_everything(referee.moment)
            press_next(referee) if referee.moment.prompts[0].choices else referee.submit(
                random_answer(referee.moment, rng)
            )
    assert (referee.moment.match.state.ending, referee.moment.match.board.poses) == ("turns", {})


@pytest.mark.parametrize("seed", range(6))
def test_random_battles_end_replay_and_undo(seed):
    def check(moment):
        check_battle(moment)
        if moment.revision % 7 == 0:
            word_everything(moment)

    end, _ = play_out(random_battle(seed), seed, hand=careless_hand, answer=any_answer, check=check)
    assert end.match.state.ending in ("turns", "sunk")


@pytest.mark.parametrize("seed", range(3))
def test_damaged_and_untimely_commands_are_carried_out_or_refused_and_change_nothing(seed):
    referee, rng, seen = random_battle(seed), random.Random(seed), []
    for step in range(60):
        if referee.moment.result:
            break
        careless_hand(referee, rng)
        answer = any_answer(referee.moment, rng)
        data = answer if isinstance(answer, dict) else answer.model_dump(mode="json")
        seen.append(json.dumps({**data, "prompt": None}).encode())
        for sent in (*mutants(rng.choice(seen), 4, step), rng.choice(seen), seen[-1]):
            before = referee.moment.match
            try:
                referee.submit(parse_json(sent, "command"))
            except WeathergageError:
                assert referee.moment.match is before
            assert referee.moment.result or referee.moment.prompts
