import pytest

from engine.core.commands import Place
from engine.core.seats import TABLE, Viewer
from engine.games.mississippi_queen.commands import (
    Face,
    Lay,
    MakeFor,
    Relocate,
    Retire,
    SetDial,
    SetSpeed,
    SetWaiting,
    Steer,
)
from engine.games.mississippi_queen.documents import CELLS, LANDING_HEXES
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.laying import DIE
from engine.games.mississippi_queen.options import HouseRules
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.playout import press_next, start, word_everything
from tests.support.river_race import BOXED, boat, listed, pose_on, prompt, river_of, staged, state, steam

FAR = {"at": (0, 0)}
"""A boat that keeps the race open, and out of the way."""


def refusal(referee, command):
    before = referee.moment.match
    with pytest.raises(AgainstRules) as refused:
        referee.submit(command)
    assert referee.moment.match == before
    assert " " in str(refused.value)
    return refused.value.rule


def course(*directions, heading=0):
    return {"type": "steam", "course": directions, "heading": heading}


def test_q1_boats_start_on_their_spaces_at_speed_1_with_6_coal():
    race = state(start(GAME, BOXED.but(players=5)))
    assert [b.berth.hex for b in race.boats] == [(-1, 0), (-2, 2), (0, -2), (-2, 1), (-1, -1)]
    assert {(b.speed, b.coal, b.berth.heading) for b in race.boats} == {(1, 6, 0)}


def test_q1_the_first_tile_lies_straight_on_with_its_centre_at_4_0():
    referee = start(GAME, BOXED.but(draws="own", die="own"))
    assert [field.key for field in prompt(referee).forms[0].inputs] == ["tile"]
    assert refusal(referee, Lay(tile="Long Shoal", way="left")) == "Q1"
    referee.submit(Lay(tile="Long Shoal"))
    tile = state(referee).river.newest
    assert (tile.centre, tile.flow, tile.islands) == ((4, 0), 0, ((4, 0), (5, 0)))


def test_q2_round_1_goes_by_start_number_even_when_the_order_is_set_after_every_move():
    referee = start(GAME, BOXED.but(players=5, house_rules=HouseRules(order="each_move")))
    assert state(referee).order == ("Ruby", "Sapphire", "Emerald", "Topaz", "Pearl")


@pytest.mark.parametrize(
    ("behind", "ahead"),
    [
        ({"at": (2, 0)}, {"at": (1, 2)}),  # level by the ruler, but on the next tile
        ({"at": (4, -1), "speed": 6}, {"at": (4, 0)}),
        ({"at": (3, 2), "speed": 2}, {"at": (4, 0), "speed": 3, "coal": 0}),
        ({"at": (3, 2), "coal": 2}, {"at": (4, 0), "coal": 3}),
        ({"at": (4, 0)}, {"at": (3, 2)}),
    ],
)
def test_q2_order_is_by_tile_distance_speed_coal_and_then_rightmost(behind, ahead):
    assert [b.name for b in state(staged(behind, ahead)).by_position()] == ["Sapphire", "Ruby"]


def test_q2_distance_and_the_right_hand_follow_the_tile_round_a_bend():
    race = state(staged({"at": (6, 3)}, {"at": (2, 5)}, {"at": (4, 5)}, ways="SRS"))
    assert [b.name for b in race.by_position()] == ["Emerald", "Sapphire", "Ruby"]


def test_q2_house_rule_position_by_rows():
    boats = ({"at": (4, 0)}, {"at": (5, -2)})
    assert state(staged(*boats)).by_position()[0].name == "Ruby"
    assert state(staged(*boats, rules={"position": "rows"})).by_position()[0].name == "Sapphire"


@pytest.mark.parametrize(("order", "seat"), [("each_round", "blue"), ("each_move", "green")])
def test_q2_a_push_changes_the_order_only_by_house_rule(order, seat):
    referee = staged({"at": (5, 0)}, {"at": (4, 1)}, {"at": (5, -1)}, rules={"order": order})
    steam(referee, 4, 0)
    referee.submit(Face(heading=0))
    assert prompt(referee).seat == seat


def test_q3_speed_1_with_6_coal_raised_to_4_leaves_4():
    referee = staged({"at": (3, 0)}, FAR)
    steam(referee, 0, 0, 0, 0)
    assert (boat(referee).speed, boat(referee).coal) == (4, 4)


@pytest.mark.parametrize(("coal", "others"), [(0, 1), (1, 2), (6, 5)])
def test_q3_other_speeds_on_offer(coal, others):
    choices = prompt(staged({"at": (3, 0), "coal": coal})).choices
    assert len([c for c in choices if isinstance(c.command, SetSpeed) and c.command.speed != 1]) == others


