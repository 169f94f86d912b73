import pytest

from engine.core.seats import TABLE
from engine.refusals.errors import AgainstRules
from engine.text import ENGLISH, Wording
from tests.support.sea_battle import Table, at

ABOVE = at(500, 430)


def duel(enemy=ABOVE, **gunnery):
    """Halberd heads east, and has the initiative. Her base's north edge is at 215 mm."""
    return Table(house_rules={"gunnery": gunnery}).only(Halberd=at(500, 200), Libeccio=enemy).roll(12, 8)


def verdict(table):
    return ENGLISH(table.moment.ruler(TABLE, "Halberd", "Libeccio").verdict)


def test_m1_a_shot_is_two_presses_and_reads_in_centimetres():
    table = duel()
    table.press("Halberd fires")
    ruling = table.moment.events[-1].ruled()
    assert ruling.keep_picture
    assert [reason.rule for reason in ruling.reasons] == ["M1", "M3", "M4", "M5", "I5"]
    assert ENGLISH(ruling.shapes[0].label) == "20 cm"
    assert ENGLISH(table.prompt.text).startswith("Halberd → Libeccio. 20 cm, no rake.")
    table.send("enter-result", hull=7, rigging=2)
    assert [stat.value for stat in table.card("Libeccio").stats] == [8, 7, 2, 0]
    assert table.labels == ["All ships done"]


def test_m1_nothing_is_measured_in_paces():
    moment = duel().moment
    for shown in (
        moment.inspect(TABLE, "Halberd"),
        moment.ruler(TABLE, "Halberd", (0.0, 0.0)),
        *moment.prompts,
    ):
        assert "pace" not in shown.model_dump_json(context=Wording(units="paces"))


@pytest.mark.parametrize(("long_cm", "due"), [(20, "20 cm, no rake"), (19.9, "20 cm: out of range")])
def test_m1_the_players_set_the_ranges_and_a_boundary_is_within(long_cm, due):
    table = duel(short_cm=5, medium_cm=10, long_cm=long_cm)
    assert verdict(table) == due
    assert ("Halberd fires" in table.labels) == (long_cm == 20)


@pytest.mark.parametrize(
    ("enemy", "gunnery", "bears"),
    [
        (at(620, 430), {}, True),
        (at(620, 430), {"broadside_deg": 20}, False),
        (at(800, 200), {}, False),
        (at(800, 200), {"chasers": True}, True),
    ],
)
def test_m2_m3_only_guns_that_bear_are_offered(enemy, gunnery, bears):
    assert ("Halberd fires" in duel(enemy, **gunnery).labels) == bears


@pytest.mark.parametrize(
    ("heading", "gunnery", "rake"),
    [(0, {}, "stern rake"), (180, {}, "bow rake"), (30, {}, "stern rake"), (30, {"rake_deg": 20}, "no rake")],
)
def test_m4_a_rake_has_its_own_angle(heading, gunnery, rake):
    assert verdict(duel(at(500, 430, heading), **gunnery)).endswith(rake)


def test_m5_a_hidden_ship_is_no_target():
    places = {"Halberd": at(500, 200, 0), "Ardesia": at(600, 200, 0), "Procellaria": at(700, 200, 90)}
    table = Table().only(**places).roll(12, 8)
    assert table.prompt.choices[0].command.target == "Ardesia"
    table.send("fire", ship="Halberd", target="Procellaria")
    assert ENGLISH(table.moment.events[-1].ruled().verdict).endswith("no line of sight")
    assert table.battle.doings("Halberd").fired == ()


@pytest.mark.parametrize(("arc", "fires"), [("port", True), ("bow", False)])
def test_m3_a_close_call_on_the_arc_is_settled_before_the_shot(arc, fires):
    table = duel(at(700, 400, 45, uncertainty_mm=1))
    table.press("Halberd fires")
    assert ENGLISH(table.prompt.text).startswith("Close call")
    table.send("overrule", firer="Halberd", target="Libeccio", field="arc", value=arc)
    assert table.labels[0] == ("Noted on paper" if fires else "All ships done")


def test_each_broadside_fires_once_at_a_target_chosen_nearest_first():
    table = Table().only(
        Halberd=at(500, 300), Libeccio=at(420, 600), Ardesia=at(580, 500), Procellaria=at(500, 60)
    )
    table.roll(12, 8).press("Halberd fires")
    assert table.labels == ["Ardesia", "Procellaria", "Libeccio", "Back", "Hold fire"]
    for label in ("Libeccio", "No effect", "Halberd fires", "She sinks"):
        table.press(label)
    assert table.battle.doings("Halberd").fired == ("port", "starboard")
    assert "Procellaria" not in table.moment.situation.poses
    assert table.labels == ["All ships done"]


