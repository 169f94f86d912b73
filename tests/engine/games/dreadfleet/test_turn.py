import pytest

from engine.core.flow.events import Rolled
from engine.core.initiative import by_one_die, initiative_holder, ranking
from engine.core.registry import library_of
from engine.core.seats import TABLE, Viewer
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.options import Options
from engine.refusals.errors import AgainstRules, NotAllowed
from engine.table import Table
from engine.text import ENGLISH
from tests.support.dreadfleet import BOX, MAT, Battle, abeam, at, escort, ship
from tests.support.playout import press_next, show, start

THREE = [ship("Ruby", at(400, 400)), ship("Garnet", at(200, 400)), ship("Coral", at(200, 800))]
GOLD = [{"x_mm": 90, "y_mm": 90}]


def fate(*effects, **card):
    return [{"title": "Omen", "strength": 0, "effect": list(effects), **card}]


def lair(x_mm, y_mm=400):
    return {"lair": [{"monster": "old-coil", "x_mm": x_mm, "y_mm": y_mm}]}


def test_t1_the_wind_is_rolled_and_then_each_fleet_deploys():
    referee = start(GAME, Options())
    assert not referee.moment.prompts[0].choices, "the box must not invent the players' roll"
    referee.submit({"type": "roll", "faces": [3, 5]})
    show(referee, {"Halcyon": at(300, 500, 90), "Marigold": at(600, 700, 90), "Tinderbox": at(-90, 300)})
    assert ENGLISH(referee.moment.prompts[0].rulings[0].verdict) == "Outside the deployment zone: Marigold."
    press_next(referee)
    press_next(referee)
    state, poses = referee.moment.match.state, referee.moment.match.board.poses
    assert (state.mark, state.phase, poses["Halcyon"].x_mm, poses["Tinderbox"].x_mm) == (
        35,
        "fate",
        300,
        240,
    )
    assert (len(state.afloat()), state.vessels["Dunlin"].aboard) == (8, "Halcyon")


def test_t2_the_winner_chooses_and_ties_are_rolled_again():
    lengths = set()
    for seed in range(12):
        battle = Battle(dice="box", until="initiative", seed=seed)
        faces = [event.faces[0] for event in battle.moment.events if isinstance(event, Rolled)]
        assert faces[:-2:2] == faces[1:-2:2]
        assert battle.prompt.seat == ("red" if faces[-2] > faces[-1] else "blue")
        assert battle.choose("Blue goes first").state.first == "blue"
        lengths.add(len(faces))
    assert max(lengths) > 2


def test_t2_house_rule_a_tie_goes_to_the_last_second_player():
    battle, ties = Battle(dice="box", initiative_ties="change_over"), 0
    for _ in range(15):
        battle.play_until("end").next()
        red, blue = (event.faces for event in battle.moment.events if isinstance(event, Rolled))
        ties += red == blue
        assert red != blue or battle.prompt.seat == "blue"
    assert ties


def test_i13_i4_i5_the_ability_roll_with_admirals_decides():
    battle = Battle(initiative="ability_roll", until="initiative").roll(3, 4, 4).roll(4, 4, 5)
    assert "Red scores 13 and Blue 12" in battle.told
    assert (battle.state.first, battle.state.phase) == ("red", "fate")


def test_i13_i6_a_tie_stays_put_but_on_turn_one_a_die_decides():
    battle = Battle(initiative="ability_roll", ability_dice=1, until="initiative").roll(1).roll(4)
    assert battle.roll(4).state.first == "blue"
    assert battle.play_until("end").next().roll(2).roll(5).state.first == "blue"


def test_i13_i5_a_lost_flagship_gives_nothing_and_light_mode_only_reminds():
    for rating, shown in ((0, "Red +0, Blue -1"), (-2, "Red -2, Blue -1")):
        battle = Battle(
            THREE, initiative="ability_roll", mode="light", lost_flagship_rating=rating, until="fate"
        )
        assert "Red +2, Blue -1" in battle.text
        assert shown in battle.send("remove", piece="Ruby", fate="sunk").text


def test_i4_i6_ranking_keeps_the_last_order_on_a_tie():
    assert ranking({"a": 9, "b": 12, "c": 9}, ("c", "a", "b")) == (("b",), ("c",), ("a",))
    assert initiative_holder({"a": 9, "b": 9}) is None
    assert [by_one_die("ab", face) for face in range(1, 7)] == list("aaabbb")


def test_t3_statuses_resolve_on_ships_then_elsewhere_first_player_first():
    note = {"do": "reminder", "text": "Mind", "when": "status_phase"}
    battle = Battle(fate=fate(note, {**note, "on": "one_enemy"})).next_turn("initiative")
    battle.choose("Blue goes first")
    order = []
    while battle.state.phase == "status":
        order.append((battle.prompt.seat, battle.prompt.piece))
        battle.next()
    assert order == [("blue", "Sapphire"), ("red", "Ruby"), ("blue", None), ("red", None)]


