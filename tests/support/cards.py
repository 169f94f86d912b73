"""Pictures of invented cards, laid out to be taught or turned up in a tray."""

from collections import Counter

import cv2
import numpy as np

from vision.playing_cards.grouping import sort_batch
from vision.playing_cards.views import KEPT_PX_PER_MM, Face
from vision.simulated import cards

PX_PER_MM = 2.2
_FLOORS = ((0.03, 0.12, 0.05), (0.3, 0.17, 0.08), (0.03, 0.08, 0.16), (0.55, 0.5, 0.4))
"""Felt, wood, sea and cardboard."""
_TRAY_PX = (360, 440)


def invented_deck(design, count, rng):
    """Pictures by title and figure. A fifth of them come in pairs that differ only in the figure."""
    deck = {}
    while len(deck) < count:
        title = cards.invented_words(rng, 2)
        for figure in rng.permutation(10)[: 2 if len(deck) < count // 5 else 1]:
            deck[title, str(figure)] = cards.invented_face(design, title, str(figure))
    return deck


def painted(shape, colour, rng):
    def waves(length):
        coarse = rng.standard_normal((shape[0] // length + 2, shape[1] // (2 * length) + 2), np.float32)
        return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)

    swell = 0.3 * waves(90) + 0.2 * waves(20)
    foam = 0.14 * np.maximum(waves(4) + 2 * swell - 1.5, 0)
    return (np.exp(swell)[..., None] * colour + foam[..., None]).clip(0, 0.8).astype(np.float32)


def laid_out(pictures, rng, *, sleeved=False, px_per_mm=PX_PER_MM):
    """In rows of four on the painted sea, roughly straight, and some of them upside down."""
    pitch = (np.array(pictures[0].shape[1::-1]) / KEPT_PX_PER_MM + 24) * px_per_mm
    light = painted((int(pitch[1] * ((len(pictures) + 3) // 4 + 0.5)), int(pitch[0] * 4.5)), _FLOORS[2], rng)
    for n, picture in enumerate(pictures):
        centre = (np.array((n % 4, n // 4)) + 0.75) * pitch + rng.uniform(-5, 5, 2)
        turn = rng.uniform(-8, 8) + 180 * (rng.random() < 0.25)
        cards.lay_card(light, cards.card_light(picture, sleeved=sleeved), centre, turn, px_per_mm)
    cards.add_shadow(light, 2 * pitch, rng.uniform(0, 360), 0.25, 300)
    return cards.photographed(light, rng)


def taught(deck, rng, spare_copies=12):
    """The faces that come of teaching a deck, keyed by their true names, and what went wrong."""
    keys = [*deck, *(list(deck)[n] for n in rng.integers(len(deck), size=spare_copies))]
    keys, faces, faults = [keys[n] for n in rng.permutation(len(keys))], [], Counter()
    for start in range(0, len(keys), 12):
        shown = keys[start : start + 12]
        batch = sort_batch(laid_out([deck[key] for key in shown], rng), PX_PER_MM, faces)
        faults["cards not found"] += abs(len(shown) - len(batch.cards))
        names = {}
        for n, card in enumerate(batch.cards):
            name = " ".join(_truth(card.picture, {key: deck[key] for key in shown}))
            if card.group == f"new-{n}":
                faults["groups split"] += any(face.key == name for face in faces)
                names[card.group] = name
                faces.append(Face(name, card.picture))
            else:
                faults["cards in a wrong group"] += names.get(card.group, card.group) != name
    return faces, +faults


def _truth(picture, among):
    """By plain correlation with the artwork, which shares no code with the reader."""

    def likeness(key):
        artwork = np.pad(among[key], ((14, 14), (14, 14), (0, 0)), "edge")[..., 1]
        ways = (picture[20:-20, 20:-20, 1], picture[-21:19:-1, -21:19:-1, 1])
        return max(cv2.matchTemplate(artwork, way.copy(), cv2.TM_CCOEFF_NORMED).max() for way in ways)

    return max(among, key=likeness)


def drawn(picture, rng, *, under=None, dazzled=False):
    """A tray with this card in it at any angle, under a glare and a shadow that both fall on the card.

    Gives the photograph and the card's middle. `dazzled` puts a far brighter glare on its digit.
    """
    light = painted(_TRAY_PX, _FLOORS[rng.integers(len(_FLOORS))], rng)
    centre, turn = np.array(_TRAY_PX[::-1]) / 2 + rng.uniform(-30, 30, 2), rng.uniform(0, 360)
    scale, sleeved = PX_PER_MM * rng.uniform(0.99, 1.02), rng.random() < 0.5
    if under is not None:
        way = rng.uniform(0, 2 * np.pi)
        beside = centre + rng.uniform(20, 80) * np.array((np.cos(way), np.sin(way)))
        cards.lay_card(light, cards.card_light(under, sleeved=sleeved), beside, rng.uniform(0, 360), scale)
    cards.lay_card(light, cards.card_light(picture, sleeved=sleeved), centre, turn, scale)
    shadow = centre + rng.uniform(-45, 45, 2), rng.uniform(0, 360), rng.uniform(0.2, 0.65), rng.uniform(3, 20)
    cards.add_shadow(light, *shadow)
    if dazzled:
        down = ((picture.shape[0] / 2 - 0.085 * picture.shape[1]) / KEPT_PX_PER_MM - 4.5) * scale
        digit = centre + down * np.array((-np.sin(np.radians(turn)), np.cos(np.radians(turn))))
        cards.add_glare(light, digit, rng.uniform(15, 40), rng.uniform(0.6, 1.6))
    else:
        cards.add_glare(light, centre + rng.uniform(-60, 60, 2), rng.uniform(25, 120), rng.uniform(0.1, 0.6))
    return cards.photographed(
        light * rng.uniform(0.6, 1.0), rng, rng.uniform(0.6, 0.9), rng.uniform(1, 3)
    ), centre
