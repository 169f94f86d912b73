import pytest

from engine.core.seats import TABLE
from engine.files.documents import parse_document
from engine.games.dreadfleet.documents.fleets import Fleet
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, abeam, at, ship

CHASER = {"title": "Bow chaser", "dice": 2, "reach": "medium", "pierces": 1}
AHEAD = at(400, 650, 90)


def change(value, by, **more):
    return {"do": "change", "value": value, "by": by, **more}


def ability(*effects, **keys):
    return [{"title": "Knack", "effect": effects, **keys}]


def best(battle):
    return ENGLISH(battle.inspect("Ruby").rulings[0].verdict)


def ruby(blue=None, mode="full", **card):
    return Battle([ship("Ruby", at(400, 400), **card)], blue or [ship("Sapphire", abeam(4))], mode=mode)


@pytest.mark.parametrize("mode", ["light", "full"])
def test_a_standing_ability_holds_while_its_condition_does(mode):
    battle = ruby(mode=mode, ability=ability(change("broadside", 2), only_if="hull at most 2"))
    assert best(battle) == "4 dice, 3+"
    assert best(battle.send("set-value", piece="Ruby", stat="hull", value=2)) == "6 dice, 3+"


def test_abilities_of_firer_and_target_bear_on_one_shot_and_are_among_its_reasons():
    hard = ability(change("armour", -1), change("aim", -1), when="fired_at", only_if="band is short")
    keen = ability(change("broadside", 1), when="firing", only_if="target flagship")
    battle = ruby([ship("Sapphire", abeam(4), ability=hard)], ability=keen)
    assert best(battle) == "5 dice, 4+"
    assert "Knack, of Ruby: Broadside +1." in [
        ENGLISH(r.text) for r in battle.inspect("Ruby").rulings[0].reasons
    ]
    assert battle.sail("Ruby", 0.5).next().roll(4, 1, 1, 1, 1).text.endswith("for 4+.")
    assert best(ruby([ship("Sapphire", abeam(8), ability=hard)])) == "4 dice, 4+"


def test_a_captains_ability_falls_with_the_captain():
    battle = ruby(captain={"ability": ability(change("speed", 2))})
    assert battle.value("Ruby", "speed") == 12
    battle.send("set-value", piece="Ruby", stat="wounds", value=battle.state.rules.mortal_wound)
    assert battle.value("Ruby", "speed") == 10


def test_an_optional_ability_is_asked_about_until_it_is_used_up():
    burst = ability(change("speed", "D6", turns=1), when="activation", once="game", optional=True)
    battle = ruby([ship("Sapphire", at(1300, 1000))], ability=burst).sail("Ruby", 14)
    assert battle.verdict.endswith("Legal if “Knack” was used.")
    assert battle.next().labels == ["Not this time", "Use Knack"]
    assert battle.choose("Use Knack").roll(3).labels[0] == "Put it back"
    assert battle.send("undo").roll(4).prompt.seat == "blue"
    assert battle.next_turn().sail("Ruby", 1).next().prompt.seat == "blue"


def test_damage_sets_off_both_ships_abilities_and_a_saved_hit_neither():
    hot = ability({"do": "status", "on": "target", "fire": True}, when="dealing_damage")
    spite = ability({"do": "wound", "on": "target"}, when="taking_damage")
    battle = (
        ruby([ship("Sapphire", abeam(4), ability=spite)], ability=hot)
        .sail("Ruby", 0.5)
        .next()
        .roll(6, 1, 1, 1)
    )
    assert (battle.roll(6)["Sapphire"].on_fire, battle["Ruby"].wounds) == (False, 0)
    battle.send("undo").roll(1).send("draw", card="hull")
    assert (battle["Sapphire"].on_fire, battle["Ruby"].wounds) == (True, 1)


def test_in_light_an_ability_is_called_and_left_to_the_players():
    battle = ruby(mode="light", ability=ability({"do": "wound"}, when="activation", text="Mind the step."))
    assert "Ruby: Knack. Mind the step." in battle.sail("Ruby", 1).next().told
    assert battle["Ruby"].wounds == 0


