import pytest

from engine.base.units import PACE_MM
from engine.display.signals import Doubt
from engine.games.dreadfleet.allowances import activation_of, allowance_of
from engine.refusals.errors import AgainstRules
from engine.text import ENGLISH
from tests.support.dreadfleet import EAST, ISLE, NORTH, SOUTH, Battle, at, escort, ship

LAND = {"terrain": [ISLE]}
TO_THE_ISLE = 350 / PACE_MM
SWIFT = [ship("Ruby", at(400, 400), speed=14)]


def span(battle, name="Ruby"):
    allowance = allowance_of(battle.state, activation_of(battle.state, battle.moment.situation, name))
    return (round(allowance.least_mm / PACE_MM), round(allowance.most_mm / PACE_MM))


def answer(battle):
    return battle.prompt.rulings[0].answer


def rules(battle):
    return [reason.rule for reason in battle.prompt.rulings[0].reasons]


def test_w4_w5_w6_worked_example_speed_ten_in_strength_four():
    assert span(Battle(wind=(SOUTH, 4))) == (4, 14)
    assert span(Battle(wind=(EAST, 4))) == (4, 10)
    assert span(Battle(wind=(NORTH, 4)).activate("Ruby").roll(3)) == (0, 6)
    assert span(Battle(wind=(NORTH, 4)).activate("Ruby").roll(4)) == (0, 10)


def test_w4_the_wind_moves_only_sailing_ships():
    battle = Battle([ship("Ruby", at(400, 400), sails=False), escort("Gig", at(200, 200))], wind=(SOUTH, 4))
    assert span(battle) == span(battle, "Gig") == (0, 10)


def test_w5_the_minimum_never_passes_the_allowance_unless_the_house_says_so():
    slow = [ship("Ruby", at(400, 400), speed=2)]
    assert span(Battle(slow, wind=(EAST, 4))) == (2, 2)
    assert span(Battle(slow, wind=(EAST, 4), drift_within_allowance=False)) == (4, 4)


def test_w5_too_short_a_move_is_reported_but_running_into_something_excuses_it():
    battle = Battle(wind=(EAST, 4)).sail("Ruby", 2)
    assert (battle.verdict, rules(battle)[0]) == ("The move takes 2 paces, which is 2 paces too short.", "W5")
    battle = Battle(blue=[ship("Sapphire", at(400, 525.8, 90))], wind=(EAST, 4)).sail("Ruby", 2)
    assert answer(battle) == "yes"


def test_w6_no_full_speed_with_the_wind_ahead():
    battle = Battle(wind=(NORTH, 2)).send("activate", piece="Ruby")
    assert "Full Speed Ahead" not in battle.labels
    with pytest.raises(AgainstRules) as refusal:
        battle.send("order", order=0)
    assert refusal.value.rule == "W6"


def test_w3_the_wind_is_judged_once_and_can_be_overruled():
    battle = Battle([ship("Ruby", at(400, 400, 30))], wind=(SOUTH, 4)).activate("Ruby")
    battle.sail("Ruby", 13, turn_deg=45)
    assert (span(battle), answer(battle)) == ((4, 14), "yes")
    assert answer(battle.send("set-attitude", piece="Ruby", attitude="abeam")) == "no"


def test_w3_by_the_arc_that_holds_the_gauge():
    in_the_corner = [ship("Ruby", at(200, 200))]
    assert span(Battle(in_the_corner, wind=(SOUTH, 4))) == (4, 14)
    assert span(Battle(in_the_corner, wind=(SOUTH, 4), wind_by="gauge_arc")) == (4, 10)


def test_w3_a_heading_on_the_edge_is_a_close_call():
    edge = [ship("Ruby", at(400, 400, 45.1, uncertainty_deg=0.3))]
    battle = Battle(edge, wind=(SOUTH, 4)).send("activate", piece="Ruby")
    assert battle.prompt.shows == Doubt()
    assert span(battle.choose("We rule: wind astern")) == (4, 14)
    battle = Battle(edge, wind=(SOUTH, 4), mode="light").sail("Ruby", 13)
    assert battle.verdict == (
        "The move takes 13 paces, which is 3 paces too far. "
        "Legal if the wind was astern, which is too close to call."
    )


def test_v1_a_legal_move_reports_its_paces_and_is_accepted():
    battle = Battle().sail("Ruby", 7)
    assert battle.verdict == "The move is legal and uses 7 paces."
    assert battle.next().moment.match.board.poses["Ruby"].y_mm == pytest.approx(400 + 7 * PACE_MM)


def test_v1_an_illegal_move_stops_for_the_players_to_put_back_or_allow():
    battle = Battle().sail("Ruby", 12).next()
    assert "2 paces too far" in battle.verdict
    assert battle.labels[:2] == ["Put it back", "Allow it anyway"]
    battle.referee.submit(battle.prompt.choices[0].command)  # and nobody has touched the ship yet
    assert "Move Ruby to its place" in ENGLISH(battle.moment.prompts[1].text)
    battle.sail("Ruby", 11).next().choose("Allow it anyway")
    assert "The players allow the move of Ruby." in battle.told


