"""What a model expects at each place in a file, read from its JSON schema."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from engine.files.spelling import same_word


@dataclass(frozen=True)
class Expected:
    """One node of a schema. Where the schema says nothing, anything is expected."""

    node: dict[str, Any]
    definitions: dict[str, Any]

    @cached_property
    def type(self) -> str | None:
        return self.node.get("type")

    @cached_property
    def unit(self) -> str | None:
        return self.node.get("unit")

    @cached_property
    def choices(self) -> list[Any]:
        return [self.node["const"]] if "const" in self.node else list(self.node.get("enum", ()))

    @cached_property
    def keys(self) -> dict[str, str]:
        """Each accepted spelling of a key, and the key's name in files."""
        return {key: key for key in self.node.get("properties", ())} | dict(self.node.get("aliases", {}))

    @cached_property
    def options(self) -> list["Expected"]:
        """The members of a union, or nothing if this is not one."""
        return [self._child(option) for option in self.node.get("anyOf") or self.node.get("oneOf", ())]

    @cached_property
    def tag_key(self) -> str | None:
        """The key that tells the members of a discriminated union apart."""
        key: str | None = self.node.get("discriminator", {}).get("propertyName")
        return key

    @cached_property
    def tagged(self) -> dict[str, "Expected"]:
        mapping = self.node.get("discriminator", {}).get("mapping", {})
        return {
            str(tag): self._child({"$ref": member} if isinstance(member, str) else member)
            for tag, member in mapping.items()
        }

    @cached_property
    def key_of_mapping(self) -> "Expected":
        return self._child(self.node.get("propertyNames"))

    def key_for(self, written: str) -> str | None:
        return self.keys.get(written) or self.keys.get(same_word(written, self.keys) or "")

    def without_null(self) -> "Expected":
        """`X | None` as plain X."""
        options = [option for option in self.options if option.type != "null"]
        return options[0] if len(options) == 1 and self.tag_key is None else self

    def at(self, step: str | int) -> "Expected":
        return self._fixed_parts.get(step, self._other_parts)

    @cached_property
    def _fixed_parts(self) -> dict[str | int, "Expected"]:
        parts = [*enumerate(self.node.get("prefixItems", ())), *self.node.get("properties", {}).items()]
        return {step: self._child(node) for step, node in parts}

    @cached_property
    def _other_parts(self) -> "Expected":
        patterned = next(iter(self.node.get("patternProperties", {}).values()), None)
        return self._child(self.node.get("items") or self.node.get("additionalProperties") or patterned)

    def _child(self, node: object) -> "Expected":
        return _resolved(node if isinstance(node, dict) else {}, self.definitions)


@lru_cache(maxsize=128)
def expected_by(adapter: TypeAdapter[Any]) -> Expected:
    schema = adapter.json_schema(schema_generator=_ReaderSchema)
    return _resolved(schema, schema.get("$defs", {}))


def _resolved(node: dict[str, Any], definitions: dict[str, Any]) -> Expected:
    while "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]]
    return Expected(node, definitions)


class _ReaderSchema(GenerateJsonSchema):
    """Also lists the fields that go by an alias, and passes over types that JSON cannot describe."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default", "skipped-discriminator"}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        fields = schema["cls"].model_fields
        aliases = {name: field.alias for name, field in fields.items() if field.alias}
        described = super().model_schema(schema)
        return {**described, "aliases": aliases} if aliases else described

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> JsonSchemaValue:
        return {}
