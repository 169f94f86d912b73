"""The mat, the camera, printing, the references and the ring."""

from pathlib import Path

import pypdfium2
import pytest

from device.cameras import FrameSource
from device.pins import mock_pins
from device.settings import Focus, RingSettings
from device.station import DataFolder, Station
from device.station.ruler_check import RulerCheck
from engine.files.documents import read_document
from engine.files.json_files import read_json
from engine.refusals.errors import DeviceFault
from engine.table import Mat, Table
from engine.table.references import standard_references
from engine.text import say
from tests.support.boxes import KEY
from tests.support.setting_up import SMALL_MAT, empty_box
from vision.calibration import Calibration
from vision.photos import decode_photo
from web.access import Access
from web.box import Box
from web.setup.notes import STEPS

FIXTURES = Path(__file__).parents[2] / "fixtures/format-1"


def pages(response):
    with pypdfium2.PdfDocument(response.data) as document:
        return [(page.get_size(), page.get_textpage().get_text_bounded()) for page in document]


def test_the_mat_becomes_a_table_file_with_references(bare):
    assert {step["state"] for step in bare("GET", "guide")["steps"]} == {"to_do"}
    bare("PUT", "mat", {**SMALL_MAT, "width_mm": "30 in", "depth_mm": "54,5 cm"})
    table = read_document(bare.station.folder.table, Table)
    assert (table.mat.width_mm, table.mat.height_mm, table.camera.height_mm) == (762, 545, 900)
    assert (table.references[4].x_mm, table.references[4].y_mm) == (702, 485)
    assert bare.step("mat") == {"id": "mat", "state": "done", "text": "76.2 cm by 54.5 cm"}


def test_advice_on_a_mat_saves_nothing(bare):
    advice = bare("POST", "mat/advice", {**SMALL_MAT, "width_mm": 1524, "depth_mm": 1067})["advice"]
    assert "at least 148 cm" in advice[0]
    assert bare.station.table is None


def test_a_refused_figure_is_named_as_the_form_names_it(bare):
    refusal = bare.refused(400, "PUT", "mat", {**SMALL_MAT, "depth_mm": 1.2}, lang="fr")
    assert refusal["field"] == ["depth_mm"]
    assert "Du sud au nord" in refusal["error"]
    empty = bare.refused(400, "PUT", "mat", {**SMALL_MAT, "width_mm": ""})
    assert empty["error"] == "“West to east” must be filled in."


def test_references_follow_the_mat_unless_their_owner_placed_them(api):
    api("PUT", "mat", {**SMALL_MAT, "width_mm": 800, "camera_model": "webcam", "camera_mm": 3000})
    table = api.station.table
    assert (table.references[2].x_mm, table.references[2].size_mm) == (740, 48)
    own = (table.references[0].but(x_mm=99), *table.references[1:])
    api.station.save_table(table.but(references=own))
    api("PUT", "mat", {**SMALL_MAT, "width_mm": 900})
    assert api.station.table.references == own
    api("PUT", "mat", SMALL_MAT)
    assert api.station.table.references[2].x_mm == 660


def test_the_mat_step_asks_for_the_border(idle):
    idle("PUT", "mat", {**SMALL_MAT, "border_mm": "2.5 cm"})
    assert idle.station.table.mat.border_mm == idle("GET", "mat")["value"]["border_mm"] == 25
    assert idle.refused(400, "PUT", "mat", {**SMALL_MAT, "border_mm": 300})["field"] == ["border_mm"]


@pytest.mark.parametrize(("key", "typed"), [("width_mm", 122), ("depth_mm", 91), ("camera_mm", 150)])
def test_centimetres_typed_for_millimetres_are_refused_with_what_to_type(idle, key, typed):
    refusal = idle.refused(400, "PUT", "mat", {**SMALL_MAT, key: typed})
    assert refusal["field"] == [key]
    assert f"For {typed} cm, type {typed}0." in refusal["error"]
    assert idle.station.table is None


@pytest.mark.parametrize("saved", [(122, 91), (1220, 910)])
def test_references_made_for_a_tiny_mat_grow_once_it_is_put_right(idle, saved):
    mat = Mat(width_mm=saved[0], height_mm=saved[1])
    idle.station.save_table(Table(mat=mat, references=standard_references(mat, 8)))
    idle("POST", "guide/passed", {"step": "print"})
    right = {**idle("GET", "mat")["value"], "width_mm": 1220, "depth_mm": 910}
    assert "48 mm. Print" in idle("POST", "mat/advice", right)["redo"]
    idle("PUT", "mat", right)
    assert {one.size_mm for one in idle.station.table.references} == {48}
    assert idle.step("print")["state"] == "to_do"


