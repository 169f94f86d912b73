import pytest
from fluent.runtime import FluentBundle, FluentResource

from engine.text import ENGLISH, Length, Message, Wording, Words, say, verbatim
from engine.text.catalogue import bundle_for, templates_of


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


@pytest.mark.parametrize(
    ("length", "en", "fr", "it"),
    [
        (Length(mm=0), "Zero paces", "Zéro pas", "Zero passi"),
        (Length(mm=0.3), "A quarter of a pace", "Un quart de pas", "Un quarto di passo"),
        (Length(mm=27), "One pace", "Un pas", "Un passo"),
        (Length(mm=37), "A pace and a half", "Un pas et demi", "Un passo e mezzo"),
        (Length(mm=49), "Two paces", "Deux pas", "Due passi"),
        (Length(mm=-51), "Minus two paces", "Moins deux pas", "Meno due passi"),
        (Length(mm=463), "18 and a quarter paces", "18 pas et quart", "18 passi e un quarto"),
        (Length(mm=1, unit="cm"), "Half a centimetre", "Un demi-centimètre", "Mezzo centimetro"),
        (Length(mm=11, unit="cm"), "One centimetre", "Un centimètre", "Un centimetro"),
        (Length(mm=29, unit="cm"), "Three centimetres", "Trois centimètres", "Tre centimetri"),
        (Length(mm=0.2, unit="mm"), "1 millimetre", "Un millimètre", "Un millimetro"),
        (Length(mm=4.4, unit="mm"), "4 millimetres", "4 millimètres", "4 millimetri"),
    ],
)
def test_a_spoken_length_is_rounded_but_never_to_nothing(length, en, fr, it):
    spoken = [Wording(language, spoken=True)(verbatim(length)) for language in ("en", "fr", "it")]
    assert spoken == [en, fr, it]


@pytest.fixture
def catalogue(monkeypatch):
    source = """
far = Trop loin de { $by }. { $by } ! { $more } Fin.
more = Un mot de plus.
more-terse = {""}
long = Long { $parts }
long-terse = Bref { $parts }
"""
    bundle = FluentBundle(["fr"], use_isolating=False)
    bundle.add_resource(FluentResource(source))
    monkeypatch.setattr(
        "engine.text.wording.bundle_for",
        lambda name, language: bundle_for(name, language) if name.startswith("unit-") else bundle,
    )


def test_a_spoken_length_fits_its_sentence(catalogue):
    message = Message(id="far", args={"by": Length(mm=25), "more": Message(id="more")})
    assert Wording("fr", spoken=True)(message) == "Trop loin d’un pas. Un pas ! Un mot de plus. Fin."
    assert Wording("fr", spoken=True, terse=True)(message) == "Trop loin d’un pas. Un pas ! Fin."


@pytest.mark.parametrize(
    ("name", "spoken"),
    [("Archers 2", "Archers number two"), ("HMS 1805", "HMS 1805"), ("U2", "U2"), ("3 4", "3 4")],
)
def test_a_numbered_name_is_spoken_so_that_its_number_is_heard(name, spoken):
    assert Wording(spoken=True)(verbatim(name)) == spoken
    assert ENGLISH(verbatim(name)) == name


def test_terse_wording_takes_the_short_form_where_there_is_one(catalogue):
    message = Message(id="long", args={"parts": ("a", Message(id="more"), "b")})
    assert Wording("fr")(message) == "Long a, Un mot de plus. et b"
    assert Wording("fr", terse=True)(message) == "Bref a et b"
