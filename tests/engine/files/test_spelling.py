import pytest

from engine.files.spelling import same_word

WORDS = ("module-3-wide", "côté-bâbord", "12", "1", "a-b", "ab")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Module 3 Wide", "module-3-wide"),
        ("COTE BABORD", "côté-bâbord"),
        ("\uff11\uff12", "12"),
        ("a-b", "a-b"),
        ("A B", None),
        ("1-2", None),
        ("-1", None),
    ],
)
def test_a_spelling_finds_its_word_only_when_there_is_one(text, word):
    assert same_word(text, WORDS) == word
