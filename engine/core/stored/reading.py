"""Reads a stored value by its structure and types alone.

It was checked when it was first given. Today's limits and validators may be stricter, and must not
strand an old game, so pydantic's schema is copied without them.
"""

from collections.abc import Callable
from functools import cache, partial
from inspect import unwrap
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import SchemaValidator, core_schema

from engine.core.stored.released_limits import BOUNDS, loosest
from engine.files.fields import FileValue, StoredFields, is_invariant

M = TypeVar("M", bound=BaseModel)
Schema = dict[str, Any]

_ITEMS = ("items_schema", "keys_schema", "values_schema")
_PARTS = ("schema", "choices", "steps", "definitions", "lax_schema", "strict_schema", "python_schema")
_CHECKS = (*BOUNDS, "multiple_of", "pattern")


def read_stored(model: type[M], data: object, context: object = None, *, guarded: bool = False) -> M:
    """A stranger's data is `guarded`: it must keep the invariants, and the limits of some release."""
    value: M = _validator(model, guarded).validate_python(data, context=context)
    return value


def is_stored_and_sound(value: FileValue) -> bool:
    """Whether it comes from a saved game and, whatever has been changed in it since, is fit to go back."""
    if not isinstance(value.model_fields_set, StoredFields):
        return False
    try:
        read_stored(type(value), value.model_dump(mode="json"), guarded=True)
    except ValueError:
        return False
    return True


@cache
def _validator(model: type[BaseModel], guarded: bool) -> Any:
    if _needs_no_copy(model):
        return model.__pydantic_validator__
    return SchemaValidator(_copied(_schema_of(model), model, "", guarded), {"allow_inf_nan": False})


def _schema_of(model: type[BaseModel]) -> Schema:
    model.model_rebuild()  # a value's schema is only built on first use
    return dict(model.__pydantic_core_schema__)


def _copied(schema: Any, owner: type[BaseModel], place: str, guarded: bool) -> Any:
    """`place` is the field of `owner` that the schema belongs to, with `[]` for each level of nesting."""
    copied = partial(_copied, owner=owner, place=place, guarded=guarded)
    if isinstance(schema, list | tuple):
        return type(schema)(map(copied, schema))
    if not isinstance(schema, dict):
        return schema
    kind = schema["type"]
    if kind in ("function-before", "function-after", "function-wrap") and not _runs(schema, owner, guarded):
        return copied(schema["schema"]) | ({"ref": schema["ref"]} if "ref" in schema else {})
    if kind == "function-after":  # an invariant, without the wrapper that spares stored values
        call = schema["function"]
        schema = schema | {"function": call | {"function": unwrap(call["function"])}}
    if kind == "function-before":  # it may have made the value already
        either = [core_schema.is_instance_schema(BaseModel), copied(schema["schema"])]
        return schema | {"schema": core_schema.union_schema(either, mode="left_to_right")}
    if kind == "model":
        if schema.get("root_model") or _needs_no_copy(schema["cls"]):
            return schema
        # For a `model` schema, newer pydantics would put the class's own validator in place of this one.
        fields = copied(schema["schema"], owner=schema["cls"])
        return core_schema.no_info_after_validator_function(
            _maker(schema["cls"]), fields, ref=schema.get("ref")
        )
    plain = {key: value for key, value in schema.items() if key not in _CHECKS}
    if kind == "model-fields":
        fields = {
            name: _by_either_name(name, copied(one, place=name)) for name, one in schema["fields"].items()
        }
        return plain | {"fields": fields, "extra_behavior": owner.model_config.get("extra", "ignore")}
    if kind == "tagged-union":
        return plain | {"choices": {tag: copied(one) for tag, one in schema["choices"].items()}}
    plain |= {key: copied(schema[key]) for key in _PARTS if key in schema}
    plain |= {key: copied(schema[key], place=f"{place}[]") for key in _ITEMS if key in schema}
    return plain | (loosest(owner, place, schema) if guarded else {})


@cache
def _needs_no_copy(model: type[BaseModel]) -> bool:
    """Most events have no check at any depth, and pydantic makes those faster than `_maker` can."""

    def has_checks(part: Any) -> bool:
        if isinstance(part, list | tuple):
            return any(map(has_checks, part))
        if not isinstance(part, dict):
            return isinstance(part, type) and _is_setting(part)
        inner = (one for key, one in part.items() if key != "serialization" or "type" not in part)
        is_check = part.get("type") in ("function-after", "function-wrap") or part.keys() & _CHECKS
        return bool(is_check) or any(map(has_checks, inner))

    return not _is_setting(model) and not has_checks(_schema_of(model))


def _runs(schema: Schema, owner: type[BaseModel], guarded: bool) -> bool:
    """Outside files and terms, one that comes before its type is how the value is read, as a step is."""
    if is_invariant(schema["function"]["function"]):
        return guarded
    return schema["type"] == "function-before" and not _is_setting(owner)


def _is_setting(model: type) -> bool:
    return issubclass(model, FileValue) or model.__name__ == "Terms"


def _by_either_name(name: str, field: Schema) -> Schema:
    alias = field.get("validation_alias")
    return field | {"validation_alias": [[name], [alias]]} if isinstance(alias, str) else field


def _maker(model: type[M]) -> Callable[[tuple[dict[str, Any], Any, set[str]]], M]:
    """What `model_construct` does, in a fraction of its time."""
    put, is_file_value, has_more = (
        object.__setattr__,
        issubclass(model, FileValue),
        model.__pydantic_post_init__,
    )

    def make(parts: tuple[dict[str, Any], Any, set[str]]) -> M:
        fields, extra, given = parts
        value = model.__new__(model)
        put(value, "__dict__", fields)
        put(value, "__pydantic_fields_set__", StoredFields(given) if is_file_value else given)
        put(value, "__pydantic_extra__", extra)
        put(value, "__pydantic_private__", None)
        if has_more:
            value.model_post_init(None)
        return value

    return make