def test_v1_the_tolerance_for_hands_is_a_setting():
    assert answer(Battle().sail("Ruby", 10.15)) == "yes"
    assert answer(Battle(hand_mm=1).sail("Ruby", 10.15)) == "no"
    assert answer(Battle().sail("Ruby", 1, turn_deg=4)) == "yes"
    assert answer(Battle(hand_deg=1).sail("Ruby", 1, turn_deg=4)) == "no"


def test_v1_bow_first():
    assert answer(Battle().sail("Ruby", -4)) == "no"
    assert answer(Battle(bow_first=False).sail("Ruby", -4)) == "yes"


def test_v1_only_a_flier_passes_through_another_model():
    wall = [
        ship(
            "Sapphire",
            at(200, 290, 90),
            model={"base": {"shape": "rectangle", "length_mm": 380, "width_mm": 40}},
        )
    ]
    for flies, expected in ((False, "no"), (True, "yes")):
        battle = Battle([ship("Ruby", at(900, 400)), escort("Gig", at(200, 200), flies=flies)], wall)
        assert answer(battle.sail("Gig", 7)) == expected
        assert answer(battle.sail("Gig", 3.5)) == "no"


def test_v2_a_turn_follows_a_straight_run():
    assert answer(Battle().sail("Ruby", 3, turn_deg=45)) == "yes"
    battle = Battle().sail("Ruby", 2, turn_deg=45)
    assert (answer(battle), rules(battle)[0]) == ("no", "V2")


def test_v2_each_further_run_allows_another_turn():
    for repeated, expected in ((True, "yes"), (False, "no")):
        assert answer(Battle(repeated_turns=repeated).sail("Ruby", 5.12, 3.12, turn_deg=90)) == expected
        assert answer(Battle(repeated_turns=repeated).sail("Ruby", 7.12, 2.12)) == expected
        assert answer(Battle(repeated_turns=repeated).sail("Ruby", 5.12, 2.12, turn_deg=45)) == "yes"


def test_v2_no_handling_turns_at_will():
    nimble = [ship("Ruby", at(400, 400), handling=None)]
    assert answer(Battle(nimble).sail("Ruby", -3, 3, turn_deg=135)) == "yes"
    assert answer(Battle(nimble, nimble_turn_deg=45).sail("Ruby", -3, 3, turn_deg=135)) == "no"


def test_the_reachable_area_is_given_before_the_move():
    battle = Battle()
    reach = [shape for shape in battle.inspect("Ruby").shapes if shape.role == "reach"]
    assert max(y for shape in reach for _, y in shape.points) == pytest.approx(654, abs=5)
    assert list(battle.activate("Ruby").moment.guides) == reach


def test_v3_anchoring_needs_land_within_two_paces_and_holds_until_weighed():
    battle = Battle(SWIFT, scenario=LAND, wind=(EAST, 3))
    assert "Ruby drops anchor" not in battle.sail("Ruby", TO_THE_ISLE - 2.5).labels
    battle.sail("Ruby", TO_THE_ISLE - 1.9).choose("Ruby drops anchor").next_turn()
    assert span(battle) == (0, 0)
    assert "Desperate manoeuvre" not in battle.activate("Ruby").labels
    assert span(battle.choose("Ruby weighs anchor").next_turn()) == (3, 14)


def test_v3_w5_house_rules_for_a_ship_at_anchor():
    for setting, expected in (({"anchor_holds": False}, (0, 10)), ({"drift_at_anchor": True}, (3, 3))):
        battle = Battle(wind=(EAST, 3), **setting).send("set-flag", piece="Ruby", flag="anchored", on=True)
        assert span(battle) == expected


def test_v3_a_ship_on_fire_cannot_anchor():
    ablaze = {"title": "Ablaze", "kind": "special", "effect": [{"do": "status", "fire": True}]}
    battle = Battle(SWIFT, scenario=LAND, damage=[ablaze]).send("give-damage", piece="Ruby", card=0)
    assert "Ruby drops anchor" not in battle.sail("Ruby", TO_THE_ISLE - 1).labels
    with pytest.raises(AgainstRules) as refusal:
        battle.send("end-move", piece="Ruby", anchor=True)
    assert refusal.value.rule == "V3"


@pytest.mark.parametrize(("face", "passes"), [(5, False), (6, True)])
def test_v6_worked_example_two_models_in_contact(face, passes):
    battle = Battle(
        [ship("Ruby", at(400, 400)), escort("Gig", at(365, 400))], [ship("Sapphire", at(450, 400))]
    )
    battle.activate("Ruby").choose("Desperate manoeuvre").roll(face)
    assert span(battle.roll(3) if passes else battle) == (0, 3 * passes)


def test_v6_d1_a_slide_goes_any_way_then_turns_once_and_a_six_always_passes():
    battle = Battle([ship("Ruby", at(400, 400), captain={"command": 7})], wind=(EAST, 5))
    battle.activate("Ruby").choose("Desperate manoeuvre").roll(6).roll(6)
    assert answer(battle.sail("Ruby", -2.4, -3.2, turn_deg=45)) == "yes"
    assert answer(battle.sail("Ruby", 0, -4.5)) == "no"
    assert "Desperate manoeuvre" not in battle.labels


