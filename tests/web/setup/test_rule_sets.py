"""Set-up for a club's own game."""

from pathlib import Path

import pytest

from engine.core.registry import find_game, library_of
from engine.files.documents import parse_document
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.documents.vocabulary import Vocabularies
from engine.table.pose import Pose
from tests.support.setting_up import SMALL_MAT
from vision.photos import encode_jpeg
from vision.simulated import SimulatedTable

GAME = find_game("rule-set")
SAMPLES = library_of(GAME)
FILES = [
    *(SAMPLES.path("rules", name) for name in SAMPLES.names("rules")),
    *sorted((Path(__file__).parents[2] / "fixtures/rules").glob("*.toml")),
]
OURS = {"game": "rule-set", "kind": "rules", "name": "Ours"}
TRIAL = "games/rule-set/trial"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_rule_set_is_kept_as_written_and_comes_through_the_form_whole(idle, path):
    idle("PUT", "file.toml", path.read_bytes(), **OURS)
    opened = idle("GET", "file", **OURS)
    assert (opened["text"], opened["remarks"]) == (path.read_text("utf-8"), [])
    tried = idle("POST", TRIAL, {"value": opened["value"]})
    assert tried == idle("POST", TRIAL, {"text": opened["text"]})
    assert tried["inspection"]["rulings"][0]["answer"] == "yes"
    assert {shape["role"] for shape in tried["inspection"]["shapes"]} == {"broadside", "band"}
    idle("PUT", "file", opened["value"], **OURS)
    saved = idle.send("GET", "file.toml", **OURS).data
    assert parse_document(saved, RuleSet, "") == parse_document(path.read_bytes(), RuleSet, "")
    assert b"tolerance_deg = 3" not in saved


def test_every_phrase_that_is_offered_can_be_read():
    text = FILES[-1].read_text("utf-8") + '\n[[class]]\nname = "Fore and aft"\ntraits = ["over armed"]\n'
    facts = Vocabularies.of(parse_document(text.encode(), RuleSet, "")).shot
    assert 'class is "Fore and aft"' in facts.phrases()["class"]
    for name, phrases in facts.phrases().items():
        for phrase in phrases:
            assert facts.named(phrase + "3" * phrase.endswith(" ")) == {name}


def test_a_missing_key_is_named_at_its_own_field(idle):
    value = idle("GET", "file", **{**OURS, "name": "trade-wind"})["value"]
    value["move"]["step"] = None
    fault = idle("POST", TRIAL, {"value": value})["fault"]
    assert (fault["field"], fault["text"]) == (["move", "step"], "Moving: “Length of a step” is needed here.")
    idle.refused(400, "POST", "games/dreadfleet/trial", {"value": value})


def test_a_photo_is_ruled_by_the_rule_set_that_was_chosen(idle):
    idle("PUT", "mat", SMALL_MAT)
    idle("PUT", "games/rule-set/options", {"rules": "trade-wind"})
    table = GAME.open(idle.station.table, GAME.options_type(), SAMPLES).table
    poses = {
        "Nutmeg": Pose(x_mm=200, y_mm=250, heading_deg=0),
        "Magpie": Pose(x_mm=430, y_mm=250, heading_deg=0),
    }
    idle("POST", "photo", encode_jpeg(SimulatedTable(table, poses).render()))
    [ruling] = idle("GET", "photo/inspect", piece="Nutmeg")["rulings"]
    assert (ruling["title"], ruling["verdict"]) == (
        "Nutmeg → Magpie: Broadside, starboard",
        "4D10, 4 or less",
    )
    assert any("within 18″" in reason["text"] for reason in ruling["reasons"])
    assert idle.send("GET", "photo/drawn.jpg", piece="Nutmeg").status_code == 200


def test_its_cards_are_listed_under_its_title_printed_and_laid_out(idle):
    idle("PUT", "mat", SMALL_MAT)
    idle("PUT", "games/rule-set/options", {"rules": "ember-run"})
    listed = idle("GET", "pieces")
    assert (listed["title"], len(listed["pieces"])) == ("Ember Run", 4)
    printed = idle.send("GET", "print.pdf", part=["cards", "flags"])
    assert printed.data.startswith(b"%PDF"), printed.text
    idle("POST", "layouts", {"layout": "long_wake"})
    idle("POST", "games/start", {})
    firefly = idle.station.referee.moment.match.board.table.piece("Firefly")
    assert [marker.forward_mm < 0 for marker in firefly.markers] == [True, True]


def test_only_a_ship_whose_model_differs_in_the_table_file_is_remarked_on(idle):
    idle("PUT", "mat", SMALL_MAT)
    first, *others = GAME.open(idle.station.table, GAME.options_type(), SAMPLES).table.pieces
    idle.station.save_table(
        idle.station.table.but(pieces=(first.but(base=first.base.but(length_mm=70)), *others))
    )
    remarks = idle("GET", "file", **{**OURS, "name": "trade-wind"})["remarks"]
    assert [remark["overruled"] for remark in remarks] == [first.name]
    assert idle("GET", "file", **{**OURS, "name": "wyrm-tides"})["remarks"] == []
