import pytest

from engine.refusals.errors import AgainstRules, BadInput, NotAllowed
from engine.text import ENGLISH
from tests.support.sea_battle import BLUE, RED, Table

FOUR = {"red": {"players": 2, "admiral": 2}, "blue": {"players": 2}}


def initiative(table):
    return next(event.ruling for event in table.moment.events if event.type == "initiative-taken")


def test_example_i4_i5_the_admiral_counts_for_initiative_and_the_crew_for_ability():
    table = Table(red={"admiral": 2}, blue={"admiral": -1})
    table.send("set-figure", ship="Halberd", figure="crew", value=-2)
    table.send("set-figure", ship="Libeccio", figure="crew", value=2)
    table.roll(11, 13)
    assert ENGLISH(initiative(table).verdict) == "Red, 13 to 12"
    assert (table.battle.ability("Halberd"), table.battle.ability("Libeccio")) == (9, 15)
    assert table.asked == ["red"]


def test_example_i6_a_tie_leaves_the_initiative_where_it_was():
    table = Table().roll(12, 8).finish_turn().roll(8, 12).finish_turn().roll(12, 12)
    assert (table.battle.turn.number, table.asked) == (3, ["blue"])
    assert initiative(table).reasons[-1].rule == "I6"


def test_example_i11_only_the_white_die_counts():
    table = Table(white_die_only=True).roll([2, 6, 6], [5, 1, 2])
    assert table.asked == ["blue"]
    assert (table.battle.ability("Halberd"), table.battle.ability("Libeccio")) == (14, 8)


def test_example_i11_to_the_figure_needs_a_fourth_die_for_a_white_2_to_sum_to_16():
    table = Table(white_die_only=True, house_rules={"ability_dice": 4}).roll([2, 6, 6, 2], [5, 1, 1, 1])
    assert [roll.total for roll in table.battle.turn.rolls.values()] == [16, 8]
    assert table.asked == ["blue"]


def test_i11_adds_the_admiral_and_needs_the_faces():
    table = Table(white_die_only=True, red={"admiral": 2}).roll()
    with pytest.raises(BadInput, match="each face"):
        table.roll(14)
    assert table.roll([4, 1, 1], [5, 6, 6]).asked == ["red"]


@pytest.mark.parametrize(("face", "first"), [(1, "red"), (3, "red"), (4, "blue"), (6, "blue")])
def test_i6_a_single_die_decides_on_turn_1(face, first):
    table = Table().roll(10, 10)
    assert not table.prompt.choices
    table.send("break-tie", faces=[face])
    assert table.asked == [first]


@pytest.mark.parametrize(("rules", "score"), [({}, 10), ({"lost_flagship_rating": -1}, 9)])
def test_i5_a_lost_flagship_gives_no_rating(rules, score):
    table = Table(red={"admiral": 2}, house_rules=rules)
    table.send("set-fate", ship="Halberd", fate="captured")
    assert table.roll(10, 11).battle.turn.scores == {"red": score, "blue": 11}


def test_i4_all_roll_together_but_only_the_flagships_players_decide():
    table = Table(**FOUR).roll()
    assert table.asked == ["red", "red-2", "blue", "blue-2"]
    assert not any(prompt.choices for prompt in table.moment.prompts)
    for seat, total in (("blue-2", 3), ("red", 4), ("blue", 7)):
        table.send("roll-ability", by=seat, total=total)
    with pytest.raises(NotAllowed):
        table.send("roll-ability", by="red", total=18)
    table.send("roll-ability", by="red-2", total=18)
    assert table.asked == ["blue", "blue-2"]
    assert table.battle.ability("Sandpiper") == 18


def test_i4_the_flagships_player_rolls_on_with_no_ship_left():
    table = Table(**FOUR)
    for ship in RED[:2]:
        table.send("set-fate", ship=ship, fate="sunk")
    assert table.asked == ["red-2", "blue", "blue-2"]
    assert table.roll(12, 3, 11, 18).asked == ["red-2"]


@pytest.mark.parametrize("roll", [2, 19, [6, 6], [1, 2, 7], []])
def test_i4_an_impossible_roll_is_refused(roll):
    table = Table()
    with pytest.raises(BadInput):
        table.roll(roll)
    assert table.battle.turn.rolls == {}


def test_i4_the_box_rolls_for_all_in_one_press_and_undo_cannot_fish():
    table = Table(dice="box", **FOUR).roll()
    with pytest.raises(AgainstRules, match="box is rolling"):
        table.roll(18)
    table.press("Roll for everyone")
    rolls = table.battle.turn.rolls
    assert [len(roll.faces) for roll in rolls.values()] == [3, 3, 3, 3]
    table.send("undo")
    table.press("Roll for everyone")
    assert table.battle.turn.rolls == rolls


def test_i7_a_side_may_move_last_and_then_first():
    table = Table().roll(12, 8)
    table.send("end-manoeuvre")
    assert table.moment.situation.movable == set(BLUE)
    table.finish_turn().roll(8, 12)
    assert table.moment.situation.movable == set(BLUE)


def steps(table):
    taken = []
    while table.battle.turn.phase == "manoeuvre":
        (seat,) = table.asked
        taken.append(seat)
        table.send("end-manoeuvre", by=seat)
    return taken


def test_i12_every_player_acts_in_order_and_only_flagships_add_the_admiral():
    table = Table(initiative_by_player=True, **FOUR).roll(9, 9, 10, 12)
    assert steps(table) == ["blue-2", "red", "blue", "red-2"]


def test_i12_the_whole_side_may_add_the_admiral():
    table = Table(initiative_by_player=True, house_rules={"admiral_for": "whole_side"}, **FOUR)
    assert steps(table.roll(3, 9, 10, 12)) == ["blue-2", "red-2", "blue", "red"]


def test_i12_ties_go_to_the_dice_at_first_and_then_keep_their_order():
    table = Table(initiative_by_player=True, **FOUR).roll(8, 10, 10, 3)
    table.send("break-tie", faces=[2, 5, 5])
    table.send("break-tie", faces=[6])
    assert steps(table) == ["blue", "red-2", "red", "blue-2"]
    assert steps(table.finish_turn().roll(8, 10, 10, 10)) == ["blue", "red-2", "red", "blue-2"]


def test_i12_ties_may_always_go_to_a_die():
    table = Table(initiative_by_player=True, house_rules={"player_ties": "die"})
    table.roll(12, 8).finish_turn().roll(10, 10).send("break-tie", faces=[5])
    assert table.asked == ["blue"]


def test_players_overrule_the_initiative_and_correct_a_roll():
    table = Table().roll(12, 8)
    table.send("give-initiative", to="blue")
    table.send("set-roll", seat="blue", total=18)
    assert (steps(table), table.battle.ability("Libeccio")) == (["blue", "red"], 18)
    assert table.finish_turn().roll(9, 9).asked == ["blue"]