def test_t3_a_fire_burns_until_it_is_rolled_away():
    blaze = {"do": "status", "fire": True, "ends_on": 4, "damage_each_turn": 1}
    battle = Battle(damage=[{"title": "Blaze", "kind": "special", "effect": [blaze]}])
    battle.send("give-damage", piece="Ruby", card=0).next_turn("status").roll(3).draw("hull")
    assert (battle["Ruby"].on_fire, battle.value("Ruby", "hull")) == (True, 3)
    assert not battle.next_turn("status").roll(4)["Ruby"].on_fire


def test_t4_w2_each_player_draws_applies_and_moves_the_wind():
    cards = fate({"do": "damage", "on": "one_enemy", "only": "speed"}, marks=2, strength=5)
    battle = Battle(THREE, fate=cards, cards="box", wind=(16, 0), until="fate").next()
    assert (battle.state.mark, battle.state.strength, battle.value("Sapphire", "speed")) == (22, 5, 8)
    assert battle.prompt.seat == "blue"
    battle.choose("Coral")
    assert (battle.state.mark, battle.value("Coral", "speed"), battle.state.phase) == (24, 8, "action")


def test_t4_br_gives_a_repair_order_only_when_nothing_can_apply():
    cards = fate({"do": "damage", "on": "both_fleets", "among": "escorts"}, br=True)
    battle = Battle(fate=cards, until="fate").send("give-damage", piece="Ruby", card="hull")
    assert battle.draw(0).choose("Ruby").roll(4).value("Ruby", "hull") == 4
    battle = Battle([THREE[0], escort("Gig", at(90, 90))], fate=cards, until="fate")
    assert "for Gig" in battle.send("give-damage", piece="Ruby", card="hull").draw(0).text


def test_t4_effects_move_the_wind_and_remind_at_the_right_moment():
    later = {"do": "reminder", "text": "Mind the reef", "when": "activation", "on": "own_fleet", "turns": 1}
    now = {"do": "reminder", "text": "Cheer"}
    battle = Battle(fate=fate({"do": "wind", "marks": -1}, later, now), wind=(21, 0), until="fate").draw(0)
    assert battle.text == "Omen: Cheer"
    battle.next().draw(0).next()
    assert (battle.state.mark, battle.send("activate", piece="Ruby").text) == (
        15,
        "Omen, on Ruby: Mind the reef",
    )


def test_t4_a_card_brings_a_monster_once():
    battle = Battle(fate=fate({"do": "monster", "monster": "old-coil"}), until="fate").draw(0)
    battle.put("Old Coil", at(700, 700)).choose("Old Coil is in place").draw(0)
    assert (battle.state.phase, battle.moment.match.board.poses["Old Coil"].x_mm) == ("action", 700)


def test_t4_a_card_that_the_file_lacks_needs_only_the_wind():
    battle = Battle(until="fate").draw("other").roll(6, 1).choose("Strength 4")
    assert (battle.state.mark, battle.state.strength, battle.prompt.seat) == (61, 4, "blue")


@pytest.mark.parametrize(("leftovers", "seats"), [(True, "red blue red red"), (False, "red blue red")])
def test_t5_sides_alternate_and_one_with_pieces_left_finishes_alone(leftovers, seats):
    battle, played = Battle(THREE, mode="light", leftovers_act=leftovers), []
    while battle.state.phase == "action":
        played.append(battle.prompt.seat)
        battle.next()
    assert played == seats.split()


def test_t5_a_piece_acts_once_and_only_for_its_own_seat():
    battle = Battle(THREE, mode="light").next().next()
    for piece in ("Ruby", "Sapphire", "Nobody"):
        with pytest.raises(AgainstRules) as refusal:
            battle.send("activate", piece=piece)
        assert refusal.value.rule == "T5"
    with pytest.raises(NotAllowed):
        battle.referee.submit({"type": "activate", "piece": "Coral"}, Viewer("blue"))


def test_t6_a_monster_goes_to_the_opponent_of_the_nearest_ship():
    for x_mm, seat in ((600, "blue"), (1000, "red")):
        battle = Battle(blue=[ship("Sapphire", at(1200, 400))], scenario=lair(x_mm), until="monsters")
        assert (battle.prompt.seat, battle.labels) == (seat, ["Activate Old Coil"])


def test_t6_a_tie_is_rolled_off():
    tied = {"blue": [ship("Sapphire", at(1200, 400))], "scenario": lair(800), "until": "monsters"}
    assert Battle(**tied).choose("Blue controls it").prompt.seat == "blue"
    assert Battle(**tied, monster_ties="first_player").prompt.seat == "red"
    assert {Battle(**tied, dice="box", seed=seed).prompt.seat for seed in range(6)} == {"red", "blue"}


