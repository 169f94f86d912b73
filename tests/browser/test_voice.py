"""A phone as the table's voice, with a stand-in for the browser's speech."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.refusals.errors import DeviceFault
from engine.text import verbatim
from tests.support.playing import press
from tests.support.skirmish import SKIRMISH
from tests.support.waiting import eventually

SPEECH = (Path(__file__).parents[1] / "support/speech.js").read_text()
OFFER = "Hear the game called aloud"
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def table(table_with):
    return table_with(SKIRMISH)


def speaking_phone(table, script=""):
    page = table.join(script=SPEECH + script)
    press(page, OFFER)
    return page


def hears(page, *said):
    page.wait_for_function("(count) => heard.said.length >= count", arg=len(said))
    assert page.evaluate("heard.said") == list(said)


def remark(table, text):
    table.box.station.caller.remark(table.referee.moment, verbatim(text))


def test_after_one_tap_each_call_is_spoken_once_and_cuts_off_the_last(table):
    page = speaking_phone(table)
    hears(page, "Hoist.")
    table.send({"type": "note", "text": "Tea"})
    remark(table, "Bravo.")
    hears(page, "Hoist.", "Bravo.")
    expect(page.locator("#call")).to_have_text("Hoist.")
    table.box.station.caller.repeat(table.referee.moment)
    hears(page, "Hoist.", "Bravo.", "Hoist.")
    assert page.evaluate("heard.cut") == ["Hoist.", "Bravo."]
    assert set(page.evaluate("heard.voices")) == {"plain en-GB"}
    assert "Hoist." not in page.text_content("#spoken")
    page.wait_for_function("() => document.querySelector('video').currentTime > 0")


def test_choosing_another_phone_silences_the_first(table):
    first, second = speaking_phone(table), table.join(script=SPEECH)
    hears(first, "Hoist.")
    expect(second.locator(".offer")).to_have_count(0)
    second.click("#masthead button")
    second.click(".be-voice")
    hears(second, "Hoist.")
    remark(table, "Bravo.")
    hears(second, "Hoist.", "Bravo.")
    expect(first.locator("#spoken")).to_contain_text("Bravo.")
    assert first.evaluate("[heard.said, heard.cut]") == [["Hoist."], ["Hoist."]]
    second.goto("about:blank")
    eventually(lambda: table.box.voice.holder is None)


def test_neither_a_reload_nor_a_sleep_replays_an_old_call(table):
    page = speaking_phone(table)
    hears(page, "Hoist.")
    page.reload()
    press(page, "Tap to hear the calls again")
    eventually(lambda: table.box.voice.holder)
    remark(table, "Fresh.")
    hears(page, "Fresh.")
    page.evaluate(SET_HIDDEN, True)
    eventually(lambda: table.box.voice.holder is None)
    table.play_on(2)
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("#call")).to_have_text("Sail.")
    eventually(lambda: table.box.voice.holder)
    remark(table, "Awake.")
    hears(page, "Fresh.", "Awake.")


def test_voices_that_load_late_are_used_once_they_have(table):
    page = speaking_phone(table, "window.later = installed; installed = [];")
    hears(page, "Hoist.")
    page.evaluate("installed = later")
    remark(table, "Bravo.")
    hears(page, "Hoist.", "Bravo.")
    assert page.evaluate("heard.voices") == ["undefined en", "plain en-GB"]


@pytest.mark.parametrize("lack", ["installed = [{lang: 'de-DE'}];", "isBroken = true;"])
def test_a_browser_that_cannot_speak_plays_the_boxs_recording(table, monkeypatch, lack):
    asked = []
    record = lambda text, _: asked.append(text) or [bytes(4000)]  # noqa: E731
    monkeypatch.setattr(table.box.station.synthesiser, "sounds", record)
    page = speaking_phone(table, lack)
    hears(page, "a recording")
    remark(table, "Bravo.")
    hears(page, "a recording", "a recording")
    assert asked == ["Hoist.", "Bravo."]


def test_with_no_voice_anywhere_the_phone_says_so_and_gives_way(table, monkeypatch):
    def fail(*_):
        raise DeviceFault(verbatim("No engine."))

    monkeypatch.setattr(table.box.station.synthesiser, "sounds", fail)
    page = speaking_phone(table, "isBroken = true;")
    expect(page.locator(".toast")).to_contain_text("could not be spoken")
    eventually(lambda: table.box.voice.holder is None)


def test_a_seats_phone_buzzes_when_its_turn_comes(table):
    page = table.seat("blue", script=SPEECH)
    press(page, "No sound")

    def buzzes_after(steps, headline):
        table.play_on(steps)
        expect(page.locator("h1")).to_contain_text(headline)
        return page.evaluate("heard.buzzes")

    assert [buzzes_after(2, "red to play"), buzzes_after(1, "Your turn")] == [0, 1]
    page.click("#masthead button")
    press(page, "Buzz on my turn")
    assert [buzzes_after(3, "red to play"), buzzes_after(1, "Your turn")] == [1, 1]
