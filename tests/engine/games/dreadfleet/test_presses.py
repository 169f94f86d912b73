"""What Next does by default, and hands-off play."""

import pytest

from device.buttons.controller import Controller
from engine.base.units import PACE_MM
from engine.core.flow.events import Planned
from engine.core.seats import TABLE, Viewer
from engine.display.signals import Shot, Verdict
from engine.games.dreadfleet.events import ModeSet, PhaseBegan
from engine.games.dreadfleet.game import GAME
from engine.refusals.errors import AgainstRules, NotAllowed
from engine.table.pose import Sighting
from engine.text import ENGLISH
from tests.support.dreadfleet import EAST, ISLE, NORTH, Battle, abeam, at, escort, ship
from tests.support.playout import press_next

RED = [ship("Ruby", at(400, 400)), ship("Garnet", at(200, 150))]
BLUE = [ship("Sapphire", abeam(5)), ship("Opal", at(1300, 150))]


def hands_off(red=RED, blue=BLUE, **more):
    return Battle(red, blue, mode="light", **more).send("set-mode", hands_off=True)


def acted(battle):
    return [name for name in battle.state.vessels if battle[name].has_acted]


def test_next_fires_at_the_best_target_which_need_not_be_the_nearest():
    blue = [ship("Iron", abeam(2), armour=2), ship("Paper", at(200, 400), armour=6)]
    battle = Battle(None, blue, mode="light").sail("Ruby", 1)
    assert battle.labels == ["Fire at Paper", "Ruby: no broadside", "Fire at Iron"]


@pytest.mark.parametrize("mode", ["light", "full"])
def test_no_run_of_presses_on_next_allows_an_illegal_move(mode):
    battle = Battle(mode=mode)
    for _ in range(6):
        battle.sail("Ruby", 20).next()
        assert battle.moment.match.board.poses["Ruby"] == at(400, 400)


def test_next_does_not_dock_an_escort_in_place_of_its_shot():
    red = [ship("Ruby", at(400, 400)), escort("Gig", at(500, 400))]
    battle = Battle(red, BLUE, mode="light").put("Gig", at(435, 400))
    assert "Gig fires at Sapphire" in battle.next().told
    assert battle["Gig"].where == "afloat"
    battle.send("undo").put("Gig", at(435, 400)).choose("Gig docks")
    assert battle["Gig"].where == "docked"


@pytest.mark.parametrize("mode", ["light", "full"])
def test_w5_a_ship_that_must_move_is_carried_by_the_wind_and_stops_at_land(mode):
    battle = Battle(mode=mode, wind=(EAST, 4))
    assert battle.labels == ["Activate Ruby"]
    assert battle.next().labels[:2] == ["Let the wind carry Ruby", "Ruby stays put"]
    assert battle.next().next().moment.match.board.poses["Ruby"].y_mm == pytest.approx(400 + 4 * PACE_MM)
    battle = Battle([ship("Ruby", at(400, 700))], mode=mode, wind=(EAST, 4), scenario={"terrain": [ISLE]})
    assert battle.next().next().next()["Ruby"].aground


def test_o1_orders_are_offered_beside_the_move_and_only_before_it():
    battle = Battle().send("activate", piece="Ruby")
    assert (battle.text[:10], "No order" in battle.labels) == ("Move Ruby.", False)
    assert "Extra turn" not in battle.choose("Extra turn").roll(1).labels
    with pytest.raises(AgainstRules, match="cannot be given an order now"):
        battle.send("order", order=0)


def test_w6_with_the_wind_ahead_the_order_still_comes_before_the_test():
    battle = Battle(wind=(NORTH, 2)).send("activate", piece="Ruby")
    assert (battle.labels, battle.prompt.roll.dice) == ([], 1), "Next must give no order, and roll no die"
    orders = {ENGLISH(option.label): option.value for option in battle.prompt.forms[-1].inputs[0].options}
    assert list(orders) == ["Extra turn", "Extra shot"]
    battle.send("order", order=orders["Extra turn"]).roll(6)
    assert "wind ahead" in battle.text
    assert (battle.roll(1).state.active.free_turns, battle.state.active.taken_aback) == (1, True)
    assert "Extra shot" not in battle.labels


