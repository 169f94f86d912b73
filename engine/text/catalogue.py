"""Finds and loads the Fluent files.

Any folder may hold `locales/TOPIC.LANGUAGE.ftl` or `locales/TOPIC-PART.LANGUAGE.ftl`, and every id in
such a file starts with `TOPIC-`. A topic is parsed when it is first needed.

For speech, `WORD($n)` is "five", `OPENING($n)` is "Five", and `DICE($dice, $needs)` is
"Five dice, needing threes". `CLAUSE($sentence)` drops its full stop, so that it can go on.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from engine.text.message import Language

_roots = [Path(__file__).parent.parent]


def add_catalogues(package_file: str) -> None:
    """Make the messages of a package outside the engine known, given its `__file__`."""
    _roots.append(Path(package_file).parent)
    catalogue_files.cache_clear()
    _load.cache_clear()


@cache
def catalogue_files(language: Language) -> tuple[Path, ...]:
    return tuple(path for root in _roots for path in sorted(root.glob(f"**/locales/*.{language}.ftl")))


def topic_of(name: str) -> str:
    """The topic of a message id or of a catalogue's file name."""
    return name.partition(".")[0].partition("-")[0]


def bundle_for(message_id: str, language: Language) -> FluentBundle:
    return _load(topic_of(message_id), language)


def has_message(message_id: str) -> bool:
    return bundle_for(message_id, "en").has_message(message_id)


def templates_of(topic: str, language: Language) -> dict[str, str]:
    """A topic's messages for a script to fill in, with `{name}` where each parameter goes."""
    paths = [path for path in catalogue_files(language) if topic_of(path.name) == topic]
    return {message_id: text for path in paths for message_id, text in _templates(path, language).items()}


@cache
def _templates(path: Path, language: Language) -> dict[str, str]:
    source, bundle = path.read_text(encoding="utf-8"), _load(topic_of(path.name), language)
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$([\w-]+)", source)}
    patterns = {name: bundle.get_message(name).value for name in re.findall(r"(?m)^(\w[\w-]*) *=", source)}
    return {name: str(bundle.format_pattern(value, blanks)[0]) for name, value in patterns.items() if value}


@cache
def _load(topic: str, language: Language) -> FluentBundle:
    def unit(message_id: str, **args: int) -> str:
        units = _load("unit", language)
        pattern = units.get_message(message_id).value
        return str(units.format_pattern(pattern, args)[0]) if pattern else ""

    functions: dict[str, Callable[..., Any]] = {
        "WORD": lambda count: unit("unit-count", count=count),
        "OPENING": lambda count: unit("unit-count", count=count).capitalize(),
        "DICE": lambda dice, needs: unit("unit-dice", dice=dice, needs=needs),
        "CAPITAL": lambda clause: clause[:1].upper() + clause[1:],
        "CLAUSE": lambda sentence: sentence.removesuffix("."),
    }
    bundle = FluentBundle([language], functions, use_isolating=False)
    for path in catalogue_files(language):
        if topic_of(path.name) == topic:
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
