import itertools
from dataclasses import replace

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from engine.files.documents import write_document
from engine.refusals.errors import BadInput
from engine.table import Terrain
from engine.table.pose import Pose
from tests.support.scenes import errors, fleet_table, scattered, small_rig
from tests.support.tinted import EVENINGS, PRINTERS, printed
from vision.camera_models import MODULE_3
from vision.printing import cards
from vision.printing.advice import advise
from vision.printing.document import make_pdf
from vision.printing.job import PrintJob
from vision.printing.mat_colour import mat_colour
from vision.printing.tints import CONTRAST, PRESETS, Tint, mat_named, reflectance, tint_named
from vision.simulated import Conditions, Glare, SimulatedTable, Tape
from vision.simulated.conditions import add_noise, develop
from vision.simulated.layers import INK, PAPER
from vision.srgb import LUMA, levels_of, light_of
from vision.tracker import Tracker
from weathergage.cli import main

RIG = small_rig()
TABLE = fleet_table(RIG, size_mm=20)
PX_PER_MM = 6


def pages(table, tint, *parts, px_per_mm=PX_PER_MM, **more):
    with pypdfium2.PdfDocument(make_pdf(table, PrintJob(parts=parts, tint=tint, **more))) as document:
        return [
            np.array(page.render(scale=px_per_mm * 25.4 / 72).to_pil().convert("RGB")) for page in document
        ]


def scene_with(tint=None, printer=float, table=TABLE, **settings):
    scene = SimulatedTable(table, scattered(table, 1), rig=RIG, **settings)
    if tint:
        scene.reprint(printed(tint, printer))
    return scene


def advice(reading):
    return [message.id for message in reading.advice]


def test_every_colour_gets_the_contrast_and_keeps_its_own_paper_if_it_can():
    for mat in itertools.product((0, 40, 130, 200, 255), repeat=3):
        tint = Tint.for_mat(mat)
        paper, ink = (levels_of(reflectance(LUMA @ colour)) for colour in (tint.paper, tint.ink))
        assert paper - ink > CONTRAST - 1.5
        assert paper - ink < CONTRAST + 1.5 or LUMA @ mat > 200
        assert tint.paper == mat or LUMA @ mat < LUMA @ tint.paper < 150
        assert np.ptp(tint.paper) <= np.ptp(mat)
        assert all(0 <= level <= 255 for level in (*tint.paper, *tint.ink))


def test_colours_are_named_by_preset_or_code():
    assert [mat_named(name) for name in ("white", "#1F3f66", "1f3f66", " Deep-Blue")] == [
        None,
        *[(31, 63, 102)] * 3,
    ]
    assert tint_named("#000000").is_lighter
    for name in ("", "navy", "#12345", "#12345g", "##123456"):
        with pytest.raises(BadInput, match="sea-blue"):
            mat_named(name)


