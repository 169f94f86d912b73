"""Every form that the page can show is fully worded, for every installed game."""

import pytest

from engine.core.registry import find_game, game_names
from engine.table import Table
from engine.text import LANGUAGES, Wording
from engine.text.catalogue import bundle_for
from tests.support.message_uses import messages_in
from web.setup.forms import build_form
from web.setup.labels import SHARED_TOPIC, Labels
from web.setup.mat import Stand
from web.setup.photo import PhotoTracing, Shot
from web.setup.ring import Fitting
from web.setup.ruler import RulerReading
from web.setup.terrain import Tracing


def unworded(topic, models, kinds=()):
    labels = Labels(topic)
    shown = (*(build_form(model, labels) for model in models), *map(labels.of_kind, kinds))
    used = {message.id for message in messages_in(shown)}
    untranslated = {
        f"{message_id} ({language})"
        for message_id in used
        for language in LANGUAGES
        if not bundle_for(message_id, language).has_message(message_id)
    }
    return sorted(labels.missing | untranslated)


@pytest.mark.parametrize("name", game_names())
def test_a_games_fields_values_and_kinds_are_worded_in_every_language(name):
    game = find_game(name)
    missing = unworded(game.topic, [game.options_type, *game.documents.values()], game.documents)
    assert not missing, " ".join(missing)


def test_the_table_and_the_guides_own_forms_are_worded_in_every_language():
    assert unworded(SHARED_TOPIC, [Table, Stand, Shot, PhotoTracing, Fitting, RulerReading, Tracing]) == []


def test_a_missing_label_is_noted_and_shown_by_its_key():
    labels = Labels("nogame")
    assert Wording("fr")(labels.of_field("Ship", "top_speed")) == "Top speed"
    assert Wording("fr")(labels.of_value("rig", "square")) == "Square"
    assert Wording("fr")(labels.of_value("cell", "A1")) == "A1"
    assert labels.missing == {"nogame-field-top-speed", "nogame-value-square"}


def test_the_most_particular_label_wins():
    labels = Labels(SHARED_TOPIC)
    assert Wording()(labels.of_field("Mat", "height_mm")) == "South to north"
    assert Wording()(labels.of_field("CameraMount", "height_mm")) == "Above the mat"
