import pytest

from device.buttons.menu import menu_of
from engine.core.log import rulings_of
from engine.core.seats import TABLE, Viewer
from engine.refusals.errors import AgainstRules, NotAllowed
from engine.table.pose import Sighting
from engine.text import ENGLISH
from tests.support.sea_battle import BLUE, RED, Table, at


def alongside(*rolls, **options):
    """Halberd and Libeccio touch; each has a consort far away."""
    places = {"Halberd": at(500, 300), "Libeccio": at(500, 330)}
    return Table(**options).only(**places, Sandpiper=at(100, 100), Procellaria=at(900, 650)).roll(*rolls)


def fouled(**options):
    table = alongside(**options)
    table.send("set-foul", ship="Halberd", other="Libeccio")
    table.roll(12, 8)
    return table


def test_i2_the_phases_and_seats_come_in_order():
    table, seen = Table(dice="box").only(Halberd=at(500, 300), Libeccio=at(500, 330)), []
    while table.battle.turn.number == 1:
        seen.append((table.moment.view(TABLE).phase, table.prompt.seat))
        table.press("All ships done" if "All ships done" in table.labels else table.labels[0])
    first, second = table.battle.order
    assert seen == [
        ("orders", "red"),
        ("orders", "blue"),
        ("ability", None),
        ("manoeuvre", first),
        ("manoeuvre", second),
        ("boarding", first),
        ("boarding", second),
        ("morale", None),
    ]


def test_i2_a_move_is_logged_and_one_out_of_turn_is_questioned():
    table = Table().only(Halberd=at(200, 200), Libeccio=at(800, 600)).roll(12, 8)
    table.move(Halberd=at(260, 280, 60), Libeccio=at(850, 600))
    assert [prompt.key for prompt in table.moment.prompts] == ["manoeuvre red", "Libeccio moved"]
    with pytest.raises(NotAllowed):
        table.send("end-manoeuvre", by="blue")
    table.press("All ships done")
    assert "Halberd sails 10 cm, turning 30° to port." in table.story


def test_i2_allies_share_a_step_and_ones_collision_does_not_stop_the_other():
    table = Table(red={"players": 2}).only(
        Halberd=at(200, 200), Sandpiper=at(200, 600), Libeccio=at(400, 200)
    )
    table.roll(12, 3, 8)
    allys_done = table.moment.prompts[1].choices[-1].command
    table.move(Halberd=at(320, 200))
    table.send("end-manoeuvre", by="red")
    table.referee.submit(allys_done)
    assert (table.asked, table.moment.situation.movable) == ([None], set())
    table.press("Not fouled")
    assert table.asked == ["blue"]


def test_i8_failing_with_the_initiative_holds_a_ship_though_her_enemy_gets_clear():
    table = fouled()
    assert "own ability of 12" in ENGLISH(table.prompt.text)
    table.press("Still fouled")
    assert table.moment.situation.movable == {"Sandpiper"}
    table.press("All ships done")
    assert "own ability of 8" in ENGLISH(table.prompt.text)
    table.press("Gets clear")
    assert table.moment.situation.movable == {"Libeccio", "Procellaria"}
    table.finish_turn().roll(12, 8)
    assert table.moment.situation.movable == {"Halberd", "Sandpiper"}


@pytest.mark.parametrize("is_freed", [False, True])
def test_i8_each_ship_uses_her_own_roll_unless_the_house_rule_frees_her(is_freed):
    table = fouled(house_rules={"freed_by_enemy": is_freed})
    table.press("Gets clear")
    table.press("All ships done")
    assert ("Libeccio" in table.moment.situation.movable) == is_freed
    assert ("Gets clear" in table.labels) != is_freed


def test_i8_ships_that_both_fail_try_again_next_turn():
    table = fouled()
    with pytest.raises(AgainstRules) as refusal:
        table.send("end-manoeuvre")
    assert refusal.value.rule == "I8"
    for label in ("Still fouled", "All ships done") * 2:
        table.press(label)
    assert table.finish_turn().roll(8, 12).prompt.key == "Libeccio clears"