def test_a_bow_gun_fires_where_the_broadside_cannot_and_leaves_it_loaded():
    battle = ruby([ship("Sapphire", AHEAD)], weapon=[CHASER]).sail("Ruby", 1)
    assert (battle.labels[0], ENGLISH(battle.prompt.call).strip()) == (
        "Fire at Sapphire: Bow chaser",
        "Ruby, Bow chaser, at Sapphire. Two dice, needing fours.",
    )
    assert battle.next().roll(5, 1).text.endswith("for 6+.")
    assert not battle["Ruby"].has_fired


def test_a_gun_fires_as_well_as_the_broadside_within_its_own_reach():
    battle = ruby([ship("Sapphire", abeam(4)), ship("Opal", AHEAD)], "light", weapon=[CHASER]).sail("Ruby", 1)
    assert battle.choose("Fire at Sapphire").labels == ["Fire at Opal: Bow chaser", "Hold fire"]
    assert battle.next().prompt.seat == "blue"
    far = ruby([ship("Opal", at(400, 850, 90))], weapon=[CHASER])
    assert far.sail("Ruby", 1).labels[0] == "Ruby is done"
    with pytest.raises(AgainstRules, match="no such gun"):
        far.send("end-move", piece="Ruby", target="Opal", weapon=3)


def test_a_ram_and_the_rammed_ships_ability_strike_before_the_boarding():
    ram = {"title": "Ram", "kind": "ram", "dice": 3, "needs": 3}
    thorns = ability({"do": "hits", "on": "target"}, when="collision")
    battle = (
        ruby([ship("Sapphire", at(400, 602, 0), ability=thorns)], weapon=[ram])
        .sail("Ruby", 102 / 25.4)
        .next()
    )
    assert "Ruby attacks Sapphire with Ram: 3 dice, 3+." in battle.told
    assert battle.roll(1, 1, 2).prompt.seat == "red"
    assert "Ruby boards Sapphire" in battle.roll(6).told


def test_notes_abilities_and_weapons_are_on_the_card():
    battle = ruby(note="<b>Old</b> and slow.", weapon=[CHASER], ability=ability(text="It knows a trick."))
    assert list(map(ENGLISH, battle.moment.view(TABLE).cards["Ruby"].notes)) == [
        "Bow chaser: 2D6, bow arc.",
        "Knack. It knows a trick.",
        "<b>Old</b> and slow.",
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('effect = [{ do = "wound" }]', "can only change"),
        ('only_if = "raking"', "“raking” is not known here"),
        ("optional = true", "cannot be optional"),
    ],
)
def test_an_ability_that_cannot_work_is_refused_at_its_line(keys, cause):
    text = f'title = "Ours"\n[[vessel]]\nname = "Ruby"\n[[vessel.ability]]\ntitle = "Knack"\n{keys}'
    with pytest.raises(BadInput) as refusal:
        parse_document(text.encode(), Fleet, "fleet.toml")
    assert "line 6" in ENGLISH(refusal.value.message)
    assert cause in ENGLISH(refusal.value.message)


RAM = {"title": "Ram", "kind": "ram", "dice": 3, "needs": 3}
BURST = ability(change("speed", "D6", turns=1), when="activation", once="game", optional=True)
FAR = [ship("Sapphire", at(1300, 1000))]


def ramming(mode="full", **card):
    return ruby([ship("Sapphire", at(400, 602))], mode, **card).sail("Ruby", 102 / 25.4)


def call(battle):
    return ENGLISH(battle.prompt.call)


def test_a_ram_is_called_before_the_press_and_rolls_under_its_own_name():
    battle = ramming(weapon=[RAM], ability=ability({"do": "wound", "on": "target"}, when="dealing_damage"))
    assert "Ruby, Ram, at Sapphire. Three dice, needing threes. Ruby boards" in call(battle)
    assert battle.next().text == "Ram, of Ruby: roll 3D6 for 3+."
    assert battle.roll(6, 1, 1).roll(1).draw("hull")["Sapphire"].wounds == 0  # A ram is no shot.


def test_a_ram_that_did_not_bear_strikes_once_its_arc_is_overruled():
    battle = ramming(weapon=[{**RAM, "arcs": ["port"]}]).next()
    assert "Ruby: Ram does not bear." in battle.told
    battle.send("overrule", firer="Ruby", target="Sapphire", field="arc", value="port")
    assert battle.text.startswith("Ram, of Ruby")


