from contextlib import suppress

from device.buttons.controller import Controller
from device.buttons.remarks import Remarks
from device.settings import SoundSettings
from device.voice.spoken_text import pronounced
from engine.core.calls import Caller
from engine.refusals.errors import AgainstRules
from engine.text import LANGUAGES, Wording
from tests.support.listening import Listener
from tests.support.sea_battle import BLUE, RED, Table, at


def said_and_shown(**orders):
    """After each step until the orders are revealed, with every button tried."""
    table, caller, record = Table(), Caller(), []
    buttons = Controller(table.referee, 24, remarks=Remarks(table.referee, caller))

    def try_the_buttons():
        for button in ("catch_up", "measure", "measure", *["select"] * 4, "undo", "undo", "undo"):
            with suppress(AgainstRules):
                record.append(getattr(buttons, button)())
            called = caller.at(table.moment)
            texts = [one.worded(Wording(to)) for one in (called.call, called.latest) for to in LANGUAGES]
            record.extend([buttons.rest, *(pronounced(text, SoundSettings()) for text in texts)])

    for side, ships in (("red", RED), ("blue", BLUE[:2])):
        for ship in ships[:2]:
            table.send("give-orders", by=side, ship=ship, **orders)
            try_the_buttons()
    return record


def test_nothing_said_or_shown_depends_on_secret_orders():
    record = said_and_shown(helm="luff", guns="fire")
    assert record == said_and_shown(helm="wear", guns="hold", hands="board", text="Ram the flagship")
    assert any("erases secret orders" in text for text in record if isinstance(text, str))


def test_secret_orders_go_in_without_a_sound():
    table = Table()
    listener = Listener(table.referee)
    table.send("give-orders", by="red", ship=RED[0], helm="luff")
    assert listener.hears() is None


def test_each_ship_is_called_once_as_she_comes_to_rest():
    table = Table().only(Halberd=at(200, 200), Merganser=at(200, 400), Libeccio=at(1400, 900)).roll(12, 8)
    listener = Listener(table.referee)
    table.move(Halberd=at(280, 200))
    assert listener.hears() == "Halberd: eight centimetres. Wind abeam."
    table.move(Merganser=at(250, 400, 180))
    assert listener.hears() == "Merganser: five centimetres. Wind astern."
    table.press("All ships done")
    assert listener.hears() == "Blue to play."


def test_a_ship_gets_her_distance_or_guidance_and_neither_once_she_is_back():
    table = Table().only(Halberd=at(200, 200), Libeccio=at(1400, 900)).roll(12, 8)
    listener = Listener(table.referee)
    table.move(Halberd=at(280, 200))
    table.press("All ships done")
    listener.hears()
    table.referee.submit({"type": "undo"})
    assert listener.hears() == "Undone. Red to play. Halberd: eight centimetres. Wind abeam."
    table.move(Halberd=at(200, 200))
    assert listener.hears() == "Red to play."