def test_i8_a_collision_asks_whether_the_ships_foul():
    table = Table().only(Halberd=at(200, 200), Libeccio=at(400, 200)).roll(12, 8)
    table.move(Halberd=at(320, 200))
    table.press("All ships done")
    assert table.moment.events[-1].ruled().keep_picture
    table.press("Fouled")
    assert table.prompt.key == "Libeccio clears"


def test_i8_a_ship_is_free_once_the_other_has_sunk():
    table = fouled()
    table.send("set-fate", ship="Libeccio", fate="sunk")
    assert "Halberd" in table.moment.situation.movable


def test_example_i9_i10_a_2_is_answered_by_a_3():
    table = alongside(12, 8).sail()
    table.press("2")
    assert "in return" in ENGLISH(table.prompt.text)
    table.press("3 or more")
    assert rulings_of(table.moment.events)[0].reasons[0].rule == "I10"
    assert [table.battle.ships[ship].fate for ship in ("Halberd", "Libeccio")] == ["captured", "fighting"]
    assert table.battle.melees == ()


def test_example_i9_a_3_captures_with_no_reply():
    table = alongside(12, 8).sail()
    table.press("3 or more")
    assert (table.battle.ships["Libeccio"].fate, table.battle.turn.phase) == ("captured", "morale")


@pytest.mark.parametrize(
    ("score", "goes_on"), [("0", False), ("1", True), ("2", True), ("No boarding", False)]
)
def test_i9_i10_short_of_a_capture_the_other_side_may_board(score, goes_on):
    table = alongside(8, 12).sail()
    assert table.asked == ["blue"]
    table.press(score)
    assert table.asked == ["red"]
    table.finish_turn().roll(8, 12).sail()
    assert ("fights on" in ENGLISH(table.prompt.text)) == goes_on


def test_i9_nobody_boards_out_of_order_or_across_open_water():
    table = alongside(12, 8).sail()
    for ship, target in (("Libeccio", "Halberd"), ("Sandpiper", "Libeccio")):
        with pytest.raises(AgainstRules) as refusal:
            table.send("board", ship=ship, target=target, score=3)
        assert refusal.value.rule == "I9"


def test_i9_a_doubtful_contact_is_settled_before_boarding():
    table = Table().only(Halberd=at(500, 300), Libeccio=at(500, 331.6, uncertainty_mm=1)).roll(12, 8).sail()
    assert len(table.labels) == 3
    table.send("overrule", firer="Halberd", target="Libeccio", field="contact", value=False)
    assert table.battle.turn.phase == "morale"


def test_i2_morale_fails_for_all_at_once_so_both_last_ships_can_strike():
    table = Table().only(Halberd=at(500, 300), Libeccio=at(500, 330)).roll(12, 8).sail()
    for label in ("1", "0", "Halberd strikes", "Libeccio strikes"):
        table.press(label)
    assert table.moment.result is None
    table.press("End the turn")
    assert table.moment.result.winners == ()


def test_a_prize_stays_in_the_way_until_she_is_taken_off_and_can_be_brought_back():
    table = Table().only(Halberd=at(500, 200), Ardesia=at(500, 300), Libeccio=at(500, 400))
    table.send("set-fate", ship="Ardesia", fate="struck")
    assert table.moment.situation.measure("Halberd", "Libeccio").sight != "clear"
    table.referee.see({**table.moment.sightings, "Ardesia": Sighting(status="gone", pose=at(500, 300))})
    table.referee.submit(table.moment.prompts[-1].choices[1].command)
    assert table.moment.situation.measure("Halberd", "Libeccio").sight == "clear"
    table.send("set-fate", ship="Ardesia", fate="fighting")
    assert table.moment.situation.poses["Ardesia"] == at(500, 300)


