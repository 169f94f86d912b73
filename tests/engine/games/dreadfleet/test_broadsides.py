from fractions import Fraction
from itertools import product

import pytest

from engine.core.odds import unsaved_odds
from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.display.signals import Doubt, Shot
from engine.refusals.errors import AgainstRules
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, abeam, at, escort, ship

SPECIAL = {"title": "Odd", "kind": "special", "copies": 30}


def duel(paces=5.0, heading_deg=0, red=(), blue=(), **more):
    return Battle(
        [ship("Ruby", at(400, 400), **dict(red))],
        [ship("Sapphire", abeam(paces, heading_deg), **dict(blue))],
        **more,
    )


def shot(battle, firer="Ruby", target="Sapphire"):
    return next(ruling for ruling in battle.inspect(firer).rulings if ruling.pair == (firer, target))


def said(battle, firer="Ruby", target="Sapphire"):
    return ENGLISH(shot(battle, firer, target).verdict)


def fire(battle, target="Sapphire"):
    return battle.send("end-move", piece="Ruby", target=target)


def rock(x_mm, south_mm, north_mm):
    corners = [[x_mm, south_mm], [x_mm + 20, south_mm], [x_mm + 20, north_mm], [x_mm, north_mm]]
    return {"terrain": [{"name": "Rock", "outline_mm": corners}]}


def stern_on(paces):
    """Heading east, so that Ruby lies dead astern."""
    return at(475 + paces * 25.4, 400, 90)


def test_b2_b3_d2_m4_m5_worked_example_masked_first_enfilade():
    battle = Battle(
        [ship("Ruby", at(400, 400), broadside=5)],
        [ship("Sapphire", stern_on(7.2))],
        scenario=rock(580, 405, 600),
    )
    ruling = shot(battle)
    assert (ruling.dice, ruling.needs, ruling.shows) == (3, 3, Shot(dice=3, band=2, needs=3))
    assert [(reason.rule, ENGLISH(reason.text)) for reason in ruling.reasons] == [
        ("M1", "7.2 paces: medium range."),
        ("M3", "Sapphire lies in the starboard arc."),
        ("M5", "Sapphire is partly masked."),
        ("B2", "Broadside 5 gives 5 dice."),
        ("B2", "A masked target halves them, to 3."),
        ("B3", "Medium range hits on 5+."),
        ("B3", "Its first broadside of the game: +1."),
        ("M4", "Enfilade from the stern: +1."),
        ("B4", "Sapphire saves on 5+."),
    ]


def test_m1_d1_worked_example_exactly_six_paces_and_a_one_misses():
    battle = Battle(blue=[ship("Sapphire", stern_on(6))])
    assert said(battle) == "4 dice, 2+"
    battle.send("set-value", piece="Ruby", stat="aim", value=1)
    assert "3 successes" in fire(battle).roll(1, 2, 2, 6).told


def test_m4_worked_example_no_enfilade_against_an_escort():
    battle = Battle(blue=[ship("Sapphire", at(1300, 1000)), escort("Gig", at(445 + 17 * 25.4, 400, 90))])
    battle.send("set-flag", piece="Ruby", flag="has_fired", on=True)
    assert said(battle, target="Gig") == "4 dice, 6+"


def test_b4_b5_worked_example_three_hits_and_two_saves():
    battle = fire(duel()).score(3)
    assert (battle.prompt.seat, battle.text) == ("blue", "Armour saves of Sapphire: roll 3D6 for 5+.")
    battle.roll(5, 2, 6).draw("hull")
    assert battle.value("Sapphire", "hull") == 3
    assert (battle.prompt.seat, battle.state.damage_dealt["red"]) == ("blue", 1)
    assert battle.labels == ["Activate Sapphire"]


def test_d1_a_six_always_hits_and_saves_unless_the_house_rule_is_off():
    for naturals, verdict, saves in ((True, "4 dice, 6+", True), (False, "4 dice, 7+", False)):
        battle = duel(15, blue={"armour": 6}, naturals_in_combat=naturals)
        battle.send("set-value", piece="Ruby", stat="aim", value=-2)
        battle.send("set-value", piece="Sapphire", stat="armour", value=7)
        assert said(battle) == verdict
        assert ("saves" in fire(battle).score(1).text) == saves


