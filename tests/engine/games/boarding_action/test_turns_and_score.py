"""Phases, the end, the score and the players' last word."""

import pytest

from device.buttons.controller import Controller
from engine.core.seats import TABLE, Viewer
from engine.games.boarding_action.victory import score
from engine.refusals.errors import AgainstRules, NotAllowed
from engine.text import ENGLISH
from tests.support.boarding_table import Fight, at, unit


def battle_of(phase="combat", **settings):
    red = [
        unit("Pikes", standard=True),
        unit("Duke", role="general"),
        unit("Page", role="battle_standard", tray=None),
    ]
    blue = [unit("Axes", standard=True), unit("Jarl", role="general"), unit("Skald", role="battle_standard")]
    return Fight(red=red, blue=blue, **settings).to_phase(phase, Pikes=at(36, 12), Axes=at(36, 36))


def destroy(fight, *names):
    for name in names:
        fight.send("set-fate", unit=name, fate="destroyed")
    return fight


def scores(fight):
    return (score(fight.battle, "red"), score(fight.battle, "blue"))


def test_s5_s13_six_turns_of_four_phases_a_side_take_one_press_each():
    fight, phases = Fight().to_deployment().send("deploy").roll(1, 6).next(), []
    while not fight.moment.result:
        phases.append((fight.battle.turn, fight.prompt.seat, fight.moment.view(TABLE).phase))
        fight.referee.submit(fight.prompt.choices[0].command)
    order = ("movement", "magic", "shooting", "combat")
    assert phases == [
        (turn, side, phase) for turn in range(1, 7) for side in ("blue", "red") for phase in order
    ]


def test_s13_with_no_flotation_left_the_phase_is_finished_and_its_losses_count():
    fight = battle_of("magic").send("lose-flotation", points=40)
    assert (fight.battle.flotation, fight.moment.result, fight.labels) == (0, None, ["End the battle"])
    destroy(fight, "Axes").next()
    assert fight.told == "The ships go down, and the fighting stops. Red wins, 1 to 0."


@pytest.mark.parametrize(("is_a_phase", "presses"), [(True, 1), (False, 2)])
def test_s13_whether_the_cannonade_is_a_phase_is_a_house_rule(is_a_phase, presses):
    fight = Fight(rules={"cannonade_is_a_phase": is_a_phase}).to_cannonade().send("lose-flotation", points=15)
    assert fight.next(presses - 1).moment.result is None
    assert fight.next().battle.ending == "sunk"


def test_s14_characters_score_two_and_units_and_standards_one_however_often_they_are_tapped():
    fight = destroy(battle_of(), "Jarl", "Skald", "Axes", "Axes", "Page")
    assert scores(fight) == (5, 2)
    assert scores(fight.send("set-standard", unit="Axes").send("set-standard", unit="Axes")) == (6, 2)
    fight.send("set-standard", unit="Axes", captured=False).send("set-fate", unit="Jarl", fate="fighting")
    assert scores(fight) == (3, 2)
    with pytest.raises(AgainstRules) as refusal:
        fight.send("set-standard", unit="Skald")
    assert refusal.value.rule == "S14"


def test_s14_a_house_rule_adds_the_characters_unit_point():
    assert scores(destroy(battle_of(rules={"characters_count_as_units": True}), "Jarl", "Pikes")) == (3, 1)


@pytest.mark.parametrize(
    ("lost", "winners"),
    [
        (["Duke", "Skald", "Axes"], ("red",)),
        (["Jarl", "Page"], ("red",)),
        (["Duke", "Jarl"], ()),
        (["Pikes", "Axes"], ()),
    ],
)
def test_s15_points_decide_and_then_the_generals(lost, winners):
    assert destroy(battle_of(), *lost).send("end-battle").moment.result.winners == winners


def test_s15_example_at_five_all_with_only_reds_general_dead_blue_wins():
    blue = [unit(name) for name in "ABCDE"]
    red = [unit("Duke", role="general"), *(unit(name) for name in "XYZ")]
    fight = destroy(Fight(red=red, blue=blue).to_phase("combat"), "Duke", *"ABCDEXYZ").send("end-battle")
    assert ENGLISH(fight.moment.result.text) == "Blue wins: the score is 5 all, and only Red lost a general."


def test_a_loss_remembered_after_the_end_corrects_the_result_and_the_battle_can_be_reopened():
    fight = battle_of().send("end-battle")
    assert destroy(fight, "Pikes").moment.result.winners == ("blue",)
    assert fight.send("set-extra-points", side="red", points=2).moment.result.winners == ("red",)
    assert fight.send("go-to", turn=7, side="red", phase="combat").next().prompt.seat == "blue"


def test_a_side_concedes_only_for_itself():
    fight = destroy(battle_of(), "Jarl")
    with pytest.raises(NotAllowed):
        fight.referee.submit({"type": "end-battle", "conceding": "red"}, Viewer("blue"))
    fight.referee.submit({"type": "end-battle", "conceding": "red"}, Viewer("red"))
    assert fight.moment.result.winners == ("blue",)


def test_each_loss_is_one_form_with_one_blank_and_the_waiting_side_may_send_it():
    fight = battle_of()
    assert [len(form.inputs) for form in fight.prompt.forms] == [1, 1, 1]
    destroyed = fight.moment.view(Viewer("blue")).forms[1]
    fight.referee.submit(destroyed.filled({"unit": "Pikes"}), Viewer("blue"))
    assert scores(fight) == (0, 1)


def test_a_lifted_tray_is_the_first_that_is_offered_as_destroyed():
    fight = battle_of()
    fight.lose_sight_of("Axes")
    assert fight.prompt.forms[1].inputs[0].options[0].value == "Axes"
    assert scores(fight.choose("Destroyed", prompt=1)) == (1, 0)


def test_the_buttons_record_every_kind_of_loss():
    fight = battle_of()
    controller = Controller(fight.referee, 24)

    def press(*selects):
        for count in selects:
            controller.catch_up()
            for _ in range(count):
                controller.select()
            controller.next()

    press(1, 3)
    press(2, 4)
    press(3, 1)
    assert (fight.battle.flotation, fight.battle.fates, fight.battle.captured) == (
        12,
        {"Axes": "destroyed"},
        ("Axes",),
    )