def test_a_side_with_no_ship_left_loses_and_all_its_enemies_win():
    table = Table(red={"players": 2})
    for ship, fate in zip(BLUE, ("sunk", "struck", "withdrawn"), strict=True):
        table.send("set-fate", ship=ship, fate=fate)
    assert table.moment.result.winners == ("red", "red-2")
    with pytest.raises(AgainstRules):
        table.send("set-fate", ship=RED[0], fate="sunk")


def test_only_its_own_players_concede_for_a_side():
    table = Table()
    for stranger in ("red", "green"):
        with pytest.raises(NotAllowed):
            table.send("concede", by=stranger, side="blue")
    table.send("concede", by="blue", side="blue")
    assert ENGLISH(table.moment.result.text) == "Red wins: the enemy concedes."


def test_at_the_agreed_turn_the_players_give_the_verdict_or_play_on():
    table = Table(last_turn=1)
    table.send("set-fate", ship="Sandpiper", fate="sunk")
    assert table.roll(12, 8).finish_turn().labels == ["Blue wins", "Red wins", "A draw"]
    table.send("set-last-turn", turn=2)
    table.roll(12, 8).finish_turn().press("Red wins")
    assert (table.battle.turn.number, table.moment.result.winners) == (2, ("red",))


def test_i3_orders_may_be_open_by_house_rule():
    table = Table(house_rules={"secret_orders": False})
    table.send("give-orders", by="red", ship="Halberd", helm="luff", guns="fire", hands="none")
    assert table.story[-1] == "Orders for Halberd: Luff up, Fire."


def test_i3_the_buttons_offer_only_paper_since_the_ring_would_show_an_order():
    assert [ENGLISH(entry.label) for entry in menu_of(Table().moment).entries] == ["Written on paper"] * 2


WARNING = (
    "The secret orders had already been shown to everyone. "
    "Each player may take theirs back, from the menu, and give new ones."
)


def test_i3_an_undo_after_the_orders_were_shown_is_announced_and_they_can_be_changed():
    table = Table()
    table.send("give-orders", by="red", ship=RED[0], others=RED[1:], helm="luff")
    table.send("seal-orders", by="blue")
    table.send("ask-undo", by="blue")
    table.send("answer-undo", by="red", agree=True)
    assert table.story[-1] == ENGLISH(table.moment.events[-1].tell()) == WARNING
    assert table.referee.log()[-1].seat == "blue"

    take_back = table.moment.view(Viewer("red")).choices[0]
    assert ENGLISH(take_back.label) == "Red: take back the orders"
    table.referee.submit(take_back.command, Viewer("red"))
    table.send("seal-orders", by="blue")
    assert (table.asked, table.battle.turn.orders) == (["red"], {})
    table.send("give-orders", by="red", ship=RED[0], others=RED[1:], helm="wear")
    assert {orders.helm for orders in table.battle.turn.orders.values()} == {"wear"}


def test_i3_an_undo_that_showed_nothing_gives_no_warning():
    table = Table()
    table.send("give-orders", by="red", ship=RED[0], helm="luff")
    table.send("undo")
    table.roll(12, 8).send("undo")
    assert WARNING not in table.story


def test_i3_only_a_seats_own_orders_are_taken_back_and_only_until_all_are_in():
    table = Table()
    table.send("give-orders", by="blue", ship=BLUE[0], helm="tack")
    table.send("seal-orders", by="red")
    with pytest.raises(NotAllowed):
        table.send("withdraw-orders", by="blue", seat="red")
    table.send("withdraw-orders", by="red", seat="red")
    assert list(table.battle.turn.orders) == [BLUE[0]]
    with pytest.raises(AgainstRules):
        table.roll().send("withdraw-orders", by="red", seat="red")


def test_i3_orders_changed_after_all_were_shown_are_logged_as_such():
    table = Table().roll()
    table.send("give-orders", by="blue", ship="Libeccio", helm="tack")
    assert table.story[-1] == "After all orders were shown, new ones are given to Libeccio: Tack."
