"""The check on stored shapes sees each kind of narrowing, and lets each kind of widening pass."""

from typing import Literal

import pytest
from pydantic import create_model

from engine.base.value import Value
from tests.support.narrowing import examples, losses, unpinned
from tests.support.shapes import Shapes, named


def record(name="Inner", **fields):
    given = {key: one if isinstance(one, tuple) else (one, ...) for key, one in fields.items()}
    return create_model(name, __base__=Value, **given)


def snapshot(stored_as="hit", messages=None, **fields):
    shapes = Shapes({"game": named([record("Hit", type=(Literal[stored_as], stored_as), **fields)])})
    return {"stored": shapes.stored, "records": shapes.records, "messages": messages or {}}


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ({}, {"stored_as": "struck"}, "hit is gone"),
        ({"a": int}, {}, "hit.a is gone"),
        ({"a": int}, {"b": (int, 0)}, "hit.a is gone"),
        ({"a": (int, 0)}, {"a": int}, "a is now required"),
        ({}, {"a": int}, "a is new and has no default"),
        ({"a": (int, 0)}, {"a": (int, 1)}, "default changed"),
        ({"a": (dict[str, int], {})}, {"a": (dict[str, int], {"x": 1})}, "default changed"),
        ({"a": Literal["x", "y"]}, {"a": Literal["x"]}, "no longer takes {'one of': ['y']}"),
        ({"a": int | None}, {"a": int}, "no longer takes null"),
        ({"a": int | str}, {"a": int}, "no longer takes str"),
        ({"a": float}, {"a": int}, "no longer takes float"),
        ({"a": str}, {"a": Literal["x"]}, "no longer takes str"),
        ({"a": tuple[int, ...]}, {"a": tuple[int, int]}, "no longer takes {'list': 'int'}"),
        ({"a": tuple[int, int]}, {"a": tuple[int, int, int]}, "no longer takes {'row'"),
        ({"a": dict[str, float]}, {"a": dict[str, int]}, "no longer takes float"),
        ({"a": dict[str, int]}, {"a": dict[Literal["x"], int]}, "no longer takes str"),
        ({"a": list[record(b=int, c=int)]}, {"a": list[record(b=int)]}, "hit.a.c is gone"),
        ({"a": record(b=Literal["x"]) | record(b=Literal["y"])}, {"a": record(b=Literal["x"])}, "['y']"),
        ({"messages": {"log-hit": "piece"}}, {}, "message log-hit is gone"),
        ({"messages": {"log-hit": "piece"}}, {"messages": {"log-hit": "by piece"}}, "needs by"),
    ],
)
def test_narrowing_is_found(old, new, fault):
    [found] = losses(snapshot(**old), snapshot(**new))
    assert fault in found


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({}, {"a": (int, 0)}),
        ({"format": (Literal[1], 1)}, {"format": (Literal[1, 2], 2)}),
        ({"a": int}, {"a": (float | None, None)}),
        ({"a": Literal["x"]}, {"a": Literal["x", "y"]}),
        ({"a": Literal["x", "y"]}, {"a": str}),
        ({"a": tuple[int, int]}, {"a": list[float]}),
        ({"a": record(b=int)}, {"a": record("Renamed", b=int, c=(str, ""))}),
        ({"messages": {"log-hit": "by piece"}}, {"messages": {"log-hit": "piece", "log-miss": ""}}),
    ],
)
def test_widening_passes(old, new):
    assert losses(snapshot(**old), snapshot(**new)) == []


@pytest.mark.parametrize(
    ("messages", "faults"), [({"new": "piece"}, 0), ({"new": "ship"}, 1), ({"old": "piece"}, 1)]
)
def test_a_renamed_message_must_lead_to_one_that_its_parameters_fill(messages, faults):
    old, new = snapshot(messages={"old": "piece"}), snapshot(messages=messages)
    assert len(losses(old, new, renamed={"old": "new"})) == faults


def test_an_upgrade_is_tried_on_every_alternative():
    old = snapshot(a=Literal["x", "y", "z"], b=record(c=int | None))
    tried = [(data["a"], data["b"]["c"]) for data in examples(old, "game", "event hit")]
    assert tried == [("x", 1), ("y", None), ("z", 1)]


def test_a_type_that_no_snapshot_holds_is_named():
    assert unpinned([snapshot()], snapshot("miss")) == ["game event miss"]
    assert unpinned([snapshot(), snapshot("miss")], snapshot("miss")) == []
