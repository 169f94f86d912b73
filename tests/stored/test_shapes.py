"""Nothing that a release has stored is lost or narrowed. Never edit a snapshot: add an upgrade."""

import json
from typing import Literal

import pytest

from engine.core import codec
from engine.core.codec import CORE_EVENTS, Reader
from engine.core.events import Settled
from engine.core.journal_file import FORMAT
from engine.core.no_game import NO_GAME
from engine.core.registry import find_game
from engine.core.stored.released_limits import FILE
from engine.core.stored.upgrades import Upgrades
from engine.text import LANGUAGES, Wording
from engine.text.renamed import RENAMED
from tests.support.narrowing import examples, losses, unpinned
from tests.support.shapes import CORE, FOLDER, TERMS, Shapes, engine_messages, named, snapshots, todays_shapes

SNAPSHOTS = snapshots()
FIRST = SNAPSHOTS["format-1"]
SAMPLES = json.loads((FOLDER / "samples-1.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def today():
    shapes = todays_shapes()
    return {"stored": shapes.stored, "records": shapes.records, "messages": engine_messages()}


def game_called(name):
    return NO_GAME if name == CORE else find_game(name)


def loaded(game, name, data):
    reader = Reader(game_called(game))
    return getattr(reader, name.split()[0])(data)


def upgraded(game, name, data):
    sort, _, stored_as = name.partition(" ")
    hooks = (codec.CORE_UPGRADES, game_called(game).upgrades)
    has_hook = any(one.terms if name == TERMS else stored_as in getattr(one, f"{sort}s") for one in hooks)
    return loaded(game, name, data) if has_hook else None


@pytest.mark.parametrize("snapshot", SNAPSHOTS)
def test_nothing_that_was_stored_is_lost_or_narrowed(snapshot, today):
    assert losses(SNAPSHOTS[snapshot], today, upgraded, RENAMED) == []


@pytest.mark.parametrize("snapshot", SNAPSHOTS)
def test_data_of_every_pinned_shape_loads(snapshot):
    pinned = SNAPSHOTS[snapshot]
    for game, stored in pinned["stored"].items():
        for name in stored:
            assert [loaded(game, name, data) for data in examples(pinned, game, name)], f"{game} {name}"


def test_the_format_that_is_written_has_a_snapshot():
    assert f"format-{FORMAT}" in SNAPSHOTS, f"Run: python -m tests.support.shapes {FORMAT}"


@pytest.mark.skipif(len(SNAPSHOTS) == 1, reason="What is new since the first release awaits the next format.")
def test_all_that_is_stored_is_pinned(today):
    assert unpinned(SNAPSHOTS.values(), today) == [], "Raise the format, and write its snapshot."


def test_a_class_with_bounds_is_known_to_imports_under_its_name():
    """Otherwise today's bounds, however tight, would be put on an old export."""
    limits = json.loads(FILE.read_text("utf-8"))
    bounded = {name for name, places in limits.items() if any(places.values())}
    assert bounded - {name for name, *_ in todays_shapes().bounds} == set(), (
        f"Rename or drop these in {FILE.name}"
    )


@pytest.mark.parametrize("game", SAMPLES)
def test_what_the_first_release_wrote_is_read_and_told_in_every_language(game):
    assert SAMPLES[game].keys() >= FIRST["stored"][game].keys() - {TERMS}
    for name, data in SAMPLES[game].items():
        value = loaded(game, name, data)
        told = [value.tell(), value.ruled(), value.shows()] if name.startswith("event") else []
        for language in LANGUAGES:
            for said in filter(None, (value, *told)):
                said.model_dump(mode="json", context=Wording(language))  # a missing message fails any test
        if name == "event opened":
            loaded(value.game, TERMS, value.terms)


class Decided(Settled):
    type: Literal["decided"] = "decided"


@pytest.mark.parametrize(
    ("hook", "faults"),
    [
        (None, 1),
        (lambda old: old | {"type": "decided"}, 0),
        (lambda old: old, 2),
        (lambda old: old | {"type": "decided", "die": "six"}, 2),
    ],
)
def test_a_renamed_event_passes_only_if_its_upgrade_makes_it_load(monkeypatch, hook, faults):
    events = (*(event for event in CORE_EVENTS if event is not Settled), Decided)
    hooks = {**codec.CORE_UPGRADES.events, **({"settled": hook} if hook else {})}
    monkeypatch.setattr(codec, "CORE_EVENTS", events)
    monkeypatch.setattr(codec, "CORE_UPGRADES", Upgrades(events=hooks))
    shapes = Shapes({CORE: named(events)})
    old = {**FIRST, "stored": {CORE: FIRST["stored"][CORE]}, "messages": {}}
    found = losses(old, {"stored": shapes.stored, "records": shapes.records}, upgraded)
    assert (found[:1], len(found)) == (["core event settled is gone"][:faults], faults)
