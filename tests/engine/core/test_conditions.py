"""Conditions and amounts, as people write them in files."""

from fractions import Fraction
from itertools import product

import pytest
from pydantic import model_validator

from engine.core.amounts import Amount, sum_of
from engine.core.conditions import Condition
from engine.core.facts import Fact, Vocabulary
from engine.files.documents import document_text, parse_document
from engine.files.fields import Document
from engine.refusals.errors import BadInput
from engine.text import ENGLISH, Wording

WORDS = Vocabulary(
    [
        Fact("range", "length"),
        Fact("hull", "number"),
        Fact("target hull", "number"),
        Fact("obstructed", "flag"),
        Fact("aspect", "word", words=dict.fromkeys(("bow", "stern", "side"))),
        Fact("target", "word"),
        Fact("traits", "word"),
        Fact("moved", "length"),
    ]
)
FACTS = {
    "range": 304.8,
    "hull": 8,
    "target hull": 5,
    "obstructed": False,
    "aspect": "stern",
    "target": "Salt and Widow's Walk",
    "traits": ("oars", "ram"),
}.get


class Rule(Document):
    when: Condition | None = None
    amount: Amount = 1

    @model_validator(mode="after")
    def _known(self):
        WORDS.check(self.when, "when")
        return self


def read(text):
    return parse_document(f"\n{text}".encode(), Rule, "rule.toml")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("range within 12", True),
        ("range over 12", False),
        ('Range is at least 12"', True),
        ("range<30,5 cm", True),
        ("range is not under 31 cm", False),
        ("not range beyond 11½", False),
        ("hull > Target_Hull", True),
        ("hull = 8 and obstructed", False),
        ("obstructed and hull = 1 or not obstructed and hull != 1", True),
        ("aspect is bow, Stern", True),
        ("aspect is not bow, stern", False),
        ("target is 'salt and widow's walk'", True),
        ("traits is ram and traits is not sails", True),
        ("moved at most 3 or moved over 3", False),
        (None, True),
    ],
)
def test_a_condition_is_decided(condition, holds):
    assert WORDS.holds(condition, FACTS) is holds


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('when = "rnage over 3"', "Did you mean “range”"),
        ('when = "zzz"', "can name range, hull"),
        ('when = "aspect is strn"', "Did you mean “stern”"),
        ('when = "aspect is bow or stern"', "Write “aspect is stern”"),
        ('when = "aspect over 3"', "is a word"),
        ('when = "range"', "is a number"),
        ('when = "hull over 3 cm"', "compared with a number"),
        ('when = "hull over 1e999"', "compared with a number"),
        ('when = "hull over targt hull"', "Did you mean “target hull”"),
        ('when = "obstructed is 3"', "true or false"),
        ('when = "range over"', "missing"),
        ('when = "obstructed and"', "missing"),
        ('when = "(obstructed)"', "no brackets"),
        (f'when = "{" or ".join(["obstructed"] * 13)}"', "at most 12"),
        ('amount = "2 dice"', "not an amount"),
        ('amount = "99D6"', "past the limits"),
        ('amount = "D1"', "past the limits"),
    ],
)
def test_a_fault_names_its_line_and_cause(line, cause):
    with pytest.raises(BadInput, match=f"line 2: .*{cause}"):
        read(line)


def test_a_condition_is_worded_as_a_reason_in_the_readers_units():
    condition = "hull under 3 or range within 12 and not obstructed and aspect is bow, stern"
    assert ENGLISH(WORDS.reason(condition)).startswith("hull under 3 or range at most 12 paces")
    held = Wording("en", "cm")(WORDS.reason(condition, FACTS))
    assert held == "range at most 30.5 cm, not obstructed, and aspect is bow or stern"
    assert WORDS.limits(condition, "range") == {304.8}
    assert WORDS.named("hull over target hull") == {"hull", "target hull"}


@pytest.mark.parametrize(
    ("written", "kept"), [("3", 3), ('"-2"', -2), ('"1d3"', "D3"), ('"2 d6 + 1"', "2D6+1"), ('"−D3"', "-D3")]
)
def test_an_amount_is_tidied_and_saved(written, kept):
    rule = read(f"amount = {written}")
    assert rule.amount == kept
    assert read(document_text(rule)).amount == kept


@pytest.mark.parametrize("amount", [4, "D2", "D3", "2D3-1", "2D6+1", "-D8+2"])
def test_the_odds_of_an_amount_are_those_of_every_throw(amount):
    found = sum_of(amount)
    totals = [found.total(faces) for faces in product(range(1, found.die + 1), repeat=found.dice)]
    assert found.odds() == {total: Fraction(totals.count(total), len(totals)) for total in totals}
    assert (found.least, found.most) == (min(totals), max(totals))


def test_a_d3_is_half_a_d6_rounded_up():
    assert [sum_of("D3").total([face]) for face in range(1, 7)] == [1, 1, 2, 2, 3, 3]
