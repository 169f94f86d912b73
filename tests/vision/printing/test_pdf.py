import json

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from device.tray.fitting import usual_lid
from engine.files.documents import write_document
from engine.measuring import outline_points
from engine.refusals.errors import BadInput
from engine.table import Footprint, Marker, Mat, Piece, Reference, Table
from engine.table.pose import Pose
from engine.table.references import standard_references
from engine.text import LANGUAGES, Wording
from vision import fonts, sheet
from vision.printing.document import make_pdf
from vision.printing.job import PAPERS, PrintJob
from weathergage.cli import main

PX_PER_MM = 6
MAT = Mat(width_mm=640, height_mm=480)
AWKWARD = '<b>L\'"Étoile"</b> &amp; (1) \\ ) Tj ../{$x}'


def piece(name, shape, length, width, *markers, **more):
    base = Footprint(shape=shape, length_mm=length, width_mm=width)
    return Piece(name=name, base=base, markers=markers, **more)


def marker(number, size, forward=0, starboard=0, height=0):
    return Marker(id=number, size_mm=size, forward_mm=forward, starboard_mm=starboard, height_mm=height)


ARROWHEAD = Footprint(shape="polygon", outline_mm=((0, 45), (30, -30), (0, -20), (-18, -30)))
CARDED = (
    piece("Petrel", "ellipse", 100, 50, marker(10, 18, -62), marker(11, 18, 62)),
    piece("Long Serpent", "stadium", 140, 40, marker(12, 20, -84), marker(13, 20, 84)),
    piece(AWKWARD, "rectangle", 90, 45, marker(14, 16, 62, 20)),
    piece("Gold", "ellipse", 28, 28, marker(15, 14), kind="treasure"),
    piece("Gauge", "ellipse", 60, 60, marker(16, 18), kind="wind_gauge"),
    Piece(name="Reef", kind="island", base=ARROWHEAD, markers=(marker(17, 15, -10, -40),)),
)
TRAY = piece("Tray", "rectangle", 300, 250, marker(20, 24, 168, -105), marker(21, 30, -40))
FLAGSHIP = piece("Flagship", "ellipse", 100, 50, marker(22, 22, height=95))
TABLE = Table(mat=MAT, references=standard_references(MAT), pieces=CARDED)
WIND = {10 * (n // 6 + 1) + n % 6 + 1: (n * 17.0, 480.0 * (n % 2)) for n in range(36)}


def rasterised(pdf, px_per_mm=PX_PER_MM):
    with pypdfium2.PdfDocument(pdf) as document:
        pictures = []
        for page in document:
            picture = page.render(scale=px_per_mm * 25.4 / 72, grayscale=True).to_numpy()
            # The renderer stretches a page to a whole number of pixels.
            x, y = (side / 72 * 25.4 * px_per_mm for side in page.get_size())
            stretch = np.array([[x / picture.shape[1], 0, 0], [0, y / picture.shape[0], 0]])
            pictures.append(cv2.warpAffine(picture, stretch, (int(x), int(y)), borderValue=255))
        return pictures


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def markers_on(page):
    """Corners in pixels by id, according to OpenCV alone."""
    options = cv2.aruco.DetectorParameters()
    options.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    codes = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100)
    corners, ids, _ = cv2.aruco.ArucoDetector(codes, options).detectMarkers(page)
    return {int(ids.ravel()[n]): quad[0] for n, quad in enumerate(corners)}


def sizes_in(pdf):
    quads = {number: quad for page in rasterised(pdf) for number, quad in markers_on(page).items()}
    return {number: cv2.arcLength(quad, True) / 4 / PX_PER_MM for number, quad in quads.items()}


def mat_with_printed_references(paper):
    """Each is cut from its page and laid where the table file says."""
    mat = np.full((480 * PX_PER_MM, 640 * PX_PER_MM), 90, np.uint8)
    half = 34 * PX_PER_MM
    for page in rasterised(make_pdf(TABLE, PrintJob(paper, ["references"]))):
        for number, quad in markers_on(page).items():
            x, y = (
                round(mm * PX_PER_MM)
                for mm in (TABLE.references[number].x_mm, 480 - TABLE.references[number].y_mm)
            )
            cut = cv2.getRectSubPix(page, (2 * half, 2 * half), quad.mean(axis=0).tolist())
            mat[y - half : y + half, x - half : x + half] = cut
    return mat


@pytest.mark.parametrize("paper", PAPERS)
def test_measure_finds_each_card_at_its_true_size(paper, tmp_path, capsys):
    write_document(tmp_path / "table.toml", TABLE)
    bare, found = mat_with_printed_references(paper), set()
    for page in rasterised(make_pdf(TABLE, PrintJob(paper, ["cards"]))):
        photo = bare.copy()
        photo[600 : 600 + page.shape[0] - 120, 1000 : 1000 + page.shape[1]] = page[60:-60]
        Image.fromarray(cv2.GaussianBlur(photo, (0, 0), 0.8)).save(tmp_path / "mat.pgm")
        with pytest.raises(SystemExit, match="0"):
            main(["measure", str(tmp_path / "mat.pgm"), "--table", str(tmp_path / "table.toml"), "--json"])
        quads = markers_on(photo)
        inked = cv2.erode(photo, np.ones((3, 3), np.uint8)) < 225
        for name, got in json.loads(capsys.readouterr().out)["pieces"].items():
            if not got.pop("seen"):
                continue
            found.add(name)

            def pixel(forward, starboard, pose=Pose(**got)):  # noqa: B008
                x, y = pose.to_mat(forward, starboard)
                return (x * PX_PER_MM - 0.5, (480 - y) * PX_PER_MM - 0.5)

            for m in TABLE.piece(name).markers:
                half = m.size_mm / 2
                corners = ((half, -half), (half, half), (-half, half), (-half, -half))
                due = [pixel(m.forward_mm + ahead, m.starboard_mm + right) for ahead, right in corners]
                assert quads[m.id] == pytest.approx(np.array(due), abs=0.25 * PX_PER_MM)
            edge = np.round([pixel(y, x) for x, y in outline_points(TABLE.piece(name).base)]).astype(int)
            assert inked[edge[:, 1], edge[:, 0]].mean() >= 0.75, f"{name}'s outline is not where measured"
    assert found == {piece.name for piece in CARDED}


def test_references_labels_flags_and_spares_have_their_own_sizes():
    table = TABLE.but(pieces=(TRAY, FLAGSHIP))
    pdf = make_pdf(
        table, PrintJob("letter", ["references", "cards", "flags", "spares"], spares=3, spare_mm=12)
    )
    due = dict.fromkeys(range(8), 48) | {20: 24, 21: 30, 22: 22} | dict.fromkeys((8, 9, 10), 12)
    assert sizes_in(pdf) == pytest.approx(due, abs=0.25)
    text = " ".join(text_of(pdf))
    assert "Tray, marker 20: 168 mm forward and 105 mm to port" in text
    assert "Flagship, marker 22: 95 mm above the mat" in text


@pytest.mark.parametrize("paper", PAPERS)
def test_the_survey_sheet_is_the_documented_grid(paper):
    [page] = rasterised(make_pdf(TABLE.but(dictionary="DICT_5X5_50"), PrintJob(paper, ["survey"])))
    quads = markers_on(page)
    assert set(quads) == set(sheet.CENTRES)
    for number, quad in quads.items():
        row, column = divmod(number - 76, 4)
        due = np.array([(0, 0), (30, 0), (30, 30), (0, 30)]) + (40 * column, 40 * row)  # noqa: RUF005
        assert (quad - quads[76][0]) / PX_PER_MM == pytest.approx(due, abs=0.3)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_has_its_bar_and_keeps_within_a_printers_margins(paper, language):
    tallest = piece("Tallest", "rectangle", 170, 100, marker(30, 20, 103))
    table = TABLE.but(pieces=(*CARDED, TRAY, FLAGSHIP, tallest))
    job = PrintJob(paper, spares=2, wind_marks=WIND, address="http://" + "long." * 50 + "local")
    pdf = make_pdf(table, job, Wording(language))
    assert b"/Subtype /Image" not in pdf
    assert b"/PrintScaling /None" in pdf
    for page in rasterised(pdf, 3):
        assert np.array(page.shape[::-1]) / 3 == pytest.approx(PAPERS[paper], abs=0.4)
        assert (255 - page[:, 31]).sum() / 255 / 3 == pytest.approx(200, abs=0.7)
        left, top, width, height = (np.array(cv2.boundingRect((page < 250).view(np.uint8))) / 3).tolist()
        assert min(left, top, PAPERS[paper][0] - left - width, PAPERS[paper][1] - top - height) > 9
        assert page[-47:-45, 45:].min() == 255, "something runs into the footer"


def test_a_name_stays_text():
    [text] = text_of(make_pdf(TABLE, PrintJob(parts=["cards"], pieces=[AWKWARD])))
    assert f"{AWKWARD}, marker 14" in text
    assert "Petrel" not in text


def test_letters_that_the_fallback_typeface_lacks(monkeypatch, tmp_path):
    monkeypatch.setattr(fonts, "_DEJAVU", tmp_path)
    assert fonts.drawable("Cœur d’Été\nŻuraw\N{NARROW NO-BREAK SPACE}海") == "Cœur d’Été Zuraw ?"


def test_the_wind_guide_places_all_36_marks():
    text = " ".join(text_of(make_pdf(TABLE, PrintJob(parts=["wind"], wind_marks=WIND))))
    assert all(text.split().count(str(mark)) >= 2 for mark in WIND)
    assert "12 North edge, 17 mm from the west" in text
    assert "65 South edge, 578 mm from the west" in text


@pytest.mark.parametrize(
    ("typed", "due"), [("box.local:8000", "http://box.local:8000"), ("http://10.42.0.1/?a=1&b=%22",) * 2]
)
def test_the_qr_code_scans_as_the_address(typed, due):
    [page] = rasterised(make_pdf(TABLE, PrintJob(parts=["address"], address=typed)), 3)
    assert cv2.QRCodeDetector().detectAndDecode(page)[0] == due


@pytest.mark.parametrize(
    ("table", "job", "cause"),
    [
        *(
            (TABLE, PrintJob(address=bad), "not a web address")
            for bad in ("", "a b", "ftp://x", "[", "x" * 400)
        ),
        (TABLE, PrintJob(parts=["flags"]), "nothing to print"),
        (TABLE, PrintJob(spares=90), "only 84 unused"),
        (TABLE, PrintJob(spares=1, spare_mm=150), "does not fit a page"),
        (TABLE.but(pieces=(piece("Hex", "ellipse", 400, 400, marker(9, 170)),)), None, "Marker 9 is 170 mm"),
        (
            TABLE.but(references=(Reference(id=3, x_mm=200, y_mm=200, size_mm=140),)),
            None,
            "Marker 3 is 140 mm",
        ),
    ],
)
def test_what_cannot_be_printed_is_refused(table, job, cause):
    with pytest.raises(BadInput, match=cause):
        make_pdf(table, job)


def test_the_same_job_gives_the_same_bytes():
    assert make_pdf(TABLE) == make_pdf(TABLE)


def test_the_line_on_a_lid_s_tab_is_as_far_from_its_marker_as_the_wall_is():
    lid = usual_lid(220, 150, 16, TABLE)
    [page] = rasterised(make_pdf(TABLE.but(tray=lid), PrintJob(parts=["tray"])))
    quad = markers_on(page)[lid.marker.id]
    x, y = quad.mean(axis=0)
    foot = int(quad[2][1]) + PX_PER_MM
    line = foot + np.argmax(page[foot:, int(x) + 10 * PX_PER_MM] < 100)
    assert (line - y) / PX_PER_MM == pytest.approx(lid.marker.forward_mm - 150 / 2, abs=0.5)
    assert cv2.arcLength(quad, True) / 4 / PX_PER_MM == pytest.approx(lid.marker.size_mm, abs=0.3)
