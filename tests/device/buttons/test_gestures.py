import pytest

from device.buttons.gestures import Gestures
from device.settings import ButtonSettings


@pytest.mark.parametrize(
    ("script", "gestures"),
    [
        ("+next -next +next -next", ["next", "double"]),
        ("+next 5 -next +next -next", ["next", "double"]),
        ("+next -next +next 5 -next", ["next", "double"]),
        ("+next -next 1 +next -next", ["next", "next"]),
        ("+next -next +select -select +next -next", ["next", "select", "next"]),
        ("+undo -undo +undo -undo", ["undo", "undo"]),
        ("-next", []),
        ("+next +undo 1 -next 5 -undo", ["two-held", "two-let-go"]),
        ("+next +select 4 4 -next -select +next -next", ["two-held", "shut-down", "next"]),
        ("+next +undo +measure -next 4", ["two-held", "shut-down"]),
        ("+measure 4 4 -measure", ["align"]),
        ("+select 1 0 1 1 -select 1", ["select"] * 3),
        ("+select 1 +next -next 1 -select", ["select", "two-held", "two-let-go"]),
    ],
)
def test_edges_and_pauses_make_gestures(script, gestures):
    reader, now_s, made = Gestures(ButtonSettings()), 0.0, []
    for word in script.split():
        now_s += float(word) if word.isdigit() else 0.1
        made.append(reader.held(now_s) if word.isdigit() else reader.edge(word[1:], word[0] == "+", now_s))
    assert [gesture for gesture in made if gesture] == gestures
