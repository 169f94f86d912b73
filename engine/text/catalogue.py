"""Finds and loads the Fluent files.

Any folder may hold `locales/TOPIC.LANGUAGE.ftl` or `locales/TOPIC-PART.LANGUAGE.ftl`, and every id in
such a file starts with `TOPIC-`. A topic is parsed when it is first needed.
"""

from functools import cache
from pathlib import Path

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


@cache
def _load(topic: str, language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in catalogue_files(language):
        if topic_of(path.name) == topic:
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
