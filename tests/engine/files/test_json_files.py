import pytest

from engine.base.value import Value
from engine.files.json_files import parse_json, read_json, write_json
from engine.files.problems import NewerFormat, checked
from engine.refusals.errors import BadInput
from engine.table.pose import Pose
from tests.support.fuzz import fuzz


class Saved(Value):
    format: int = 1
    poses: dict[str, Pose]


SAVED = Saved(poses={" Étoile ": Pose(x_mm=0.1 + 0.2, y_mm=2, heading_deg=3)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_value_comes_back_exactly(tmp_path, encoding):
    path = tmp_path / "saved.json"
    write_json(path, SAVED)
    path.write_bytes(path.read_bytes().decode().encode(encoding))
    assert read_json(path, Saved) == SAVED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "is empty"),
        (b'{\n"a": 1\n"b": 2}', "line 3: This is not valid JSON"),
        (b'{"a": [1', "cut short"),
        (b'{"a": [NaN]}', "“a” must be a finite number"),
        (b'{"a": 1e999}', "“a” must be a finite number"),
        (b'["\\ud800 "]', "not valid JSON"),
        (b"[" * 33 + b"]" * 33, "32 levels"),
    ],
)
def test_bad_json_is_refused_by_name(content, cause):
    with pytest.raises(BadInput, match=cause):
        parse_json(content, "saved.json")


def test_a_newer_file_is_neither_read_nor_overwritten(tmp_path):
    path = tmp_path / "saved.json"
    path.write_text('{"format": 2}')
    with pytest.raises(NewerFormat):
        read_json(path, Saved)
    with pytest.raises(NewerFormat):
        write_json(path, SAVED)
    assert path.read_text() == '{"format": 2}'


def test_damaged_json_is_read_or_refused():
    content = SAVED.model_dump_json(indent=1).encode()
    assert fuzz(lambda damaged: checked(Saved, parse_json(damaged, "f"), "f"), content)
