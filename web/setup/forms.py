"""Turns a file model's JSON schema into a worded form, which the page draws without knowing any game."""

from functools import cache
from typing import Any, Literal

from engine.base.value import Value, adapter_of
from engine.files.fields import FileValue
from engine.files.schema import expected_by
from engine.text import Message
from web.setup.labels import Labels, help_for

Schema = dict[str, Any]
Kind = Literal[
    "group",
    "union",
    "list",
    "row",
    "mapping",
    "cells",
    "outline",
    "choice",
    "flag",
    "number",
    "text",
    "words",
]

_SHARED_MODELS = {"Footprint", "Marker", "Mat", "MeasuringRules", "Piece", "Reference", "Terrain"}
_HINTS = ("role", "among", "also", "facts")
_FRESH = {
    "Footprint": {"length_mm": 100, "width_mm": 50},
    "Marker": {"size_mm": 18},
    "Reference": {"size_mm": 48},
}


class Option(Value):
    value: Any
    label: Message
    node: "Node | None" = None
    """In a union, the group that this tag stands for."""


class Field(Value):
    key: str
    label: Message
    help: Message | None
    node: "Node"
    required: bool = False
    only_with: dict[str, list[Any]] = {}
    """It is shown, and sent, only while each of these neighbours has one of these values."""


class Node(Value):
    kind: Kind
    fresh: Any = None
    """The value that a new one starts with."""
    optional: bool = False
    model: str | None = None
    fields: tuple[Field, ...] = ()
    options: tuple[Option, ...] = ()
    tag: str | None = None
    item: "Node | None" = None
    key: "Node | None" = None
    """Of a mapping."""
    least: float | None = None
    most: float | None = None
    """Bounds on a number, or on the length of a list or a text."""
    whole: bool = False
    unit: str | None = None
    library: str | None = None
    role: str | None = None
    among: str | None = None
    """The file's own list that has the names for it. With "LIST.FLAG", only the entries with that flag."""
    also: tuple[str, ...] = ()
    """What it can be besides those."""
    facts: str | None = None
    """The vocabulary of a condition."""
    cells: tuple[Any, ...] = ()
    blank: str | None = None


@cache
def form_of(model: type[FileValue], topic: str) -> Node:
    return build_form(model, Labels(topic))


def build_form(model: type[FileValue], labels: Labels) -> Node:
    expected = expected_by(adapter_of(model))
    return _Builder(expected.definitions, labels).node(expected.node, "", shared=False)


