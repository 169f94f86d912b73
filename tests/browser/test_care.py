"""Looking after the box from a phone: backups, the buttons' pins and the doctor."""

from playwright.sync_api import expect

from tests.support.backups import STORED_BACKUP
from tests.support.boxes import running_box, serving
from tests.support.browser import serious_faults, small_targets, spilling
from tests.support.setting_up import empty_box


def flaws(page):
    return serious_faults(page) + small_targets(page) + spilling(page)


def test_a_backup_goes_from_one_box_to_a_new_one(tmp_path, phones):
    with running_box(tmp_path / "old") as box, serving(box) as origin:
        box.station.save_table(box.station.table)
        table, page = box.station.table, phones.set_up(box, origin, "overview")
        page.get_by_role("link", name="Backup").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download a backup").click()
        download.value.save_as(backup := tmp_path / download.value.suggested_filename)
        page.get_by_label("Choose a backup").set_input_files(STORED_BACKUP)
        page.get_by_role("button", name="Cancel").click()
        assert (len(box.station.referee.journal.games()), flaws(page)) == (1, [])
        phones.close()

    (cut := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-100])
    with empty_box(tmp_path / "new") as box, serving(box) as origin:
        page = phones.join(box, origin)
        page.get_by_role("link", name="Have a backup?").click()
        page.get_by_label("Choose a backup").set_input_files(cut)
        expect(page.get_by_role("status")).to_contain_text("cut.zip is cut short")
        page.get_by_label("Choose a backup").set_input_files(backup)
        expect(page.get_by_role("status")).to_have_text("The backup is restored, with one game.")
        assert (box.station.table, flaws(page)) == (table, [])
        page.locator("footer a").click()
        expect(page.get_by_text("Halcyon").first).to_be_visible()
        phones.close()


def test_a_button_is_moved_and_tried_and_the_doctor_is_run(tmp_path, phones):
    with running_box(tmp_path) as box, serving(box) as origin:
        page = phones.set_up(box, origin, "buttons")
        page.get_by_label("Next").select_option("24")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("on these pins now")).to_be_visible()
        pin = box.station._pins.pin(24)
        pin.drive_low()
        pin.drive_high()
        expect(page.get_by_text("Next was pressed")).to_be_visible()
        assert flaws(page) == []
        page.goto("/setup#doctor")
        page.get_by_role("button", name="Run the doctor").click()
        expect(page.get_by_text("fresh pictures a second")).to_be_visible()
        assert flaws(page) == []
        phones.close()
