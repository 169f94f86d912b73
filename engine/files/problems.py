"""Checks data against a model, and turns whatever is wrong into one message."""

from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from engine.errors import BadInput
from engine.files.fields import Problem
from engine.text import say, verbatim

T = TypeVar("T")


def checked(model: type[T] | TypeAdapter[T], data: Any, source: str) -> T:
    try:
        return (model if isinstance(model, TypeAdapter) else TypeAdapter(model)).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raised = first.get("ctx", {}).get("error")
        cause = raised.message if isinstance(raised, Problem) else verbatim(f"{first['loc']}: {first['msg']}")
        raise BadInput(say("file-in", source=source, cause=cause)) from None
