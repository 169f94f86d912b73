from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from engine.core.odds import margin_odds
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, abeam, at, escort, ship

ALONGSIDE = [ship("Sapphire", at(450, 400))]
AHEAD = [ship("Sapphire", at(400, 602, 90))]
PAIR = [ship("Ruby", at(400, 400), crew=3), ship("Garnet", at(500, 400), crew=2)]
WITH_GIG = [ship("Ruby", at(400, 400)), escort("Gig", at(485, 400))]


def board(red=None, blue=ALONGSIDE, **more):
    return Battle(red, blue, **more).send("end-move", piece="Ruby", hold_fire=True)


def wounds(battle):
    return {name: condition.wounds for name, condition in battle.state.vessels.items() if condition.wounds}


def test_v9_a1_a_ramming_boards_at_once_and_only_once():
    blue = [*AHEAD, ship("Opal", at(650, 527))]
    battle = Battle(blue=blue).sail("Ruby", 5)
    assert ENGLISH(battle.prompt.rulings[1].title) == "Ruby boards Sapphire"
    battle.choose("Fire at Opal")
    assert battle.text == "Duel for Ruby: roll 2D6 for 5+."
    assert battle.score(1, 0, 1, 0).draw("hull").text.startswith("Broadside of Ruby")
    assert battle.score(0).labels[0] == "Activate Sapphire"


def test_v9_house_rule_a_second_boarding_after_the_ramming():
    battle = Battle(blue=AHEAD, one_boarding=False).sail("Ruby", 5).next()
    assert battle.score(1, 0, 1, 0).draw("hull").text.startswith("Duel for Ruby")


def test_a1_contact_at_the_boarding_step_or_from_the_start():
    blue = [ship("Sapphire", at(1300, 1000)), escort("Gig", at(400, 597))]
    assert Battle(blue=blue).sail("Ruby", 5).next().text.startswith("Crew of Ruby")
    assert Battle(blue=blue, boarding_contact="whole_activation").sail("Ruby", 5).next().prompt.seat == "blue"


def test_a1_m7_doubtful_contact_stops_for_the_players():
    battle = board(blue=[ship("Sapphire", at(452, 400, uncertainty_mm=1))])
    assert battle.choose("We rule: in contact").text.startswith("Duel for Ruby")


def test_a2_the_loser_takes_one_wound_and_a_tie_wounds_both():
    assert wounds(board().score(2, 0)) == {"Sapphire": 1}
    assert wounds(board().roll(5, 4).roll(1, 6)) == {"Ruby": 1, "Sapphire": 1}


def test_a2_duels_are_summed_and_every_losing_captain_is_wounded():
    battle = board(PAIR)
    assert battle.text == "Duel for Ruby and Garnet: roll 4D6 for 5+."
    assert wounds(battle.score(0, 1)) == {"Ruby": 1, "Garnet": 1}
    assert wounds(board(PAIR, wound_every_captain=False).score(0, 1).choose("Garnet")) == {"Garnet": 1}


def test_a3_wounds_worsen_command_and_duel_and_the_second_is_mortal():
    def values(count, **rules):
        battle = Battle([ship("Ruby", at(400, 400), captain={"command": 2, "duel": 5})], **rules)
        battle.send("set-value", piece="Ruby", stat="wounds", value=count)
        return battle.value("Ruby", "command"), battle.value("Ruby", "duel")

    assert (values(1), values(2)) == ((3, 4), (6, 0))
    assert values(1, wound_penalty=2) == values(2, mortal_wound=3) == (4, 3)
    assert values(2, mortal_duel_dice=1) == (6, 1)


def test_a4_worked_example_both_losing_ships_draw_two_cards():
    battle = board(PAIR, cards="box", crew_loss=0).score(1, 0)
    assert battle.text == "Crew of Ruby and Garnet: roll 5D6 for 5+."
    assert battle.score(1).text == "Crew of Sapphire: roll 4D6 for 5+."
    battle.score(3)
    assert [len(battle[name].statuses) for name in ("Ruby", "Garnet", "Sapphire")] == [2, 2, 0]


def test_a4_escorts_fight_but_do_not_duel_and_share_a_defeat():
    for shares, cards in ((True, 1), (False, 0)):
        battle = board(WITH_GIG, cards="box", escorts_share_defeat=shares)
        assert battle.text == "Duel for Ruby: roll 2D6 for 5+."
        assert len(battle.score(1, 0, 0, 1)["Gig"].statuses) == cards


def test_a4_on_a_tie_each_player_draws_one_card():
    battle = board(PAIR, cards="box").score(1, 0, 2, 2).choose("Garnet")
    assert [len(battle[name].statuses) for name in ("Ruby", "Garnet", "Sapphire")] == [0, 1, 1]
    battle = board(PAIR, cards="box", tied_boarding="every_piece").score(1, 0, 2, 2)
    assert [len(battle[name].statuses) for name in ("Ruby", "Garnet", "Sapphire")] == [1, 1, 1]


