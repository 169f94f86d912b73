import pytest

from engine.refusals.errors import AgainstRules
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, abeam, at, escort, ship

CARRIER = [ship("Ruby", at(400, 400)), escort("Gig", mother="Ruby")]
GOLD = {"treasure": [{"x_mm": 200, "y_mm": 700}, {"x_mm": 200, "y_mm": 950}]}
BESIDE = at(460.4, 400)


def test_o1_o2_full_speed_adds_a_d6_when_the_test_passes():
    assert "up to 15 paces" in Battle().activate("Ruby", "Full Speed Ahead").roll(4).roll(5).text
    assert "up to 10 paces" in Battle().activate("Ruby", "Full Speed Ahead").roll(3).text


def test_o1_d2_a_failure_at_anchor_is_rolled_again_once():
    battle = Battle().send("set-flag", piece="Ruby", flag="anchored", on=True).activate("Ruby", "Extra turn")
    assert "Re-roll at anchor" in battle.roll(1).text
    assert "fails to carry out" in battle.roll(1).told


def test_o1_an_escort_takes_no_order():
    battle = Battle([ship("Ruby", at(400, 400)), escort("Gig", at(200, 200))]).send("activate", piece="Gig")
    assert battle.text.startswith("Move Gig.")


def test_d1_d3_a_one_always_fails_and_the_first_mate_needs_a_six():
    battle = Battle([ship("Ruby", at(400, 400), captain={"command": 1})]).activate("Ruby", "Extra turn")
    assert battle.text.endswith("for 2+.")
    assert battle.send("set-value", piece="Ruby", stat="wounds", value=2).text.endswith("for 6+.")


def test_o2_repair_discards_the_card_picked():
    battle = Battle()
    assert "Repair" not in battle.send("activate", piece="Ruby").labels
    for card in ("hull", "speed", "speed"):
        battle.send("give-damage", piece="Ruby", card=card)
    assert battle.choose("Repair").roll(6).labels == ["Hull card", "Speed card"]
    assert battle.choose("Speed card").value("Ruby", "speed") == 8


def test_o2_an_extra_turn_needs_no_run():
    battle = Battle().activate("Ruby", "Extra turn").roll(6).sail("Ruby", 1, 1, turn_deg=45)
    assert battle.prompt.rulings[0].answer == "yes"


def test_o2_an_extra_shot_is_fired_during_the_move_which_then_goes_on():
    battle = Battle(blue=[ship("Sapphire", abeam(5))]).activate("Ruby", "Extra shot").roll(6)
    battle.sail("Ruby", 2).choose("Extra shot at Sapphire").score(0)
    assert "Extra shot at Sapphire" not in battle.labels
    assert battle.sail("Ruby", 9).prompt.rulings[0].answer == "no"
    assert battle.sail("Ruby", 2).labels[0] == "Fire at Sapphire"


def test_o2_a_ship_can_have_an_order_of_its_own():
    order = {"title": "Double shot", "effect": [{"do": "change", "value": "broadside", "by": 2, "turns": 1}]}
    battle = Battle([ship("Ruby", at(400, 400), order=[order])]).activate("Ruby", "Double shot").roll(4)
    assert battle.value("Ruby", "broadside") == 6
    assert battle.next().next_turn().value("Ruby", "broadside") == 4


@pytest.mark.parametrize(("face", "where"), [(3, "sunk"), (4, "afloat")])
def test_o3_a_launch_under_way_can_lose_the_escort(face, where):
    battle = Battle(CARRIER).activate("Ruby", "Launch an escort").roll(6).put("Gig", BESIDE)
    assert battle.verdict == "Gig is well placed."
    assert battle.next().roll(face)["Gig"].where == where


def test_o3_no_roll_at_anchor_or_for_a_flier_and_the_box_can_find_the_place():
    at_anchor = Battle(CARRIER).send("set-flag", piece="Ruby", flag="anchored", on=True)
    for battle in (at_anchor, Battle([CARRIER[0], escort("Gig", mother="Ruby", flies=True)])):
        battle.activate("Ruby", "Launch an escort").roll(6).choose("Find Gig a place")
        assert battle.text.startswith("Move Ruby.")
        assert battle.moment.situation.scene.gap_mm("Gig", "Ruby") == pytest.approx(25.4, abs=0.5)


def test_o3_the_place_is_judged():
    def verdict(pose, red=CARRIER, **rules):
        return Battle(red, **rules).activate("Ruby", "Launch an escort").roll(6).put("Gig", pose).verdict

    assert verdict(at(485.8, 400)) == "Gig is 1 pace too far from its ship."
    assert verdict(at(440, 400)) == "Gig is well placed."
    assert "too near" in verdict(at(440, 400), launch_nearer=False)
    assert verdict(BESIDE, [*CARRIER, ship("Garnet", at(496, 400))]) == "Gig touches something else."


