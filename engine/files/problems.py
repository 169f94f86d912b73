"""Checks data against a model, and turns whatever is wrong into one message."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError

from engine.base.value import adapter_of
from engine.files.explaining import Fault, explain
from engine.files.fields import FileValue, KeyPath, Problem
from engine.files.numbers import parse_number
from engine.files.reading import located
from engine.files.schema import expected_by
from engine.files.spelling import excerpt, same_word
from engine.files.tidying import Tidier
from engine.refusals.errors import BadInput, TooLarge
from engine.text import Message, say

T = TypeVar("T")
LineFinder = Callable[[KeyPath], int | None]


class NewerFormat(BadInput):
    """A file from a later release. It is neither read nor overwritten."""


class Invalid(BadInput):
    """A refusal that also says where in the data the fault lies, so that a form can point to it."""

    def __init__(self, message: Message, fault: Fault) -> None:
        super().__init__(message)
        self.fault = fault


def checked(model: type[T] | TypeAdapter[T], data: Any, source: str, line_of: LineFinder | None = None) -> T:
    """The value that `data` describes. For a `FileValue`, untidy spellings are put right first."""
    adapter: TypeAdapter[T] = model if isinstance(model, TypeAdapter) else adapter_of(cast(Hashable, model))
    refuse_newer(model, data, source, line_of)
    tidier = Tidier()
    try:
        if isinstance(model, type) and issubclass(model, FileValue):
            data = tidier.tidied(data, expected_by(adapter))
        return adapter.validate_python(data)
    except Problem as problem:
        fault = Fault(problem.at, problem.message)
    except BadInput as refusal:  # from a validator's helper, which knows no place
        fault = Fault((), refusal.message, isinstance(refusal, TooLarge))
    except ValidationError as error:
        fault = explain(error, data, expected_by(adapter), whole_keys=line_of is None)
    line = line_of(tidier.as_written(fault.path)) if line_of else None
    message = located(source, line, fault.cause)
    raise TooLarge(message) if fault.past_limit else Invalid(message, fault)


def refuse_newer(model: object, data: Any, source: str, line_of: LineFinder | None = None) -> None:
    """Comes before every other check, since a newer file's other faults are only symptoms."""
    if not (isinstance(model, type) and issubclass(model, BaseModel) and isinstance(data, dict)):
        return
    field = model.model_fields.get("format")
    key = field and same_word("format", map(str, data))
    if not field or not key:
        return
    known = [number for number in (*get_args(field.annotation), field.default) if type(number) is int]
    found = parse_number(data[key]) if isinstance(data[key], str) else data[key]
    if known and isinstance(found, int | float) and found > max(known):
        cause = say("file-newer", found=excerpt(str(found)), known=max(known))
        raise NewerFormat(located(source, line_of((key,)) if line_of else None, cause))
