import pypdfium2
import pytest

from vision.simulated.sample import TABLE_FILE


def titles(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_bounded().splitlines()[0] for page in document]


def test_everything_is_printed_by_default_with_advice(run):
    status, output, _ = run("print", "--table", TABLE_FILE, "--address", "box.local", "--camera", "webcam")
    assert status == 0
    assert "Webcam, 1080p: hang the lens at least 123 cm" in output
    assert list(dict.fromkeys(titles("weathergage.pdf"))) == [
        "Reference markers",
        "Survey sheet",
        "Cards for the pieces",
        "Wind marks",
        "The buttons and the ring",
        "Join this table",
    ]


def test_a_named_game_brings_its_own_pieces_and_no_others_wind_marks(run):
    assert run("print", "--mat", 1000, 800, "--game", "mississippi-queen")[0] == 0
    printed = titles("weathergage.pdf")
    assert "Labels for large pieces" in printed
    assert "Wind marks" not in printed


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_the_button_card_fits_one_page(run, language):
    run("print", "--mat", 1524, 1067, "--only", "buttons", "--paper", "Letter", "--language", language)
    assert len(titles("weathergage.pdf")) == 1


def test_one_lost_card_is_one_page(run):
    run("print", "--table", TABLE_FILE, "--piece", "sirene", "--out", "lost.PDF", "--language", "it")
    assert titles("lost.PDF") == ["Cartoncini dei pezzi"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "--table FILE or --mat"),
        (("--mat", "nan", "900"), "width_mm"),
        (("--table", TABLE_FILE, "--out", "table.toml"), "must end in .pdf"),
        (("--table", TABLE_FILE, "--piece", "Skuaa"), "Did you mean “Skua”?"),
        (("--table", TABLE_FILE, "--only", "address"), "nothing to print"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, arguments, cause):
    status, output, complaint = run("print", *arguments)
    assert (status, output, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in complaint
