"""Phones in Chromium, on a box served in this process.

The pages are opened as `weathergage.local`, since a browser treats localhost as secure and would hide
what real phones lack. Import the `chromium` and `phones` fixtures into a conftest to use them.
"""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.outside import require
from web.access import Standing

HOST = "weathergage.local"
PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1280, "height": 720}

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_PATIENCE_MS = 20_000
_ARGUMENTS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
)
_SMALL_TARGETS = """() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    return [...scope.querySelectorAll("button, a, input, select, textarea, summary")].flatMap((control) => {
        const isTicked = control.matches("[type=checkbox], [type=radio]");
        const { width, height } = ((isTicked && control.closest("label")) || control).getBoundingClientRect();
        const isSmall = width > 0 && Math.min(width, height) < 43.5;
        return isSmall ? `${width} x ${height}: ${control.outerHTML.slice(0, 120)}` : [];
    });
}"""
_SPILLING = """() => [...document.querySelectorAll("body *:not(svg *)")].flatMap((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 1 && (left < -1 || right > innerWidth + 1) ? element.outerHTML.slice(0, 120) : [];
})"""
_COVERED = """(selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return shows(top + 2) && shows(bottom - 2) ? [] : element.outerHTML.slice(0, 120);
})"""


@contextmanager
def launched():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    path = next((found for name in names if name and (found := shutil.which(name))), None)
    require(path, "Chromium")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_ARGUMENTS)
        try:
            yield browser
        finally:
            browser.close()


class Phones:
    """Each page that it opens is another phone, with cookies of its own. Errors gather in `faults`."""

    def __init__(self, browser):
        self._browser, self._contexts, self.faults = browser, [], []

    def open(self, origin, path="/", *, language="en", scheme="light", screen=PHONE, script="", **options):
        """A `script` runs before each page's own."""
        context = self._browser.new_context(
            base_url=f"http://{HOST}:{urlsplit(origin).port}",
            viewport=screen,
            has_touch=True,
            locale=language,
            color_scheme=scheme,
            reduced_motion="reduce",
            **options,
        )
        context.set_default_timeout(_PATIENCE_MS)
        self._contexts.append(context)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", self._note)
        page.goto(path)
        return page

    def join(self, box, origin, standing=None, **options):
        """Follows an invitation, by default as an owner who plays every side."""
        return self.open(
            origin, f"/join?code={box.admissions.invite(standing or Standing(owner=True))}", **options
        )

    def set_up(self, box, origin, screen_name, standing=None, **options):
        """Joins without loading the play page, and opens a screen of set-up."""
        page = self.open(origin, "/static/icon.svg", **options)
        link = f"/join?code={box.admissions.invite(standing or Standing(owner=True))}"
        page.evaluate("(link) => fetch(link, {redirect: 'manual'}).then(() => {})", link)
        page.goto(f"/setup#{screen_name}")
        return page

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _note(self, message):
        # Chromium reports every refusal and lost connection, which the pages deal with. A missing file,
        # or a failure in the box, is still a fault.
        is_dealt_with = message.text.startswith("Failed to load resource") and not (
            "status of 500" in message.text
            or ("status of 404" in message.text and "/static/" in message.location["url"])
        )
        if message.type == "error" and not is_dealt_with:
            self.faults.append(f"{message.text} ({message.location['url']})")


@pytest.fixture(scope="module")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def phones(chromium):
    opened = Phones(chromium)
    yield opened
    opened.close()
    assert not opened.faults


def serious_faults(page):
    """What axe finds serious or critical on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        require(_AXE.exists(), "axe-core (run `npm install`)")
        page.evaluate(_AXE.read_text() + ";0")
    found = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then((all) => all.violations)"
    )
    return [
        f"{fault['id']}: {node['html'][:120]} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def small_targets(page):
    """The controls that are under 44 pixels either way."""
    return page.evaluate(_SMALL_TARGETS)


def spilling(page):
    """The elements that reach past a side of the screen."""
    return page.evaluate(_SPILLING)


def out_of_view(page, selector):
    """Those of some elements that are hidden, covered or scrolled away, even in part."""
    page.wait_for_selector("body:not(.settling-answers)", state="attached")
    assert page.locator(selector).count()
    return page.evaluate(_COVERED, selector)