def test_w6_rolling_the_test_says_that_there_is_no_order():
    battle = Battle(wind=(NORTH, 2)).send("activate", piece="Ruby").roll(6)
    assert (battle.text[:10], "Extra turn" in battle.labels) == ("Move Ruby.", False)
    with pytest.raises(AgainstRules, match="cannot be given an order now"):
        battle.send("order", order=3)


def test_w6_with_the_boxs_dice_an_order_is_asked_for_with_the_activation():
    battle = Battle(wind=(NORTH, 2), dice="box")
    assert battle.labels == ["Activate Ruby with no order", "Ruby: give an order"]
    assert battle.next().text.startswith("Move Ruby.")
    told = battle.send("undo").choose("Ruby: give an order").choose("Extra turn").told
    assert told.index("Extra turn") < told.index("wind ahead")


def before_the_first_move():
    return Battle(RED, BLUE, mode="light", until="fate").next().next()


def test_t2_in_light_mode_the_first_piece_moved_says_who_goes_first():
    battle = before_the_first_move().sail("Ruby", 0.5).sail("Opal", 3).next()
    assert (battle.state.first, acted(battle), battle.prompt.seat) == ("blue", ["Opal"], "red")
    assert battle.send("undo").choose("Red goes first").prompt.seat == "red"


def test_t2_no_seat_can_play_the_other_sides_first_piece():
    battle = before_the_first_move().sail("Ruby", 2)
    with pytest.raises(NotAllowed):
        battle.referee.submit(battle.prompt.choices[0].command, Viewer("blue"))
    with pytest.raises(AgainstRules):
        battle.referee.submit({"type": "activate", "piece": "Opal"}, Viewer("red"))
    battle.referee.submit(battle.prompt.choices[0].command, Viewer("red"))
    assert acted(battle) == ["Ruby"]


def test_t2_either_seat_can_name_the_first_side_from_the_menu_though_a_piece_was_knocked():
    battle = before_the_first_move().sail("Ruby", 0.5)
    menu = {ENGLISH(choice.label): choice.command for choice in battle.moment.view(Viewer("blue")).choices}
    battle.referee.submit(menu["Blue goes first"], Viewer("blue"))
    assert ("Red goes first" in menu, battle.prompt.seat) == (True, "blue")


def test_t2_the_box_asks_who_goes_first_when_the_table_does_not_say():
    battle = before_the_first_move()
    assert battle.labels == ["Red goes first", "Blue goes first"]
    assert battle.sail("Ruby", 2).sail("Opal", 3).labels == ["Red goes first", "Blue goes first"]
    assert battle.send("set-turn", first="blue").prompt.piece == "Opal"


def test_t2_a_program_can_still_name_the_first_side_before_the_wind():
    battle = Battle(RED, BLUE, mode="light", until="fate").send("name-side", side="blue")
    with pytest.raises(AgainstRules, match="Blue goes first"):
        battle.send("name-side", side="red")
    assert (battle.next().next().state.phase, battle.prompt.seat) == ("action", "blue")


def test_t2_a_piece_that_flees_first_has_used_its_sides_go():
    battle = before_the_first_move().send("remove", piece="Opal", fate="fled")
    assert (battle.state.first, battle.prompt.seat) == ("blue", "red")


@pytest.mark.parametrize("paces", [20, -2])
def test_the_demos_hand_mends_a_move_that_is_not_plainly_legal(paces):
    battle = before_the_first_move().sail("Opal", paces)
    [(piece, pose)] = GAME.simulated_moves(battle.state, battle.moment.situation).items()
    assert (piece, battle.put(piece, pose).prompt.rulings[0].answer) == ("Opal", "yes")
    assert GAME.simulated_moves(battle.state, battle.moment.situation) == {}


def test_v4_a_shot_that_leaves_the_treasure_still_gives_its_dice():
    gold = {"treasure": [{"x_mm": 200, "y_mm": 700}]}
    battle = Battle([RED[0], escort("Gig", at(200, 600))], BLUE, scenario=gold).put("Gig", at(200, 680))
    leave = battle.prompt.choices[battle.labels.index("Fire at Sapphire, leaving the treasure")]
    assert leave.ruling.shows == Shot(dice=4, band=3, needs=6)