def test_q4_a_boat_moves_exactly_its_speed_and_never_astern():
    referee = staged({"at": (4, 0), "speed": 3, "coal": 0}, FAR)
    ends = {c.command.hex for c in prompt(referee).choices if c.at}
    assert {spot for spot in ends if spot[1] == 0} == {(6, 0), (7, 0), (8, 0)}
    assert refusal(referee, course(3, 3, 3)) == "Q6"
    assert refusal(referee, MakeFor(hex=(11, 0), heading=0)) == "Q4"
    referee.submit(SetSpeed(speed=2))
    referee.submit(Steer(direction=0))
    referee.submit(Steer(direction=0))
    assert refusal(referee, Steer(direction=0)) == "Q4"


@pytest.mark.parametrize(("coal", "others"), [(0, 2), (1, 4), (2, 5)])
def test_q5_other_headings_on_offer(coal, others):
    referee = staged({"at": (4, 0), "coal": coal})
    referee.submit(Steer(direction=0))
    assert listed(referee)[0] == "Keep the heading"
    assert len(listed(referee)) - 1 == others


def test_q5_turns_before_during_and_after_the_move_all_count():
    referee = staged({"at": (4, 0), "speed": 2}, FAR)
    steam(referee, 1, 0, heading=5)
    assert (boat(referee).berth, boat(referee).coal) == (((5, 1), 5), 4)


def test_q6_land_and_coal_that_a_boat_lacks_are_refused():
    referee = staged({"at": (4, 0), "coal": 0}, islands=[(5, 0)])
    assert refusal(referee, course(0)) == "Q6"
    assert refusal(referee, course(1, heading=0)) == "Q6"
    assert refusal(referee, MakeFor(hex=(4, 1), heading=0)) == "Q6"
    assert refusal(referee, SetSpeed(speed=3)) == "Q3"


def test_q6_a_boat_with_no_move_runs_aground_and_is_out():
    referee = staged({"at": (4, 2), "heading": 1, "speed": 4, "coal": 0}, FAR, islands=[(5, 2)])
    assert len(prompt(referee).choices) == 1
    press_next(referee)
    assert boat(referee).status == "out"
    assert "Ruby" not in referee.moment.match.board.poses


def test_q7_entering_an_occupied_hex_needs_2_movement():
    referee = staged({"at": (4, 0)}, {"at": (5, 0)})
    assert refusal(referee, course(0)) == "Q7"
    assert refusal(referee, Steer(direction=0)) == "Q7"
    steam(referee, 0, 1, heading=0)
    assert (boat(referee).berth, boat(referee).coal) == (((5, 0), 0), 6)
    assert boat(referee, "Sapphire").berth.hex == (5, 1)


def test_q7_no_push_goes_onto_land_or_into_the_pushers_wake():
    referee = staged({"at": (4, 0), "speed": 3}, {"at": (5, 0)}, islands=[(6, 0)])
    assert refusal(referee, course(0, 3)) == "Q7"
    assert refusal(referee, course(0, 0)) == "Q7"
    assert refusal(referee, course(1, 5, 3)) == "Q7"  # where it began, two steps back


def test_q7_the_pushed_player_picks_the_heading():
    referee = staged({"at": (4, 0)}, {"at": (5, 0)})
    steam(referee, 0, 0)
    assert (prompt(referee).seat, len(prompt(referee).choices)) == ("blue", 6)
    with pytest.raises(NotAllowed):
        referee.submit(Face(heading=3), Viewer("red"))
    assert refusal(referee, course(0)) == "Q2"
    referee.submit(Face(heading=3), Viewer("blue"))
    assert (boat(referee, "Sapphire").berth, boat(referee, "Sapphire").coal) == (((6, 0), 3), 6)


def test_q7_a_chain_of_two_costs_2_and_is_a_house_rule():
    boats = ({"at": (3, 0), "speed": 3}, {"at": (4, 0)}, {"at": (5, 0)})
    assert refusal(staged(*boats, rules={"chain_pushes": False}), course(0, 0, 1)) == "Q7"
    referee = staged(*boats)
    assert refusal(referee, course(0, 0)) == "Q7"
    steam(referee, 0, 0, 1, heading=0)
    assert [b.berth.hex for b in state(referee).boats] == [(4, 0), (5, 0), (5, 1)]
    assert state(referee).to_face == ("Sapphire", "Emerald")


def test_q7_tapping_a_hex_that_takes_a_push_lets_the_pusher_choose():
    referee = staged({"at": (4, 0)}, {"at": (5, 0)}, islands=[(6, 0)])
    referee.submit(MakeFor(hex=(5, 0), heading=0))
    assert sorted(listed(referee)) == [f"Sapphire to T1 {cell}" for cell in ("B3", "B4", "D3", "D4")]
    word_everything(referee.moment)
    press_next(referee)
    assert boat(referee).berth.hex == (5, 0)


