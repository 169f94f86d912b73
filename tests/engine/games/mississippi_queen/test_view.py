"""What the phones show of a race."""

from engine.core.seats import TABLE
from engine.games.mississippi_queen.commands import MakeFor, Retire
from engine.text import ENGLISH
from tests.support.playout import show
from tests.support.river_race import listed, pose_on, prompt, staged


def marked(referee):
    return {ENGLISH(shape.label) for shape in prompt(referee).shapes if shape.label}


def test_each_push_is_named_and_offered_on_the_chart():
    referee = staged({"at": (4, 0)}, {"at": (5, 0)}, islands=[(6, 0)])
    referee.submit(MakeFor(hex=(5, 0), heading=0))
    assert marked(referee) == {label.split()[-1] for label in listed(referee)} == {"B3", "B4", "D3", "D4"}
    on_chart = {choice.at.point for choice in prompt(referee).choices if choice.at}
    assert on_chart == {pose_on(referee, spot).point for spot in ((5, -1), (6, -1), (4, 1), (5, 1))}


def test_a_push_that_is_read_from_the_table_is_named_on_the_chart():
    referee = staged({"at": (4, 0)}, {"at": (5, 0)})
    show(referee, {"Ruby": pose_on(referee, (5, 0)), "Sapphire": pose_on(referee, (5, 1))})
    assert ENGLISH(prompt(referee).choices[0].detail) == "Pushes Sapphire to T1 D4."
    assert "D4" in marked(referee)


def test_passengers_show_beside_the_boat_and_in_the_order_of_play():
    view = staged({"at": (4, 0), "passengers": 2}, {"at": (1, 0)}).moment.view(TABLE)
    assert (ENGLISH(view.cards["Ruby"].badge), view.cards["Sapphire"].badge) == ("2 passengers", None)
    assert [ENGLISH(line) for line in view.panels[0].lines] == [
        "Ruby: speed 1, 6 coal · 2 passengers",
        "Sapphire: speed 1, 6 coal",
    ]


def test_a_boat_that_is_out_is_not_ticked():
    referee = staged({"at": (4, 0)}, {"at": (1, 0)}, {"at": (0, 0)})
    referee.submit(Retire(boat="Sapphire"))
    assert not referee.moment.view(TABLE).cards["Sapphire"].has_acted
