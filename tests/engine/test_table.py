import tomllib
from pathlib import Path

import cv2
import pytest

from engine.files.documents import document_text, parse_document
from engine.refusals.errors import BadInput
from engine.table import DICTIONARY_SIZES, Table
from tests.support.fuzz import fuzz

FORMAT_1 = (Path(__file__).parents[1] / "fixtures/format-1/table.toml").read_text(encoding="utf-8")
ISLAND = "[[600, 400], [720, 400], [720, 500], [660, 440.5], [600, 500]]"


def read(text):
    return parse_document(text.encode(), Table, "table.toml")


def edited(old, new):
    assert old in FORMAT_1
    return FORMAT_1.replace(old, new, 1)


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return all(holds(*pair) for pair in zip(whole, part, strict=True))
    return whole == part


def test_a_format_1_table_opens_whole():
    table = read(FORMAT_1)
    assert holds(table.model_dump(mode="json", by_alias=True), tomllib.loads(FORMAT_1) | {"format": 3})
    assert [piece.name for piece in table.pieces] == ["Sémillante", "Città d’Amalfi", "Vane"]
    assert table.piece("Città d’Amalfi").base.extent_mm == (45, 24)
    assert (table.piece("Vane").side, table.piece("Vane").end_arc_deg) == (None, 90)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("DICT_4X4_250", "dict_4x4_250"),
        ('"wind_gauge"', '"Wind Gauge"'),
        ('"red"', '"RED "'),
        ('"island"', "Island"),
        ("Île du Crochet", "Île\u00a0du  Crochet"),
        ("width_mm = 1524", "width_mm = 5 ft"),
        ("length_mm = 101.6, width_mm = 50.8", 'length_mm = 4", width_mm = 50,8'),
        ("[660, 440.5]", '[66 cm, "440,5"]'),
    ],
)
def test_an_untidy_table_is_the_same_table(old, new):
    assert read(edited(old, new)) == read(FORMAT_1)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("id = 200", "id = 21", 61, "21 is used twice: by the piece “Sémillante” and by the piece “Città"),
        ("id = 20,", "id = 0,", 51, "by the reference at 50 mm, 50 mm and by the piece “Sémillante”"),
        ("id = 200", "id = 250", 61, "250 is not in DICT_4X4_250, whose ids run from 0 to 249"),
        ("id = 3", "id = -3", 33, "at least 0"),
        ("DICT_4X4_250", "DICT_4X4_25", 3, "Did you mean “DICT_4X4_250”?"),
        ('"Vane"', '"sémillante"', 64, "“sémillante” is used twice"),
        ('"Vane"', '"Île du Crochet"', 64, "is used twice"),
        ("x_mm = 50", "x_mm = nan", 16, "finite number, not nan"),
        ("[660, 440.5]", "[660, -inf]", 41, "finite number, not -inf"),
        ("length_mm = 60", "length_mm = -60", 66, "more than 0 mm, not -60"),
        ("height_mm = 76.2", "height_mm = -1", 61, "at least 0 mm"),
        ("length_mm = 60", "length_mm = 6000", 66, "more than the whole mat"),
        ("size_mm = 45", "size_mm = 4500", 18, "more than the whole mat"),
        ("width_mm = 1524", "width_mm = 1.524", 7, "at least 10 mm"),
        ("height_mm = 1500", "height_mm = 1.5", 12, "at least 10 mm"),
        ("width_mm = 1524", "width_mm = 1e9", 7, "at most 100,000 mm"),
        ("border_mm = 12.7", "border_mm = 500", 9, "leaves no mat"),
        ("height_mm = 1500", "height_mm = 60", 61, "the camera is only 60 mm above"),
        (", width_mm = 30", "", 66, "“rectangle” needs “width_mm”"),
        ('"rectangle"', '"polygon"', 66, "“polygon” needs “outline_mm”"),
        ('"polygon",', '"polygon", width_mm = 9,', 60, "does not take “width_mm”"),
        (ISLAND, "[[0, 0], [10, 10], [10, 0], [0, 10]]", 41, "crosses or touches itself near 5 mm, 5 mm"),
        (ISLAND, "[[0, 0], [9, 0], [9, 9], [4, 0], [0, 9]]", 41, "crosses or touches itself"),
        (ISLAND, "[[0, 0], [5, 5], [9, 9]]", 41, "encloses no area"),
        (ISLAND, "[[0, 0], [5, 5], [0, 0]]", 41, "encloses no area"),
        (ISLAND, "[]", 41, "encloses no area"),
        ("[660, 440.5]", "[660,440,5]", 41, "must have 2 values, not 3"),
        ("[660, 440.5]", "[660]", 41, "must have 2 values, not 1"),
    ],
)
def test_a_fault_is_refused_by_name(old, new, line, cause):
    with pytest.raises(BadInput) as caught:
        read(edited(old, new))
    assert str(caught.value).startswith(f"table.toml, line {line}: ")
    assert cause in str(caught.value)


def test_an_outline_may_repeat_its_first_corner():
    assert len(read(edited("[600, 500]]", "[600, 500], [600, 400]]")).terrain[0].outline_mm) == 6


def test_the_dictionaries_are_opencvs():
    for name, size in DICTIONARY_SIZES.items():
        assert len(cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, name)).bytesList) == size
    for name in dir(cv2.aruco):
        if name.startswith("DICT_"):
            table = read(f'dictionary = "{name}"\nmat = {{ width_mm = 900, height_mm = 900 }}')
            assert getattr(cv2.aruco, table.dictionary) == getattr(cv2.aruco, name)


def test_whatever_the_fuzzed_reader_accepts_round_trips():
    accepted = fuzz(
        lambda content: parse_document(content, Table, "table.toml"), FORMAT_1.encode(), count=500
    )
    assert len(accepted) > 20
    for table in accepted:
        assert read(document_text(table)) == table == Table.model_validate(table.model_dump(mode="json"))
