from engine.display.signals import Verdict
from tests.support.boarding_table import Fight, at, unit
from tests.support.listening import Listener


def test_a_tray_is_called_as_it_is_set_down():
    fight = Fight().to_deployment()
    listener = Listener(fight.referee)
    fight.see(Pikes=at(20, 20))
    assert listener.hears() == "Pikes: Outside its zone."
    assert fight.prompt.choices[0].ruling.shows == Verdict(status="illegal")
    fight.see(Pikes=at(20, 10))
    assert listener.hears() == "Pikes: Within its zone."
    fight.next()
    assert listener.hears() == "Blue deploys. Axes: Not seen."


def test_each_crossing_is_called_once_and_not_again_after_the_press():
    fight = Fight(red=[unit("Pikes"), unit("Ghosts", "ethereal")])
    fight.to_phase("movement", Pikes=at(20, 10), Ghosts=at(30, 10), Axes=at(50, 32))
    listener = Listener(fight.referee)
    fight.see(Pikes=at(20, 28))
    assert listener.hears() == "Pikes: Across. Test for dangerous terrain."
    fight.see(Ghosts=at(30, 28))
    assert listener.hears() == "Ghosts: Across, with no test."
    fight.next()
    assert listener.hears() == "Magic."
