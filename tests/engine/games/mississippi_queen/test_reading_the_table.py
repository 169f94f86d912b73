"""From the camera's poses to moves and tiles."""

import pytest

from engine.core.commands import Accept, Place
from engine.core.seats import TABLE, Viewer
from engine.games.mississippi_queen.chart import recorded_chart, seen_chart
from engine.games.mississippi_queen.commands import MakeFor, SetSpeed, Steer
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.hexes import Berth
from engine.table.pose import Pose, Sighting
from engine.text import ENGLISH
from tests.support.playout import press_next, show, start, tidy, word_everything
from tests.support.river_race import BOXED, boat, listed, pose_on, prompt, staged, state, steam

FAR = {"at": (-1, 0)}


def nudged(pose, east=0.0, north=0.0, turn=0.0):
    return Pose(x_mm=pose.x_mm + east, y_mm=pose.y_mm + north, heading_deg=pose.heading_deg + turn)


def tile_poses(referee):
    race = state(referee)
    return dict(zip((tile.name for tile in race.river.tiles), race.tile_poses, strict=True))


def test_every_berth_of_a_winding_river_snaps_back_to_itself():
    chart = recorded_chart(state(staged(FAR, ways="SRRLLL")))
    for spot in chart.river.water:
        berth = Berth(spot, sum(spot) % 6)
        assert chart.snap(nudged(chart.pose(berth), 12, -12, 25)) == berth


def test_the_cheapest_reading_comes_first_and_the_boat_is_squared_on_its_hex():
    referee = staged({"at": (3, 0), "speed": 2}, FAR)
    show(referee, {"Ruby": nudged(pose_on(referee, (5, 0)), 6, -5, 9)})
    assert listed(referee)[:2] == ["Speed 2 (free)", "Speed 3 (3 coal)"]
    assert prompt(referee).rulings[0].answer == "yes"
    press_next(referee)
    assert referee.moment.match.board.poses["Ruby"] == pose_on(referee, (5, 0))
    assert len(referee.moment.prompts) == 1


def test_a_hex_that_was_on_offer_can_still_be_tapped_after_the_camera_reads_a_move():
    referee = staged({"at": (3, 0)}, FAR)
    offered = next(choice for choice in prompt(referee).choices if choice.at)
    show(referee, {"Ruby": pose_on(referee, (6, 0))})
    assert not any(choice.at for choice in prompt(referee).choices)
    referee.submit(offered.command)
    assert referee.moment.match.board.poses["Ruby"] == offered.at


def test_a_player_can_say_that_it_was_a_dearer_move():
    referee = staged({"at": (3, 0), "speed": 2}, FAR)
    referee.submit(SetSpeed(speed=3))
    show(referee, {"Ruby": pose_on(referee, (5, 0))})
    press_next(referee)
    assert (boat(referee).speed, boat(referee).coal) == (3, 3)


def test_a_boat_between_hexes_is_a_close_call():
    referee = staged({"at": (3, 0)}, FAR)
    show(referee, {"Ruby": nudged(pose_on(referee, (4, 0)), east=18)})
    assert prompt(referee).rulings[0].answer == "close"
    word_everything(referee.moment)


def test_a_push_and_the_pushed_boats_heading_are_read_from_the_models():
    referee = staged({"at": (3, 0), "speed": 3}, {"at": (4, 0)})
    show(referee, {"Ruby": pose_on(referee, (5, 0)), "Sapphire": pose_on(referee, (4, 1), 5)})
    press_next(referee)
    assert len(referee.moment.prompts) == 1
    press_next(referee)
    assert [(b.berth, b.speed) for b in state(referee).boats] == [(((5, 0), 0), 3), (((4, 1), 5), 1)]


def test_a_rival_that_the_move_does_not_explain_is_pointed_out():
    referee = staged({"at": (3, 0)}, {"at": (7, 0)})
    show(referee, {"Ruby": pose_on(referee, (4, 0)), "Sapphire": pose_on(referee, (9, 0))})
    assert "Sapphire does not stand" in ENGLISH(prompt(referee).rulings[0].reasons[-1].text)


def test_a_boat_moved_out_of_turn_can_be_accepted_there():
    referee = staged({"at": (3, 0)}, {"at": (-1, 0)}, {"at": (9, 0)})
    tidy(referee)
    show(referee, {"Emerald": pose_on(referee, (9, 1))})
    assert referee.moment.prompts[1].key == "Emerald moved"
    referee.submit(Accept(piece="Emerald"))
    assert boat(referee, "Emerald").berth.hex == (9, 1)


@pytest.mark.parametrize(
    ("spot", "rule", "choices"), [((5, 0), "Q6", 2), ((6, 1), "Q6", 3), ((10, 0), "Q4", 3)]
)
def test_an_illegal_move_is_refused_and_next_changes_nothing(spot, rule, choices):
    referee = staged({"at": (3, 0), "coal": 1}, FAR, islands=[(5, 0)])
    before = state(referee)
    show(referee, {"Ruby": pose_on(referee, spot)})
    ruling = prompt(referee).rulings[0]
    assert (ruling.answer, ruling.reasons[0].rule, len(listed(referee))) == ("no", rule, choices)
    word_everything(referee.moment)
    press_next(referee)
    assert state(referee) == before


def test_players_can_allow_an_illegal_move():
    referee = staged({"at": (3, 0), "coal": 1}, FAR)
    referee.submit(Place(piece="Ruby", pose=pose_on(referee, (8, 0))))
    referee.submit(prompt(referee).choices[2].command)
    assert (boat(referee).berth.hex, boat(referee).coal, prompt(referee).seat) == ((8, 0), 1, "blue")
    word_everything(referee.moment)


