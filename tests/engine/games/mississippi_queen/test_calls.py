from engine.display.signals import Verdict
from tests.support.listening import Listener
from tests.support.playout import press_next, show, tidy
from tests.support.river_race import pose_on, prompt, staged


def test_a_move_is_called_when_the_boat_rests_and_not_again_after_the_press():
    referee = staged({"at": (0, 0), "speed": 1}, {"at": (0, 2)}, islands=[(1, -1)])
    tidy(referee)
    listener = Listener(referee)
    show(referee, {"Ruby": pose_on(referee, (1, -1))})
    assert listener.hears() == "Not there. That runs aground."
    assert prompt(referee).rulings[0].shows == Verdict(status="illegal")
    show(referee, {"Ruby": pose_on(referee, (3, 0))})
    assert listener.hears() == "Speed is three, using one point of coal."
    assert prompt(referee).rulings[0].shows == Verdict(status="legal")
    press_next(referee)
    assert listener.hears() == "Sapphire to move."