def test_a_ship_fires_from_where_she_stands_and_sails_on():
    table = duel(at(800, 430))
    table.move(Halberd=at(800, 200))
    table.press("Halberd fires")
    table.move(Halberd=at(900, 200))
    table.press("Noted on paper")
    table.press("All ships done")
    assert "Halberd fires at Libeccio at 20 cm." in table.story
    assert table.moment.situation.accepted["Halberd"] == at(900, 200)


def test_an_offered_shot_is_taken_even_after_the_ship_has_turned_away():
    table = duel()
    offered = table.prompt.choices[0].command
    table.move(Halberd=at(500, 200, 0))
    table.referee.submit(offered)
    assert table.story[-1] == "Halberd has no shot at Libeccio."


def test_the_players_word_fires_a_shot_that_the_chart_does_not_show():
    table = duel(at(950, 200))
    table.referee.submit(table.prompt.forms[0].filled({"ship": "Halberd", "target": "Libeccio"}))
    assert table.labels[0] == "Noted on paper"


def test_i2_a_ship_ordered_to_hold_her_fire_does_so_until_the_order_is_changed():
    table = Table().only(Halberd=at(500, 200), Libeccio=ABOVE)
    table.send("give-orders", ship="Halberd", guns="hold")
    assert table.roll(12, 8).labels == ["All ships done"]
    with pytest.raises(AgainstRules, match="ordered to hold"):
        table.send("fire", ship="Halberd", target="Libeccio")
    table.send("give-orders", ship="Halberd", guns="fire")
    assert table.story[-1] == "After all orders were shown, new ones are given to Halberd: Fire."
    assert table.labels[0] == "Halberd fires"


def test_an_order_to_hold_fire_stops_a_ship_that_is_taking_aim():
    table = duel()
    table.send("fire", ship="Halberd")
    table.send("give-orders", ship="Halberd", guns="hold")
    assert table.labels == ["All ships done"]


@pytest.mark.parametrize(
    ("heading", "wind", "badge"),
    [
        (10, 350, "Head to wind 20°"),
        (315, 0, "Close-hauled 45°"),
        (90, 0, "Wind abeam 90°"),
        (200, 67.5, "Quartering 132°"),
        (90, 270, "Wind astern 180°"),
    ],
)
def test_the_angle_to_the_wind_follows_the_ship_and_the_wind(heading, wind, badge):
    table = Table()
    table.arrange(Halberd=at(500, 100, heading))
    table.send("set-wind", from_deg=wind)
    assert ENGLISH(table.card("Halberd").badge) == badge
    assert table.moment.view(TABLE).wind.from_deg == wind


def test_the_angles_to_the_wind_are_settings():
    table = Table(house_rules={"wind_angles": {"close_hauled_deg": 67.5}})
    table.arrange(Halberd=at(500, 100, 60))
    assert ENGLISH(table.card("Halberd").badge) == "Head to wind 60°"


def test_a_close_call_on_the_wind_waits_aside_and_holds_until_the_ship_turns():
    table = duel()
    table.move(Halberd=at(500, 200, 44.8, uncertainty_deg=0.3))
    main, aside = table.moment.prompts
    assert (main.key, aside.aside) == ("manoeuvre red", True)
    assert ENGLISH(table.card("Halberd").badge) == "Head to wind? 45°"
    table.referee.submit(aside.choices[2].command)
    rolled = table.moment.events[0]
    assert rolled.word.attitude == ("head" if rolled.die <= 3 else "close_hauled")
    table.send("rule-attitude", ship="Halberd", attitude="close_hauled")
    table.move(Halberd=at(540, 240, 44.7, uncertainty_deg=0.3))
    assert (len(table.moment.prompts), ENGLISH(table.card("Halberd").badge)) == (1, "Close-hauled 45°")
    table.move(Halberd=at(540, 240, 40, uncertainty_deg=0.3))
    assert ENGLISH(table.card("Halberd").badge) == "Head to wind 40°"


def test_two_doubts_about_one_ships_attitude_in_a_turn_have_a_die_each():
    table, dice = duel(), set()
    for heading in (45, 75, 115, 160):
        table.move(Halberd=at(500, 200, heading, uncertainty_deg=0.5))
        table.send("rule-attitude", ship="Halberd")
        dice.add(table.moment.events[-1].die)
    assert None not in dice
    assert len(dice) > 1