def test_a_shot_can_be_recorded_by_its_outcome_alone():
    battle = Battle(None, BLUE).sail("Ruby", 1).next()
    with pytest.raises(AgainstRules):
        battle.send("outcome", cards=5)
    battle.referee.submit(battle.prompt.forms[-1].filled({"cards": 2}))
    assert (battle.draw("hull", "hull").value("Sapphire", "hull"), battle.state.damage_dealt["red"]) == (2, 2)


def test_the_cards_with_most_copies_left_come_first():
    def offered(battle):
        return [ENGLISH(option.label) for option in battle.prompt.forms[0].inputs[0].options]

    fate = [{"title": title, "strength": 0, "copies": n} for title, n in (("A", 1), ("B", 2), ("C", 3))]
    battle = Battle(fate=fate, until="fate")
    assert offered(battle) == ["C", "B", "A", "Another card"]
    assert offered(battle.draw(1).draw(1).next_turn("fate")) == ["C", "A", "B", "Another card"]
    damage = [{"title": kind, "kind": kind, "copies": n} for kind, n in (("hull", 1), ("speed", 2))]
    battle = Battle(None, BLUE, damage=damage).sail("Ruby", 1).next().send("outcome", cards=3)
    assert offered(battle)[:2] == ["Speed card", "Hull card"]
    assert offered(battle.draw("speed", "speed"))[0] == "Hull card"


@pytest.mark.parametrize(
    ("paces", "shows"),
    [
        (10, Verdict(status="legal")),
        (14, Verdict(status="conditional", needs=4)),
        (18, Verdict(status="illegal")),
    ],
)
def test_the_ring_is_given_the_verdict_before_the_press(paces, shows):
    assert Battle(None, BLUE, mode="light").sail("Ruby", paces).prompt.shows == shows


def test_the_ring_is_given_the_number_to_hit_before_the_press_and_while_the_dice_are_rolled():
    battle, shot = Battle(None, BLUE).sail("Ruby", 1), Shot(dice=4, band=1, needs=3)
    assert (battle.prompt.choices[0].ruling.shows, battle.next().prompt.shows) == (shot, shot)


def test_moving_the_next_piece_ends_the_go_with_the_shot_as_it_was_called():
    battle = hands_off().sail("Ruby", 1)
    assert acted(battle) == []
    battle.sail("Sapphire", 10)
    assert "Ruby fires at Sapphire: 4 dice, 3+." in battle.told
    assert (acted(battle), [prompt.piece for prompt in battle.moment.prompts]) == (["Ruby"], ["Sapphire"])


def test_a_side_that_finishes_alone_is_played_in_the_order_that_it_moved():
    battle = hands_off([*RED, ship("Coral", at(100, 700))], BLUE[:1]).sail("Ruby", 1).sail("Sapphire", 2)
    battle.sail("Garnet", 2).sail("Coral", 9)
    assert (acted(battle), battle.prompt.piece) == (["Ruby", "Garnet", "Sapphire"], "Coral")


def test_a_hand_over_the_last_piece_only_delays_it_and_one_look_may_show_both_moves():
    battle = hands_off().sail("Ruby", 2)
    still = battle.moment.sightings["Ruby"]
    battle.referee.see({**battle.moment.sightings, "Ruby": still.but(status="hidden")})
    assert acted(battle.sail("Opal", 3)) == []
    assert acted(battle.put("Ruby", still.pose)) == ["Ruby"]
    battle = hands_off()
    battle.referee.see(
        {**battle.moment.sightings, "Ruby": still, "Opal": Sighting(status="still", pose=at(1300, 250))}
    )
    assert acted(battle) == ["Ruby"]


@pytest.mark.parametrize(
    "moves",
    [
        [("Ruby", 18), ("Opal", 3)],
        [("Ruby", 13), ("Opal", 3)],
        [("Ruby", 0.3), ("Opal", 3)],
        [("Ruby", 3), ("Opal", 0.3)],
        [("Ruby", 3), ("Garnet", 2)],
        [("Ruby", 3), ("Garnet", 4), ("Opal", 3)],
        [("Opal", 3), ("Ruby", 3), ("Garnet", 0.2)],
    ],
    ids=[
        "illegal",
        "conditional",
        "nudged",
        "next nudged",
        "same side",
        "which of two",
        "out of place already",
    ],
)
def test_hands_off_leaves_the_rest_to_a_press(moves):
    battle = hands_off()
    for move in moves:
        battle.sail(*move)
    assert acted(battle) == []


