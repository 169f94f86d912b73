"""The cannonade, flotation and measuring."""

import pytest

from engine.base.units import PACE_MM
from engine.core.seats import TABLE
from engine.display.signals import Bearing, Level
from engine.games.boarding_action.documents import Weapon
from engine.games.boarding_action.flotation import hull_hits, points_lost, wound_dice
from engine.refusals.errors import AgainstRules, Stale
from engine.text import ENGLISH
from tests.support.boarding_table import Fight, at, reasons, unit


def gun(name, range_paces=24, **weapon):
    return unit(name, weapon=Weapon(range_paces=range_paces, **weapon))


def duel(gap=18, doubt_mm=0.0, dice="own", **weapon):
    fight = Fight(red=[gun("Gun", **weapon)], blue=[unit("Axes")], dice=dice)
    poses = {"Gun": at(36, 12), "Axes": at(36, 14 + gap, 180, doubt_mm)}
    if dice == "own":
        return fight.to_cannonade(**poses)
    return fight.choose("South" if fight.battle.actor == "red" else "North").see(**poses).send("deploy")


def broadsides():
    red = [gun("Bows"), gun("Slings", 10), gun("Cannon", 48), gun("Bolts", 48), unit("Pikes")]
    poses = {one.name: at(10 + 10 * n, 16) for n, one in enumerate(red)}
    fight = Fight(red=red, blue=[gun("Darts"), unit("Axes")])
    return fight.to_cannonade(**poses, Darts=at(10, 32, 180), Axes=at(50, 32, 180))


def test_s8_the_panels_list_who_must_still_fire_and_at_whom_nearest_first():
    panels = {ENGLISH(p.title): [*map(ENGLISH, p.lines)] for p in broadsides().moment.view(TABLE).panels}
    assert panels["Red must still fire"] == ["Bows: Darts", "Cannon: Darts and Axes", "Bolts: Axes and Darts"]
    assert panels["Blue must still fire"] == ["Darts: Bows, Slings, and Cannon"]


def test_s8_the_sides_alternate_until_every_unit_with_a_target_has_fired_once():
    fight, shots = broadsides(), []
    while fight.prompt.key != "phase":
        with pytest.raises(AgainstRules) as refusal:
            fight.send("end-phase")
        assert refusal.value.rule == "S8"
        shots += [event.unit for event in fight.next().moment.events if event.type == "fired"]
    assert shots == ["Bows", "Darts", "Cannon", "Bolts"]
    assert (fight.next().battle.turn, fight.battle.actor) == (1, "red")


@pytest.mark.parametrize("name", ["Slings", "Pikes", "Darts"])
def test_s8_a_unit_without_a_target_a_weapon_or_the_turn_cannot_fire(name):
    with pytest.raises(AgainstRules):
        broadsides().send("aim", unit=name)


@pytest.mark.parametrize("target", ["Axes", "Pikes"])
def test_s8_neither_a_friend_nor_an_enemy_out_of_range_is_a_target(target):
    fight = broadsides().choose("Bows")
    assert fight.prompt.choices[0].shows == Bearing(deg=0)
    with pytest.raises(AgainstRules):
        fight.send("fire", target=target)


def test_s8_a_destroyed_unit_neither_fires_nor_is_fired_at():
    fight = broadsides().choose("Cannon").next().send("set-fate", unit="Darts", fate="destroyed")
    assert (fight.prompt.piece, fight.labels) == ("Bolts", ["Fire at Axes", "No target in sight"])


def test_s8_a_unit_that_sees_nothing_does_not_use_up_its_sides_shot():
    assert broadsides().choose("Bows").choose("No target").labels == ["Fire with Cannon", "Fire with Bolts"]


@pytest.mark.parametrize(("gap", "must_fire"), [(24, True), (24.01, False), (12, True), (11.99, False)])
def test_s8_both_ends_of_a_range_are_in_it(gap, must_fire):
    assert (duel(gap, least_range_paces=12).prompt.key == "target") == must_fire


@pytest.mark.parametrize("gap", [23.98, 24.02, 11.98])
def test_s8_a_close_range_is_settled_by_word_or_by_tape_before_the_shot(gap):
    def asked():
        return duel(gap, doubt_mm=1, least_range_paces=12).next()

    assert asked().prompt.rulings[0].answer == "close"
    assert "Red fires with Gun at Axes." in asked().choose("In range").told
    assert asked().choose("Out of range").prompt.key == "phase"
    assert asked().send("tape", firer="Gun", target="Axes", range_mm=20 * PACE_MM).battle.acted == ("Gun",)
    assert asked().send("tape", firer="Gun", target="Axes", range_mm=25 * PACE_MM).battle.acted == ()


def test_s8_the_players_can_rule_a_far_target_in_range():
    fight = duel(25)
    (form,) = fight.moment.view(TABLE).cards["Gun"].forms
    fight.referee.submit(form.filled({"question": form.inputs[0].options[0].value}))
    assert fight.labels[0] == "Fire at Axes"


