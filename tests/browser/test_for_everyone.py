"""Every screen can be read and worked by everyone, and shows users' text as text."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import web
from engine.core.game import Demo, Opening
from engine.core.registry import find_game, game_names
from engine.core.view import Card
from engine.text import verbatim
from engine.text.catalogue import templates_of
from tests.support.browser import PHONE, TELEVISION, serious_faults, small_targets, spilling
from tests.support.playing import answer_with, open_tab, press
from tests.support.screens import every_screen
from tests.support.skirmish import POSES, SKIRMISH, TABLE, Options, Skirmish

MARKUP = "<img src=x onerror=alert(1)><b>&amp;{name}"


def faults_of(page):
    return [*serious_faults(page), *small_targets(page), *spilling(page)]


@pytest.mark.parametrize(("scheme", "language"), [("light", "fr"), ("dark", "it")])
def test_no_screen_has_a_serious_fault_a_small_target_or_a_spill(table_with, scheme, language):
    table = table_with(find_game(game_names()[0]))
    table.play_on(2)
    name, pose = next(iter(table.mat.poses.items()))
    table.move(name, pose.x_mm, pose.y_mm, pose.heading_deg + 60)
    page = table.join(scheme=scheme, language=language)
    page.wait_for_selector(".notices")
    faults = {screen: faults_of(page) for screen in every_screen(page)}

    join_page = table.phones.open(table.origin, scheme=scheme, language=language)
    join_page.wait_for_selector("form")
    faults["join"] = faults_of(join_page)
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_wide_screen_shows_the_question_beside_a_tab(table_with):
    page = table_with(SKIRMISH).join(screen=TELEVISION)
    open_tab(page, "log")
    expect(page.locator(".happening")).to_be_visible()
    expect(page.locator("#call")).to_be_visible()
    assert page.locator("#chart").bounding_box()["width"] > 2 * PHONE["width"]
    assert faults_of(page) == []


def test_a_turn_is_played_and_a_ruling_read_by_keyboard_alone(table_with):
    page = table_with(SKIRMISH).join()

    def tab_to(name):
        control = page.get_by_role("button", name=name)
        for _ in range(40):
            page.keyboard.press("Tab")
            if control.evaluate("(control) => control === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("bravo")
    for _ in range(4):
        answer_with(page, page.keyboard)
        expect(page.locator(".next")).to_be_focused()
    expect(page.locator(".progress")).to_contain_text("Turn 2")
    expect(page.locator("#spoken")).to_contain_text("is rolled. red to play. Hoist.")
    for name in ("Pieces", "Petrel"):
        tab_to(name)
        page.keyboard.press("Enter")
    expect(page.locator("#deck .verdict")).to_have_text("9.84 paces")


class Defaced(Skirmish):
    table = TABLE.but(pieces=(TABLE.pieces[0].but(name=MARKUP), TABLE.pieces[1]))
    poses = {MARKUP: POSES["Petrel"], "Wraith": POSES["Wraith"]}

    def demo(self, library):
        return Demo(self.table, Options())

    def open(self, table, options, library):
        return Opening(table, options, self.poses)

    def view(self, state, situation, viewer):
        cards = {name: Card(title=verbatim(name)) for name in self.poses}
        return super().view(state, situation, viewer).but(cards=cards)


def test_markup_in_names_and_notes_stays_text(table_with):
    table = table_with(Defaced())
    table.send({"type": "note", "text": MARKUP})
    page = table.join()
    table.box.admissions.knock(MARKUP, "127.0.0.1")
    table.referee.refresh()
    expect(page.locator(".notices")).to_have_text(f"{MARKUP} asks to join.")
    expect(page.locator(".labels")).to_contain_text(MARKUP[:15])
    open_tab(page, "log")
    expect(page.locator(".kind-note")).to_have_text(f"Note: {MARKUP}")
    open_tab(page, "pieces")
    page.locator(".entry").first.click()
    expect(page.locator(".summary small")).to_have_text(f"{MARKUP} → Wraith")
    press(page, "Place by hand")
    expect(page.locator(".asked")).to_have_text(f"Where does {MARKUP} stand?")
    assert page.locator("img").count() == 0


def test_the_scripts_and_the_catalogue_name_the_same_messages():
    sources = [path for path in Path(web.__file__).parent.rglob("*") if path.suffix in (".js", ".html")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    named = set(re.findall(r'"(page-[\w-]+)"', code))
    families = tuple(re.findall(r"`(page-[\w-]+)\$", code))
    known = templates_of("page", "en").keys()
    assert named - known == set()
    assert [name for name in known - named if not name.startswith(families)] == []
