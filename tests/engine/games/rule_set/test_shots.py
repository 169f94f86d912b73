"""Shots under the samples, worked by hand from their descriptions."""

import itertools

import pytest

from engine.core.seats import Viewer
from engine.games.rule_set.volleys import Volley, damage_odds
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed
from engine.table import Terrain
from tests.support.rule_sets import INCH, Battle, at, rule_set

HERE = at(500, 500)


def abeam(inches, heading_deg=0, doubt_mm=0.0, beam_mm=30):
    return at(500 + beam_mm + inches * INCH, 500, heading_deg, doubt_mm)


def trade_wind(target, **options):
    """Nutmeg is upwind, and one step short of HERE."""
    battle = Battle("trade-wind", {"Nutmeg": at(500, 500 - 4 * INCH), "Magpie": target}, **options)
    return battle.put("Nutmeg", HERE)


@pytest.mark.parametrize(
    ("target", "verdict"),
    [
        (abeam(5), "4D10, 6 or less"),
        (abeam(5.1), "4D10, 4 or less"),
        (abeam(12), "4D10, 4 or less"),
        (abeam(12.1), "4D10, 3 or less"),
        (abeam(18.1), "No shot. 18.1″ is beyond its reach of 18″."),
        (at(700, 589), "4D10, 4 or less"),
        (at(700, 591), "No shot. Magpie is outside the port arc."),
    ],
)
def test_corridors_are_measured_from_the_side(target, verdict):
    assert trade_wind(target).said("Nutmeg", "Magpie") == verdict


def test_a_stern_rake_doubles_damage_and_a_threshold_is_called():
    battle = trade_wind(at(700, 500, 90))
    assert battle.call == "Nutmeg fires at Magpie. Four dice, needing four or less."
    reasons = [battle.words(reason.text) for reason in battle.shot("Nutmeg", "Magpie").reasons]
    assert "Stern rake (aspect is stern): damage ×2." in reasons
    battle.send("set-value", piece="Magpie", name="hull", value=14).next().roll(1, 4, 5, 3)
    assert battle.call.startswith("Three hits. Magpie: Hull 8. Magpie: Crippled.")
    assert "no longer Crippled" in battle.send("set-value", piece="Magpie", name="Hull", value=9).told


def test_a_range_within_the_cameras_doubt_of_a_limit_is_asked_about_once():
    battle = trade_wind(abeam(5.01, doubt_mm=1))
    assert battle.call == "Nutmeg may have a shot at Magpie. Close call."
    assert battle.next().labels[:2] == ["We rule: range beyond 5″", "We rule: range within 5″"]
    assert battle.choose("We rule: range within 5″").text == "Nutmeg at Magpie: roll 4D10 for 6 or less."
    tape = battle.send("undo").prompt.forms[0].filled({"value": 310.0})
    assert battle.send(tape.pop("type"), **tape).text.endswith("for 3 or less.")
    assert battle.send("undo").choose("Let the box roll for it").prompt.roll.dice == 4


def test_a_doubt_that_changes_nothing_is_no_close_call():
    assert trade_wind(abeam(8, doubt_mm=3)).shot("Nutmeg", "Magpie").answer == "yes"


def test_an_overruling_after_the_dice_offers_to_take_the_shot_back_even_if_it_sank_the_ship():
    battle = (
        trade_wind(abeam(4)).send("set-value", piece="Magpie", name="Hull", value=2).next().roll(6, 6, 9, 9)
    )
    assert not battle.state.is_afloat("Magpie")
    tape = next(f for f in battle.moment.overrulings("Nutmeg", "Magpie") if f.inputs[0].kind == "length")
    sent = tape.filled({"value": 130.0})
    battle.send(sent.pop("type"), **sent).next()
    assert (battle.value("Magpie", "Hull"), battle.text) == (2, "Nutmeg at Magpie: roll 4D10 for 4 or less.")


