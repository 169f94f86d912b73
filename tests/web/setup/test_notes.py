"""A fault in `guide.json` costs only its own entry, and the file is never lost."""

import json

import pytest

from engine.files.problems import NewerFormat
from engine.refusals import limits
from tests.support.setting_up import SMALL_MAT
from web.setup.notes import Notes, NotesFile

RULES = {"dreadfleet": {"turns": 5}}
SOUND = {"paper": "letter", "passed": ["mat"], "game": "dreadfleet", "options": RULES}


def copies(folder):
    return [path.read_text() for path in folder.glob("guide.json.damaged-*")]


@pytest.mark.parametrize(
    "fault",
    [
        {"motto": "Hello"},
        {"format": "one"},
        {"ring_aligned": [], "camera_model": 3},
        {"passed": ["polish", "mat", 7]},
        {"ruler": {"ruler_mm": "long", "measured_mm": 1, "uncertainty_mm": 1}},
        {"options": {"other": 3, **RULES}},
    ],
)
def test_all_that_can_be_read_is_kept(tmp_path, fault):
    path, text = tmp_path / "guide.json", json.dumps(SOUND | fault)
    path.write_text(text)
    notes = NotesFile(path)
    assert (notes.current, path.read_text()) == (Notes(**SOUND), text)
    notes.update(paper="a4")
    notes.update(game=None)
    assert (NotesFile(path).current.options, copies(tmp_path)) == (RULES, [text])


@pytest.mark.parametrize("text", ['{"options": {"dread', "[]", " " * (limits.JSON_BYTES + 1)], ids=len)
def test_a_file_that_cannot_be_read_at_all_is_kept_before_it_is_replaced(tmp_path, text):
    (tmp_path / "guide.json").write_text(text)
    NotesFile(tmp_path / "guide.json").update(paper="letter")
    assert copies(tmp_path) == [text]


def test_a_newer_file_is_left_alone(tmp_path):
    (path := tmp_path / "guide.json").write_text('{"format": 99}')
    with pytest.raises(NewerFormat):
        NotesFile(path).update(paper="letter")
    assert [file.read_text() for file in tmp_path.iterdir()] == ['{"format": 99}']


def test_an_unknown_house_rule_costs_none_of_the_others(idle, reach, tmp_path):
    idle("PUT", "mat", SMALL_MAT)
    usual = idle("GET", "games/dreadfleet/options")["value"]
    switch = next(key for key, value in usual["house_rules"].items() if isinstance(value, bool))
    rules = {**usual["house_rules"], switch: not usual["house_rules"][switch]}
    text = json.dumps({"options": {"dreadfleet": {**usual, "house_rules": {**rules, "krakens": 2}}}})
    (tmp_path / "guide.json").write_text(text)
    api = reach(idle.box)
    offered = api("GET", "games/dreadfleet/options")["value"]
    assert offered == {**usual, "house_rules": rules}
    api("PUT", "games/dreadfleet/options", offered)
    assert copies(tmp_path) == [text]
