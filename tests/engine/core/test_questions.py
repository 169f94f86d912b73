import pytest

from engine.core.journal import Journal
from engine.core.seats import TABLE
from engine.refusals.errors import AgainstRules, BadInput
from engine.table.pose import Pose, Sighting
from engine.text import ENGLISH
from tests.support.playout import press_next, show, start, word_everything
from tests.support.skirmish import POSES, SKIRMISH

PETREL, WRAITH = POSES["Petrel"], POSES["Wraith"]
PAIR = {"firer": "Petrel", "target": "Wraith"}


@pytest.fixture
def referee():
    """Petrel is free to move."""
    with Journal() as journal:
        referee = start(SKIRMISH, journal=journal)
        press_next(referee)
        press_next(referee)
        yield referee
        word_everything(referee.moment)


def asked(referee):
    return [ENGLISH(prompt.text) for prompt in referee.moment.prompts]


def choose(referee, label):
    choices = [choice for prompt in referee.moment.prompts for choice in prompt.choices]
    [choice] = [choice for choice in choices if ENGLISH(choice.label) == label]
    referee.submit(choice.command)


def lose(referee, name, status):
    sightings = referee.moment.sightings
    referee.see({**sightings, name: Sighting(status=status, pose=sightings[name].pose, lost_at_s=1.0)})


def measured(referee):
    return referee.moment.situation.measure("Petrel", "Wraith")


def test_a_move_out_of_turn_is_talked_back_without_holding_up_the_game(referee):
    show(referee, {"Wraith": WRAITH.but(x_mm=554, heading_deg=358)})
    assert asked(referee) == [
        "Sail.",
        "Wraith has moved out of turn. To put it back: 4 mm to port and 2° clockwise.",
    ]
    assert measured(referee).range_mm == pytest.approx(250)
    choose(referee, "We will put it back")
    assert asked(referee)[1] == "Move Wraith to its place: 4 mm to port and 2° clockwise."
    show(referee, {"Wraith": WRAITH.but(x_mm=551)})
    assert asked(referee) == ["Sail."]


def test_a_move_out_of_turn_can_be_accepted(referee):
    show(referee, {"Wraith": WRAITH.but(x_mm=580)})
    choose(referee, "Accept it there")
    assert (asked(referee), measured(referee).range_mm) == (["Sail."], pytest.approx(280))


@pytest.mark.parametrize(
    ("nudge", "noticed"), [({"y_mm": 303}, True), ({"heading_deg": 1}, True), ({"y_mm": 300.8}, False)]
)
def test_a_nudge_is_noticed_and_noise_is_not(referee, nudge, noticed):
    show(referee, {"Wraith": WRAITH.but(**nudge, uncertainty_mm=0.5, uncertainty_deg=0.2)})
    assert len(asked(referee)) == 1 + noticed


def test_a_piece_that_is_still_moving_is_not_ruled_on(referee):
    referee.see({"Petrel": Sighting(status="moving", pose=PETREL.but(y_mm=400))})
    assert referee.moment.situation.moves == {}


def test_after_an_undo_a_ship_is_awaited_and_not_out_of_turn(referee):
    show(referee, {"Petrel": PETREL.but(y_mm=400)})
    assert asked(referee) == ["Sail."]
    press_next(referee)
    for _ in range(2):
        referee.submit({"type": "undo"})
        assert asked(referee)[1] == "Move Petrel to its place: 100 mm astern."


def test_a_resumed_game_guides_each_piece_to_its_place(referee):
    referee.resume(referee.moment.saved.id)
    show(referee, {"Wraith": WRAITH.but(y_mm=280)})
    assert asked(referee)[1] == "Move Wraith to its place: 20 mm ahead."


def test_a_hidden_piece_keeps_its_pose_and_the_ruling_says_so(referee):
    lose(referee, "Wraith", "hidden")
    [ruling] = referee.moment.inspect(TABLE, "Petrel").rulings
    assert asked(referee) == ["Sail."]
    assert "cannot see Wraith" in ENGLISH(ruling.reasons[-1].text)


@pytest.mark.parametrize(("answer", "stays"), [("Sunk", False), ("Only lifted: keep its place", True)])
def test_bare_mat_is_asked_about_once(referee, answer, stays):
    lose(referee, "Wraith", "gone")
    choose(referee, answer)
    assert (asked(referee), "Wraith" in referee.moment.situation.poses) == (["Sail."], stays)