def test_v7_worked_example_only_the_hull_card_applies():
    deck = [{"title": kind, "kind": kind} for kind in ("crew", "special", "hull")]
    stories = set()
    for seed in range(8):
        battle = (
            Battle(SWIFT, scenario=LAND, cards="box", damage=deck, seed=seed).sail("Ruby", TO_THE_ISLE).next()
        )
        assert (battle["Ruby"].aground, [status.kind for status in battle["Ruby"].statuses]) == (
            True,
            ["hull"],
        )
        stories.add(battle.state.decks["damage"].discards)
    assert (0, 1) in stories


def test_v7_only_a_desperate_manoeuvre_frees_it_and_escorts_never_ground():
    red = [*SWIFT, escort("Gig", at(330, 700))]
    battle = Battle(red, scenario=LAND).sail("Gig", 80 / PACE_MM).next().next_turn()
    assert not battle["Gig"].aground
    battle.sail("Ruby", TO_THE_ISLE).next().draw("hull").next_turn()
    assert rules(battle.sail("Ruby", -2))[0] == "V7"
    battle.activate("Ruby").choose("Desperate manoeuvre").roll(4).roll(1).sail("Ruby", -2).next()
    assert not battle["Ruby"].aground


def test_v7_m7_a_doubtful_touch_of_land_stops_for_the_players():
    battle = Battle(SWIFT, scenario=LAND).put("Ruby", at(400, 748, uncertainty_mm=1)).next()
    assert battle.text == "Close call: does Ruby touch Isle?"
    assert battle.choose("We rule: in contact")["Ruby"].aground


def test_v8_touching_the_border_is_flight_and_not_sinking():
    red = [ship("Ruby", at(400, 1000)), ship("Garnet", at(200, 200)), escort("Gig", mother="Ruby")]
    battle = Battle(red, scenario={"goal": [{"win_by": "sinking"}]}).sail("Ruby", 150 / PACE_MM)
    assert "V8" in rules(battle)
    battle.next().next_turn()
    assert (battle["Ruby"].where, battle["Gig"].where, battle.state.result) == ("fled", "fled", None)


def test_v9_friends_that_collide_are_locked_until_one_passes_v6():
    battle = Battle([ship("Ruby", at(400, 400)), ship("Garnet", at(400, 602, 90))]).sail("Ruby", 5).next()
    assert (battle.state.locks, battle.ruled[-1].keep_picture) == ((("Ruby", "Garnet"),), True)
    assert span(battle, "Garnet") == (0, 0)
    battle.next_turn().activate("Garnet").choose("Desperate manoeuvre").roll(5)
    assert span(battle) == (0, 10)


def test_v9_an_escort_stops_the_mover_and_locks_neither():
    for only_ships, locks in ((True, 0), (False, 1)):
        red = [ship("Ruby", at(400, 400)), escort("Gig", at(400, 597))]
        assert len(Battle(red, only_ships_lock=only_ships).sail("Ruby", 5).next().state.locks) == locks


def test_a_choice_offered_before_a_camera_frame_leads_to_a_question_and_not_a_refusal():
    battle = Battle().sail("Ruby", 5)
    offered = battle.prompt.choices[0].command
    battle.sail("Ruby", 15).referee.submit(offered)
    assert battle.labels[:2] == ["Put it back", "Allow it anyway"]


@pytest.mark.parametrize(("asked", "rule"), [({"target": "Sapphire"}, "M1"), ({"anchor": True}, "V3")])
def test_an_ending_against_the_rules_is_refused_and_changes_nothing(asked, rule):
    battle = Battle().sail("Ruby", 5)
    before = battle.moment.match
    with pytest.raises(AgainstRules) as refusal:
        battle.send("end-move", piece="Ruby", **asked)
    assert (refusal.value.rule, battle.moment.match) == (rule, before)


def test_a_shot_that_was_offered_and_no_longer_bears_is_not_fired():
    battle = Battle(blue=[ship("Sapphire", at(600, 450))]).sail("Ruby", 1)
    offered = battle.prompt.choices[0].command
    battle.sail("Ruby", 10, turn_deg=-45).referee.submit(offered)
    assert "Ruby cannot fire at Sapphire." in battle.told
    assert not battle["Ruby"].has_fired


def test_v7_a_nudge_within_the_tolerance_does_not_run_a_ship_aground_twice():
    battle = Battle([ship("Ruby", at(400, 750))], scenario=LAND)
    battle.send("set-flag", piece="Ruby", flag="aground", on=True)
    battle.put("Ruby", at(405.3, 750, uncertainty_mm=0.4)).next()
    assert (battle["Ruby"].aground, battle.labels) == (True, ["Activate Sapphire"])


def test_v6_m7_the_players_word_on_contact_counts_for_the_test():
    battle = Battle([ship("Ruby", at(400, 400)), escort("Gig", at(362, 400))])
    battle.send("overrule", firer="Gig", target="Ruby", field="contact", value=True)
    assert battle.activate("Ruby").choose("Desperate manoeuvre").text.endswith("for 5+.")
