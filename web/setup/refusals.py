"""Checks what a form sent, and words a refusal with the labels that the form shows."""

from collections.abc import Iterator
from typing import Any, TypeVar

from flask import Response, jsonify

from engine.files.fields import FileValue, KeyPath
from engine.files.problems import Invalid, checked
from engine.refusals.errors import BadInput
from engine.text import Message, say, verbatim
from web.box import wording
from web.setup.forms import Node, form_of
from web.setup.labels import SHARED_TOPIC

F = TypeVar("F", bound=FileValue)


class FieldRefused(BadInput):
    def __init__(self, message: Message, path: KeyPath) -> None:
        super().__init__(message)
        self.path = path


def filled_in(model: type[F], data: Any, topic: str = SHARED_TOPIC) -> F:
    try:
        return checked(model, data, "request")
    except Invalid as refusal:
        cause, path = refusal.fault.cause, refusal.fault.path
    trail = list(_trail(form_of(model, topic), data, path))
    # The reader names a field by its key in the file. A key that the form lacks stays so.
    if trail and "key" in cause.args and not cause.id.startswith(("file-unknown-key", "file-unwanted-key")):
        label = trail.pop()
        if cause.id in ("file-missing-key", "file-blank") or cause.args.get("value") in ("", "null"):
            cause = say("setup-needed", field=label)
        else:
            cause = cause.but(args={**cause.args, "key": label})
    if trail:
        cause = say("setup-at", place=", ".join(map(wording(), trail)), cause=cause)
    raise FieldRefused(cause, path)


def answer_with_field(refusal: FieldRefused) -> Response:
    response = jsonify(error=wording()(refusal.message), field=refusal.path)
    response.status_code = 400
    return response


def _trail(node: Node | None, data: Any, path: KeyPath) -> Iterator[Message]:
    """The label of each field on the way, and the name or number of each entry of a list."""
    for step in path:
        if node is None:
            return
        fields = node.fields
        if node.kind == "union" and isinstance(data, dict):
            chosen = (o.node.fields for o in node.options if o.node and o.value == data.get(node.tag))
            fields += next(chosen, ())
        data = _at(data, step)
        if field := next((field for field in fields if field.key == step), None):
            node = field.node
            yield field.label
        elif node.kind in ("list", "mapping"):
            node = node.item
            if node and node.kind in ("group", "union"):
                yield verbatim(_name_of(data) or (step + 1 if isinstance(step, int) else step))
        else:
            return


def _at(data: Any, step: str | int) -> Any:
    try:
        return data[step]
    except (LookupError, TypeError):
        return None


def _name_of(entry: Any) -> str | None:
    title = _at(entry, "title")
    names = (_at(entry, "name"), _at(title, wording().language), _at(title, "en"))
    number = _at(entry, "id")
    fallback = str(number) if isinstance(number, int) else None
    return next((name[:60] for name in names if name and isinstance(name, str)), fallback)
