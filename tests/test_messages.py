"""Every message exists in every language, with the same parameters, and none is left over."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

import device
import engine
import vision
import weathergage
import web
from engine.text import LANGUAGES
from engine.text.catalogue import catalogue_files, topic_of

PACKAGES = [Path(package.__file__).parent for package in (engine, vision, device, web, weathergage)]


class Parameters(visitor.Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def messages(path):
    entries = parse(path.read_text(encoding="utf-8")).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)], path.name
    return [entry for entry in entries if isinstance(entry, ast.Message)]


@pytest.fixture(scope="module")
def catalogues():
    return {language: {path: messages(path) for path in catalogue_files(language)} for language in LANGUAGES}


def parameters(catalogue):
    return {message.id.name: Parameters(message).names for found in catalogue.values() for message in found}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_id_stands_once_in_the_file_of_its_topic(catalogues, language):
    ids = [(message.id.name, path) for path, found in catalogues[language].items() for message in found]
    assert [name for name, path in ids if topic_of(name) != topic_of(path.name)] == []
    assert len(ids) == len(dict(ids))


@pytest.mark.parametrize("language", ["fr", "it"])
def test_no_message_lacks_a_translation(catalogues, language):
    english, translated = parameters(catalogues["en"]), parameters(catalogues[language])
    assert translated.keys() == english.keys()
    assert {name: used - english[name] for name, used in translated.items() if used - english[name]} == {}


def test_every_id_that_the_code_says_exists(catalogues):
    known = parameters(catalogues["en"]).keys()
    sources = [path for package in PACKAGES for path in package.rglob("*") if path.suffix in (".py", ".html")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    said = set(re.findall(r"""\b(?:say|t)\(\s*["']([a-z][\w-]+)["']""", code))
    assert len(said) > 300
    assert said - known == set()
