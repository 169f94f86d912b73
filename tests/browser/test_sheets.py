"""A fleet pasted from a spreadsheet, on a phone."""

from playwright.sync_api import expect

from engine.core.registry import find_game, library_of
from tests.support.boxes import serving
from tests.support.browser import serious_faults, small_targets, spilling
from tests.support.playing import press
from tests.support.setting_up import empty_box
from web.access import Standing


def test_a_pasted_fleet_is_mended_looked_over_and_saved(tmp_path, phones):
    game = find_game("dreadfleet")
    with empty_box(tmp_path, started=False) as box, serving(box) as origin:
        library = library_of(game, box.station.folder.path)
        page = phones.open(origin, "/static/icon.svg")
        link = f"/join?code={box.admissions.invite(Standing(owner=True))}"
        page.evaluate("(link) => fetch(link, {redirect: 'manual'}).then(() => {})", link)
        page.goto("/setup#editor?game=dreadfleet&kind=fleet")
        press(page, "From a spreadsheet")
        cells = "Home Fleet\nName\tSpeed\tArmour\tPaint\n<i>Petrel</i>\t12\t5+\tred\nGull\tfast\t4+\tblue"
        page.get_by_label("Paste the cells").fill(cells)
        press(page, "Read these cells")
        expect(page.get_by_role("dialog")).to_contain_text("Row 4, column B (Speed)")
        expect(page.get_by_label("Paste the cells")).to_have_value(cells)
        assert (serious_faults(page), small_targets(page), spilling(page)) == ([], [], [])

        mended = {"name": "home.tsv", "mimeType": "text/plain", "buffer": cells.replace("fast", "9").encode()}
        page.get_by_label("Choose a file").set_input_files(mended)
        expect(page.get_by_text("New (2): <i>Petrel</i> and Gull.")).to_be_visible()
        expect(page.get_by_text("D (Paint)")).to_be_visible()
        expect(page.locator(".action-bar")).to_contain_text("Not saved yet")
        assert "Home Fleet" not in library.names("fleet")

        press(page, "Save")
        expect(page.get_by_role("link", name="As a spreadsheet")).to_be_visible()
        fleet = library.read("fleet", "Home Fleet", game.documents["fleet"])
        assert [(one.name, one.speed, one.armour) for one in fleet.vessels] == [
            ("<i>Petrel</i>", 12, 5),
            ("Gull", 9, 4),
        ]
        phones.close()


def test_a_folded_effect_names_the_value_that_it_changes_even_if_that_is_the_first(tmp_path, phones):
    with empty_box(tmp_path, started=False) as box, serving(box) as origin:
        page = phones.open(origin, "/static/icon.svg")
        link = f"/join?code={box.admissions.invite(Standing(owner=True))}"
        page.evaluate("(link) => fetch(link, {redirect: 'manual'}).then(() => {})", link)
        page.goto("/setup#editor?game=dreadfleet&kind=fate")
        press(page, "From a spreadsheet")
        cells = "Title\tWind strength\tEffect do\tEffect value\tEffect by\nWeed\t3\tchange\tspeed\t-2"
        page.get_by_label("Paste the cells").fill(cells)
        press(page, "Read these cells")
        page.locator("button.entry", has_text="Weed").click()
        expect(page.locator("button.entry small", has_text="-2")).to_contain_text("Speed")
        phones.close()
