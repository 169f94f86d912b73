"""The page that an owner is shown when the box started with something wrong."""

from playwright.sync_api import expect

from engine.text import say
from tests.support.boxes import running_box, serving
from tests.support.browser import serious_faults, small_targets, spilling


def test_two_owners_get_past_a_full_card_to_the_games_though_there_is_no_table(tmp_path, phones):
    with running_box(tmp_path) as box, serving(box) as origin:
        box.station.referee.pause()
        box.station.table = None
        box.station.recovery.cannot_keep("disk", say("station-disk-full"))
        first, second = phones.join(box, origin), phones.join(box, origin)
        assert serious_faults(first) + small_targets(first) + spilling(first) == []
        for page in (first, second):
            page.get_by_role("button", name="Understood").dblclick()
            expect(page.get_by_role("link", name="Export", exact=True)).to_be_visible()
        phones.close()


def test_a_card_that_can_save_nothing_leads_to_a_backup(tmp_path, phones):
    with running_box(tmp_path) as box, serving(box) as origin:
        box.station.referee.journal.refusal = cause = say("file-read-only", source="/games" * 20)
        box.station.recovery.cannot_keep("changes", cause)
        page = phones.join(box, origin)
        page.get_by_role("button", name="Understood").click()
        expect(page.get_by_role("link", name="Download a backup")).to_be_visible()
        assert (page.get_by_label("Choose a backup").count(), spilling(page)) == (0, [])
        phones.close()