def test_a_model_left_behind_by_a_tapped_move_is_not_read_as_another():
    referee = staged({"at": (3, 0)})
    tidy(referee)
    referee.submit(MakeFor(hex=(4, 0), heading=0))
    assert listed(referee)[0].startswith("Play the suggestion")


def test_a_model_can_be_walked_along_as_it_is_steered():
    referee = staged({"at": (3, 0), "speed": 3, "coal": 0})
    referee.submit(Steer(direction=0))
    show(referee, {"Ruby": pose_on(referee, (4, 0))})
    assert listed(referee)[0] == "Straight ahead"


@pytest.mark.parametrize("status", ["moving", "hidden", "gone"])
def test_next_does_not_play_the_suggestion_while_the_boat_is_in_a_hand(status):
    referee = staged({"at": (3, 0)})
    referee.see({"Ruby": Sighting(status=status, pose=pose_on(referee, (3, 0)))})
    word_everything(referee.moment)
    press_next(referee)
    assert boat(referee).berth.hex == (3, 0)


def test_the_river_starts_where_the_start_tile_is_seen():
    referee = start(GAME, BOXED.but(start_at="markers"))
    show(referee, {"Start": Pose(x_mm=500, y_mm=200, heading_deg=0)})
    word_everything(referee.moment)
    press_next(referee)
    assert referee.moment.match.board.poses["Ruby"] == Pose(x_mm=500, y_mm=160, heading_deg=0)
    assert state(referee).tile_poses[1] == Pose(x_mm=500, y_mm=360, heading_deg=0)


def test_a_tile_joined_to_the_river_tells_the_draw_and_the_roll():
    referee = staged({"at": (4, 0)}, ways="S", die="own", draws="own")
    place = recorded_chart(state(referee)).pose_for(state(referee).river.newest.followed("left"))
    show(referee, {"Sugar Mill": nudged(place, 5, 3, 2), "Long Shoal": nudged(place, 0, -400)})
    assert listed(referee) == ["Sugar Mill, laid to the left"]
    press_next(referee)
    assert state(referee).tile_poses[-1].is_near(nudged(place, 5, 3, 2), 0.1, 0.1)


def test_a_tile_joined_the_wrong_way_is_pointed_out():
    referee = start(GAME, BOXED)
    chart = recorded_chart(state(referee))
    wrong = recorded_chart(state(staged(FAR, ways="R"))).poses[1]
    show(referee, {"Start": chart.poses[0], chart.river.newest.name: wrong})
    assert "not joined on" in ENGLISH(prompt(referee).rulings[0].verdict)
    assert seen_chart(state(referee), referee.moment.situation) == chart


def test_sliding_the_river_carries_the_boats_along():
    referee = start(GAME, BOXED)
    everything = {**tile_poses(referee), **referee.moment.match.board.poses, "Ruby": pose_on(referee, (0, 0))}
    show(referee, {name: nudged(pose, -70, 110) for name, pose in everything.items()})
    press_next(referee)
    assert boat(referee).berth == ((0, 0), 0)
    assert referee.moment.match.board.poses["Emerald"].is_near(
        nudged(everything["Emerald"], -70, 110), 0.2, 0.1
    )
    assert len(referee.moment.prompts) == 1


def test_one_stray_tile_does_not_move_the_river():
    referee = start(GAME, BOXED)
    referee.see({})
    show(referee, {state(referee).river.newest.name: Pose(x_mm=700, y_mm=100, heading_deg=10)})
    assert seen_chart(state(referee), referee.moment.situation) == recorded_chart(state(referee))


def test_lifted_tiles_and_boats_beyond_the_mat_raise_no_question():
    referee = staged({"at": (19, 0), "speed": 3}, ways="SSSSSSS")
    tidy(referee)
    last_seen = referee.moment.sightings["Ruby"].but(status="gone")
    referee.see({"Ruby": last_seen, "Start": Sighting(status="gone", pose=state(referee).tile_poses[0])})
    steam(referee, 0, 0, 0)
    referee.submit(next(choice.command for choice in prompt(referee).choices if choice.at))
    assert referee.moment.match.board.poses["Ruby"].x_mm > referee.moment.match.board.table.mat.width_mm
    assert len(referee.moment.prompts) == 1


def test_pushes_that_the_models_contradict_are_not_listed():
    referee = staged({"at": (3, 0), "speed": 3}, {"at": (4, 1)})
    tidy(referee)
    show(referee, {"Ruby": pose_on(referee, (5, 1))})
    assert not any(choice.detail for choice in prompt(referee).choices)


def test_accepting_a_boat_that_stands_on_land_asks_for_it_back():
    referee = staged({"at": (-1, 0)}, {"at": (9, 0)}, islands=[(9, 1)])
    tidy(referee)
    show(referee, {"Sapphire": pose_on(referee, (9, 1))})
    referee.submit(referee.moment.prompts[1].choices[1].command)
    assert boat(referee, "Sapphire").berth.hex == (9, 0)
    assert referee.moment.prompts[1].key == "Sapphire awaited"


def test_anyone_can_say_that_a_missing_boat_ran_aground():
    referee = staged({"at": (-1, 0)}, {"at": (9, 0)})
    tidy(referee)
    referee.see({"Sapphire": referee.moment.sightings["Sapphire"].but(status="gone")})
    referee.submit(referee.moment.prompts[1].choices[1].command, Viewer("red"))
    assert boat(referee, "Sapphire").status == "out"


def test_the_ruler_gives_boats_a_distance_and_no_arcs():
    referee = staged({"at": (0, 0)}, FAR)
    ruling = referee.moment.ruler(TABLE, *(one.name for one in state(referee).boats))
    assert ([shape.role for shape in ruling.shapes], ruling.reasons) == (["range"], ())
