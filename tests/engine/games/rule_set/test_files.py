from pathlib import Path

import pytest

from engine.files.documents import parse_document
from engine.games.rule_set.documents.figures import edit_of
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.refusals.errors import BadInput
from engine.text import ENGLISH
from tests.support.playout import play_out
from tests.support.rule_sets import rule_set, started, text_of


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("trade-wind", 'dice = "Guns"', 'dice = "Gnus"', "Did you mean “Guns”?"),
        ("trade-wind", '"range within 5"', '"rnage within 5"', "Did you mean “range”?"),
        ("trade-wind", '"sail is in irons"', '"sail is reaching"', "in irons"),
        ("trade-wind", '"sail is in irons"', '"range over 3"', "“range” is not known here"),
        ("trade-wind", 'damage = "x2"', 'damage = "twice"', "is not a change"),
        ("trade-wind", 'to_hit = "+2"', 'to_hit = "x2"', "only be added to"),
        ("trade-wind", 'arcs = ["port", "starboard"]', 'arcs = ["port", "starbord"]', "“starboard”"),
        ("trade-wind", 'facing = "port"', "facing = 45", "A corridor"),
        ("trade-wind", 'class = "Brig"', 'class = "Sloop"', "Frigate and Brig"),
        ("trade-wind", 'name = "Guns"', 'name = "Range"', "already use"),
        ("trade-wind", '"Magpie"', '"nutmeg"', "used twice"),
        ("trade-wind", "Hull = 16", "Hull = 0", "1 or more"),
        ("trade-wind", "turn = 30 ", "run = 30 ", "“run” has no meaning here"),
        ("trade-wind", '"hull at most 8"', '"crippled"', "only those above it"),
        ("trade-wind", '"hull at most 8"', '"__import__(1)"', "no brackets"),
        ("grey-horizon", "to = 28", "to = 12", "greater than the one before"),
        ("grey-horizon", 'order = "by lot"', 'order = "upwind first"', "no [wind]"),
        ("grey-horizon", 'needs = "Armour"', 'needs = "Armor"', "“Armour”"),
        ("ember-run", "radius = 140, angle = 45", "radius = 140", "a radius and an angle"),
        ("ember-run", 'damages = ["Shields", "Hull"]', 'damages = ["Pilot"]', "Shields and Hull"),
        ("everything", "[[2, 3], [4, 5]]", "[[2, 3], [4]]", "2 lists of 2"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(name, old, new, cause):
    line = text_of(name).partition(old)[0].count("\n") + 1
    with pytest.raises(BadInput) as refusal:
        rule_set(name, (old, new))
    said = ENGLISH(refusal.value.message)
    assert f"line {line}" in said
    assert cause in said


@pytest.mark.parametrize(
    ("change", "result"),
    [
        (2, 7),
        ("+2", 7),
        ("−2", 3),
        ("x2", 10),
        ("Double", 10),
        ("= 3", 3),
        ("half", 3),
        ("half down", 2),
        ("at most 4", 4),
        ("at least 6", 6),
        ("+Guns", 9),
        ("-1,5", 3.5),
    ],
)
def test_a_change_applies_to_five(change, result):
    edit = edit_of(str(edit_of(change)))
    assert edit.applied(5, lambda by: 4 if by == "Guns" else by) == result


def test_the_manuals_smallest_game_plays_to_a_result():
    page = (Path(__file__).parents[4] / "docs" / "rule-sets.md").read_text(encoding="utf-8")
    rules = parse_document(page.split("```toml")[1].partition("```")[0].encode(), RuleSet, "gunboats.toml")
    end, _ = play_out(started(rules, dice="box", last_turn=2), seed=1)
    assert end.result
