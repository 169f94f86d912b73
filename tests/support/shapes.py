"""Describes what is stored as plain data, and writes a format's snapshot:

    python -m tests.support.shapes NUMBER

A record is its fields, each `[TYPE]` or `[TYPE, DEFAULT]`. A record inside another is named for the first
place where it was met, so that no class name is pinned.
"""

import json
import sys
from pathlib import Path

from fluent.syntax import ast, parse, visitor
from pydantic_core import to_jsonable_python

FOLDER = Path(__file__).parents[1] / "fixtures/shapes"
CORE = "core"
TERMS = "terms"

_PLAIN = {"int": "int", "float": "float", "str": "str", "bool": "bool", "none": "null", "any": "any"}
_WRAPPERS = ("function-before", "function-after", "function-wrap", "default", "definitions")
_BOUNDED = ("int", "float", "str", "list", "tuple", "dict", "set", "frozenset")
_BOUNDS = ("ge", "gt", "min_length", "le", "lt", "max_length")
_NEVER_STORED = ("file", "tablefile", "measuring", "referee", "report", "poses")


class Shapes:
    def __init__(self, roots):
        """`roots` gives each game's, and the core's, classes by "event TYPE", "step KIND" and "terms"."""
        self.records, self.bounds = {}, []
        self._names, self._definitions = {}, {}
        self.stored = {
            game: {name: self._root(model, f"{game} {name}") for name, model in sorted(models.items())}
            for game, models in roots.items()
        }

    def _root(self, model, path):
        model.model_rebuild()
        schema = dict(model.__pydantic_core_schema__)
        self._definitions = {one["ref"]: one for one in schema.get("definitions", ())}
        while schema["type"] != "model":
            schema = schema.get("schema") or self._definitions[schema["schema_ref"]]
        return self._fields(schema, path)

    def _fields(self, schema, path):
        model, fields = schema["cls"], {}
        while schema["type"] != "model-fields":
            schema = schema["schema"]
        for name, field in schema["fields"].items():
            info = model.model_fields[name]
            default = [] if info.is_required() else [info.get_default(call_default_factory=True)]
            kind = self._type(field["schema"], f"{path}.{name}", (model.__name__, name))
            fields[name] = [kind, *to_jsonable_python(default, by_alias=False)]
        return fields

    def _type(self, schema, path, place):  # noqa: C901
        def inside(part):
            return self._type(part or {"type": "any"}, path, (place[0], f"{place[1]}[]"))

        kind = schema["type"]
        if kind in _BOUNDED:
            bounds = {key: schema[key] for key in _BOUNDS if schema.get(key) is not None}
            self.bounds.append((place[0], f"{place[1]} {kind}", bounds))
        if "JsonValue" in schema.get("ref", "") or kind == "json-or-python":
            return "any"
        if kind in _WRAPPERS:
            return self._type(schema["schema"], path, place)
        match kind:
            case "definition-ref":
                return self._type(self._definitions[schema["schema_ref"]], path, place)
            case "model":
                return self._record(schema, path)
            case "literal":
                return {"one of": schema["expected"]}
            case "nullable":
                return _either([self._type(schema["schema"], path, place), "null"])
            case "union" | "tagged-union":
                choices = schema["choices"].values() if kind == "tagged-union" else schema["choices"]
                return _either([self._type(one, path, place) for one in choices])
            case "tuple" if schema.get("variadic_item_index") is None:
                return {"row": list(map(inside, schema["items_schema"]))}
            case "named-tuple" | "call":  # the same thing, in older pydantics
                parts = schema.get("fields") or schema["arguments_schema"]["arguments_schema"]
                return {"row": [inside(part["schema"]) for part in parts]}
            case "tuple":
                return {"list": inside(schema["items_schema"][0])}
            case "list" | "set" | "frozenset":
                return {"list": inside(schema.get("items_schema"))}
            case "dict":
                return {"map": [inside(schema.get("keys_schema")), inside(schema.get("values_schema"))]}
        return _PLAIN[kind]

    def _record(self, schema, path):
        model = schema["cls"]
        if (
            "kind" in model.model_fields
            and hasattr(model, "has_lapsed")
            and model.model_fields["kind"].is_required()
        ):
            return "step"
        if model not in self._names:
            taken = sum(name.partition("#")[0] == f"@{path}" for name in self._names.values())
            name = self._names[model] = f"@{path}#{taken + 1}" if taken else f"@{path}"
            self.records[name] = {}
            self.records[name] = self._fields(schema, name[1:])
        return self._names[model]


def _either(kinds):
    return {"either": [one for kind in kinds for one in members(kind)]}


def members(kind):
    return kind["either"] if isinstance(kind, dict) and "either" in kind else [kind]


def named(events=(), steps=(), terms=None):
    return {
        **{f"event {model.model_fields['type'].default}": model for model in events},
        **{f"step {model.model_fields['kind'].default}": model for model in steps},
        **({TERMS: terms} if terms else {}),
    }


class Parameters(visitor.Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def engine_messages():
    """Each of the engine's message ids, with the parameters that it needs in any language."""
    import engine

    found = {}
    for path in sorted(Path(engine.__file__).parent.glob("**/locales/*.ftl")):
        for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body:
            if isinstance(entry, ast.Message):
                found.setdefault(entry.id.name, set()).update(Parameters(entry).names)
    return {name: " ".join(sorted(needs)) for name, needs in sorted(found.items())}


def can_be_stored(message_id):
    """All but the words of reports, of refused files and of the editors' fields."""
    topic, second, *_ = (*message_id.split("-"), "")
    return topic not in _NEVER_STORED and second != "field"


def snapshot_of(shapes):
    messages = {name: needs for name, needs in engine_messages().items() if can_be_stored(name)}
    return {"stored": shapes.stored, "records": shapes.records, "messages": messages}


def snapshots():
    return {path.stem: json.loads(path.read_text("utf-8")) for path in sorted(FOLDER.glob("format-*.json"))}


def todays_shapes():
    from engine.core.codec import CORE_EVENTS
    from engine.core.disputes.events import DISPUTE_EVENTS
    from engine.core.registry import find_game, game_names

    games = map(find_game, game_names())
    roots = {game.name: named(game.events, game.steps, game.terms_type) for game in games}
    return Shapes({CORE: named((*CORE_EVENTS, *DISPUTE_EVENTS)), **roots})


def as_text(data, depth):
    """JSON with one line for each thing at `depth`, so that a diff shows what changed."""
    if depth == 0 or not data:
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    lines = (f"{json.dumps(key)}: {as_text(part, depth - 1)}" for key, part in data.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def write_snapshot(number, snapshot):
    parts = (f'"{key}": {as_text(part, 2 if key == "stored" else 1)}' for key, part in snapshot.items())
    with (FOLDER / f"format-{number}.json").open("x", encoding="utf-8") as file:
        file.write("{\n" + ",\n".join(parts) + "\n}\n")


def widen_released_limits(bounds):
    from engine.core.stored.released_limits import FILE, either

    limits = json.loads(FILE.read_text(encoding="utf-8"))
    for model, place, given in bounds:
        known = limits.setdefault(model, {})
        known[place] = either(known.get(place, given), given)
    FILE.write_text(as_text(dict(sorted(limits.items())), 1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    today = todays_shapes()
    write_snapshot(int(sys.argv[1]), snapshot_of(today))
    widen_released_limits(today.bounds)
