"""A later release with tighter limits still opens old games. A stranger's file is still held to some."""

import gzip
import json
from pathlib import Path

import pytest

from engine.core.archive import import_game
from engine.core.journal import Journal
from engine.core.stored.reading import read_stored
from engine.core.stored.released_limits import either
from engine.refusals.errors import BadInput
from engine.table import Table
from engine.table.pose import Pose
from tests.support.capped import run_capped

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"

# Run in a process of its own, since limits are read as the classes are made.
STRICTER_RELEASE = """
    import gzip, pathlib, pydantic
    from engine.refusals import limits
    limits.PIECES, limits.TERRAIN, limits.CARDS, limits.OUTLINE_POINTS, limits.LENGTH_MM = 1, 0, 1, 3, 1600
    from engine.files import fields

    is_strict = False

    class Fussy(fields.FileValue):
        @pydantic.model_validator(mode="after")
        def _refuses_everything(self):
            assert not (is_strict and self.model_fields_set), "today's validator ran"
            return self

    class FussyDocument(Fussy, fields.Document): ...

    fields.FileValue, fields.Document = Fussy, FussyDocument

    from engine.core import history
    from engine.core.archive import export_game, import_game
    from engine.core.journal import Journal
    from engine.core.no_game import BARE_TABLE
    from engine.core.referee import Referee
    from engine.core.registry import find_game, game_names
    from engine.core.stored.reading import read_stored
    from engine.table import Table
    from tests.support.playout import press_next, tidy, word_everything
    from tests.support.saved_games import DUE, summary
    from web.setup.context import sound

    bare = read_stored(Table, BARE_TABLE.model_dump())
    games = list(map(find_game, game_names()))
    is_strict, history.SNAPSHOT_EVERY = True, 1
"""
OPEN_EVERY_GAME = """
    fixtures, path = pathlib.Path({fixtures!r}), pathlib.Path({path!r})
    path.write_bytes(gzip.decompress((fixtures / "games.sqlite.gz").read_bytes()))
    journal = Journal(path)
    for name in DUE:
        import_game(journal, gzip.decompress((fixtures / f"{{name}}.json.gz").read_bytes()), name)
    for saved in journal.games():
        referee = Referee(journal, bare)
        referee.resume(saved.id)
        assert summary(referee) == DUE[saved.game]
        table = referee.moment.match.board.table
        try:
            Table.model_validate(table.model_dump())
        except pydantic.ValidationError as error:
            assert "today's validator ran" in str(error) and len(table.pieces) > limits.PIECES
            print("opened")
        referee.change_table(lambda table: sound(table.but(reference_tolerance_mm=3.0)))
        for _ in range(5):
            tidy(referee)
            word_everything(referee.moment)
            if referee.moment.prompts and referee.moment.prompts[0].choices:
                press_next(referee)
        past = Referee(journal, bare).history_of(saved.id)
        past._replayed = None  # so that only a snapshot will do
        assert past.present()[1] == referee.moment.match
    import_game(journal, export_game(journal, referee.history_of(saved.id)), "again")
"""


def test_tighter_limits_and_a_new_validator_strand_no_journal_snapshot_or_export(tmp_path):
    code = OPEN_EVERY_GAME.format(fixtures=str(FIXTURES), path=str(tmp_path / "games.sqlite"))
    assert run_capped(code, setup=STRICTER_RELEASE, megabytes=500, seconds=120).split() == ["opened"] * 8


@pytest.mark.parametrize("change", [{"x_mm": "west"}, {"x_mm": float("inf")}, {"z_mm": 1}, {"y_mm": None}])
def test_structure_and_types_are_still_checked(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        read_stored(Pose, {"x_mm": 1, "y_mm": 2, "heading_deg": 3} | change)


def test_a_value_that_was_not_stored_is_still_validated_inside_another():
    table = Table.model_validate({"mat": {"width_mm": 100, "height_mm": 100}})
    with pytest.raises(ValueError, match="border"):
        Table(mat=table.mat.but(border_mm=60))


def first(data, key):
    """The first record, at any depth, that has something under this key."""
    if isinstance(data, dict) and data.get(key):
        return data
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return next(filter(None, (first(part, key) for part in parts)), None)


@pytest.fixture
def archive():
    return json.loads(gzip.decompress((FIXTURES / "dreadfleet.json.gz").read_bytes()))


def refuse(archive, entry):
    with Journal() as journal:
        with pytest.raises(BadInput, match=f"entry {entry} cannot be replayed"):
            import_game(journal, json.dumps(archive).encode(), "absurd.json")
        assert journal.games() == []


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("copies", 1000),
        ("broadside", 1000),
        ("width_mm", 1e6),
        ("outline_mm", [[0, 0]] * 3),
        ("markers", [{"id": 5000, "size_mm": 20}]),
    ],
)
def test_an_import_is_held_to_the_released_limits_and_the_invariants(archive, key, value):
    first(archive["entries"][0], key)[key] = value
    refuse(archive, 1)


def test_an_absurd_step_is_refused_even_if_it_was_undone(archive):
    opening = archive["entries"][0]
    changed = {"type": "table-changed", "table": {"mat": {"width_mm": 1e9, "height_mm": 1e9}}}
    archive["entries"] = [opening, opening | {"events": [changed]}, opening | {"kind": "undo", "events": []}]
    refuse(archive, 2)


@pytest.mark.parametrize(
    ("one", "other", "wider"),
    [
        ({"ge": 1, "le": 5}, {"ge": 2, "le": 9}, {"ge": 1, "le": 9}),
        ({"gt": 0, "lt": 9}, {"ge": 0, "le": 5}, {"ge": 0, "lt": 9}),
        ({"gt": 0, "ge": 10}, {"gt": 0, "ge": 20}, {"ge": 10}),
        ({"min_length": 1, "max_length": 3}, {"max_length": 8}, {"max_length": 8}),
    ],
)
def test_the_wider_of_two_bounds_stands(one, other, wider):
    assert either(one, other) == either(other, one) == wider