def test_b4_a_piece_with_no_armour_rolls_no_save():
    assert "Damage card" in fire(duel(blue={"armour": 7})).score(1).text


@pytest.mark.parametrize(
    ("pose", "scenario", "rule", "verdict"),
    [
        (abeam(18.1), {}, "M1", "Out of range"),
        (at(400, 700), {}, "B1", "In the bow arc: no guns bear"),
        (at(400, 150), {}, "B1", "In the stern arc: no guns bear"),
        (abeam(8), rock(520, 200, 600), "M5", "No line of sight"),
    ],
)
def test_b1_m2_a_shot_that_cannot_be_made_is_refused_with_its_rule(pose, scenario, rule, verdict):
    battle = Battle(blue=[ship("Sapphire", pose), ship("Opal", at(200, 400))], scenario=scenario)
    assert (said(battle), shot(battle).answer) == (verdict, "no")
    battle.activate("Ruby").next()
    assert battle.labels == ["Fire at Opal", "Hold fire"]
    before = battle.moment.match
    with pytest.raises(AgainstRules) as refusal:
        battle.send("fire", target="Sapphire")
    assert (refusal.value.rule, battle.moment.match) == (rule, before)


def test_b1_m7_contact_forbids_nothing_and_an_escort_has_no_arcs():
    battle = Battle(
        [ship("Ruby", at(400, 400)), escort("Gig", at(451, 700))], [ship("Sapphire", at(451, 400))]
    )
    assert said(battle) == "4 dice, 3+"
    assert said(battle, "Gig") == "4 dice, 4+"  # medium range from ahead, and no first-broadside bonus


def test_m6_a_flier_sees_over_land_and_any_sight_can_be_overruled():
    red = [ship("Ruby", at(400, 400)), escort("Kite", at(460, 480), flies=True)]
    battle = Battle(red, [ship("Sapphire", abeam(8))], scenario=rock(520, 200, 600))
    assert (said(battle), said(battle, "Kite")) == ("No line of sight", "4 dice, 5+")
    battle.send("overrule", firer="Ruby", target="Sapphire", field="sight", value="masked")
    assert said(battle) == "2 dice, 4+"


def test_b2_damage_comes_off_after_halving_but_a_corrected_card_before():
    battle = duel(8, scenario=rock(620, 405, 600))
    assert said(battle) == "2 dice, 4+"
    assert (
        said(battle.send("set-value", piece="Ruby", stat="broadside", value=8, printed=True)) == "4 dice, 4+"
    )
    assert said(battle.send("set-value", piece="Ruby", stat="broadside", value=6)) == "2 dice, 4+"


def test_b3_the_first_broadside_is_spent_once():
    battle = fire(duel(mode="light"))
    assert said(battle) == "4 dice, 4+"
    assert battle.ruled[-1].keep_picture


def test_b5_an_escort_discards_each_special_and_draws_again():
    blue = [ship("Sapphire", at(1300, 1000)), escort("Gig", abeam(3), armour=7)]
    battle = Battle(blue=blue, cards="box", damage=[SPECIAL, {"title": "Leak", "kind": "hull"}])
    assert "discards “Odd” and draws again" in fire(battle, "Gig").score(1).told
    assert [status.kind for status in battle["Gig"].statuses] == ["hull"]


def test_m3_a_close_call_stops_for_the_players_and_their_word_decides():
    battle = fire(Battle(blue=[ship("Sapphire", abeam(6.01, uncertainty_mm=1))]))
    assert (battle.prompt.shows, battle["Ruby"].has_fired) == (Doubt(), False)
    assert "4 dice, 3+" in battle.choose("We rule: short range").told


def test_m3_a_split_target_goes_to_the_die():
    verdicts = set()
    for seed in range(8):
        battle = Battle(blue=[ship("Sapphire", at(600, 625, 45))], mode="light", seed=seed)
        fire(battle).choose("Let the box roll for it")
        verdicts.add(battle["Ruby"].has_fired)
    assert verdicts == {True, False}


def test_a_doubt_that_cannot_change_the_shot_asks_nothing():
    battle = Battle(blue=[ship("Sapphire", at(400, 450 + 50 + 6 * 25.4, uncertainty_mm=1))])
    assert shot(battle).answer == "no"
    assert battle.activate("Ruby").next().prompt.seat == "blue"


