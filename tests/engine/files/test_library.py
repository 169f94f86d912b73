import pytest

from engine.files.fields import Document
from engine.files.library import Library, safe_file_name
from engine.refusals.errors import BadInput, StorageError


class Deck(Document):
    cards: int


@pytest.fixture
def library(tmp_path):
    (tmp_path / "shipped/deck").mkdir(parents=True)
    (tmp_path / "shipped/deck/high-seas.toml").write_text("cards = 40")
    (tmp_path / "shipped/deck/._high-seas.toml").write_bytes(b"\0\5")
    return Library(tmp_path / "shipped", tmp_path / "own")


def test_a_users_file_hides_a_shipped_one_until_it_is_deleted(library):
    assert library.is_shipped("deck", "high-seas")
    assert library.save("deck", "High-Seas", Deck(cards=7)) == "high-seas"
    assert library.names("deck") == ("high-seas",)
    assert library.read("deck", "High Seas", Deck).cards == 7
    assert not library.is_shipped("deck", "high-seas")
    library.delete("deck", "high-seas")
    assert library.read("deck", "high-seas", Deck).cards == 40
    with pytest.raises(BadInput, match="cannot be deleted"):
        library.delete("deck", "high-seas")


def test_any_name_is_kept_apart_and_inside_its_folder(library, tmp_path):
    names = ["../x", "..", "/x", "a/b", "a\\b", "a%2Fb", "a-b", "ab", "<b>Été</b>", "v1.2", "🚢" * 60]
    for cards, name in enumerate(names):
        library.save("deck", name, Deck(cards=cards))
    assert [library.read("deck", name, Deck).cards for name in names] == list(range(len(names)))
    assert set(library.names("deck")) == {*names, "high-seas"}
    assert len(list((tmp_path / "own/deck").iterdir())) == len(names)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["own", "shipped"]


def test_a_path_reads_nothing_outside(library, tmp_path):
    (tmp_path / "shipped/other.toml").write_text("cards = 1")
    for kind, name in (("deck", "../other"), ("deck/..", "other"), ("", "other"), ("deck", "\0")):
        with pytest.raises(BadInput):
            library.read(kind, name, Deck)


def test_an_unknown_name_suggests_the_nearest_or_lists_all(library):
    with pytest.raises(BadInput, match="Did you mean “high-seas”"):
        library.read("deck", "hihg-seas", Deck)
    with pytest.raises(BadInput, match="The choices are high-seas"):
        library.read("deck", "zzz", Deck)


def test_saving_needs_a_name_and_a_folder(library):
    with pytest.raises(BadInput, match="Give it a name"):
        library.save("deck", " ", Deck(cards=1))
    with pytest.raises(StorageError, match="no data folder"):
        Library(library.shipped, None).save("deck", "mine", Deck(cards=1))


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../../Île d’Or", "Île d’Or"), ('a"; b\r\nc', "a- b c"), ("..", "untitled"), ("NUL", "_NUL")],
)
def test_safe_file_name(name, stem):
    assert safe_file_name(name) == stem


def test_a_name_that_is_merely_alike_hides_nothing(library):
    library.save("deck", "highseas", Deck(cards=1))
    assert [library.is_shipped("deck", name) for name in ("high-seas", "highseas", "zzz")] == [
        True,
        False,
        False,
    ]
