import pytest

from engine.core.seats import TABLE
from engine.display.signals import Bearing, Shot
from engine.table.pose import Sighting
from engine.text import ENGLISH
from tests.support.dreadfleet import EAST, ISLE, NORTH, Battle, abeam, at, escort, ship

TWO = [ship("Ruby", at(400, 400)), ship("Garnet", at(200, 800))]


def light(*fleets, **more):
    return Battle(*fleets, mode="light", **more)


def test_the_ship_that_moved_is_the_first_choice_and_one_press_ends_its_activation():
    battle = light(TWO, [ship("Sapphire", at(400, 900))]).sail("Ruby", 0.15).sail("Garnet", 4)
    assert (battle.prompt.piece, battle.labels[0]) == ("Garnet", "Fire at Sapphire")
    battle.next()
    assert (battle.prompt.seat, battle["Garnet"].has_acted, battle["Garnet"].has_fired) == (
        "blue",
        True,
        True,
    )


def test_a_broadside_is_part_of_the_same_command_and_asks_for_no_dice():
    battle = light(None, [ship("Far", at(100, 450)), ship("Near", abeam(3))]).sail("Ruby", 1)
    assert battle.labels == ["Fire at Near", "Ruby: no broadside", "Fire at Far"]
    assert isinstance(battle.prompt.choices[0].shows, Bearing)
    battle.choose("Fire at Near")
    assert (battle.ruled[-1].shows, battle.prompt.seat) == (Shot(dice=4, band=1, needs=3), "blue")


def test_a_ramming_is_one_press_and_tells_the_dice_of_the_boarding():
    battle = light(None, [ship("Sapphire", at(400, 602, 90), crew=5)]).sail("Ruby", 5).next()
    assert "Ruby boards Sapphire. Crews 4 against 5, 5+." in battle.told
    assert battle.labels == ["Sapphire stays, and fires at Ruby", "Sapphire stays put"]


@pytest.mark.parametrize(
    ("wind", "move", "verdict"),
    [
        (
            EAST,
            (12.5,),
            "The move takes 12.5 paces, which is 2.5 paces too far. "
            "Legal if “Full Speed Ahead” rolled 3 or more.",
        ),
        (
            EAST,
            (16,),
            "The move takes 16 paces, which is 6 paces too far. "
            "Legal if “Full Speed Ahead” rolled 6 or more.",
        ),
        (
            EAST,
            (10.8,),
            "The move takes 10.8 paces, which is 0.8 paces too far. "
            "Legal if “Full Speed Ahead” passed, whatever it rolled.",
        ),
        (EAST, (17,), "The move takes 17 paces, which is 7 paces too far."),
        (EAST, (3.5, 3.5, 45), "The turn comes 3 paces too soon. Legal if the order “Extra turn” passed."),
        (
            EAST,
            (0, 2),
            "The piece ends 2 paces to one side of its course. Legal if a desperate manoeuvre passed.",
        ),
        (
            EAST,
            (-3.8,),
            "The piece has gone 3.8 paces astern. "
            "Legal if a desperate manoeuvre passed and its D3 gave 3 or more.",
        ),
        (NORTH, (6,), "The move is legal and uses 6 paces."),
        (NORTH, (8,), "Legal if the Command test for the wind ahead passed."),
        (NORTH, (12,), "The move takes 12 paces, which is 2 paces too far."),
    ],
)
def test_it_rules_conditionally_and_calls_illegal_only_what_nothing_allows(wind, move, verdict):
    battle = light(wind=(wind, 4)).sail("Ruby", *move)
    assert battle.verdict == verdict
    assert (battle.next().prompt.seat == "blue") == ("legal" in verdict.lower())


def test_a_ship_that_stays_put_in_a_wind_may_have_anchored_or_failed_a_manoeuvre():
    at_sea = light(wind=(EAST, 4)).next()
    assert "Legal only if it failed a desperate manoeuvre." in at_sea.choose("Ruby stays put").told
    by_land = light([ship("Ruby", at(400, 720))], wind=(EAST, 4), scenario={"terrain": [ISLE]}).next()
    assert "Legal if it is at anchor" in by_land.choose("Ruby stays put").told


def test_a_slide_parts_locked_ships_and_a_move_weighs_the_anchor():
    battle = light(TWO).send("set-lock", piece="Ruby", other="Garnet", on=True)
    assert battle.sail("Ruby", 6).prompt.rulings[0].reasons[0].rule == "V9"
    assert battle.sail("Ruby", -2).next().state.locks == ()
    battle = light().send("set-flag", piece="Ruby", flag="anchored", on=True).sail("Ruby", 6)
    assert battle.verdict == "It is at anchor. Legal if it had already weighed anchor."
    assert not battle.next()["Ruby"].anchored