def test_s8_with_no_camera_every_enemy_is_offered_and_none_is_said_to_be_in_range():
    (shot, _) = Fight(red=[gun("Gun")]).to_cannonade().prompt.choices
    assert (shot.ruling.answer, ENGLISH(shot.detail)) == ("plain", "Not seen: use the tape.")


@pytest.mark.parametrize(
    ("aim", "words"), [("ballistic_skill", ["−1 to hit"]), ("scatter", ["small arrow"]), ("no_roll", [])]
)
def test_s9_the_cannonades_modifiers_stand_on_its_rulings_and_on_no_later_one(aim, words):
    fight = duel(aim=aim)
    modifiers = [text for rule, text in reasons(fight.prompt.choices[0].ruling) if rule == "S9"]
    assert all(word in text for word, text in zip([*words, "panic"], modifiers, strict=True))
    assert "S9" not in dict(reasons(fight.next(2).moment.ruler(TABLE, "Gun", "Axes")))


@pytest.mark.parametrize(("points", "flotation"), [(2000, 30), (2001, 45), (1, 15)])
def test_s10_examples_fifteen_points_for_each_thousand_started(points, flotation):
    assert Fight(points=(points, points)).battle.flotation == flotation
    assert Fight(agreed_points=points).battle.flotation == flotation


@pytest.mark.parametrize(
    ("basis", "flotation"), [("larger_army", 45), ("smaller_army", 30), ("both_armies", 60)]
)
def test_s10_whose_army_counts_is_a_house_rule(basis, flotation):
    assert Fight(points=(1900, 2050), rules={"flotation_from": basis}).battle.flotation == flotation


def test_s11_example_flaming_arrows_rolling_1_1_4_cost_two():
    fight = duel(flaming=True, shots=3).next()
    fight.referee.submit(fight.prompt.forms[0].filled({"faces": [1, 1, 4]}))
    assert fight.battle.flotation == 13
    assert fight.moment.view(TABLE).ring == (Level(fraction=13 / 15),)
    assert fight.moment.events[-1].shows() == Level(fraction=13 / 15)


def test_s11_example_a_cannonball_wounding_on_6_costs_its_d6_wounds():
    fight = duel(aim="no_roll", strength=10, wounds="D6").next().send("strike", faces=[6])
    assert not fight.prompt.choices
    with pytest.raises(AgainstRules):
        fight.send("roll-wounds", faces=[4, 4])
    assert fight.send("roll-wounds", faces=[4]).battle.flotation == 11


def test_s11_example_strength_9_without_flames_costs_nothing():
    assert hull_hits(Weapon(range_paces=24, strength=9), [1]) == 0
    assert duel(strength=9).next().prompt.key == "phase"


def test_s11_only_the_roll_that_the_weapon_makes_counts():
    assert hull_hits(Weapon(range_paces=24, strength=10), [6, 6, 1]) == 1
    assert hull_hits(Weapon(range_paces=24, flaming=True, aim="scatter"), [6, 6, 1]) == 2


@pytest.mark.parametrize(
    ("wounds", "faces", "lost"),
    [("2", [], 4), ("D3", [2, 5], 4), ("D3+1", [1, 4], 5), ("2D6", [1, 2, 3, 4], 10)],
)
def test_s11_multiple_wounds_are_counted_for_each_attack(wounds, faces, lost):
    weapon = Weapon(range_paces=24, flaming=True, wounds=wounds)
    assert (wound_dice(weapon, 2), points_lost(weapon, 2, faces)) == (len(faces), lost)


def test_s11_the_box_rolls_the_shots_and_their_wounds_and_undo_cannot_fish():
    fight = duel(dice="box", flaming=True, shots=30, wounds="D3").next(2)
    struck, wounds, flotation = fight.moment.events
    assert struck.hits == struck.faces.count(1) == len(wounds.faces) > 0
    assert flotation.lost == sum((face + 1) // 2 for face in wounds.faces)
    assert fight.send("undo").next().moment.events == (struck, wounds, flotation)


def test_s11_a_loss_sent_twice_counts_once():
    fight = Fight().to_phase("magic")
    command = fight.moment.view(TABLE).forms[0].filled({"points": 3})
    fight.referee.submit(command)
    with pytest.raises(Stale):
        fight.referee.submit(command)
    assert fight.battle.flotation == 12


def test_the_ruler_measures_between_any_two_units_with_no_word_of_ships():
    fight = broadsides().send("go-to", turn=1, side="red", phase="movement")
    friends = fight.moment.ruler(TABLE, "Bows", "Slings")
    assert (ENGLISH(friends.verdict), friends.reasons) == ("6 paces", ())
    assert ENGLISH(fight.moment.ruler(TABLE, "Slings", "Darts").verdict) == "15.23 paces: out of range."
    fight.see(Pikes=at(50, 30))
    assert ENGLISH(fight.moment.ruler(TABLE, "Pikes", "Axes").verdict) == "The bases are in contact."
    fight.lose_sight_of("Axes", "hidden")
    assert "cannot see Axes" in reasons(fight.moment.ruler(TABLE, "Pikes", "Axes"))[-1][1]