def test_t6_a_monster_takes_treasure_and_never_hands_it_on():
    scenario = lair(600) | {"treasure": [{"x_mm": 600, "y_mm": 520}]}
    battle = Battle(scenario=scenario, until="monsters").put("Old Coil", at(600, 470)).next().next()
    battle.next().play_until("monsters").put("Old Coil", at(445, 430)).next()
    assert (battle["Old Coil"].treasure, battle.prompt.seat) == (("Treasure 1",), "blue")
    assert battle.text.startswith("Duel for Old Coil")


def result(battle):
    battle.play_until("end").next()
    return battle.state.result and ENGLISH(battle.state.result.text)


def test_t7_victory_by_sinking_damage_treasure_and_reaching_a_place():
    def playing_for(**goal):
        return Battle(
            THREE, [ship("Sapphire", abeam(3), armour=7)], scenario={"goal": [goal], "treasure": GOLD}
        )

    assert result(playing_for(win_by="sinking")) is None
    assert (
        result(playing_for(win_by="sinking", flagship_only=True).send("remove", piece="Coral", fate="sunk"))
        is None
    )
    sunk = playing_for(win_by="sinking").send("remove", piece="Coral", fate="sunk")
    assert result(sunk) == "Blue wins by sinking the enemy."
    shot = playing_for(win_by="damage", amount=2).send("end-move", piece="Ruby", target="Sapphire")
    assert result(shot.score(2).draw("hull", "crew")) == "Red wins by the damage dealt."
    rich = playing_for(win_by="treasure").send("give-treasure", token="Treasure 1", piece="Sapphire")
    assert result(rich) == "Blue wins with the treasure."
    haven = playing_for(win_by="reaching", side="red", zone_mm=[[350, 600], [450, 600], [450, 700]])
    assert result(haven) is None
    assert result(haven.play_until("action").sail("Ruby", 8).next()) == "Red wins by reaching the haven."


def test_t7_surviving_counts_only_at_the_turn_limit():
    battle = Battle(scenario={"turns": 2, "goal": [{"win_by": "surviving", "side": "blue"}]})
    assert (result(battle), result(battle)) == (None, "Blue wins by holding out to the end.")
    assert (battle.moment.prompts, battle.moment.view(TABLE).phase) == ((), "finished")


def test_t7_the_turn_limit_goes_to_the_tie_break_and_a_side_with_no_ship_loses():
    assert result(Battle(scenario={"turns": 1})) == "The battle is a draw."
    ahead = Battle(scenario={"turns": 1}).send("set-damage-dealt", side="blue", cards=1)
    assert result(ahead) == "Blue wins, having dealt more damage."
    assert (
        result(Battle().send("remove", piece="Sapphire", fate="fled"))
        == "Red wins: the enemy has no ship left."
    )


def test_t7_in_light_mode_the_players_name_the_winner():
    battle = Battle(mode="light", scenario={"turns": 2}, until="end")
    assert battle.labels[0] == "Begin turn 2"
    assert battle.next_turn("end").labels == ["A draw", "Red has won", "Blue has won"]
    assert battle.choose("Blue has won").state.result.winners == ("blue",)


def test_t1_o3_a_club_plays_with_only_the_pieces_that_it_sets_out_and_launches_the_rest():
    sides = {"Petrel": "red", "Spare": "red", "Wraith": "blue"}
    pieces = [{"name": name, "side": side, **BOX} for name, side in sides.items()]
    pieces.append({"name": "Gull", "side": "red", "kind": "escort", **BOX})
    referee = start(GAME, Options(), Table(mat=MAT, piece=pieces))
    referee.submit({"type": "roll", "faces": [3, 3]})
    with pytest.raises(AgainstRules, match="at least one ship"):
        referee.submit({"type": "leave-out"})
    show(referee, {"Petrel": at(300, 500), "Wraith": at(1200, 500)})
    referee.submit(referee.moment.prompts[0].choices[1].command)
    assert referee.moment.match.state.afloat() == ["Petrel"]
    while referee.moment.match.state.agenda[0].kind != "choose-piece":
        press_next(referee)
    show(referee, {"Gull": at(375, 500)})
    press_next(referee)
    assert referee.moment.match.state.fleet("red") == ["Petrel", "Gull"]


def test_a_fleet_finds_its_flagship_and_mother_ships_however_they_are_spelt(tmp_path):
    file = tmp_path / "library" / "dreadfleet" / "fleet" / "ours.toml"
    file.parent.mkdir(parents=True)
    ships = '[{ name = "Tern" }, { name = "Heron" }, { name = "Gig", kind = "escort", mother = "tern" }]'
    file.write_text(f'title = "Ours"\nflagship = "HERON"\nvessel = {ships}')
    terms = GAME.open(GAME.demo(None).table, Options(red_fleet="ours"), library_of(GAME, tmp_path)).terms
    assert (terms.flagships["red"], terms.vessels["Gig"].mother) == ("Heron", "Tern")