def test_damage_is_one_tap_on_the_card_and_a_repair_is_allowed_for():
    battle = light()
    for _ in range(2):
        speed = battle.moment.view(TABLE).cards["Ruby"].stats[0]
        battle.referee.submit(speed.lower)
        battle.referee.submit(speed.lower)
    assert (ENGLISH(speed.label), battle.value("Ruby", "speed")) == ("Speed", 8)
    battle.send("set-wind", mark=NORTH)
    assert battle.sail("Ruby", 10).verdict.endswith("2 paces too far. Legal if the order “Repair” passed.")


def test_with_no_camera_nothing_is_called_illegal_and_a_dragged_piece_is_judged():
    battle = light(TWO, wind=(EAST, 4))
    battle.referee.see({})
    battle.referee.submit({"type": "place", "piece": "Garnet", "pose": at(200, 927).model_dump()})
    assert battle.verdict == "The move is legal and uses 5 paces."
    battle.referee.submit(battle.prompt.choices[0].command)
    assert "The camera cannot see it" in battle.next().told


def test_a_press_before_the_hand_has_left_waits_for_the_ship_that_is_moving():
    battle = light(TWO)
    battle.referee.see({**battle.moment.sightings, "Garnet": Sighting(status="hidden", pose=at(200, 800))})
    battle.referee.submit(battle.prompt.choices[0].command)
    assert battle.text.startswith("Move Garnet.")
    assert "Garnet moves. The move is legal and uses 5 paces." in battle.sail("Garnet", 5).next().told


def test_players_can_limit_sight_renumber_the_turn_and_change_the_first_player():
    battle = light(None, [ship("Sapphire", abeam(8))], until="fate").send("set-turn", turn=4, first="blue")
    battle.send("set-sight", paces=2).send("set-sight", paces=6).play_until("action")
    assert ENGLISH(battle.inspect("Ruby").rulings[0].verdict) == "Beyond the 6 paces that can be seen"
    assert battle.prompt.seat == "blue"
    assert (battle.next_turn().state.turn, battle.state.in_play) == (5, ())


def test_a_monster_put_on_the_mat_in_the_fate_phase_is_in_play():
    summons = [{"title": "Stir", "strength": 0, "effect": [{"do": "monster", "monster": "old-coil"}]}]
    battle = light(fate=summons, until="fate").next().put("Old Coil", at(700, 700)).next()
    assert battle.play_until("monsters").prompt.piece == "Old Coil"


def test_the_mode_can_change_in_the_middle_of_a_broadside():
    battle = Battle(blue=[ship("Sapphire", abeam(3))]).send("end-move", piece="Ruby", target="Sapphire")
    assert battle.send("set-mode", mode="light").labels == [
        "Sapphire stays, and fires at Ruby",
        "Sapphire stays put",
    ]
    battle.send("undo").send("set-mode", dice="box", cards="box")
    assert "Broadside of Ruby, for 3+" in battle.told
    assert battle.labels == ["Activate Sapphire"]


def test_x1_a_speed_card_is_one_tap_on_the_ships_card():
    battle = light()
    choice = battle.moment.view(TABLE).cards["Ruby"].choices[0]
    battle.referee.submit(choice.command)
    assert (ENGLISH(choice.label), battle.value("Ruby", "speed")) == ("Speed card: −2", 8)


def test_a_ship_that_cannot_move_is_offered_first_when_none_has():
    assert (
        light(TWO).send("set-flag", piece="Garnet", flag="aground", on=True).labels[0] == "Garnet stays put"
    )


def test_v5_v8_t5_a_piece_lifted_to_dock_or_flee_has_used_its_sides_go_but_a_sunk_one_has_not():
    red = [*TWO, escort("Gig", at(300, 400))]
    assert light(red).send("remove", piece="Gig", fate="docked", host="Ruby").prompt.seat == "blue"
    assert light(red).send("remove", piece="Garnet", fate="fled").prompt.seat == "blue"
    assert light(red).send("remove", piece="Garnet", fate="sunk").prompt.seat == "red"


def test_v1_a_move_through_a_ship_that_has_been_lifted_is_questioned_and_not_called_illegal():
    battle = light(None, [ship("Sapphire", at(400, 475, 90)), ship("Opal", at(1300, 1000))], wind=(NORTH, 0))
    battle.send("set-lock", piece="Ruby", other="Sapphire", on=True).sail("Ruby", 9)
    assert battle.prompt.rulings[0].answer == "no"
    battle.referee.see(
        {**battle.moment.sightings, "Sapphire": Sighting(status="gone", pose=at(400, 475, 90))}
    )
    assert battle.prompt.rulings[0].answer == "close"
    assert battle.verdict == "It is locked. Legal only without Sapphire, no longer seen on the mat."
    assert battle.send("remove", piece="Sapphire", fate="sunk").prompt.rulings[0].answer == "yes"


def test_a_ship_that_may_stay_put_is_logged_in_one_sentence():
    assert light().next().told == "Ruby stays put."
