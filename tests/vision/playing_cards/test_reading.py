import numpy as np
import pytest

from tests.support.cards import PX_PER_MM, drawn, invented_deck, laid_out, taught
from vision.playing_cards.grouping import sort_batch
from vision.playing_cards.reading import CardReader
from vision.playing_cards.views import Face, View
from vision.simulated.cards import LARGE, SMALL, invented_face


def named(reader, photo):
    return [card.likeliest[0] for card in reader.read(View(photo, PX_PER_MM)) if card.is_sure]


def test_a_deck_is_grouped_and_then_read_and_an_untaught_twin_is_not():
    rng = np.random.default_rng(3)
    deck = invented_deck(SMALL, 8, rng)
    faces, faults = taught(deck, rng, spare_copies=4)
    assert (len(faces), faults) == (8, {})
    reader = CardReader(faces)
    read = []
    for (title, figure), picture in list(deck.items())[:4]:
        [card] = reader.read(View(drawn(picture, rng)[0], PX_PER_MM))
        assert card.likeliest[0] == f"{title} {figure}"
        read.append(card.is_sure)
        other = next(digit for digit in "386" if (title, digit) not in deck)
        assert named(reader, drawn(invented_face(SMALL, title, other), rng)[0]) == []
    assert sum(read) >= 3  # Glare may leave a twin in doubt.


def test_cards_are_stood_upright_whichever_way_they_were_laid():
    face = invented_face(LARGE, "Squall", "4")
    batch = sort_batch(
        laid_out([face[::-1, ::-1], face] * 2, np.random.default_rng(0), sleeved=True), PX_PER_MM, []
    )
    assert [card.group for card in batch.cards] == ["new-0"] * 4
    assert all(card.picture[60:180].mean() < card.picture[240:340].mean() for card in batch.cards)


def test_cards_that_differ_only_in_colour_are_told_apart():
    red, green = (invented_face(LARGE, "Signal").copy() for _ in range(2))
    red[70:110, 60:110], green[70:110, 60:110] = (200, 60, 60), (40, 150, 60)
    reader = CardReader([Face("red", red), Face("green", green)])
    assert named(reader, laid_out([green], np.random.default_rng(0))) == ["green"]


@pytest.mark.parametrize("px_per_mm", [1.5, 3.6])
def test_a_deck_is_read_by_a_coarser_or_finer_camera_than_taught_it(px_per_mm):
    rng = np.random.default_rng(0)
    pictures = [invented_face(LARGE, title, "2") for title in ("Fog", "Gale")]
    faces = [Face(c.group, c.picture) for c in sort_batch(laid_out(pictures, rng), PX_PER_MM, []).cards]
    [card] = CardReader(faces).read(View(laid_out(pictures[1:], rng, px_per_mm=px_per_mm), px_per_mm))
    assert (card.likeliest[0], card.is_sure) == ("new-1", True)


@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_blank_picture_has_no_cards(level):
    blank = np.full((300, 400), level, np.uint8)
    assert CardReader([Face("fog", invented_face(LARGE, "Fog"))]).read(View(blank, PX_PER_MM)) == []
    assert sort_batch(blank, PX_PER_MM, []).cards == ()


def test_a_copy_that_was_cut_off_centre_is_the_same_card():
    face = invented_face(LARGE, "Fog", "2")
    miscut = np.pad(face, ((7, 0), (7, 0), (0, 0)), "edge")[:-7, :-7]
    photo = laid_out([face, miscut], np.random.default_rng(0))
    assert [card.group for card in sort_batch(photo, PX_PER_MM, []).cards] == ["new-0"] * 2


def test_a_card_that_sticks_out_of_the_picture_is_read():
    face = invented_face(LARGE, "Fog", "2")
    photo = laid_out([face], np.random.default_rng(0))
    assert named(CardReader([Face("fog", face)]), photo[:, 92:].copy()) == ["fog"]


def test_a_six_and_an_eight_are_taught_as_two_cards():
    twins = [invented_face(SMALL, "Fog", digit) for digit in "8686"]
    batch = sort_batch(laid_out(twins, np.random.default_rng(0)), PX_PER_MM, [])
    assert [card.group for card in batch.cards] == ["new-0", "new-1"] * 2
