"""The box as a player: its roles, its guided moves, and second thoughts about both."""

import pytest

from engine.core.calls import Caller
from engine.core.commands import Place
from engine.core.computer.acts import next_act
from engine.core.computer.captain import Answer
from engine.core.computer.hints import hint_for, prompts_with_hints
from engine.core.computer.roles import GiveRoles
from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.display.signals import Bearing
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed, Stale
from engine.table.pose import Pose, Sighting
from engine.text import ENGLISH
from tests.support.playout import show, start, word_everything
from tests.support.rolling_game import RollingGame, rolling
from tests.support.skirmish import POSES, SKIRMISH, Hoist, Sail
from tests.support.skirmish_captain import Steady, let_the_box_play, with_captain

RED, BLUE = Viewer("red"), Viewer("blue")
PLACE = Pose(x_mm=550, y_mm=400, heading_deg=337.5)
UNDO = {"type": "undo"}


def give(referee, *roles, strength="hard"):
    referee.submit(GiveRoles(roles=roles, strength=strength))


def shown(referee):
    word_everything(referee.moment)
    return referee.moment.prompts_for(RED)[0]


def story(referee):
    return [ENGLISH(line) for entry in referee.log() for line in entry.lines]


def stand(referee, pose):
    show(referee, {**POSES, "Wraith": pose})
    let_the_box_play(referee)


def to_its_move(captain=None):
    referee = start(with_captain(captain))
    give(referee, "blue")
    let_the_box_play(referee)
    referee.submit(Hoist(flag="alfa"), RED)
    referee.submit(Sail(), RED)
    return referee


@pytest.fixture
def referee():
    """The box has asked for Wraith to be moved."""
    referee = to_its_move()
    let_the_box_play(referee)
    return referee


def test_it_says_where_and_why_and_shows_the_place(referee):
    prompt = shown(referee)
    assert ENGLISH(prompt.text) == "Wraith: ahead 3.94 paces, then two points to port."
    assert (ENGLISH(prompt.why), prompt.box_plays, prompt.shows) == (
        "To gain the wind.",
        "blue",
        Bearing(deg=0),
    )
    assert prompt.shapes[0].points[0] == POSES["Wraith"].point
    assert prompt.shapes[0].points[-1] == pytest.approx(PLACE.point)
    assert "two points to port" in Caller().at(referee.moment).call.worded(ENGLISH)


def test_it_guides_the_hand_and_takes_the_model_where_it_stands_once_that_is_near_enough(referee):
    revision = referee.moment.revision
    stand(referee, PLACE.but(y_mm=388))
    assert "From where it stands" in ENGLISH(shown(referee).text)
    stand(referee, PLACE.but(heading_deg=345))
    assert (referee.moment.revision, shown(referee).shows) == (revision, Bearing(deg=337.5))
    stand(referee, near := PLACE.but(x_mm=553, heading_deg=341))
    assert referee.moment.match.board.poses["Wraith"] == near
    assert "blue: “To gain the wind.”" in story(referee)


def test_it_does_not_take_a_model_that_is_still_held(referee):
    referee.see({"Wraith": Sighting(status="moving", pose=PLACE)})
    assert next_act(referee.moment) is None


def test_a_person_may_vouch_for_a_model_that_the_camera_cannot_see(referee):
    referee.submit(shown(referee).choices[0].command, RED)
    assert referee.moment.match.board.poses["Wraith"].is_near(PLACE, 0.01, 0.01)
    assert referee.moment.match.state.turn == 2


def test_vouching_overrides_an_earlier_placing_by_hand(referee):
    referee.submit(Place(piece="Wraith", pose=PLACE.but(x_mm=600)), RED)
    let_the_box_play(referee)
    referee.submit(shown(referee).choices[0].command, RED)
    assert referee.moment.match.board.poses["Wraith"].is_near(PLACE, 0.01, 0.01)


def test_a_model_that_is_near_but_would_not_do_is_guided_further():
    class Fussy(Steady):
        def decide(self, question):
            is_astray = question.made and abs(question.situation.poses["Wraith"].x_mm - 550) > 1
            return question.made if is_astray else super().decide(question)

    referee = to_its_move(Fussy())
    stand(referee, PLACE.but(x_mm=554))
    assert "From where it stands" in ENGLISH(shown(referee).text)
    stand(referee, PLACE)
    assert referee.moment.match.state.turn == 2


def test_nobody_answers_in_its_place_until_the_side_is_taken_back(referee):
    for viewer in (TABLE, BLUE):
        with pytest.raises((NotAllowed, AgainstRules), match="The box is playing blue"):
            referee.submit(Sail(), viewer)
    with pytest.raises(NotAllowed):
        referee.submit(shown(referee).choices[0].command, SPECTATOR)
    referee.submit(shown(referee).choices[1].command, RED)
    assert story(referee)[-1] == "The players take back blue."
    assert next_act(referee.moment) is None
    referee.submit(Sail(), BLUE)


def test_an_undo_while_it_thinks_throws_the_thought_away():
    referee = to_its_move()
    act = next_act(thought_at := referee.moment)
    referee.submit(UNDO, RED)
    assert not referee.act(act, thought_at)
    assert (shown(referee).seat, referee.moment.intents) == ("red", {})


def test_an_undo_just_before_it_takes_the_model_leaves_the_move_unmade(referee):
    show(referee, {**POSES, "Wraith": PLACE})
    act = next_act(thought_at := referee.moment)
    referee.submit(UNDO, RED)
    assert not referee.act(act, thought_at)
    assert referee.moment.match.board.poses == POSES


