"""The list of games."""

from playwright.sync_api import expect

from engine.core.registry import find_game, game_names
from tests.support.playing import press


def test_a_game_is_exported_reported_put_aside_deleted_imported_and_resumed(table_with, tmp_path):
    table = table_with(find_game(game_names()[0]))
    table.play_on(2)
    page = table.join()
    answer = page.text_content(".next")
    press(page, "Menu")
    press(page, "Games")
    for link, name in (("Export", "game.json"), ("Battle report", "report.html")):
        with page.expect_download() as download:
            page.get_by_role("link", name=link, exact=True).click()
        download.value.save_as(tmp_path / name)
    assert "The game begins." in (tmp_path / "report.html").read_text()

    press(page, "Put aside")
    expect(page.locator("h1")).to_have_text("Measuring only")
    press(page, "Delete")
    press(page, "Delete")
    expect(page.locator(".saved")).to_have_count(0)

    page.get_by_label("Import").set_input_files(tmp_path / "report.html")
    expect(page.locator("dialog .toast")).to_be_visible()
    page.get_by_label("Import").set_input_files(tmp_path / "game.json")
    press(page, "Resume")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".next")).to_have_text(answer)
