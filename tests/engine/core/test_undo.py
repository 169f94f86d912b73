"""Whose step an undo may take back, and asking for the others."""

import random

import pytest

from engine.core.referee import Referee
from engine.core.registry import find_game, game_names
from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.refusals.errors import NotAllowed, Stale
from engine.text import ENGLISH
from tests.support import playout
from tests.support.sea_battle import BLUE, RED, Table

AS_RED, AS_BLUE = Viewer("red"), Viewer("blue")
ERASED = "Undone: Secret orders are given to Halberd."


@pytest.fixture
def table():
    """Blue has begun to order, and then Red."""
    table = Table()
    table.send("give-orders", by="blue", ship=BLUE[0], helm="wear")
    table.send("give-orders", by="red", ship=RED[0], helm="luff")
    return table


def offered(table, viewer):
    return {ENGLISH(choice.label): choice.command for choice in table.moment.undo_offer(viewer).choices}


def choose(table, viewer, label):
    table.referee.submit(offered(table, viewer)[label], viewer)


def notice(table, viewer):
    told = table.moment.undo_offer(viewer).notice
    return told and ENGLISH(told)


def test_a_seat_takes_back_its_own_step_and_not_the_one_before(table):
    assert ENGLISH(table.moment.undo_offer(AS_RED).text) == "Secret orders are given to Halberd."
    with pytest.raises(NotAllowed, match="consent of Red"):
        table.send("undo", by="blue")
    table.send("undo", by="red")
    assert table.story[-1] == ERASED
    with pytest.raises(NotAllowed, match="consent of Blue"):
        table.send("undo", by="red")
    assert table.battle.turn.orders.keys() == {BLUE[0]}


def test_it_is_the_same_after_a_restart(table):
    again = Referee(table.referee.journal)
    again.reopen()
    with pytest.raises(NotAllowed):
        again.submit({"type": "undo"}, AS_BLUE)


def test_asking_changes_nothing_until_the_seat_agrees_and_the_log_says_who_did(table):
    before = table.moment
    table.referee.submit(table.moment.undo_for(AS_BLUE), AS_BLUE)
    assert (table.moment.revision, table.moment.prompts) == (before.revision, before.prompts)
    assert notice(table, AS_RED) == "Blue asks Red to undo the last step."
    assert (notice(table, SPECTATOR), offered(table, SPECTATOR)) == (None, {})
    for viewer in (AS_BLUE, SPECTATOR):
        with pytest.raises(NotAllowed):
            table.referee.submit(offered(table, AS_RED)["Agree"], viewer)
    choose(table, AS_RED, "Agree")
    assert table.story[-2:] == [ERASED, "Blue asked, and Red agreed."]
    assert table.battle.turn.orders.keys() == {BLUE[0]}


def test_a_refusal_is_told_to_the_asker(table):
    choose(table, AS_BLUE, "Ask Red")
    agree = offered(table, AS_RED)["Agree"]
    choose(table, AS_RED, "Refuse")
    assert (notice(table, AS_BLUE), notice(table, AS_RED)) == ("The undo is refused by Red.", None)
    with pytest.raises(Stale):
        table.referee.submit(agree, AS_RED)
    choose(table, AS_BLUE, "Let it stand")
    assert notice(table, AS_BLUE) is None
    assert len(table.battle.turn.orders) == 2


@pytest.mark.parametrize("then", [{"kind": "withdraw-undo"}, {"kind": "set-wind", "from_deg": 90}])
def test_a_request_that_is_withdrawn_or_overtaken_cannot_be_agreed_to(table, then):
    choose(table, AS_BLUE, "Ask Red")
    agree = offered(table, AS_RED)["Agree"]
    with pytest.raises(NotAllowed):
        table.send("withdraw-undo", by="red")
    table.send(by="blue", **then)
    assert notice(table, AS_RED) is None
    for answer in (agree, agree.but(prompt=None)):
        with pytest.raises(Stale):
            table.referee.submit(answer, AS_RED)


@pytest.mark.parametrize("owner", [Viewer("blue", owner="Ann"), Viewer(may_act=False, owner="Ann")])
def test_an_owner_consents_by_name_and_never_by_a_plain_undo(table, owner):
    with pytest.raises(NotAllowed):
        table.referee.submit({"type": "undo"}, owner)
    choose(table, AS_BLUE, "Ask Red")
    choose(table, owner, "Agree, as an owner")
    assert table.story[-1] == "Blue asked, and Ann (an owner) agreed."


def test_the_tables_key_undoes_anything_at_once(table):
    table.referee.submit({"type": "undo"}, Viewer(owner=""))
    assert table.story[-2:] == [ERASED, "That was decided by a program with the table’s key."]


def test_a_seat_takes_back_its_own_order_and_leaves_the_later_one(table):
    choose(table, AS_BLUE, "Blue: take back the orders")
    assert table.battle.turn.orders.keys() == {RED[0]}


def test_a_reveal_needs_every_seat_of_the_other_side_even_from_the_seat_that_made_it():
    table = Table(red={"players": 2})
    for seat in ("red", "red-2", "blue"):
        table.send("seal-orders", by=seat)
    with pytest.raises(NotAllowed):
        table.send("undo", by="blue")
    table.send("ask-undo", by="blue")
    table.send("undo", by="red")
    assert table.battle.turn.phase == "ability"
    table.send("answer-undo", by="red-2", agree=True)
    assert table.battle.turn.phase == "orders"


def test_a_step_of_no_seat_is_anyones_unless_it_holds_a_secret():
    table = Table()
    table.send("set-wind", from_deg=90)
    table.send("undo", by="blue")
    table.send("give-orders", ship=RED[0], helm="luff")
    with pytest.raises(NotAllowed):
        table.send("undo", by="blue")


def test_the_table_is_asked_before_it_erases_or_shows_anothers_orders(table):
    erasures = [c for c in table.moment.view(TABLE).choices if c.command.type == "withdraw-orders"]
    assert [bool(choice.confirm) for choice in erasures] == [True, True]
    table.send("seal-orders", by="red")
    assert "shows everyone’s secret orders" in ENGLISH(table.prompt.choices[0].confirm)


@pytest.mark.parametrize("name", game_names())
def test_in_random_play_a_seat_undoes_what_it_was_told_and_anothers_step_only_by_consent(name):
    referee, rng, asked = playout.start(find_game(name)), random.Random(2), 0
    for _ in range(30):
        before = referee.moment
        playout.move_as_the_demo_does(referee, rng)
        referee.submit(playout.random_answer(referee.moment, rng))
        step = referee.moment
        if rng.random() < 0.4 or step.result:
            viewer = Viewer(rng.choice(step.seats).name)
            referee.submit(step.undo_for(viewer), viewer)
            if step.change.seat not in (None, viewer.seat):
                assert referee.moment.revision == step.revision
                asked += 1
            while request := referee.moment.undo_request:
                referee.submit({"type": "answer-undo", "agree": True}, Viewer(request.waiting[0].name))
            assert referee.moment.match == before.match
            assert (
                ENGLISH(referee.log(last=1)[0].lines[0]) == f"Undone: {ENGLISH(step.undo_offer(viewer).text)}"
            )
            playout.check_the_record(referee, step)
        playout.tidy(referee)
    assert asked