def test_q8_reaching_the_newest_tile_lays_the_next():
    referee = staged({"at": (2, 0)}, FAR, ways="S", die="own")
    assert refusal(referee, Lay(way="left")) == "Q8"
    steam(referee, 0)
    assert not prompt(referee).choices
    referee.submit(prompt(referee).forms[0].filled({"way": "right"}))
    tile = state(referee).river.newest
    assert (tile.centre, tile.flow) == ((4, 4), 1)
    assert referee.moment.events[0].shows().deg == 150
    assert sorted(DIE) == ["left", "left", "right", "right", "straight", "straight"]


def test_q8_so_does_being_pushed_onto_it():
    referee = staged({"at": (1, 0)}, {"at": (2, 0)}, ways="S")
    steam(referee, 0, 0)
    referee.submit(Face(heading=0))
    assert len(state(referee).river.tiles) == 3


def test_q8_a_loop_is_rolled_again():
    curled = river_of("SRRR")
    assert curled.open_ways(HouseRules()) == ("left", "straight")
    referee = staged({"at": curled.newest.centre}, ways="SRRR", die="own")
    assert [option.value for option in prompt(referee).forms[0].inputs[0].options] == ["left", "straight"]
    assert refusal(referee, Lay(way="right")) == "Q8"
    word_everything(referee.moment)


def dead_ends(ways="S"):
    open_ways = river_of(ways).open_ways(HouseRules())
    if not open_ways:
        yield ways
    for way in open_ways if len(ways) < 10 else ():
        yield from dead_ends(ways + way[0].upper())


def test_q8_with_no_way_on_the_landing_is_laid_early():
    ways = next(w for w in dead_ends() if river_of(w).open_ways(HouseRules(loop="overlapping")))
    leader = {"at": river_of(ways).newest.centre}
    referee = staged(leader, ways=ways)
    assert state(referee).river.landing
    assert "would loop" in ENGLISH(referee.moment.events[-1].tell())
    for rules in ({"dead_end": "squeeze_past"}, {"loop": "overlapping"}):
        assert len(state(staged(leader, ways=ways, rules=rules)).river.tiles) == len(ways) + 2


def test_q8_the_landing_follows_the_last_tile_at_once():
    referee = staged({"at": (6, 0)}, FAR, ways="SS", race="short")
    steam(referee, 0)
    river = state(referee).river
    assert len(river.tiles) == 4
    assert tuple(map(river.newest.own, river.landing_hexes)) == LANDING_HEXES[river.landing]


def test_q8_past_the_newest_tile_a_boat_is_aground_unless_the_house_lets_it_halt():
    fast = {"at": (2, 0), "speed": 6}
    assert refusal(staged(fast, ways="S"), course(*[0] * 6)) == "Q6"
    referee = staged(fast, FAR, ways="S", rules={"past_the_end": "halt"})
    steam(referee, *[0] * 6)
    assert (boat(referee).berth.hex, boat(referee).speed) == ((6, 0), 6)


@pytest.mark.parametrize(("players", "red", "brown", "held"), [(3, 1, 1, 8), (4, 1, 2, 12), (5, 2, 2, 16)])
def test_q9_a_new_stop_gets_its_passengers(players, red, brown, held):
    for tile, waiting in (("Heron Point", red), ("Sugar Mill", brown), ("Long Shoal", 0)):
        referee = start(GAME, BOXED.but(players=players, race="full", draws="own"))
        referee.submit(Lay(tile=tile))
        assert (state(referee).waiting[-1], state(referee).ashore) == (waiting, held - waiting)


@pytest.mark.parametrize(
    ("dials", "moves", "waiting", "aboard"),
    [
        ({"at": (4, 0)}, (0,), 2, 1),
        ({"at": (3, 0)}, (0, 0), 2, 0),
        ({"at": (4, 0)}, (0,), 0, 0),
        ({"at": (4, 0), "passengers": 1, "called_at": (1,)}, (0,), 2, 1),
        ({"at": (4, 0), "passengers": 2}, (0,), 2, 2),
    ],
)
def test_q10_one_passenger_a_stop_at_speed_1_and_two_at_most(dials, moves, waiting, aboard):
    referee = staged(dials, FAR, jetties={(5, 0): waiting})
    steam(referee, *moves)
    assert boat(referee).passengers == aboard
    assert state(referee).waiting[1] == waiting - (aboard - dials.get("passengers", 0))


@pytest.mark.parametrize(("speed", "aboard"), [(1, 1), (2, 0)])
def test_q10_a_boat_pushed_to_a_jetty_takes_one_too(speed, aboard):
    referee = staged({"at": (3, 0)}, {"at": (4, 0), "speed": speed}, jetties={(5, 0): 1})
    steam(referee, 0, 0)
    assert boat(referee, "Sapphire").passengers == aboard


