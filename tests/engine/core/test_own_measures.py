"""A game that has no arcs or bands words the ruler in its own way."""

from engine.core.close_calls import overrule_forms
from engine.core.ruling import Ruling
from engine.core.seats import TABLE
from engine.text import ENGLISH, verbatim
from tests.support.playout import start
from tests.support.skirmish import Skirmish


class Landlubbers(Skirmish):
    def pair_ruling(self, state, situation, first, second):
        return Ruling(title=verbatim(first), verdict=verbatim(f"a stone's throw from {second}"))


def test_the_game_rules_between_two_pieces_and_the_core_between_points():
    moment = start(Landlubbers()).moment
    assert ENGLISH(moment.ruler(TABLE, "Petrel", "Wraith").verdict) == "a stone's throw from Wraith"
    assert ENGLISH(moment.ruler(TABLE, (0.0, 0.0), (254.0, 0.0)).verdict) == "10 paces"


def test_only_what_a_game_measures_is_offered_for_overruling():
    forms = overrule_forms("Petrel", "Wraith", ["contact"])
    assert [form.command.get("field", form.command["type"]) for form in forms] == ["contact", "tape"]


def test_a_game_may_fix_the_rulers_unit():
    class Metric(Skirmish):
        unit = "cm"

    ruling = start(Metric()).moment.ruler(TABLE, (0.0, 0.0), (254.0, 0.0))
    assert ENGLISH(ruling.verdict) == ENGLISH(ruling.shapes[0].label) == "25.4 cm"
