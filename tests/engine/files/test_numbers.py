import pytest

from engine.files.numbers import parse_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("0,125", 0.125),
        ("1524,125", 1524.125),
        ("117.500", 117.5),
        ("1\u202f524,5", 1524.5),
        ("1'524", 1524),
        ("1,524.5", 1524.5),
        ("1.524,5", 1524.5),
        ("−62", -62),
        ("-1 1/2 in", -38.1),
        ("¾”", 19.05),
        ("3 in.", 76.2),
        ("5 ft", 1524),
        ("1,64 mètres", 1640),
        ("2 passi", 50.8),
        (",5", 0.5),
        ("1,5E+02", 150),
    ],
)
def test_a_length_in_millimetres(text, number):
    assert parse_number(text, "mm") == number


@pytest.mark.parametrize(
    "text",
    ["1,524", "1,524 m", "1,2,3", "1 2", "1/0", "4+", "5'", "5 ft 3 in", "60 x 40", "mm", ".", "", "²"],
)
def test_what_is_ambiguous_or_no_length_is_not_guessed(text):
    assert parse_number(text, "mm") is None


def test_only_a_length_takes_a_unit():
    assert parse_number("3 in") is None
    assert parse_number("3 in", "dice") is None
    assert parse_number("90°") == 90
