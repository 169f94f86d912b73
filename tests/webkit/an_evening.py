"""Joining, set-up and a turn in WebKit. `.ci/check-webkit` runs it; `make test` does not collect it."""

import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from selenium.common import exceptions
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from engine.core.seats import TABLE
from tests.support.backups import STORED_BACKUP
from tests.support.boxes import running_box, serving
from tests.support.setting_up import empty_box
from web.access import Standing

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # as Selenium itself does

_ORIGIN = "http://weathergage.local"
_NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchFrameException,
)
_FIND = """const [selector, text] = arguments;
if (!window.faults) {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}
const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const fits = (one) => one.getClientRects().length && one.textContent.includes(text);
const spill = document.documentElement.scrollWidth - innerWidth;
return [[...scope.querySelectorAll(selector)].find(fits), faults, spill];"""


class Phone:
    """The box is its proxy, so that it is reached by name, and with no secure context, as at a club."""

    def __init__(self, origin):
        options = WebKitGTKOptions()
        options.set_capability("proxy", {"proxyType": "manual", "httpProxy": urlsplit(origin).netloc})
        self.browser = WebKitGTK(options, WebKitGTKService(shutil.which("WebKitWebDriver")))
        self.browser.set_window_size(390, 800)

    def open(self, path):
        self.browser.get(_ORIGIN + path)

    def until(self, condition):
        try:
            return WebDriverWait(self.browser, 40, 0.05, _NOT_YET).until(lambda _: condition())
        except exceptions.TimeoutException:
            pytest.fail(f"It never happened. The page says: {self.find('body, .sheet-body').text}")

    def find(self, selector, text=""):
        found, faults, spill_px = self.browser.execute_script(_FIND, selector, text)
        assert (faults, spill_px > 0) == ([], False)
        return found

    def sees(self, selector, text=""):
        return self.until(lambda: self.find(selector, text))

    def press(self, text, selector="button, a"):
        def pressed():
            if not (button := self.find(selector, text)) or self.find("[class*=settling-], [aria-busy]"):
                return False
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()
            return True

        self.until(pressed)

    def tap_until(self, selector, *outcome):
        """The chart moves as the page round it fills in, so a first tap can miss."""

        def tapped():
            ActionChains(self.browser).click(self.sees(selector)).pause(1).perform()
            return self.find(*outcome)

        self.until(lambda: self.find(*outcome) or tapped())

    def field(self, label):
        return self.browser.execute_script("return arguments[0].control", self.sees("label", label))

    def fill(self, label, text):
        field = self.field(label)
        self.browser.execute_script("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text)

    def go_on(self, title):
        self.press("", ".action-bar .grow")
        self.sees("h1", title)


@pytest.fixture
def served():
    """Serves a box, and gives a way to pick up phones."""
    with ExitStack() as stack:

        def serve(unopened):
            box = stack.enter_context(unopened)
            origin = stack.enter_context(serving(box))

            def pick_up():
                phone = Phone(origin)
                stack.callback(phone.browser.quit)
                return phone

            return box, pick_up

        yield serve


def knock(phone, name):
    phone.open("/")
    assert phone.browser.execute_script("return [navigator.vendor, isSecureContext]") == [
        "Apple Computer, Inc.",
        False,
    ]
    phone.fill("Your name", name)
    phone.press("Ask to join")
    phone.sees(".waiting")
    return phone


def test_two_phones_join_and_play_a_turn(tmp_path, served):
    box, pick_up = served(running_box(tmp_path))
    referee, ada = box.station.referee, knock(pick_up(), "Ada")
    box.station.panel.press("measure")
    ada.sees("[data-piece=Halcyon]")
    ben = knock(pick_up(), "Ben")
    ada.press("Ben asks to join")
    ada.press("Blue")
    ada.press("", ".sheet-head button")
    ben.sees(".next")
    assert [(phone.name, phone.standing.seat) for phone in box.access.phones] == [
        ("Ada", None),
        ("Ben", "blue"),
    ]

    first, pressed_by = referee.moment.view(TABLE).turn, set()
    while (moment := referee.moment).view(TABLE).turn <= max(first, 1):
        phone = ben if moment.prompts[0].seat == "blue" else ada
        phone.press("", f".next.primary[data-prompt='{moment.prompts[0].id}']")
        phone.until(lambda: referee.moment.revision > moment.revision)
        pressed_by.add(phone)
    assert pressed_by == {ada, ben}
    for phone in (ada, ben):
        phone.sees("header", f"Turn {referee.moment.view(TABLE).turn}")


def test_from_an_empty_box_through_set_up_to_a_ruling_and_a_restored_backup(tmp_path, served):
    box, pick_up = served(empty_box(tmp_path))
    phone = pick_up()
    phone.open(f"/join?code={box.admissions.invite(Standing(owner=True))}")
    phone.sees("h1", "Set-up")
    phone.go_on("The mat")
    phone.fill("West to east", "36 in")
    phone.fill("South to north", "700")
    phone.go_on("Aim the camera")
    phone.until(lambda: phone.sees(".sights img").get_property("naturalWidth") > 300)
    phone.fill("Lens above the mat", "110 cm")
    phone.go_on("Print the markers")
    phone.go_on("Lay the references")
    phone.sees(".findings", "Every reference is in view.")
    phone.go_on("Survey")
    phone.go_on("Check with a ruler")
    phone.press("Demo: lay them for me")
    phone.until(lambda: phone.field("The ruler reads").get_property("value") == "300")
    phone.press("Compare with the box")
    phone.sees(".well", "The box agrees with the ruler")
    for title in ("Trace the terrain", "Align the ring", "Sound", "Pick the game"):
        phone.go_on(title)
    phone.press("Start from the scenario’s places", "label")
    phone.go_on("Muster the pieces")
    phone.press("Start the game")
    phone.tap_until("[data-piece=Halcyon] .base", ".ruling", "Halcyon")
    table = box.station.table
    assert (table.mat.width_mm, table.mat.height_mm, table.camera.height_mm) == pytest.approx(
        (914.4, 700, 1100)
    )

    phone.open("/setup#backup")
    phone.field("Choose a backup").send_keys(str(STORED_BACKUP))
    phone.press("Restore")
    phone.sees(".well", "restored, with 3 games")