def test_a_piece_that_is_only_held_aside_ends_nothing():
    battle = hands_off().sail("Ruby", 1)
    held = Sighting(status="still", pose=at(1300, 250), in_hand=True)
    battle.referee.see({**battle.moment.sightings, "Opal": held})
    assert acted(battle) == []
    assert acted(battle.put("Opal", held.pose)) == ["Ruby"]


@pytest.mark.parametrize(
    ("selects", "label", "have_acted"), [(1, "Ruby: no broadside", ["Ruby"]), (3, "Garnet stays put", [])]
)
def test_hands_off_never_fires_a_shot_that_select_has_passed_over(selects, label, have_acted):
    battle = hands_off().sail("Ruby", 1)
    buttons = Controller(battle.referee, 24)
    buttons.catch_up()
    for _ in range(selects):
        buttons.select()
    assert ENGLISH(buttons.chosen.label) == label
    assert (acted(battle.sail("Opal", 3)), battle["Ruby"].has_fired) == (have_acted, False)


def test_next_alone_gets_past_a_ship_that_nobody_puts_back():
    battle = Battle(wind=(EAST, 4)).sail("Ruby", 20)
    for _ in range(4):
        press_next(battle.referee)
    assert battle.moment.match.board.poses["Ruby"].y_mm == pytest.approx(400 + 4 * PACE_MM)


def test_hands_off_waits_for_a_shot_that_is_too_close_to_call():
    battle = hands_off(blue=[ship("Sapphire", abeam(6, uncertainty_mm=2)), BLUE[1]]).sail("Ruby", 1)
    assert (battle.prompt.choices[0].ruling.answer, acted(battle.sail("Opal", 3))) == ("close", [])


def test_an_undone_go_is_not_played_again_until_the_piece_has_gone_back():
    battle = hands_off().sail("Ruby", 1).sail("Opal", 3)
    battle.referee.submit({"type": "undo"})
    assert acted(battle.sail("Opal", 5).sail("Ruby", 2).sail("Opal", 7)) == []
    assert acted(battle.sail("Ruby", 0).sail("Opal", 0).sail("Ruby", 2).sail("Opal", 3)) == ["Ruby"]


def test_hands_off_is_switched_from_the_menu_and_outlasts_a_change_of_mode():
    battle = hands_off().send("set-mode", mode="full").send("set-mode", mode="light")
    [switch] = [c for c in battle.moment.view(TABLE).choices if ENGLISH(c.label) == "Press for each piece"]
    battle.referee.submit(switch.command)
    assert acted(battle.sail("Ruby", 1).sail("Opal", 3)) == []


@pytest.mark.parametrize("mode", ["light", "full"])
def test_a_game_that_the_first_release_saved_in_the_status_phase_plays_on(mode):
    match = Battle(until="initiative").moment.match
    played = ModeSet(mode=mode, dice="own", cards="own")
    waiting = match.fold([played, Planned(), PhaseBegan(phase="status")])
    [prompt] = GAME.prompts(waiting.state, waiting.situation({}))
    assert waiting.after(prompt.choices[0].command, seed="").match.state.phase == "fate"


def test_a_light_game_that_an_earlier_release_saved_at_the_initiative_plays_on():
    match = Battle(until="initiative").moment.match
    waiting = match.fold([ModeSet(mode="light", dice="own", cards="own")])
    [prompt] = GAME.prompts(waiting.state, waiting.situation({}))
    state = waiting.after(prompt.choices[1].command, seed="").match.state
    assert (state.first, state.first_is_known, state.phase) == ("blue", True, "fate")


@pytest.mark.parametrize(
    ("strongest", "order"),
    [(5, [3, 4, 5, 0, 1, 2, 6]), (7, [3, 4, 5, 6, 7, 0, 1, 2]), (None, [3, 4, 5, 6, 0, 1, 2])],
)
def test_w2_a_strength_beyond_the_deck_is_offered_last(strongest, order):
    battle = Battle(mode="light", wind=(EAST, 3), fate=[{"picture": "a", "strength": strongest}])
    while battle.state.agenda[0].kind != "read-wind" or not battle.labels[0].startswith("Strength"):
        battle.next()
    assert battle.labels == [f"Strength {n}" for n in order]
