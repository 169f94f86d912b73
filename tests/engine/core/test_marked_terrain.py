"""Terrain that carries a marker counts from the moment that the camera has it."""

import pytest

from engine.core.referee import Referee
from engine.core.registry import find_game, library_of
from engine.core.seats import TABLE
from engine.refusals.errors import AgainstRules, BadInput
from engine.table import Footprint, Marker, Piece
from engine.table.pose import Pose, Sighting
from engine.text import ENGLISH
from tests.support.dreadfleet import MAT, Battle, at, ship
from tests.support.playout import press_next, show, start, word_everything
from tests.support.skirmish import TABLE as SMALL_TABLE

ROCK = Piece(
    name="Rock",
    kind="island",
    base=Footprint(shape="rectangle", length_mm=300, width_mm=40),
    markers=(Marker(id=99, size_mm=18),),
)
MIDDLE = Pose(x_mm=700, y_mm=500, heading_deg=0)
UNSEEN = "The camera has not seen Rock, so it blocks neither sight nor moves."


def with_rock(table):
    return table.but(pieces=(*table.pieces, ROCK))


@pytest.fixture(params=["dreadfleet", "signal-close-action", "boarding-action"])
def referee(request):
    """A game that has yet to be set up. The river race has no terrain."""
    game = find_game(request.param)
    demo = game.demo(library_of(game))
    by_hand = {"ready_deployed": False, "deployment": type(demo.options)().model_dump().get("deployment")}
    options = demo.options.but(**{k: v for k, v in by_hand.items() if k in type(demo.options).model_fields})
    referee = start(game, options, with_rock(demo.table.but(terrain=())))
    yield referee
    word_everything(referee.moment)
    referee.journal.close()


def asked(referee):
    return " ".join(ENGLISH(prompt.text) for prompt in referee.moment.prompts)


def lose(referee, status):
    sightings = referee.moment.sightings
    referee.see({**sightings, "Rock": sightings["Rock"].but(status=status, lost_at_s=1.0)})


def rock_at(referee):
    scene = referee.moment.situation.scene
    return scene.poses["Rock"] if "Rock" in scene.terrain else None


def begin_play(referee):
    while referee.moment.situation.is_setting_up:
        match, situation = referee.moment.match, referee.moment.situation
        show(referee, match.game.simulated_moves(match.state, situation))
        press_next(referee)


def test_it_counts_before_any_command_and_while_covered_and_replays_with_no_camera(referee):
    show(referee, {"Rock": MIDDLE})
    assert (rock_at(referee), "Rock" in asked(referee)) == (MIDDLE, False)
    lose(referee, "hidden")
    assert rock_at(referee) == MIDDLE
    press_next(referee)
    again = Referee(referee.journal)
    again.reopen()
    assert rock_at(again) == MIDDLE
    referee.submit({"type": "undo"})
    assert rock_at(referee) == MIDDLE


def test_it_moves_freely_during_set_up_and_not_afterwards(referee):
    show(referee, {"Rock": MIDDLE})
    referee.submit({"type": "accept", "piece": "Rock"})
    show(referee, {"Rock": (moved := MIDDLE.but(x_mm=760))})
    assert (rock_at(referee), "Rock" in asked(referee)) == (moved, False)
    begin_play(referee)
    show(referee, {"Rock": MIDDLE})
    assert (rock_at(referee), "Rock has moved out of turn" in asked(referee)) == (moved, True)


def test_it_can_be_added_in_the_middle_of_a_game(referee):
    referee.change_table(lambda table: table.but(pieces=tuple(p for p in table.pieces if p != ROCK)))
    begin_play(referee)
    referee.change_table(with_rock)
    assert UNSEEN in asked(referee)
    show(referee, {"Rock": MIDDLE})
    assert rock_at(referee) == MIDDLE
    for _ in range(12):
        press_next(referee)
    assert referee.moment.match.board.poses["Rock"] == MIDDLE


def test_players_are_told_of_terrain_that_was_never_seen(referee):
    begin_play(referee)
    referee.see({"Rock": Sighting(status="hidden", pose=MIDDLE)})  # only where another game expected it

    def said():
        moment = referee.moment
        pair = next(
            p
            for p in moment.situation.scene.opposing_pairs()
            if moment.situation.measure(*p).sight == "clear"
        )
        return " ".join(ENGLISH(reason.text) for reason in moment.ruler(TABLE, *pair).reasons)

    assert UNSEEN in asked(referee)
    assert ("has not seen it: Rock" in said(), "clear sight" in said()) == (True, False)
    referee.submit({"type": "remove-terrain", "piece": "Rock"})
    assert "Rock" not in asked(referee) + said()
    referee.submit({"type": "undo"})
    referee.submit({"type": "place", "piece": "Rock", "pose": MIDDLE.model_dump()})
    assert (rock_at(referee), "Rock" in asked(referee)) == (MIDDLE, False)


def test_it_can_be_left_beside_the_mat_taken_off_and_brought_back(referee):
    show(referee, {"Rock": MIDDLE.but(x_mm=-60)})
    assert (rock_at(referee), "Rock" in asked(referee)) == (None, False)
    show(referee, {"Rock": MIDDLE})
    press_next(referee)
    with pytest.raises(AgainstRules):
        referee.submit({"type": "remove-terrain", "piece": "Rock"})
    with pytest.raises(BadInput):
        referee.submit({"type": "remove-terrain", "piece": referee.moment.situation.table.pieces[0].name})
    lose(referee, "gone")
    [question] = [prompt for prompt in referee.moment.prompts if prompt.piece == "Rock"]
    referee.submit(question.choices[-1].command)
    lose(referee, "hidden")
    assert (rock_at(referee), "Rock" in asked(referee)) == (None, False)
    show(referee, {"Rock": MIDDLE})
    assert rock_at(referee) == MIDDLE


def test_it_stops_a_broadside_and_a_ship():
    table = SMALL_TABLE.but(mat=MAT, references=(), pieces=(ROCK,))
    battle = Battle([ship("Ruby", at(400, 400))], [ship("Sapphire", at(600, 400))], table=table)
    assert battle.inspect("Ruby").rulings[0].answer == "yes"
    show(battle.referee, {"Rock": at(500, 400)})
    refused = battle.inspect("Ruby").rulings[0]
    assert (refused.answer, battle.moment.situation.measure("Ruby", "Sapphire").sight) == ("no", "blocked")
    show(battle.referee, {"Rock": at(400, 520, 90)})
    battle.activate("Ruby")
    show(battle.referee, {"Ruby": at(400, 600)})
    assert battle.prompt.rulings[0].answer == "no"
    assert any("Rock" in ENGLISH(reason.text) for reason in battle.prompt.rulings[0].reasons)


@pytest.mark.parametrize("name", ["dreadfleet", "signal-close-action"])
def test_no_ship_is_deployed_for_the_players_on_top_of_it(name):
    game = find_game(name)
    demo = game.demo(library_of(game))
    referee = start(game, demo.options.but(ready_deployed=False), with_rock(demo.table.but(terrain=())))
    ship_name, place = next(
        (name, pose)
        for name, pose in referee.moment.match.state.terms.places.items()
        if name in referee.moment.situation.movable
    )
    show(referee, {"Rock": place})
    while referee.moment.situation.is_setting_up:
        press_next(referee)
    scene = referee.moment.situation.scene
    assert ship_name in scene.poses
    ships = [piece.name for piece in scene.table.pieces if piece.side and piece.name in scene.poses]
    assert [ship for ship in ships if scene.touching(ship)] == []