def test_one_press_confirms_a_ramming_and_it_holds_until_they_part(referee):
    show(referee, {"Petrel": Pose(x_mm=470, y_mm=300, heading_deg=90)})
    lose(referee, "Wraith", "hidden")
    assert asked(referee)[0] == "The camera has lost Wraith beside Petrel. Are they in contact?"
    press_next(referee)
    assert (asked(referee), measured(referee).contact) == (["Sail."], True)
    press_next(referee)
    show(referee, {"Wraith": WRAITH.but(x_mm=549)})
    assert referee.moment.situation.in_contact("Wraith", "Petrel")
    show(referee, {"Wraith": WRAITH.but(x_mm=620)})
    assert not referee.moment.situation.in_contact("Wraith", "Petrel")


def test_a_rammer_that_the_camera_loses_is_brought_alongside(referee):
    lose(referee, "Petrel", "gone")
    choose(referee, "Petrel is in contact with Wraith")
    pose = referee.moment.situation.moves["Petrel"]
    assert (pose.x_mm, pose.heading_deg) == (pytest.approx(475, abs=0.1), 90)
    assert measured(referee).contact
    assert pose.uncertainty_mm >= 25


def test_no_contact_is_not_asked_twice(referee):
    show(referee, {"Petrel": Pose(x_mm=460, y_mm=300, heading_deg=90)})
    lose(referee, "Wraith", "hidden")
    choose(referee, "They are not in contact")
    assert (asked(referee), measured(referee).contact) == (["Sail."], False)


def test_placing_by_hand_is_the_move_of_a_free_piece_and_final_for_any_other(referee):
    referee.see({})
    for piece in POSES:
        referee.submit({"type": "place", "piece": piece, "pose": POSES[piece].but(y_mm=420).model_dump()})
    situation = referee.moment.situation
    assert (list(situation.moves), situation.accepted["Wraith"].y_mm) == (["Petrel"], 420)
    press_next(referee)
    assert referee.moment.situation.accepted["Petrel"].y_mm == 420


@pytest.mark.parametrize(("choice", "bands"), [(0, {"medium"}), (1, {"long"}), (2, {"medium", "long"})])
def test_m3_a_close_call_stops_for_one_of_three_answers(referee, choice, bands):
    show(referee, {"Petrel": PETREL.but(x_mm=195.5, uncertainty_mm=1)})
    [prompt] = referee.moment.prompts
    assert "medium range or long range?" in ENGLISH(prompt.text)
    word_everything(referee.moment)
    referee.submit(prompt.choices[choice].command)
    assert asked(referee) == ["Sail."]
    assert measured(referee).band in bands


def test_a_tape_reading_stands_both_ways_until_a_piece_moves(referee):
    referee.submit({"type": "tape", **PAIR, "range_mm": 150})
    assert referee.moment.situation.measure("Wraith", "Petrel").band == "short"
    show(referee, {"Petrel": PETREL.but(y_mm=310)})
    assert measured(referee).band == "medium"


def test_m6_sight_can_be_overruled_and_the_log_says_so(referee):
    referee.submit({"type": "overrule", **PAIR, "field": "sight", "value": "masked"})
    assert measured(referee).sight == "masked"
    assert ENGLISH(referee.log()[-1].lines[0]) == "The players rule on Petrel and Wraith: masked."


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        ({"type": "overrule", **PAIR, "field": "band", "value": "port"}, BadInput),
        ({"type": "tape", "firer": "Petrel", "target": "Petrel", "range_mm": 1}, BadInput),
        ({"type": "accept", "piece": "Kraken"}, BadInput),
        ({"type": "roll-off", **PAIR, "field": "band"}, AgainstRules),
        (
            {"type": "place", "piece": "Petrel", "pose": {"x_mm": -9, "y_mm": 0, "heading_deg": 0}},
            AgainstRules,
        ),
    ],
)
def test_nonsense_about_the_table_is_refused(referee, command, refusal):
    with pytest.raises(refusal):
        referee.submit(command)


def test_a_piece_that_is_seen_but_out_of_play_can_still_be_measured(referee):
    referee.submit({"type": "sink", "piece": "Wraith"})
    [ruling] = referee.moment.inspect(TABLE, "Wraith").rulings
    assert ruling.verdict == referee.moment.ruler(TABLE, "Wraith", "Petrel").verdict
    assert (ENGLISH(ruling.verdict), referee.moment.inspect(TABLE, "Petrel").rulings) == ("9.84 paces", ())
