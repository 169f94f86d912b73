import pytest

from engine.text import ENGLISH, Length, Message, Wording, Words, say, verbatim
from engine.text.catalogue import templates_of


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        (Wording("en"), "7.21 paces, Sloop, and 4 mm"),
        (Wording("fr"), "7,21 pas, Chaloupe et 4 mm"),
        (Wording("it", "cm"), "18,3 cm, Sloop e 4 mm"),
    ],
)
def test_a_message_takes_the_readers_language_and_units(wording, expected):
    parts = (Length(mm=183.2), Words(en="Sloop", fr="Chaloupe"), Length(mm=4, unit="mm"))
    assert wording(verbatim(parts)) == expected


def test_a_message_survives_being_stored():
    message = say("table-log-undone", step=verbatim((Length(mm=1), Words(en="a"), "b", 2, 2.5)))
    assert Message.model_validate_json(message.model_dump_json()) == message


def test_a_players_words_are_never_read_as_a_template():
    assert ENGLISH(say("table-log-note", text="{ $text } { unit-cm }")) == "Note: { $text } { unit-cm }"


def test_an_unknown_id_is_shown_and_logged(caplog):
    assert ENGLISH(say("table-from-the-future")) == "table-from-the-future"
    assert "No message" in caplog.text
    caplog.clear()


def test_scripts_get_blanks_to_fill():
    assert templates_of("table", "it")["table-log-note"] == "Nota: {text}"
