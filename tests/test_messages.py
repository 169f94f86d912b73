"""Every message exists in every language, with the same parameters, and none is left over."""

import re
from importlib import import_module

import pytest
from fluent.syntax import ast, parse

from engine.text import LANGUAGES
from engine.text.catalogue import catalogue_files, topic_of
from tests.support.message_uses import PACKAGES, editor_labels, said_among, source_text
from tests.support.shapes import Parameters, snapshots

for package in (*(path.name for path in PACKAGES), "web.app"):
    import_module(package)  # which makes its catalogues and its forms known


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
    said = set(re.findall(r"""\b(?:say|t)\(\s*["']([a-z][\w-]+)["']""", source_text()))
    assert len(said) > 300
    assert said - known == set()


def test_no_message_is_left_over(catalogues):
    """One that a saved game may hold is moved to `TOPIC-retired.LANGUAGE.ftl`. Any other is deleted."""
    ids = parameters(catalogues["en"]).keys()
    retired = parameters(
        {path: found for path, found in catalogues["en"].items() if "-retired." in path.name}
    )
    used = said_among(ids, source_text()) | editor_labels()
    used |= {
        f"{name}-{form}"
        for name in used - retired.keys()
        for form in ("aloud", "asked", "rolled", "offered", "briefly")
    }
    used |= {f"{name}-terse" for name in used - retired.keys()}
    assert sorted(ids - used - retired.keys()) == [], "unused: delete it, or retire it if a snapshot holds it"
    assert sorted(retired.keys() & used) == [], "retired, but in use"
    stored = {name for snapshot in snapshots().values() for name in snapshot["messages"]}
    assert sorted(retired.keys() - stored) == [], "retired, but never stored"


def test_each_way_of_saying_a_message_is_seen():
    code = (
        """say("log-hit"); {{ t('page-title') }}; t(`page-tab-${tab}`); say(f"unit-{unit}"); ["log", "cm"]"""
    )
    said = {"log-hit", "page-title", "page-tab-log", "unit-cm"}
    assert said_among({*said, "log-hit-twice", "page-tab-gone", "unit-furlong"}, code) == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_cites_a_rule_id(language):
    """Players' rule books have no "M1". D3 and D6 are dice."""
    cited = re.compile(r"\b(?!D[36]\b)[A-Z]\d{1,2}\b")
    lines = (line for path in catalogue_files(language) for line in path.read_text("utf-8").splitlines())
    assert [line for line in lines if not line.startswith("#") and cited.search(line)] == []