def test_what_is_not_a_shot_or_a_question_is_refused_with_its_cause():
    battle = trade_wind(abeam(19))
    with pytest.raises(AgainstRules, match="beyond its reach"):
        battle.send("end-move", piece="Nutmeg", target="Magpie")
    with pytest.raises(BadInput, match="Broadside, port"):
        battle.send("end-move", piece="Nutmeg", target="Magpie", weapon="Ram")
    with pytest.raises(BadInput, match="not a possible value"):
        battle.send("rule", firer="Nutmeg", target="Magpie", question="arc any port", value="maybe")


def wyrm_tides(**others):
    return Battle("wyrm-tides", {"Icefang": at(500, 500 - 3 * INCH), **others}).put("Icefang", HERE)


def test_only_the_nearest_target_in_each_arc_may_be_fired_at():
    battle = wyrm_tides(Kiln=at(700, 400), Bellows=at(650, 600), Flint=at(300, 500))
    assert battle.said("Icefang", "Kiln") == "No shot. Another target is nearer."
    assert [battle.said("Icefang", name) for name in ("Bellows", "Flint")] == ["4D8, 5+"] * 2


def test_a_target_partly_in_an_arc_meets_half_the_dice_of_each_weapon_that_bears():
    battle = wyrm_tides(Kiln=at(590, 693))
    said = "Icefang fires at Kiln. Bolt thrower, bow: One die, needing five or more."
    assert battle.call.startswith(f"{said} Archers, starboard: Two dice")
    battle.next().roll(8).roll(5, 4)
    assert (battle.value("Kiln", "Hull"), battle.value("Kiln", "Crew")) == (10, 5)


def test_a_masked_target_is_harder_and_a_hidden_one_safe():
    def behind(top_mm):
        rock = Terrain(name="Rock", outline_mm=((590, 300), (610, 300), (610, top_mm), (590, top_mm)))
        return Battle("wyrm-tides", {"Icefang": HERE, "Kiln": at(700, 500)}, terrain=(rock,)).said(
            "Icefang", "Kiln"
        )

    assert (behind(510), behind(700)) == ("4D8, 6+", "No shot. No line of sight reaches Kiln.")


@pytest.mark.parametrize(
    ("target", "friend", "verdict"),
    [
        (at(500 + 14 * INCH, 500), None, "2D12, 7+"),
        (at(500 + 14.1 * INCH, 500), None, "2D12, 10+"),
        (at(800, 500, 85), None, "2D12, 9+"),
        (
            at(500 + 21 * INCH, 500),
            at(100, 100),
            "No shot. No friend is near enough to spot the fall of shot.",
        ),
        (at(500 + 21 * INCH, 500), at(1000, 800), "2D12, 10+"),
    ],
)
def test_turrets_are_measured_between_bridges(target, friend, verdict):
    poses = {"Granite": HERE, "Monsoon": target, **({"Shale": friend} if friend else {})}
    assert Battle("grey-horizon", poses).said("Granite", "Monsoon") == verdict


def test_simultaneous_fire_lets_a_sinking_ship_answer_and_remembers_moves_and_targets():
    battle = Battle("grey-horizon", {"Granite": at(500, 300), "Monsoon": at(800, 300)})
    for _ in range(2):
        battle.sail(battle.prompt.piece, (7 if battle.prompt.piece == "Monsoon" else 5) * INCH).next()
    assert (battle.said("Granite", "Monsoon"), battle.said("Monsoon", "Granite")) == ("2D12, 8+", "2D12, 7+")
    battle.send("set-value", piece="Monsoon", name="Hull", value=1)
    battle.choose("Granite fires at Monsoon: only Turret, fore").roll(12, 8).roll(9, 8).choose(
        "Granite holds fire"
    )
    assert (battle.value("Monsoon", "Hull"), battle.labels[0]) == (1, "Monsoon fires at Granite")
    assert "Monsoon is lost." in battle.choose("Monsoon holds fire").told
    assert battle.next().moment.result.winners == ("red",)