def test_fog_limits_sight_for_its_turn_and_its_edge_is_a_close_call():
    fog = [{"title": "Fog", "strength": 0, "effect": [{"do": "sight", "paces": 8}]}]
    blue = [ship("Sapphire", abeam(8.01, uncertainty_mm=1)), ship("Opal", at(100, 400))]
    battle = Battle(blue=blue, fate=fog)
    assert said(battle, target="Opal") == "Beyond the 8 paces that can be seen"
    assert fire(battle).labels == ["In sight: fire", "Out of sight"]
    battle.next().score(0).next_turn("initiative")
    assert shot(battle, target="Opal").answer == "yes"


def test_m8_nothing_is_measured_until_a_target_is_declared():
    blue = [ship("Far", at(1300, 400)), ship("Sapphire", abeam(5))]
    battle = Battle(blue=blue, measure="after_declaring").sail("Ruby", 1)
    for viewer in (TABLE, SPECTATOR, Viewer("red")):
        inspection = battle.moment.inspect(viewer, "Ruby")
        assert ([r.reasons[0].rule for r in inspection.rulings], inspection.shapes) == (["M8"], ())
        assert battle.moment.ruler(viewer, "Ruby", "Sapphire").reasons[0].rule == "M8"
    assert battle.labels[:3] == ["Ruby: no broadside", "Fire at Far", "Fire at Sapphire"]
    assert not any(choice.ruling or choice.detail for choice in battle.prompt.choices[1:3])
    assert not battle.send("activate", piece="Ruby").moment.guides
    battle.choose("Fire at Sapphire")
    assert [ruling.dice for ruling in battle.inspect("Ruby").rulings] == [4, None]
    assert len(battle.inspect("Sapphire").rulings) == 1


def test_m8_a_declared_target_that_is_out_of_range_costs_the_shot():
    battle = Battle(blue=[ship("Far", at(1300, 400)), ship("Sapphire", abeam(5))], measure="after_declaring")
    assert "Ruby cannot fire at Far. Out of range." in fire(battle, "Far").told
    assert (battle.prompt.seat, battle["Ruby"].has_fired) == ("blue", False)


@pytest.mark.parametrize(("to_hit", "to_save"), [(2, 5), (4, 4), (6, 7)])
def test_broadside_odds_equal_a_count_of_every_roll(to_hit, to_save):
    tally = [0, 0, 0]
    for a, save_a, b, save_b in product(range(1, 7), repeat=4):
        tally[(a >= to_hit and save_a < to_save) + (b >= to_hit and save_b < to_save)] += 1
    assert unsaved_odds(2, to_hit, to_save) == tuple(Fraction(count, 6**4) for count in tally)


def test_the_best_shot_comes_first_with_its_odds():
    battle = Battle(blue=[ship("Sapphire", abeam(2), armour=2), ship("Opal", at(100, 400))])
    best = battle.inspect("Ruby").rulings[0]
    assert best.pair == ("Ruby", "Opal")
    assert [chance.probability for chance in best.odds] == pytest.approx([n / 81 for n in (16, 32, 24, 8, 1)])


def test_b1_a_target_ruled_out_of_sight_leaves_the_broadside_for_another():
    blue = [ship("Sapphire", abeam(8.01, uncertainty_mm=1)), ship("Opal", at(200, 400))]
    battle = fire(Battle(blue=blue).send("set-sight", paces=8)).choose("Out of sight")
    assert (battle.told, battle.labels[0]) == ("Ruby cannot fire at Sapphire. Out of sight.", "Fire at Opal")


def test_b2_a_value_tapped_in_before_play_is_the_printed_one_and_so_is_halved():
    def tap_broadside(battle, key):
        stats = battle.moment.view(TABLE).cards["Ruby"].stats
        battle.referee.submit(getattr(next(s for s in stats if ENGLISH(s.label) == "Broadside"), key))
        return battle

    battle = duel(8, scenario=rock(620, 405, 600), mode="light", until="fate")
    assert said(tap_broadside(tap_broadside(battle, "higher"), "higher")) == "3 dice, 4+"
    assert said(tap_broadside(battle.play_until("action"), "lower")) == "2 dice, 4+"