def test_progress_outlasts_a_restart_and_a_damaged_note_of_it_stops_nothing(tmp_path, reach):
    with empty_box(tmp_path) as box:
        api = reach(box)
        api("PUT", "mat", {**SMALL_MAT, "camera_model": "hq"})
        for step in ("print", "survey"):
            api("POST", "guide/passed", {"step": step})
    with empty_box(tmp_path) as box:
        api = reach(box)
        assert [api.step(step)["state"] for step in ("print", "survey", "ruler")] == [
            "done",
            "skipped",
            "to_do",
        ]
        assert api("GET", "mat")["value"]["camera_model"] == "hq"
        (tmp_path / "guide.json").write_text('{"passed": ["pri')
        assert [reach(box).step(step)["state"] for step in ("mat", "print")] == ["done", "to_do"]


def test_missing_references_are_named(api):
    api.simulated.hide_markers(3)
    api.look()
    guide = api("GET", "guide")
    assert (guide["references_seen"], guide["sees_mat"]) == ([0, 1, 2, 4, 5, 6, 7], True)
    api.simulated.hide_markers(0, 1, 2, 3, 4)
    # Or the camera would be kept from when it saw enough.
    api.station.use_table(api.station.table.but(reference_tolerance_mm=3))
    api.look()
    api("POST", "guide/passed", {"step": "references"})
    assert "Missing: 0, 1, 2, 3" in api("GET", "guide")["fault"]
    assert api.step("references")["state"] == "trouble"


def test_the_preview_needs_no_table_and_is_small(bare):
    bare.look()
    assert max(decode_photo(bare.send("GET", "camera/preview.jpg").data, "preview").shape) == 900


def test_the_tables_print_is_on_the_chosen_paper_and_names_the_box(api):
    api("PUT", "print", {"paper": "letter"})
    parts = ["references", "survey", "spares", "buttons", "address"]
    printed = pages(api.send("GET", "print.pdf", part=parts))
    assert {tuple(map(round, size)) for size, _ in printed} == {(612, 792)}
    text = " ".join(text for _, text in printed)
    for words in (
        "Reference 7",
        "Survey sheet",
        "Spare markers",
        "The buttons",
        api("GET", "print")["address"],
    ):
        assert words in text


def test_cards_and_wind_marks_print_before_the_game_starts(api):
    api.refused(400, "GET", "print.pdf", part="cards")
    api("PUT", "games/dreadfleet/options", {})
    first, second = (piece["name"] for piece in api("GET", "pieces")["pieces"][:2])
    [(_, text)] = pages(api.send("GET", "print.pdf", part="cards", piece=first))
    assert (first in text, second in text) == (True, False)
    assert "Wind marks" in pages(api.send("GET", "print.pdf", part="wind"))[0][1]
    assert api.station.referee.moment.saved is None


def test_the_ring_is_aligned_in_one_step_and_a_double_tap_turns_it_once(bare):
    assert bare("POST", "ring/begin")["aligning"]
    for _ in range(2):
        state = bare("POST", "ring/align", {"points_deg": 90, "runs_clockwise": True})
    assert (state["aligning"], state["aligned"]) == (False, True)
    assert bare.station.settings.current.ring.north_led == 18


def test_leaving_the_ring_changes_nothing_and_another_ring_is_lit_at_once(bare):
    bare("POST", "ring/begin")
    assert not bare("POST", "ring/cancel")["aligned"]
    assert bare("PUT", "ring", {"kind": "ws2812", "leds": 16, "brightness_percent": 60})["leds"] == 16
    assert {len(step.colours) for one in bare.station.panel.state.lit.rest for step in one.steps} == {16}
    ring = bare.station.settings.current.ring
    assert (ring.kind, ring.leds, ring.brightness, ring.north_led) == ("ws2812", 16, 0.6, 0)


def align(api):
    api("POST", "ring/begin")
    assert api("POST", "ring/align", {"points_deg": 90, "runs_clockwise": True})["aligned"]


def test_cancelling_drops_what_the_buttons_have_turned(api):
    api("POST", "ring/begin")
    for button in ("select", "select", "measure"):
        api.station.panel.press(button)
    assert api.station.panel.ring.settings != RingSettings()
    api("POST", "ring/cancel")
    api.station.panel.settle()
    assert api.station.settings.current.ring == api.station.panel.ring.settings == RingSettings()


@pytest.mark.parametrize("other", [{"kind": "ws2812"}, {"leds": 16}])
def test_another_ring_is_not_aligned_until_it_is_aligned_anew(api, other):
    align(api)
    api("POST", "guide/passed", {"step": "ring"})
    dimmer = {"kind": "apa102", "leds": 24, "brightness_percent": 10}
    assert api("PUT", "ring", dimmer)["aligned"]
    api("POST", "ring/begin")
    state = api("PUT", "ring", dimmer | other)
    assert (state["aligned"], state["aligning"], api.step("ring")["state"]) == (False, False, "to_do")


def test_a_ring_that_was_changed_in_the_file_is_not_aligned(tmp_path, reach):
    with empty_box(tmp_path) as box:
        align(reach(box))
    with empty_box(tmp_path) as box:
        assert reach(box)("GET", "ring")["aligned"]
    (tmp_path / "box.toml").write_text("[ring]\nleds = 60\n")
    with empty_box(tmp_path) as box:
        assert not reach(box)("GET", "ring")["aligned"]