def test_with_no_measuring_next_does_not_fire_another_gun_blind():
    battle = Battle([ship("Ruby", at(400, 400), weapon=[CHASER])], mode="light", measure="after_declaring")
    assert battle.sail("Ruby", 1).choose("Fire at Sapphire").labels[0] == "Hold fire"


@pytest.mark.parametrize(
    "keys", [{"text": "Roll again."}, {"effect": [{"do": "reminder", "text": "Roll again."}]}]
)
def test_an_ability_that_players_apply_is_called_with_its_shot(keys):
    battle = ruby(ability=ability(when="firing", **keys)).sail("Ruby", 0.5)
    assert call(battle).endswith("needing threes. Ruby: Knack.")
    reasons = [ENGLISH(reason.text) for reason in battle.prompt.choices[0].ruling.reasons]
    assert "Knack, of Ruby, is yours to apply. Roll again." in reasons


def test_in_light_an_optional_ability_is_called_before_the_press_until_it_is_marked_used():
    volley = ability(change("broadside", 2, turns=1), when="activation", once="game", optional=True)
    battle = ruby(FAR, "light", ability=volley).sail("Ruby", 1)
    assert call(battle).endswith("Ruby may use Knack.")
    for label, is_called in (("Knack: used", False), ("Knack: not used yet", True)):
        [mark] = [c for c in battle.moment.view(TABLE).cards["Ruby"].choices if ENGLISH(c.label) == label]
        battle.referee.submit(mark.command)
        assert ("Knack" in call(battle)) == is_called
    with pytest.raises(BadInput, match="no such ability"):
        battle.send("set-ability", piece="Ruby", number=1, used=True)


def test_in_light_a_burst_of_speed_is_named_only_when_a_move_needs_it_and_adds_to_an_order():
    battle = ruby(FAR, "light", speed=6, ability=BURST)
    assert "Full Speed Ahead" in battle.sail("Ruby", 9).verdict
    assert battle.sail("Ruby", 15).verdict.endswith("Legal if “Knack” was used as well as an order.")
    assert "Legal" not in battle.sail("Ruby", 19).verdict
    assert "Knack" not in call(battle.sail("Ruby", 2)) + battle.next().told


def test_in_light_damage_marked_on_a_card_counts_as_damage_cards():
    regrows = ability({"do": "repair"}, when="activation", only_if="damage cards at least 2")
    battle = ruby(FAR, "light", ability=regrows).send("set-value", piece="Ruby", stat="speed", value=8)
    assert "Knack" not in call(battle.sail("Ruby", 1))
    assert "Knack" in call(battle.send("set-value", piece="Ruby", stat="hull", value=3))


@pytest.mark.parametrize(("paces", "is_asked"), [(2, True), (4, False)])
def test_an_ability_that_would_fall_on_nothing_is_not_offered(paces, is_asked):
    dread = ability({"do": "wound", "on": "enemy_fleet", "within": 3}, when="activation", optional=True)
    battle = ruby([ship("Sapphire", abeam(paces))], ability=dread).send("activate", piece="Ruby")
    assert ("Use Knack" in battle.labels) == is_asked


def test_no_side_is_credited_with_what_a_monsters_ability_does():
    sting = ability({"do": "damage", "on": "both_fleets"}, when="end_phase")
    battle = Battle(
        fate=[{"title": "It wakes", "strength": 0, "effect": [{"do": "monster", "monster": "Eel"}]}],
        monster={"name": "Eel", "ability": sting},
        cards="box",
    ).play_until("end")
    assert [len(battle[name].statuses) for name in ("Ruby", "Sapphire")] == [1, 1]
    assert battle.state.damage_dealt == {"red": 0, "blue": 0}


def test_in_light_a_ship_that_was_pushed_still_has_its_own_move_from_the_new_place():
    def offers():
        return [c for c in battle.moment.view(TABLE).cards["Ruby"].choices if "Pushed" in ENGLISH(c.label)]

    battle = Battle(mode="light")
    assert offers() == []
    battle.sail("Ruby", 0, starboard=2)
    pushed_to, [pushed] = battle.moment.situation.poses["Ruby"], offers()
    battle.referee.submit(pushed.command)
    assert battle.moment.situation.accepted["Ruby"] == pushed_to
    assert (battle["Ruby"].has_acted, offers()) == (False, [])
    battle.sail("Ruby", 1)
    battle.next()
    assert battle["Ruby"].has_acted
