"""Past a limit, a file is refused quickly and in little memory."""

import math
import re

import pytest
import tomli_w

from engine.files.documents import parse_document, read_document, write_document
from engine.refusals import limits
from engine.refusals.errors import TooLarge
from engine.table import Table
from tests.support.capped import ROOT, refusal_under_cap, run_capped

MAT = "mat = { width_mm = 1500, height_mm = 1000 }\n"
PIECE = '[[piece]]\nname = "{}"\nbase = {{ shape = "ellipse", length_mm = 9, width_mm = 5 }}\n'
SETUP = f"""
    from pathlib import Path
    from engine.files.documents import parse_document, read_document
    from engine.files.json_files import parse_json
    from engine.table import Table
    def table(text):
        parse_document(({MAT!r} + text).encode(), Table, "f")
"""


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("table('a = ' + '[' * 900_000)", "32 levels"),
        ("table('a' + '.a' * 400_000 + ' = 1')", "32 levels"),
        ("table('a = [' + '1,' * 400_000 + ']')", "limit of 100,000"),
        ("table('[[piece]]\\n' * 30_000)", "the right kind of file"),
        ("table('a = ' + '9' * 900_000)", "cannot be read as one value"),
        ("table('[[piece]]\\nname = \"' + '\\u0301\\u0323' * 200_000 + '\"')", "60 characters"),
        ("parse_json(b'[' * 1_000_000, 'f')", "32 levels"),
        ("parse_json(b'[' + b'[],' * 10_000_000 + b'1]', 'f')", "limit of 2,000,000"),
    ],
)
def test_excess_is_refused_under_a_cap(code, cause):
    assert cause in refusal_under_cap(code, setup=SETUP, megabytes=150, seconds=4)


def test_a_huge_file_is_never_loaded(tmp_path):
    path = tmp_path / "table.toml"
    with path.open("wb") as file:
        file.truncate(2**30)
    said = refusal_under_cap(
        f"read_document(Path({str(path)!r}), Table)", setup=SETUP, megabytes=30, seconds=1
    )
    assert said == "TooLarge: table.toml is larger than the limit of 1,000 kB."


@pytest.mark.parametrize(
    ("code", "cause"), [("bytearray(10**8)", "MemoryError"), ("while True: pass", "Status -")]
)
def test_the_caps_bite(code, cause):
    with pytest.raises(AssertionError, match=cause):
        run_capped(code, megabytes=20, seconds=0.1)


def pieces(count):
    return "".join(map(PIECE.format, range(count)))


def island(corners):
    return f'[[terrain]]\nname = "Cove"\noutline_mm = {[[x, x * x / 500] for x in range(corners)]}'


@pytest.mark.parametrize(("text", "limit"), [(pieces, limits.PIECES), (island, limits.OUTLINE_POINTS)])
def test_a_limit_is_reached_but_not_passed(text, limit):
    parse_document((MAT + text(limit)).encode(), Table, "f")
    with pytest.raises(TooLarge, match=f"the limit is {limit}"):
        parse_document((MAT + text(limit + 1)).encode(), Table, "f")


def test_the_manual_states_each_limit_once():
    named = re.findall(r"`([A-Z_]+)`", (ROOT / "docs/limits.md").read_text(encoding="utf-8"))
    constants = [name for name in vars(limits) if name.isupper()]
    assert sorted(name for name in named if name in constants) == sorted(constants)


def test_a_table_that_can_be_read_can_be_saved(tmp_path):
    ring = [
        [round(700 + 300 * math.cos(n / 80), 1), round(500 + 300 * math.sin(n / 80), 1)] for n in range(500)
    ]
    text = MAT + "".join(f'[[terrain]]\nname = "Isle \\"{n}\\""\noutline_mm = {ring}\n' for n in range(55))
    table = parse_document(text.encode(), Table, "table.toml")
    assert len(tomli_w.dumps(table.model_dump(exclude_none=True))) > limits.DOCUMENT_BYTES
    write_document(tmp_path / "table.toml", table)
    assert read_document(tmp_path / "table.toml", Table) == table