class _Builder:
    def __init__(self, definitions: dict[str, Schema], labels: Labels) -> None:
        self._definitions, self._labels = definitions, labels

    def node(self, schema: Schema, key: str, *, shared: bool) -> Node:
        """`key` is that of the field which holds it, and `shared` says whether that is a shared model's."""
        schema = self._resolved(schema)
        members = [self._resolved(one) for one in schema.get("anyOf", ())]
        if members:
            real = [one for one in members if one.get("type") != "null"]
            own = {name: value for name, value in schema.items() if name != "anyOf"}
            inner = self.node({**_merged(real), **own}, key, shared=shared)
            return inner.but(optional=len(real) < len(members))
        if "discriminator" in schema:
            return self._union(schema["discriminator"], shared)
        if "enum" in schema or "const" in schema:
            options = self._options(schema.get("enum") or [schema["const"]], key, shared)
            return Node(kind="choice", options=options, fresh=options[0].value)
        if schema.get("type") == "object":
            return self._group(schema) if "properties" in schema else self._mapping(schema, key, shared)
        if schema.get("type") == "array":
            return self._list(schema, key, shared).but(role=schema.get("role"))
        return _scalar(schema).but(**{hint: schema[hint] for hint in _HINTS if hint in schema})

    def _resolved(self, schema: Schema) -> Schema:
        if "$ref" not in schema:
            return schema
        target = self._definitions[schema["$ref"].rpartition("/")[2]]
        return self._resolved({**target, **{name: value for name, value in schema.items() if name != "$ref"}})

    def _options(self, values: list[Any], key: str, shared: bool) -> tuple[Option, ...]:
        return tuple(Option(value=v, label=self._labels.of_value(key, v, shared=shared)) for v in values)

    def _group(self, schema: Schema) -> Node:
        model = schema["title"]
        if model == "Words":
            return Node(kind="words", fresh={"en": ""})
        names = {alias: name for name, alias in schema.get("aliases", {}).items()}
        shared, fields, fresh = model in _SHARED_MODELS, [], {}
        for key, part in sorted(schema["properties"].items(), key=lambda one: "late" in one[1]):
            only = self._resolved(part).get("enum") or [self._resolved(part).get("const")]
            if key == "format" or (len(only) == 1 and only[0] is not None):
                fresh[key] = only[-1]
                continue
            node = self.node(part, key, shared=shared)
            is_shared = shared or (node.item or node).model in _SHARED_MODELS
            label = self._labels.of_field(model, key, names.get(key, key), shared=is_shared)
            when = {"required": key in schema.get("required", ()), "only_with": part.get("only_with", {})}
            fields.append(Field(key=key, label=label, help=help_for(label), node=node, **when))
            fresh[key] = part.get("fresh", part.get("default", node.fresh))
        return Node(kind="group", model=model, fields=tuple(fields), fresh=fresh | _FRESH.get(model, {}))

    def _union(self, discriminator: Schema, shared: bool) -> Node:
        tag, members = discriminator["propertyName"], discriminator["mapping"]
        options = tuple(
            option.but(node=self.node({"$ref": members[option.value]}, tag, shared=shared))
            for option in self._options(list(members), tag, shared)
        )
        field = Field(key=tag, label=self._labels.of_field("", tag), help=None, node=Node(kind="text"))
        first = options[0].node
        return Node(kind="union", tag=tag, fields=(field,), options=options, fresh=first and first.fresh)

    def _mapping(self, schema: Schema, key: str, shared: bool) -> Node:
        values = schema.get("additionalProperties") or next(iter(schema["patternProperties"].values()))
        item = self.node({} if values is True else values, key, shared=shared)
        if "cells" in schema:
            return Node(
                kind="cells", options=item.options, cells=schema["cells"], blank=schema["blank"], fresh={}
            )
        keys = self.node(schema.get("propertyNames", {}), key, shared=shared)
        return Node(kind="mapping", key=keys, item=item, fresh={})

    def _list(self, schema: Schema, key: str, shared: bool) -> Node:
        least, most = schema.get("minItems", 0), schema.get("maxItems")
        item = self.node(schema.get("items") or schema["prefixItems"][0], key, shared=shared)
        if item.kind == "row" and item.most == 2 and item.item and item.item.unit == "mm":
            return Node(kind="outline", most=most, fresh=[])
        kind: Kind = "row" if "prefixItems" in schema else "list"
        return Node(kind=kind, item=item, least=least, most=most, fresh=[item.fresh] * least)


def _merged(members: list[Schema]) -> Schema:
    """Several lists of choices make one. Any other mixture is typed as text, which the reader sorts out."""
    if len(members) == 1:
        return members[0]
    if all("enum" in one or "const" in one for one in members):
        return {"enum": [value for one in members for value in one.get("enum") or [one["const"]]]}
    if any(one.get("type") in ("object", "array") for one in members):
        raise TypeError("a union of tables needs a discriminator to be edited")
    return {}


def _scalar(schema: Schema) -> Node:
    if schema.get("type") == "boolean":
        return Node(kind="flag", fresh=False)
    if schema.get("type") not in ("integer", "number"):
        return Node(kind="text", most=schema.get("maxLength"), library=schema.get("library"), fresh="")
    least = schema.get("minimum", schema.get("exclusiveMinimum"))
    most = schema.get("maximum", schema.get("exclusiveMaximum"))
    fresh = schema["exclusiveMinimum"] + 1 if "exclusiveMinimum" in schema else max(least or 0, 0)
    whole = schema["type"] == "integer"
    return Node(kind="number", least=least, most=most, whole=whole, unit=schema.get("unit"), fresh=fresh)
