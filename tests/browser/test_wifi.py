"""Moving the box to the club's Wi-Fi from a phone."""

from playwright.sync_api import expect

from device.network.exchange import Date, Join
from tests.support.boxes import running_box, serving
from tests.support.browser import serious_faults, small_targets, spilling
from tests.support.wifi import WifiPi

NAME = "<b>WWWWWWWWWWWWWWWWWWWWWWWW</b>"


def test_a_wrong_password_brings_the_box_back_and_the_page_says_so(tmp_path, monkeypatch, phones):
    pi = WifiPi(tmp_path, monkeypatch)
    pi.air |= {NAME: ("WPA2", "open sesame"), "Library": ("", "")}
    pi.wait(80)
    with running_box(tmp_path / "data") as box, serving(box) as origin:
        box.network = pi.link
        page = phones.set_up(box, origin, "overview", script="Date.now = () => 4e12")
        page.get_by_role("link", name="Wi-Fi").click()
        expect(page.get_by_text("making its own network")).to_be_visible()
        assert (pi.link.requests / Date.file_name()).exists()
        assert spilling(page) == []
        page.get_by_role("button", name=NAME).click()
        page.get_by_label("Password").fill("open barley")
        assert serious_faults(page) + small_targets(page) + spilling(page) == []
        page.keyboard.press("Enter")
        expect(page.get_by_role("link", name="Find the box")).to_be_visible()

        pi.wait(1)
        expect(page.get_by_text(f"“{NAME}” did not let the box in")).to_be_visible()
        expect(page.get_by_role("button", name="Library")).to_be_visible()
        assert spilling(page) == []

        pi.each_second = pi.link.note_visit
        pi.link.join(Join(name="Library"))
        pi.wait(1)
        expect(page.get_by_text("“Library” works")).to_be_visible()
        pi.air, pi.active = {}, None  # the router goes
        pi.wait(45)
        expect(page.get_by_text("may not see others")).to_be_visible()
        expect(page.get_by_text("“Library” works")).to_be_hidden()
        phones.close()