def test_boarding_odds_equal_a_count_of_every_roll():
    rolls = product(range(1, 7), repeat=5)
    margins = Counter(sum(f >= 5 for f in roll[:3]) - sum(f >= 5 for f in roll[3:]) for roll in rolls)
    assert dict(margin_odds(3, 2, 5)) == {margin: Fraction(n, 6**5) for margin, n in margins.items()}


def test_the_odds_of_a_boarding_are_given_before_closing():
    red, blue = [ship("Ruby", at(400, 400), crew=2)], [ship("Sapphire", abeam(4), crew=1)]
    ruling = Battle(red, blue).inspect("Ruby").rulings[-1]
    assert ENGLISH(ruling.title) == "If Ruby boarded Sapphire"
    odds = {ENGLISH(chance.outcome): chance.probability * 27 for chance in ruling.odds}
    assert odds == pytest.approx({"Sapphire 2": 2, "Sapphire 1": 9, "1 each": 12, "Ruby 1": 4})


def damaged(*cards, **rules):
    battle = Battle(**rules)
    for card in cards:
        battle.send("give-damage", piece="Sapphire", card=card)
    return battle


def test_x1_each_card_lowers_its_value():
    def values(**rules):
        battle = damaged("hull", "crew", "speed", **rules)
        return [battle.value("Sapphire", stat) for stat in ("hull", "crew", "speed")]

    assert values() == [3, 3, 8]
    assert values(hull_loss=2, crew_loss=3, speed_loss=1) == [2, 1, 9]


def test_x1_no_hull_or_no_crew_eliminates():
    assert damaged(*["hull"] * 4)["Sapphire"].where == damaged(*["crew"] * 4)["Sapphire"].where == "sunk"
    assert damaged(*["speed"] * 6)["Sapphire"].where == "afloat"
    assert damaged(*["crew"] * 4, crewless_eliminated=False)["Sapphire"].where == "afloat"


def test_x2_the_eliminated_discard_their_damage_and_leave_their_treasure():
    battle = Battle(
        blue=[ship("Sapphire", abeam(3), hull=1, armour=7)], scenario={"treasure": [{"x_mm": 90, "y_mm": 90}]}
    )
    battle.send("give-treasure", token="Treasure 1", piece="Sapphire")
    battle.send("end-move", piece="Ruby", target="Sapphire").score(4).draw("crew", "hull")
    assert battle.moment.match.board.poses["Treasure 1"].point == abeam(3).point
    assert (len(battle.state.decks["damage"].discards), battle.state.phase) == (2, "end")


def test_x3_an_empty_deck_is_refilled_and_drawing_stops_when_no_card_is_left():
    def shot_up(**rules):
        deck = [{"title": "Rope", "kind": "speed", "copies": 2}]
        battle = Battle(blue=[ship("Sapphire", abeam(3), armour=7)], cards="box", damage=deck, **rules)
        battle.send("give-damage", piece="Ruby", card=0).send("discard", piece="Ruby", status=0)
        return battle.send("end-move", piece="Ruby", target="Sapphire").score(3)

    battle = shot_up()
    assert "shuffled back in" in battle.told
    assert "No such Damage card is left" in battle.told
    assert (
        len(battle["Sapphire"].statuses),
        shot_up(no_card_left="damage_anyway").value("Sapphire", "hull"),
    ) == (2, 3)


def test_a_special_card_that_the_file_lacks_is_applied_by_hand():
    battle = damaged("special")
    assert battle.text == "Special card, on Sapphire: Apply the card by hand."
    assert battle.next().labels == ["Activate Ruby"]


def test_a1_v9_locked_ships_that_are_jostled_apart_still_fight_unless_players_rule_not():
    battle = Battle(blue=[ship("Sapphire", at(453, 400, uncertainty_mm=1))])
    battle.send("set-lock", piece="Ruby", other="Sapphire", on=True)
    assert battle.send("end-move", piece="Ruby", hold_fire=True).text.startswith("Duel for Ruby")
    battle.send("undo").send("overrule", firer="Ruby", target="Sapphire", field="contact", value=False)
    assert battle.send("end-move", piece="Ruby", hold_fire=True).labels == ["Activate Sapphire"]


def test_a4_t6_a_monster_that_touches_only_the_defender_does_not_fight_for_it():
    battle = Battle(blue=ALONGSIDE, scenario={"lair": [{"monster": "old-coil", "x_mm": 700, "y_mm": 400}]})
    battle.send("overrule", firer="Old Coil", target="Sapphire", field="contact", value=True)
    battle.send("end-move", piece="Ruby", hold_fire=True)
    assert "Ruby boards Sapphire. Crews 4 against 4, 5+." in battle.told


def test_v9_b1_a_target_sunk_by_the_ramming_leaves_the_broadside_for_another():
    blue = [ship("Sapphire", at(450, 527), hull=1), ship("Opal", at(200, 527))]
    battle = Battle(blue=blue).sail("Ruby", 5).choose("Fire at Sapphire").score(1, 0, 1, 0).draw("hull")
    assert "Sapphire takes a Hull card. Sapphire is lost." in battle.told
    assert battle.labels == ["Fire at Opal", "Hold fire"]