def test_o3_in_light_mode_putting_the_escort_down_is_the_launch():
    battle = Battle(CARRIER, mode="light").put("Gig", BESIDE).sail("Ruby", 6).next()
    assert (battle["Gig"].where, battle.prompt.seat) == ("afloat", "blue")


def test_v4_v5_an_escort_collects_treasure_and_hands_it_over_on_docking():
    battle = Battle([ship("Ruby", at(200, 1100, 90)), escort("Gig", at(200, 600))], scenario=GOLD)
    battle.put("Gig", at(200, 680)).choose("Gig collects the treasure").next_turn()
    battle.send("give-damage", piece="Gig", card="hull").put("Gig", at(200, 925)).next().next_turn()
    assert battle["Gig"].treasure == ("Treasure 1", "Treasure 2")
    battle.put("Gig", at(200, 1055)).choose("Gig docks")
    assert (battle["Gig"].aboard, battle["Gig"].statuses, len(battle["Ruby"].treasure)) == ("Ruby", (), 2)


def test_v4_only_one_token_a_turn_and_never_by_a_ship():
    heap = {"treasure": [{"x_mm": 180, "y_mm": 700}, {"x_mm": 220, "y_mm": 700}, {"x_mm": 400, "y_mm": 600}]}
    battle = Battle([ship("Ruby", at(400, 400)), escort("Gig", at(200, 600))], scenario=heap)
    battle.put("Gig", at(200, 700)).next().next()
    assert (len(battle["Gig"].treasure), battle.prompt.seat) == (1, "blue")
    assert battle.next_turn().sail("Ruby", 7).next().prompt.seat == "blue"


def test_v5_a_flier_docks_only_with_its_mother_ship():
    red = [
        ship("Ruby", at(400, 400)),
        ship("Garnet", at(200, 400)),
        escort("Kite", at(300, 400), mother="Ruby", flies=True),
    ]
    assert Battle(red).put("Kite", at(235, 400)).next().prompt.seat == "blue"
    assert Battle(red).put("Kite", at(365, 400)).labels[:2] == ["Kite docks", "Kite is done"]
    with pytest.raises(AgainstRules) as refusal:
        Battle(red).send("remove", piece="Kite", fate="docked", host="Garnet")
    assert (refusal.value.rule, ENGLISH(refusal.value.message)) == ("V5", "Kite cannot dock with that ship.")


def test_o1_a_ship_moved_before_its_orders_dice_are_entered_is_not_out_of_turn():
    battle = Battle().sail("Ruby", 13).choose("Ruby: give an order").choose("Full Speed Ahead")
    assert (len(battle.moment.prompts), len(battle.roll(6).moment.prompts)) == (1, 1)
    assert battle.roll(3).verdict == "The move is legal and uses 13 paces."


def test_o2_b1_an_extra_shot_that_cannot_bear_is_refused_and_not_spent():
    battle = Battle().activate("Ruby", "Extra shot").roll(6)
    with pytest.raises(AgainstRules) as refusal:
        battle.send("fire", target="Sapphire")
    assert (refusal.value.rule, battle.state.active.extra_shots) == ("M1", 1)


def test_o3_in_light_mode_an_escort_put_down_after_the_move_is_launched_and_remarked_on():
    battle = Battle(CARRIER, mode="light").sail("Ruby", 9).put("Gig", at(460.4, 628.6)).next()
    assert (battle["Gig"].where, "too far from its ship" in battle.told) == ("afloat", True)


def test_v5_m7_an_escort_that_may_touch_its_ship_is_asked_only_whether_it_docks():
    battle = Battle([ship("Ruby", at(400, 400)), escort("Gig", at(300, 400))], mode="light")
    assert battle.put("Gig", at(363, 400, uncertainty_mm=1)).labels[:2] == ["Gig docks", "Gig is done"]
    assert (battle.next()["Gig"].where, battle.prompt.seat) == ("docked", "blue")


def test_v4_v5_treasure_can_be_left_and_a_bare_ending_still_asks():
    battle = Battle([ship("Ruby", at(200, 1100, 90)), escort("Gig", at(200, 600))], scenario=GOLD)
    battle.put("Gig", at(200, 680)).choose("Gig is done, leaving the treasure")
    assert (battle["Gig"].treasure, battle.prompt.seat) == ((), "blue")
    assert battle.send("undo").send("end-move", piece="Gig").labels == ["Collect Treasure 1", "Leave it"]