@pytest.mark.parametrize("name", ["deep-blue", "sand"])
def test_a_printed_card_cut_out_and_laid_on_the_mat_is_read_in_dim_light(name):
    tint, piece = tint_named(name), TABLE.pieces[0]
    table = TABLE.but(pieces=(piece,))
    [page] = pages(table, tint, "cards")
    coloured = (np.ptp(page, axis=2) > 8).astype(np.uint8)
    outline = max(cv2.findContours(coloured, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len)
    cut = cv2.fillPoly(np.zeros_like(coloured), [outline], 1)
    cut = cv2.erode(cut, np.ones((3 * PX_PER_MM + 1,) * 2, np.uint8))
    left, top, width, height = cv2.boundingRect(outline)
    assert width / PX_PER_MM == pytest.approx(126 + cards.paper_width(table.dictionary, 20) + 3, abs=0.5)
    assert page[cut > 0].min(axis=1).max() <= min(tint.paper) + 1, "some of the card is left white"

    # The card is symmetrical, and printed with its bow to the right.
    truth = Pose(x_mm=380, y_mm=300, heading_deg=37)
    east, north = RIG.to_mat(
        np.arange(RIG.size[0], dtype=float), np.arange(RIG.size[1], dtype=float)[:, None]
    )
    east, north, turn = east - truth.x_mm, north - truth.y_mm, np.radians(truth.heading_deg)
    x = left + (width - 1) / 2 + PX_PER_MM * (east * np.sin(turn) + north * np.cos(turn))
    y = top + (height - 1) / 2 + PX_PER_MM * (east * np.cos(turn) - north * np.sin(turn))
    card, covered = (
        cv2.remap(cv2.blur(one.astype("f4"), (5, 5)), x.astype("f4"), y.astype("f4"), cv2.INTER_LINEAR)
        for one in (INK + (PAPER - INK) * light_of(page @ LUMA), cut)
    )
    bare = SimulatedTable(table, rig=RIG, conditions=Conditions(blur_px=0, noise=0, vignette=0)).render()
    laid = (light_of(bare) * (1 - covered) + card * covered).astype("f4")
    frame = add_noise(develop(laid, 0, 0, RIG, EVENINGS["dim"]), 4, np.random.default_rng(0))
    reading = Tracker(table).observe(frame, 0.0)
    [(_, off_mm, off_deg)] = errors(reading, {piece.name: truth})
    assert (off_mm < 0.4, off_deg < 0.2, advice(reading)) == (True, True, [])


def test_flags_and_spares_are_tinted_but_what_judges_the_light_is_not():
    table, tint = fleet_table(RIG, mast_mm=60), tint_named("sea-blue")
    for page in pages(table, tint, "flags", "spares", px_per_mm=2, spares=2):
        assert (page == tint.paper).all(axis=2).any()
        assert (page == tint.ink).all(axis=2).any()
    plain = ("references", "survey")
    assert make_pdf(table, PrintJob(parts=plain, tint=tint)) == make_pdf(table, PrintJob(parts=plain))


def test_the_advice_names_markers_that_are_too_small_only_when_tinted():
    plain = advise(TABLE, MODULE_3)
    assert plain.least_marker_mm < plain.least_tinted_mm <= plain.marker_mm
    small = fleet_table(RIG, size_mm=plain.least_marker_mm)
    assert advise(small, MODULE_3).messages == plain.messages
    said = [message.id for message in advise(small, MODULE_3, tint_named("deep-blue")).on_tint]
    assert said == ["tint-advice-size", "tint-advice-small", "tint-advice-lighter"]


@pytest.mark.parametrize("evening", ["good", "dim", "soft"])
def test_tinted_cards_are_read_without_a_complaint(evening):
    scene = scene_with(conditions=EVENINGS[evening])
    for name, printer in itertools.product(("deep-blue", "#f4f4f4"), PRINTERS.values()):
        scene.reprint(printed(tint_named(name), printer))
        reading = Tracker(TABLE).observe(scene.render(), 0.0)
        assert (len(errors(reading, scene.poses)), advice(reading)) == (4, []), name


def test_they_are_no_cause_for_complaint_once_the_references_are_lifted():
    scene = scene_with(tint_named("deep-blue"), conditions=EVENINGS["dim"])
    scene.hide_markers(*scene.references)
    assert advice(Tracker(TABLE).observe(scene.render(), 0.0)) == []


def test_real_gloom_and_glare_are_still_named():
    scene = scene_with(tint_named("sea-blue"), conditions=Conditions(exposure=0.15))
    assert advice(Tracker(TABLE).observe(scene.render(), 0.0)) == ["camera-too-dark"]
    scene.conditions = Conditions(glare=Glare(scene.poses["ship 0"].point, 170, 0.35))
    assert advice(Tracker(TABLE).observe(scene.render(), 0.0)) == ["camera-glare"]


def colour_of(scene, **look):
    grey = scene.render()
    return mat_colour(grey, scene.render_colour(**look), Tracker(scene.table).observe(grey, 0.0), scene.table)


CLOTH = np.array((0.6, 1.0, 1.7))
TRUE = levels_of((0.075 * CLOTH / (LUMA @ CLOTH) - INK) / (PAPER - INK))
EVEN = Conditions(pattern=0, vignette=0)


@pytest.mark.parametrize(("exposure", "lamp"), [(1, (1, 1, 1)), (0.4, (1.3, 1, 0.6))])
def test_the_mats_colour_is_the_same_under_any_lamp_and_clutter(exposure, lamp):
    island = Terrain(name="Isle", outline_mm=((110, 110), (400, 110), (400, 450), (110, 450)))
    scene = scene_with(table=TABLE.but(terrain=(island,)), conditions=replace(EVEN, exposure=exposure))
    scene.put("rule book", Tape(Pose(x_mm=560, y_mm=280, heading_deg=0), 200, 280))
    found = colour_of(scene, cloth=tuple(CLOTH), lamp=lamp)
    assert light_of(found.colour) == pytest.approx(light_of(TRUE), abs=0.008)
    assert found.doubts == ()


def test_it_says_when_the_white_cannot_be_trusted():
    scene = scene_with(conditions=replace(EVEN, exposure=1.6))
    assert [doubt.id for doubt in colour_of(scene).doubts] == ["tint-burnt-out"]
    grey = scene.render()
    lifted = replace(Tracker(TABLE).observe(grey, 0.0), references=())
    assert [doubt.id for doubt in mat_colour(grey, scene.render_colour(), lifted, TABLE).doubts] == [
        "tint-no-white"
    ]


def test_the_command_takes_a_preset_or_a_photo(tmp_path, capsys):
    def run(*options):
        with pytest.raises(SystemExit) as stopped:
            main(
                [
                    "print",
                    "--table",
                    f"{tmp_path}/t.toml",
                    "--only",
                    "cards",
                    "--out",
                    f"{tmp_path}/c.pdf",
                    *options,
                ]
            )
        return stopped.value.code, "".join(capsys.readouterr()), (tmp_path / "c.pdf").read_bytes()

    write_document(tmp_path / "t.toml", TABLE)
    Image.fromarray(scene_with().render_colour()).save(tmp_path / "mat.png")
    Image.new("RGB", (400, 300), "blue").save(tmp_path / "sky.png")
    assert (
        run()[2] == run("--tint", "white")[2] != run("--tint", "sand")[2] == run("--tint", PRESETS["sand"])[2]
    )
    assert run("--tint", "sand", "--faint")[2] != run("--tint", "sand")[2]
    assert "needs a colour" in run("--faint")[1]
    status, said, pdf = run("--tint-from", f"{tmp_path}/mat.png")
    code = said[said.index("#") :][:7]
    red, green, blue = mat_named(code)
    assert (status, red < green < blue, "Tinted markers need" in said) == (0, True, True)
    assert run("--tint", code)[2] == pdf
    status, said, kept = run("--tint-from", f"{tmp_path}/sky.png")
    assert (status != 0, "sky.png" in said, "references" in said, kept) == (True, True, True, pdf)
