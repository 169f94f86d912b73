"""Leads a page through every screen, whatever its language."""

from tests.support.playing import open_tab


def every_screen(page):
    """Yields the name of each screen while it shows. The phone must be an owner."""
    yield "play"
    open_tab(page, "pieces")
    yield "pieces"
    page.locator(".entry").first.click()
    page.wait_for_selector("#deck .ruling")
    yield "piece"
    if not page.locator("#deck .grounds").count():
        page.locator("#deck .summary").first.click()
        yield "ruling"
    page.locator("#deck .overrule").first.click()
    page.wait_for_selector("dialog form")
    yield "overrule"
    page.keyboard.press("Escape")
    page.locator("#deck .buttons").last.locator("button").nth(1).click()
    page.wait_for_selector(".nudges")
    yield "placing"
    open_tab(page, "measure")
    for end in (0, 1):
        page.locator("#deck select").nth(end).select_option(index=end + 1)
    page.wait_for_selector("#deck .ruling")
    yield "measure"
    if page.locator(".notices").count():
        page.click(".notices")
        yield "notices"
        page.keyboard.press("Escape")
    open_tab(page, "log")
    page.locator(".happening .entry").last.click()
    yield "log"
    open_tab(page, "box")
    yield "box"
    page.click("#masthead button")
    yield "menu"
    page.locator(".destinations button").nth(0).click()
    page.wait_for_selector(".phone")
    yield "phones"
    page.locator(".seats button").first.click()
    page.wait_for_selector(".qr")
    yield "invitation"
    for _ in range(2):
        page.locator(".sheet-head button").last.click()
    page.locator(".destinations button").nth(1).click()
    page.wait_for_selector(".saved")
    yield "games"
