"""Finds the message ids that the product can say."""

import re
from pathlib import Path

from engine.base.value import Value
from engine.core.registry import find_game, game_names
from engine.files.fields import FileValue
from engine.table import Table
from engine.text import Message
from web.setup.forms import build_form
from web.setup.labels import SHARED_TOPIC, Labels

ROOT = Path(__file__).parents[2]
PACKAGES = [ROOT / name for name in ("engine", "vision", "device", "web", "weathergage")]

_WHOLE = re.compile(r"""["'`]([a-z]+(?:-\w+)+)["'`]""")
_BUILT = re.compile(r"""(?:\bsay\(\s*f["']|\bt\(\s*`)([a-z]+-[\w-]*(?:\$?\{[^}]*\}[\w-]*)+)""")
_WORD = re.compile(r"""["']([\w -]+)["']|\b(\w+):""")


def source_text():
    paths = (path for package in PACKAGES for path in package.rglob("*") if path.name != "renamed.py")
    return "\n".join(path.read_text("utf-8") for path in paths if path.suffix in (".py", ".js", ".html"))


def said_among(ids, code):
    """Those that the code spells out, or builds as in f"unit-{unit}" from a word or a key that it holds."""
    patterns = ["(.+)".join(re.split(r"\$?\{[^}]*\}", one)) for one in set(_BUILT.findall(code))]
    whole, words = set(_WHOLE.findall(code)), {_hyphenated("".join(one)) for one in _WORD.findall(code)}

    def is_built(name):
        matches = filter(None, (re.fullmatch(pattern, name) for pattern in patterns))
        return any(words.issuperset(map(_hyphenated, match.groups())) for match in matches)

    return {name for name in ids if name in whole or is_built(name)}


def _hyphenated(word):
    return re.sub("[_ ]", "-", word).lower()


def messages_in(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, Value | tuple):
        for part in dict(value).values() if isinstance(value, Value) else value:
            yield from messages_in(part)


def editor_labels():
    """Those of every game's options and files, and of each of the set-up pages' own forms."""
    forms = [build_form(model, Labels(SHARED_TOPIC)) for model in (Table, *_web_models())]
    for game in map(find_game, game_names()):
        labels = Labels(game.topic)
        forms += [build_form(model, labels) for model in (game.options_type, *game.documents.values())]
        forms += map(labels.of_kind, game.documents)
    return {message.id for message in messages_in(tuple(forms))}


def _web_models(base=FileValue):
    for model in base.__subclasses__():
        yield from _web_models(model)
        if model.__module__.startswith("web."):
            yield model
