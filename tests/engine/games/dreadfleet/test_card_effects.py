"""Effects with dice, tests, distances and moves."""

import pytest

from engine.base.units import PACE_MM
from engine.core.registry import library_of
from engine.files.documents import parse_document
from engine.games.dreadfleet.commands import Draw
from engine.games.dreadfleet.documents.cards import FateDeck
from engine.games.dreadfleet.game import GAME
from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import ENGLISH
from tests.engine.games.dreadfleet.test_calls import listening
from tests.support.dreadfleet import EAST, ISLE, MAT, Battle, abeam, at, escort, ship

RED = [ship("Ruby", at(400, 400)), ship("Garnet", at(400, 800))]
BLUE = [ship("Sapphire", abeam(4)), ship("Opal", at(1200, 1000))]
CALM = {"title": "Calm", "strength": 0}


def drawn(*effects, red=RED, blue=BLUE, **more):
    """Red has just drawn a card with these effects."""
    card = {"title": "Omen", "strength": 0, "effect": effects}
    return Battle(red, blue, fate=[card, CALM], until="fate", **more).send("draw", card=0)


def asides(battle):
    return [ENGLISH(prompt.text) for prompt in battle.moment.prompts if prompt.aside]


def test_an_amount_in_dice_is_rolled_for_each_piece():
    battle = (
        drawn({"do": "change", "on": "own_fleet", "value": "speed", "by": "-D3", "turns": 1}).roll(6).roll(2)
    )
    assert [battle.value(name, "speed") for name in ("Ruby", "Garnet", "Opal")] == [7, 9, 10]


def test_a_die_and_a_command_test_decide_who_is_caught_and_later_effects_follow_them():
    first = {"do": "wound", "on": "both_fleets", "on_a": 4, "command_test": "if_failed"}
    battle = drawn(first, {"do": "change", "on": "same", "value": "aim", "by": -1})
    battle.roll(3).roll(4).roll(4).roll(6).roll(3).roll(1)
    assert [
        (battle[name].wounds, battle.value(name, "aim")) for name in ("Ruby", "Garnet", "Sapphire", "Opal")
    ] == [
        (0, 0),
        (0, 0),
        (1, -1),
        (0, 0),
    ]


def test_hits_may_be_saved_and_an_escort_fails_its_test_unrolled():
    effect = {"do": "hits", "on": "enemy_fleet", "among": "escorts", "count": 3, "command_test": "if_failed"}
    battle = drawn(effect, blue=[*BLUE, escort("Gig", at(900, 900))])
    assert (battle.prompt.seat, battle.prompt.roll.dice) == ("blue", 3)
    assert battle.roll(5, 1, 2).text.endswith("Cards to apply: 2.")


def test_healing_and_repair_take_back_harm_but_a_fallen_captain_stays_so():
    card = {
        "title": "Mercy",
        "strength": 0,
        "effect": [{"do": do, "on": "own_fleet"} for do in ("heal", "repair")],
    }
    battle = Battle(RED, BLUE, fate=[card], until="fate").send("give-damage", piece="Ruby", card="hull")
    for name, wounds in (("Ruby", 1), ("Garnet", battle.state.rules.mortal_wound)):
        battle.send("set-value", piece=name, stat="wounds", value=wounds)
    battle.send("draw", card=0)
    assert (battle["Ruby"].wounds, battle.value("Ruby", "hull")) == (0, 4)
    assert battle["Garnet"].wounds == battle.state.rules.mortal_wound


def test_guns_out_silence_one_side_only():
    blue = [ship("Sapphire", abeam(4)), ship("Opal", at(200, 400))]
    battle = drawn({"do": "status", "guns_out": "starboard"}, red=RED[:1], blue=blue)
    verdicts = {r.pair[1]: ENGLISH(r.verdict) for r in battle.inspect("Ruby").rulings if r.pair}
    assert verdicts == {"Opal": "4 dice, 3+", "Sapphire": "Starboard guns out of action"}


def test_the_nearest_is_measured_from_the_flagship_and_a_lot_survives_undo():
    assert drawn({"do": "wound", "on": "nearest_enemy"})["Sapphire"].wounds == 1
    battle = drawn({"do": "wound", "on": "random_piece"})
    assert battle.told == battle.send("undo").send("draw", card=0).told
    assert len({drawn({"do": "wound", "on": "random_piece"}, seed=seed).told for seed in range(6)}) > 1