def test_after_an_undo_it_waits_to_be_told_and_then_plays_the_same(referee):
    order = shown(referee).text
    stand(referee, PLACE)
    referee.submit(UNDO, RED)  # its secret flag
    assert next_act(referee.moment) is None
    referee.submit(UNDO, RED)
    show(referee, POSES)
    assert next_act(referee.moment) is None
    assert ENGLISH(shown(referee).text).startswith("The box waits")
    referee.submit(shown(referee).choices[0].command, RED)
    assert shown(referee).text == order
    stand(referee, PLACE)
    assert referee.moment.match.state.turn == 2


def test_it_neither_sees_a_secret_nor_gives_its_own_away():
    referee = start(with_captain(captain := Steady()))
    referee.submit(Hoist(flag="alfa"), RED)
    give(referee, "blue")
    let_the_box_play(referee)
    assert [question.state.flags for question in captain.questions] == [{"red": ""}]
    assert referee.moment.match.state.flags["blue"] == "bravo"
    assert not any("ravo" in line for line in story(referee))


def test_its_answer_leaves_a_persons_prompt_open():
    referee = start(with_captain())
    give(referee, "blue")
    command = shown(referee).choices[0].command
    let_the_box_play(referee)
    referee.submit(command, RED)
    assert referee.moment.match.state.flags == {"blue": "bravo", "red": "alfa"}


@pytest.mark.parametrize("decide", [lambda *_: 1 / 0, lambda *_: Answer(Sail())])
def test_people_answer_for_a_captain_that_fails_or_breaks_the_rules(decide):
    referee = start(with_captain(type("Bad", (Steady,), {"decide": decide})()))
    referee.submit(Hoist(flag="alfa"), RED)
    give(referee, "blue")
    let_the_box_play(referee)
    assert "The box has no answer here" in ENGLISH(shown(referee).text)
    referee.submit(shown(referee).choices[0].command, RED)
    assert referee.moment.match.state.flags["blue"] == "alfa"


@pytest.mark.parametrize(("roll", "dice", "sides"), [(30, 30, 6), ("d10", 2, 10)])
def test_people_may_roll_its_dice_or_let_it_roll_and_undo_gives_the_same_faces(
    monkeypatch, roll, dice, sides
):
    monkeypatch.setattr(RollingGame, "captain", Steady())
    referee = rolling(roll, 30, 30)
    give(referee, "red")
    assert next_act(referee.moment) is None
    rolls = []
    for _ in range(2):
        referee.submit(referee.moment.prompts[0].choices[0].command, BLUE)
        rolls += referee.moment.match.state.made
        referee.submit(UNDO, BLUE)
    assert rolls[0] == rolls[1]
    assert (len(rolls[0]), max(rolls[0]) <= sides) == (dice, True)
    referee.submit(referee.moment.prompts[0].roll.with_faces([6] * dice), BLUE)
    for _ in range(2):
        referee.submit(referee.moment.prompts[0].choices[0].command, BLUE)
    by_hand, second, third = referee.moment.match.state.made
    assert (by_hand, second != third) == ((6,) * dice, True)


def test_a_role_is_found_in_any_case_and_a_wrong_one_is_refused_by_name():
    referee = start(with_captain())
    give(referee, "BLUE", strength="easy")
    assert referee.moment.match.board.computer == {"blue": "easy"}
    with pytest.raises(AgainstRules, match="changes nothing"):
        give(referee, "blue", strength="easy")
    with pytest.raises(BadInput, match=r"no side called “green”.*red"):
        give(referee, "red", "green")
    with pytest.raises(AgainstRules, match="cannot play it"):
        give(start(SKIRMISH), "blue")


def test_a_hint_gives_the_course_and_then_the_answer_and_changes_nothing():
    referee = start(with_captain())
    referee.submit(Hoist(flag="alfa"), RED)
    assert prompts_with_hints(referee.moment, RED) == {}
    with pytest.raises(Stale):
        hint_for(referee.moment, RED, referee.moment.prompts[0].id)
    referee.submit(Hoist(flag="alfa"), BLUE)
    revision, asked = referee.moment.revision, shown(referee).id
    hint = hint_for(referee.moment, RED, asked)
    assert (ENGLISH(hint.why), hint.command) == ("To gain the wind.", None)
    show(referee, {**POSES, "Petrel": PLACE.but(x_mm=252)})
    assert hint_for(referee.moment, RED, asked).command == Sail(prompt=asked)
    assert referee.moment.revision == revision


def test_vouching_is_queried_only_while_the_camera_sees_the_model_far_from_its_place(referee):
    assert "does not see Wraith at its place" in ENGLISH(shown(referee).choices[0].confirm)
    stand(referee, PLACE.but(y_mm=388))
    assert shown(referee).choices[0].confirm is None
    referee.see({"Wraith": Sighting(status="hidden", pose=POSES["Wraith"])})
    assert shown(referee).choices[0].confirm is None


@pytest.mark.parametrize("status", ["still", "moving"])
def test_a_press_for_a_model_that_is_near_enough_takes_it_where_it_is(referee, status):
    referee.see({"Wraith": Sighting(status=status, pose=(near := PLACE.but(x_mm=554, heading_deg=341)))})
    referee.submit(shown(referee).choices[0].command, RED)
    assert referee.moment.match.board.poses["Wraith"] == near
