from device.settings import Pronunciation, SoundSettings
from device.voice.spoken_text import pronounced, split_sentences


def saying(**names):
    return SoundSettings(pronunciations=[Pronunciation(name=n, spelling=s) for n, s in names.items()])


def test_a_name_is_respelt_whole_once_and_in_any_case():
    settings = saying(**{"Hal": "Gull", "Gull": r"\1 gul", "Hal (II)": "Hal the second"})
    said = pronounced("HAL rakes Halcyon, Hal (II) and l’Gull.", settings)
    assert said == "Gull rakes Halcyon, Hal the second and l’ 1 gul."


def test_no_markup_is_left_in_a_name_or_a_spelling():
    assert pronounced("<b>Gull\x0150S</b> Tern", saying(Tern="[[t3:n]]")) == "b Gull 50S /b t3:n"


def test_sentences_end_at_stops_but_not_in_names_or_numbers():
    text = "H.M.S. Fly rakes St. Anne! 2.5 paces ? … Blue to play."
    assert split_sentences(text) == ["H.M.S. Fly rakes St. Anne!", "2.5 paces ?", "Blue to play."]


def test_an_endless_text_is_bounded():
    parts = split_sentences("word " * 10_000)
    assert (len(parts), max(map(len, parts))) == (24, 199)