def test_a_distance_too_close_to_call_is_asked_about():
    effect = {"do": "wound", "on": "enemy_fleet", "within": 4}
    assert [
        drawn(effect, blue=[ship("Sapphire", abeam(paces))])["Sapphire"].wounds for paces in (4, 4.1)
    ] == [1, 0]
    battle = drawn(effect, blue=[ship("Sapphire", abeam(4.02, uncertainty_mm=1))])
    assert battle.text == "Close call for Omen: is Sapphire within 4 paces of the ship?"
    assert battle.choose("It is within it")["Sapphire"].wounds == 1


def test_a_damage_card_can_roll_and_wound():
    damage = [{"title": "Splinters", "kind": "special", "effect": [{"do": "wound", "on_a": 3}]}]
    assert Battle(damage=damage).send("give-damage", piece="Ruby", card=0).roll(3)["Ruby"].wounds == 1


def test_a_card_moves_a_fleet_with_one_press_and_no_question():
    battle = drawn({"do": "move", "on": "both_fleets", "paces": 2, "way": "ahead"})
    assert battle.text == "Omen: move Ruby, Garnet, Sapphire, and Opal 2 paces ahead."
    for name in ("Ruby", "Garnet", "Sapphire", "Opal"):
        battle.sail(name, 2)
    assert (battle.labels, asides(battle)) == (["They are in place"], [])
    battle.next().send("draw", card=1)
    assert (battle.moment.situation.moves, asides(battle), battle.state.phase) == ({}, [], "action")


def test_a_moved_piece_stops_short_of_another_and_one_at_anchor_stays():
    red = [ship("Ruby", at(400, 400)), ship("Garnet", at(400, 530))]
    card = {
        "title": "Omen",
        "strength": 0,
        "effect": [{"do": "move", "on": "own_fleet", "paces": 3, "way": "ahead"}],
    }
    battle = Battle(red, fate=[card], until="fate").send("set-flag", piece="Garnet", flag="anchored", on=True)
    situation = battle.send("draw", card=0).next().moment.situation
    assert situation.accepted["Garnet"] == at(400, 530)
    assert situation.rules.contact_mm < situation.accepted_scene.gap_mm("Ruby", "Garnet") < 6


def test_a_piece_put_elsewhere_is_named_before_it_is_accepted():
    battle = drawn({"do": "move", "on": "own_fleet", "paces": 2}, red=RED[:1], wind=(EAST, 2))
    assert battle.put("Ruby", at(400 + 2 * PACE_MM, 400)).labels == [
        "Accept it, though that is not the place for Ruby"
    ]
    assert battle.put("Ruby", at(400 - 2 * PACE_MM, 400)).labels == ["They are in place"]


def test_in_light_one_press_accepts_whatever_fate_moved():
    battle = Battle(RED, BLUE, mode="light", until="fate").next()
    battle.sail("Ruby", 2).sail("Garnet", 2).sail("Opal", -2)
    assert (battle.text.endswith("Moved by a card: Ruby, Garnet, and Opal."), asides(battle)) == (True, [])
    assert "A card moves Ruby, Garnet, and Opal." in battle.next().told
    assert (battle.moment.situation.moves, battle.labels) == ({}, ["Red goes first", "Blue goes first"])


def test_in_light_a_first_move_made_too_soon_stays_a_move():
    battle = Battle(RED, BLUE, mode="light", until="fate").next().sail("Garnet", 3)
    assert battle.choose("No card moved them").next().labels[0] == "Garnet is done"


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ('do = "hits", count = "D8"', "six-sided"),
        ('do = "damage", cards = 0', "from 1 to 20"),
        ('do = "wound", only_if = "hul at most 2"', "Did you mean “hull”?"),
        ('do = "wound", among = "treasure"', "can only be moved"),
        ('do = "wound", on = "target"', "no other piece"),
        ('do = "wound", on = "same"', "just above"),
    ],
)
def test_a_fault_in_an_effect_names_its_line_and_cause(effect, cause):
    text = f'[[card]]\ntitle = "Omen"\nstrength = 1\neffect = [{{ {effect} }}]'
    with pytest.raises(BadInput) as refusal:
        parse_document(text.encode(), FateDeck, "fate.toml")
    assert "line 4" in ENGLISH(refusal.value.message)
    assert cause in ENGLISH(refusal.value.message)


def test_every_card_of_the_richer_deck_plays_out_and_few_are_reminders():
    cards, reminded = library_of(GAME).read("fate", "rough-waters", FateDeck).cards, 0
    battle = Battle(RED, BLUE, fate=[card.model_dump() for card in cards], dice="box", until="fate")
    match, seed = battle.moment.match, battle.moment.saved.seed
    for number in range(len(cards)):
        after = match.after(Draw(card=number), seed=seed).match
        while after.state.agenda[0].kind != "draw-fate":
            reminded += after.state.agenda[0].kind == "reminder"
            [prompt] = GAME.prompts(after.state, after.situation({}))
            after = after.after(
                prompt.choices[0].command if prompt.choices else Draw(card="none"), seed=seed
            ).match
    assert (len(cards), reminded) == (40, 2)