def test_the_same_target_is_easier_in_the_next_turn_only():
    battle, verdicts = (
        Battle("grey-horizon", {"Granite": at(500, 200), "Monsoon": at(800, 200)}, mode="light"),
        [],
    )
    for fires in (True, False, False):
        for _ in range(2):
            battle.sail(battle.prompt.piece, 2 * INCH).next()
        verdicts.append(battle.said("Granite", "Monsoon"))
        battle.choose("Granite fires at Monsoon" if fires else "Granite holds fire").choose(
            "Monsoon holds fire"
        ).next()
    assert verdicts == ["2D12, 7+", "2D12, 6+", "2D12, 7+"]


def ember_run(**options):
    """Both fly the short straight, and end 100 mm apart."""
    battle = (
        Battle("ember-run", {"Firefly": at(500, 200), "Raven": at(500, 540, 180)}, **options).next().next()
    )
    return battle.sail("Raven", 100).next().sail("Firefly", 100).next()


def test_defence_dice_cancel_hits_and_shields_go_before_the_hull():
    battle = ember_run()
    assert battle.call == "Shooting. Firefly fires at Raven. Three dice, needing fives."
    assert battle.next().roll(5, 8, 6).text == "Raven saves: roll 2D8 for 6+."
    assert battle.roll(5, 1).state.ships["Raven"].values == {"Shields": 0, "Hull": 3, "Pilot": 4}


def test_an_obstacle_gives_the_defender_a_die_and_stops_nothing():
    rock = Terrain(name="Rock", outline_mm=((400, 365), (600, 365), (600, 375), (400, 375)))
    assert ember_run(terrain=(rock,)).next().roll(5, 1, 1).prompt.roll.dice == 3


def test_a_table_gives_the_number_and_rolled_damage_is_changed_hit_by_hit():
    battle = Battle("everything", {"Ruby": at(500, 500, 180), "Sapphire": at(690, 500, 90)})
    assert battle.said("Ruby", "Sapphire") == "5D6, 2+"
    battle.send("proceed").roll(1, 1).choose("Ruby fires at Sapphire: only Guns").roll(1, 1, 1, 2, 6)
    assert battle.text == "Sapphire saves: roll 3D10 for 2 or less."
    assert battle.roll(2, 3, 10).roll(1, 6).value("Sapphire", "Hull") == 9 - (1 + 1) - (3 + 1)
    assert battle.told.endswith("Sapphire: Burning. Put smoke on it. Sapphire: Test morale.")


@pytest.mark.parametrize(
    "volley",
    [
        Volley(dice=2, needs=4, damage=2, save_needs=3),
        Volley(dice=2, needs=2, damage=1, save_needs=6, save_dice=1, hits_per_damage=2),
        Volley(
            dice=1, needs=5, damage="D3", damage_changes=("x2", "-1"), save_needs=4, more_save_dice=("-1",)
        ),
    ],
)
def test_odds_agree_with_counting_every_roll(volley):
    """A 1 misses, a 6 is two hits, and saves are on a D10 rolled low."""
    counted = [0.0] * 8
    for faces in itertools.product(range(1, 7), repeat=volley.dice):
        hits = sum(2 if face == 6 else face >= max(volley.needs, 2) for face in faces)
        saves = volley.saves_against(hits)
        for rolls in itertools.product(range(1, 11), repeat=saves):
            lots = max(hits - sum(roll <= volley.save_needs for roll in rolls), 0) // volley.hits_per_damage
            harms = list(
                itertools.product((1, 3, 5) if volley.damage == "D3" else (volley.damage,), repeat=lots)
            )
            for harm in harms:
                counted[min(sum(harm), 7)] += 6.0**-volley.dice * 10.0**-saves / len(harms)
    assert damage_odds(rule_set("everything").fire, volley, 7) == pytest.approx(counted)


def test_one_seat_cannot_fire_anothers_ship():
    battle = ember_run()
    with pytest.raises(NotAllowed):
        battle.send("fire", Viewer("blue"), piece="Firefly", target="Raven")
