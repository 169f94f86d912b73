"""What the phone's editor is told about a field, beyond its type."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import GetJsonSchemaHandler
from pydantic_core import CoreSchema

from engine.core.conditions import Condition
from engine.files.fields import FileValue, Name


@dataclass(frozen=True)
class Hint:
    key: str
    value: str

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {**handler(core), self.key: self.value}


def only_with(key: str, *values: Any) -> dict[str, Any]:
    """For `json_schema_extra`: the field means something only while its neighbour has one of these values."""
    return {"only_with": {key: list(values)}}


def applies(part: FileValue, key: str) -> bool:
    extra: Any = type(part).model_fields[key].json_schema_extra or {}
    return all(getattr(part, other) in values for other, values in extra.get("only_with", {}).items())


ArcName = Annotated[Name, Hint("among", "arc")]
ClassName = Annotated[Name, Hint("among", "class")]
WeaponName = Annotated[Name, Hint("among", "weapon")]
ValueName = Annotated[Name, Hint("among", "value")]
TrackName = Annotated[Name, Hint("among", "value.track")]
ShipCondition = Annotated[Condition, Hint("facts", "ship")]
ShotCondition = Annotated[Condition, Hint("facts", "shot")]