@pytest.mark.parametrize(
    ("race", "dials", "moves", "status"),
    [
        ("full", {"at": (13, 0), "passengers": 2}, (0,), "finished"),
        ("full", {"at": (13, 0), "passengers": 1}, (0,), "racing"),
        ("full", {"at": (12, 0), "passengers": 2}, (0, 0), "racing"),
        ("short", {"at": (13, 0)}, (0,), "finished"),
    ],
)
def test_q11_finishing_takes_speed_1_and_the_passengers(race, dials, moves, status):
    referee = staged(dials, FAR, landing="straight", race=race)
    steam(referee, *moves)
    assert boat(referee).status == status
    assert referee.moment.result is None


def test_q11_the_race_goes_on_until_no_boat_is_left_and_first_place_wins():
    referee = staged({"at": (13, 0)}, {"at": (13, -1)}, landing="straight", race="short")
    steam(referee, 0)
    steam(referee, 0)
    assert referee.moment.result.winners == ("red",)
    assert ENGLISH(referee.moment.result.text) == "Ruby wins, ahead of Sapphire."


@pytest.mark.parametrize(("allowed", "finishers"), [(True, ("Sapphire",)), (False, ())])
def test_q11_a_pushed_boat_finishes_by_house_rule(allowed, finishers):
    rules = {"pushed_boats_finish": allowed}
    referee = staged({"at": (12, 0)}, {"at": (13, 0)}, landing="straight", race="short", rules=rules)
    steam(referee, 0, 0)
    assert state(referee).finishers == finishers


def test_q12_a_player_may_retire_their_own_boat():
    referee = staged({"at": (4, 0)}, FAR)
    with pytest.raises(NotAllowed):
        referee.submit(Retire(boat="Sapphire"), Viewer("red"))
    referee.submit(Retire(boat="Sapphire"), Viewer("blue"))
    referee.submit(Retire(boat="Ruby"))
    assert referee.moment.result.winners == ()


@pytest.mark.parametrize(("ranking", "winner"), [("passengers_first", "blue"), ("position_only", "red")])
def test_q12_at_the_round_limit_boats_rank_by_passengers_and_position(ranking, winner):
    referee = staged(
        {"at": (4, 0)}, {"at": (0, 0), "passengers": 1}, round_limit=2, rules={"ranking": ranking}
    )
    steam(referee, 0)
    steam(referee, 0)
    assert referee.moment.result.winners == (winner,)
    word_everything(referee.moment)


def test_a_tile_is_five_lanes_of_four_and_every_bend_fits():
    assert len(set(CELLS.values())) == 20
    for ways in ("L", "S", "R"):
        assert len(river_of(ways).water) == 40


def test_players_can_set_any_dial_and_it_restarts_a_half_steered_move():
    referee = staged({"at": (3, 0)}, FAR, jetties={(5, 0): 1})
    referee.submit(SetSpeed(speed=5))
    for dial, value in (("coal", 0), ("speed", 2), ("passengers", 2)):
        referee.submit(SetDial(boat="Ruby", dial=dial, value=value))
        assert getattr(boat(referee), dial) == value
        word_everything(referee.moment)
    assert state(referee).steering.speed is None
    assert refusal(referee, SetDial(boat="Ruby", dial="speed", value=0)) == "Q1"
    referee.submit(referee.moment.view(TABLE).panels[-1].stats[0].higher)
    assert state(referee).waiting[1] == 2
    word_everything(referee.moment)
    for command in (SetWaiting(tile="T2", passengers=1), Retire(boat="Titanic")):
        with pytest.raises(BadInput):
            referee.submit(command)


def test_players_can_move_a_boat_by_hand_and_bring_one_back():
    referee = staged({"at": (-1, 0), "coal": 0}, {"at": (8, 0)}, islands=[(5, 0)])
    referee.submit(Place(piece="Sapphire", pose=pose_on(referee, (7, 1), 1).but(heading_deg=160)))
    assert boat(referee, "Sapphire").berth == Berth((7, 1), 1)
    assert refusal(referee, Place(piece="Sapphire", pose=pose_on(referee, (5, 0)))) == "Q6"
    assert (
        refusal(referee, Relocate(boat="Ruby", pose=Pose(x_mm=1.7e308, y_mm=1.7e308, heading_deg=0))) == "Q6"
    )
    referee.submit(Retire(boat="Sapphire"))
    form = referee.moment.view(TABLE).cards["Sapphire"].forms[0]
    referee.submit(form.filled({"pose": pose_on(referee, (4, 0)).model_dump()}))
    assert (boat(referee, "Sapphire").status, boat(referee, "Sapphire").berth.hex) == ("racing", (4, 0))
    word_everything(referee.moment)