def test_the_same_pieces_are_those_that_the_effect_just_above_fell_on():
    first = {"do": "change", "on": "own_fleet", "value": "aim", "by": -1}
    battle = drawn(
        first, {"do": "wound", "on": "same", "on_a": 4}, {"do": "set", "on": "same", "to": "acted"}
    )
    battle.roll(1).roll(6)
    assert [battle[name].has_acted for name in ("Ruby", "Garnet")] == [False, True]


def test_a_damage_cards_later_effects_follow_its_first_and_count_for_the_firer():
    effects = [{"do": "status", "fire": True}, {"do": "damage", "on": "same", "cards": "D3", "only": "hull"}]
    damage = [{"title": "Blast", "kind": "special", "effect": effects}, {"title": "Hole", "kind": "hull"}]
    battle = Battle(blue=BLUE, damage=damage).sail("Ruby", 0.5).next().send("outcome", cards=1)
    battle.draw(0).roll(1).draw("hull")
    assert (battle.value("Sapphire", "hull"), battle.state.damage_dealt["red"]) == (3, 2)


def test_mending_passes_over_pieces_with_nothing_to_mend():
    effects = [
        {"do": "set", "on": "one_friend", "to": "doused"},
        {"do": "repair", "on": "own_fleet", "on_a": 4},
    ]
    damage = [{"title": "Blaze", "kind": "special", "effect": [{"do": "status", "fire": True}]}]
    fate = [{"title": "Rain", "strength": 0, "effect": effects}]
    battle = Battle(RED, BLUE, fate=fate, damage=damage, until="fate").send(
        "give-damage", piece="Garnet", card=0
    )
    assert (battle.draw(0)["Garnet"].on_fire, battle.text) == (False, "Blue draws a Fate card.")


def test_a_piece_that_is_lost_meanwhile_takes_no_test():
    battle = drawn({"do": "wound", "on": "own_fleet", "on_a": 4}).send("remove", piece="Ruby", fate="sunk")
    assert battle.text.startswith("Omen, for Garnet")


def test_the_nearest_of_either_fleet_is_drawn_to_the_nearest_shore_and_stops_short():
    coast = {"name": "Coast", "outline_mm": [[100, 900], [1400, 900], [1400, 950], [100, 950]]}
    effect = {"do": "move", "on": "nearest_piece", "of": "land", "way": "towards", "paces": 3}
    battle = drawn(effect, blue=BLUE[:1], table=Table.model_validate({"mat": MAT, "terrain": [coast]}))
    assert (
        battle.text
        == "Omen: move Garnet 3 paces towards Coast. There is not room for Garnet to go all the way."
    )
    pose = battle.next().moment.situation.accepted["Garnet"]
    assert (pose.x_mm, pose.y_mm) == (pytest.approx(400), pytest.approx(847, abs=2.5))


def test_a_piece_that_cannot_be_moved_is_named_and_needs_no_press():
    battle = drawn({"do": "move", "on": "own_fleet", "way": "astern"}, red=[ship("Ruby", at(400, 53))])
    assert "Omen cannot move Ruby." in battle.told
    assert battle.text == "Blue draws a Fate card."


def test_pieces_may_be_moved_before_their_card_or_its_roll_is_entered_and_a_stray_is_called():
    effect = {"do": "move", "on": "own_fleet", "paces": "D3", "way": "ahead"}
    battle, heard = listening(
        RED, BLUE, fate=[{"title": "Omen", "strength": 0, "effect": [effect]}], until="fate"
    )
    assert asides(battle.sail("Ruby", 2).sail("Garnet", 1)) == asides(battle.draw(0)) == []
    assert heard(battle.roll(4)).endswith("That is not the place for Garnet.")
    assert heard(battle.sail("Garnet", 2)) == "They are in place"


def test_a_whole_table_that_moves_is_not_called_ship_by_ship():
    far = {"name": "Far", "outline_mm": [[1300, 800], [1400, 800], [1400, 900]]}
    table = Table.model_validate({"mat": MAT, "terrain": [ISLE, far]})
    red = [ship(f"Ruby {n}", at(200 + 150 * n, 400)) for n in range(4)]
    effect = {"do": "move", "on": "both_fleets", "of": "land", "way": "away"}
    battle = drawn(effect, red=red, blue=BLUE[1:], table=table)
    assert battle.text == "Omen: move every ship 1 pace away from the nearest land."
