import pytest

from engine.core.calls import Caller, wind_call
from engine.display.signals import Wind
from engine.table.pose import Sighting
from engine.text import ENGLISH, verbatim
from tests.support.playout import press_next, show, start
from tests.support.skirmish import POSES, SKIRMISH


@pytest.fixture
def referee():
    return start(SKIRMISH)


@pytest.fixture
def caller():
    return Caller()


def test_a_question_is_called_once_however_often_it_is_read(referee, caller):
    first = caller.at(referee.moment).call
    referee.submit({"type": "note", "text": "Tea"})
    referee.refresh()
    assert (first.worded(ENGLISH), caller.at(referee.moment).call) == ("Hoist.", first)
    press_next(referee)
    assert caller.at(referee.moment).call.id != first.id


def test_a_slow_reader_does_not_bring_back_an_old_call(referee, caller):
    old = referee.moment
    press_next(referee)
    press_next(referee)
    assert [caller.at(moment).call.worded(ENGLISH) for moment in (referee.moment, old)] == ["Sail."] * 2


def test_a_piece_out_of_place_is_called_once_the_table_is_at_rest(referee, caller):
    first, shoved = caller.at(referee.moment).call, POSES["Wraith"].but(y_mm=320)
    referee.see(
        {
            "Wraith": Sighting(status="still", pose=shoved),
            "Petrel": Sighting(status="moving", pose=POSES["Petrel"]),
        }
    )
    assert caller.at(referee.moment).call == first
    show(referee, {"Petrel": POSES["Petrel"]})
    assert "astern" in caller.at(referee.moment).call.worded(ENGLISH)


@pytest.mark.parametrize("status", ["still", "gone"])
def test_a_question_about_a_piece_does_not_stand_once_it_is_back(referee, caller, status):
    caller.at(referee.moment)
    shoved = Sighting(status=status, pose=POSES["Wraith"].but(y_mm=320))
    referee.see({**referee.moment.sightings, "Wraith": shoved})
    assert "Wraith" in caller.at(referee.moment).call.worded(ENGLISH)
    show(referee, {"Wraith": POSES["Wraith"]})
    assert caller.at(referee.moment).call.worded(ENGLISH) == "Wraith is in place. Hoist."


def test_a_remark_leaves_the_call_standing_and_a_repeat_says_it_anew(referee, caller):
    first = caller.at(referee.moment).call
    caller.remark(referee.moment, verbatim("Alfa"))
    called = caller.at(referee.moment)
    assert (called.call, called.latest.worded(ENGLISH)) == (first, "Alfa")
    caller.repeat(referee.moment)
    again = caller.at(referee.moment).latest
    assert (again.sentences, again.id == first.id) == (first.sentences, False)


def test_with_no_game_there_is_no_call(referee, caller):
    caller.at(referee.moment)
    referee.pause()
    assert caller.at(referee.moment).latest is None


@pytest.mark.parametrize(
    ("was_deg", "from_deg", "strength", "said"),
    [
        (320, 275, 4, "Wind backs west, strength four."),
        (320, 10, 1, "Wind veers north, strength one."),
        (80, 100, 2, "Wind east, strength two."),
        (None, 180, 0, "No wind."),
    ],
)
def test_the_wind_is_called_by_the_compass(was_deg, from_deg, strength, said):
    assert ENGLISH(wind_call(Wind(from_deg=from_deg, strength=strength), was_deg)) == said


@pytest.mark.parametrize(
    ("shove", "nudge"),
    [
        ({"y_mm": 437, "x_mm": 553}, "14 centimetres"),
        ({"y_mm": 306}, "6 millimetres"),
        ({"y_mm": 304, "heading_deg": 20}, "20 degrees anticlockwise"),
    ],
)
def test_guidance_is_called_one_nudge_at_a_time(referee, caller, shove, nudge):
    caller.at(referee.moment)
    show(referee, {"Wraith": POSES["Wraith"].but(**shove)})
    said = caller.at(referee.moment).call.worded(ENGLISH)
    assert said.startswith(f"Wraith has moved. Put it back: {nudge}")
    assert " and " not in said


def test_an_undo_is_called_with_the_question_that_is_open_again(referee, caller):
    press_next(referee)
    caller.at(referee.moment)
    referee.submit({"type": "undo"})
    assert caller.at(referee.moment).call.worded(ENGLISH) == "Undone. Hoist."