class Lens(FrameSource):
    def __init__(self, source):
        self.source = source

    def capture(self, fresh=False):
        raise DeviceFault(say("capture-none"))

    def describe(self):
        return say("unit-text", text=self.source)

    def refocus(self):
        return Focus(camera=self.source, position=0.7)

    def takes(self, focus):
        return focus.camera == self.source


@pytest.fixture
def real(tmp_path, monkeypatch, reach):
    """A box that chooses its own camera. Its loops are not run."""
    monkeypatch.setattr("device.station.station.open_camera", lambda source, *_: Lens(source))
    with Station(DataFolder(tmp_path), pins=mock_pins()) as station:
        yield reach(Box(station, Access(station.folder.access, KEY)))


def test_another_camera_is_opened_at_once_and_its_focus_is_kept(real):
    assert real("GET", "camera")["description"] == "auto"
    assert real("PATCH", "camera", {"source": "usb", "mains_hz": 60})["description"] == "usb"
    assert "locked" in real("POST", "camera/focus")["text"]
    camera = real.station.settings.current.camera
    assert (camera.mains_hz, camera.focus) == (60, Focus(camera="usb", position=0.7))


@pytest.fixture
def learnt(real):
    """Focused, surveyed and checked."""
    real("PUT", "mat", SMALL_MAT)
    real("POST", "camera/focus")
    real.station.save_calibration(read_json(FIXTURES / "calibration.json", Calibration))
    notes = real.client.application.extensions["weathergage.setup"].notes
    notes.update(ruler=RulerCheck(ruler_mm=300, measured_mm=300, uncertainty_mm=1), passed=STEPS)
    assert real("PATCH", "camera", {"source": "auto", "mains_hz": 60})["focus_locked"]
    assert (real.step("ruler")["state"], real.station.calibration is None) == ("done", False)
    return real


def test_nothing_learnt_through_one_camera_holds_for_the_next(learnt, tmp_path):
    survey = learnt.station.calibration
    state = learnt("PATCH", "camera", {"source": "usb"})
    assert (state["focus_locked"], state["has_learnt"]) == (False, False)
    assert [learnt.step(step)["state"] for step in ("survey", "ruler")] == ["to_do", "to_do"]
    assert not (tmp_path / "calibration.json").exists()
    assert read_json(tmp_path / "calibration.json.bak", Calibration) == survey


def test_naming_another_kind_of_camera_unlocks_the_focus(learnt):
    learnt("PUT", "mat", {**SMALL_MAT, "camera_model": "hq"})
    assert (learnt("GET", "camera")["focus_locked"], learnt.step("ruler")["state"]) == (False, "to_do")


def test_focusing_again_calls_for_another_ruler_check(learnt):
    learnt("POST", "camera/focus")
    assert learnt.step("ruler")["state"] == "to_do"


def test_a_focus_is_not_locked_on_a_camera_that_was_plugged_in_since(real):
    real.station.settings.update(camera={"focus": Focus(camera="imx708", position=0.7)})
    assert not real("GET", "camera")["focus_locked"]


def test_a_phone_cannot_make_a_file_the_camera(real, tmp_path):
    real.refused(400, "PATCH", "camera", {"source": str(tmp_path)})
    assert real.station.settings.current.camera.source == "auto"


def test_with_no_picture_the_steps_say_so_and_a_game_still_starts(real):
    real("PUT", "mat", SMALL_MAT)
    assert real.step("camera")["state"] == "trouble"
    assert "no picture" in real("GET", "ruler")["problem"]
    real.refused(503, "POST", "survey/start")
    real.refused(403, "POST", "ruler/simulate")
    real("PUT", "games/dreadfleet/options", {})
    real("POST", "games/start", {})
    assert real.station.referee.moment.saved.game == "dreadfleet"


@pytest.mark.parametrize(("last", "state"), [("next", "done"), ("undo", "to_do")])
def test_aligning_by_the_buttons_alone_ticks_the_step(api, last, state):
    api.station.panel.begin_alignment()
    for button in ("select", last):
        api.station.panel.press(button)
    assert api.step("ring")["state"] == state


@pytest.mark.parametrize(
    ("first", "size_mm"), [((300, 250), 48), ((15240, 10670), 48), ((610, 457), 44)], ids=str
)
def test_references_sized_for_a_quite_different_mat_are_not_kept(idle, first, size_mm):
    for width_mm, depth_mm in (first, (1524, 1067)):
        idle("PUT", "mat", {"width_mm": width_mm, "depth_mm": depth_mm, "camera_model": "module3"})
    assert {one.size_mm for one in idle.station.table.references} == {size_mm}


def test_printed_spares_keep_clear_of_every_games_pieces(idle):
    idle("PUT", "mat", SMALL_MAT)
    [(_, text)] = pages(idle.send("GET", "print.pdf", part="spares", spares=6))
    unused = idle("GET", "file")["free_ids"]
    assert " ".join(map(str, (8, 9, *unused[:4]))) in " ".join(text.split())
    assert unused[0] > 10
