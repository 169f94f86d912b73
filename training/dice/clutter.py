"""Things that lie on a games table and are no dice. Each is drawn on a clear square, four dice across."""

import colorsys
import string

import cv2
import numpy as np

DIE_PX = 48
_SIZE, _MID = 4 * DIE_PX, 2 * DIE_PX
_MARKERS = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100)


def any_tint(rng: np.random.Generator) -> tuple[int, ...]:
    saturation = rng.uniform(0, 0.15) if rng.random() < 0.3 else rng.uniform(0.3, 1)
    return tuple(int(part) for part in colorsys.hsv_to_rgb(rng.random(), saturation, rng.uniform(20, 250)))


def _paint(rng: np.random.Generator) -> tuple[int, ...]:
    return (*any_tint(rng), 255)


def _letters(sheet, rng, count, place, scale, ink) -> None:
    text = "".join(rng.choice(list(string.ascii_letters + string.digits * 3 + "    "), count))
    cv2.putText(sheet, text, place, int(rng.integers(4)), scale, ink, int(rng.integers(1, 3)))


def counter(sheet, rng) -> None:
    """A coin, a bead, a washer or a button."""
    radius, ink, kind = int(rng.integers(14, 42)), _paint(rng), rng.integers(6)
    cv2.circle(sheet, (_MID, _MID), radius, _paint(rng), -1)
    if kind in (0, 1, 2):
        cv2.circle(sheet, (_MID, _MID), int(radius * rng.uniform(0.6, 0.95)), ink, int(rng.integers(1, 5)))
    if kind == 1:
        _letters(sheet, rng, 1, (_MID - radius // 3, _MID + radius // 3), radius / 30, ink)
    if kind == 2:
        for across, down in ((1, 1), (-1, -1), (1, -1), (-1, 1))[: rng.choice([2, 4])]:
            cv2.circle(sheet, (_MID + across * radius // 5, _MID + down * radius // 5), radius // 9, ink, -1)
    if kind == 3:
        glint = tuple(int(part) for part in _MID + rng.integers(-radius // 2, radius // 2, 2))
        cv2.circle(sheet, glint, int(rng.integers(2, 6)), (255,) * 4, -1)
    if kind == 4:
        cv2.circle(sheet, (_MID, _MID), int(radius * rng.uniform(0.2, 0.7)), (0,) * 4, -1)


def finger(sheet, rng) -> None:
    """Its tip is a little past the middle."""
    skin = np.array([150, 175, 228]) * rng.uniform(0.35, 1.08) * rng.uniform(0.92, 1.08, 3)
    radius = int(rng.integers(19, 29))
    tip = (_MID, _MID + radius - 4)
    for shade, width in ((0.8, 1), (0.92, 0.85), (1, 0.6)):
        cv2.line(sheet, tip, (_MID, 2 * _SIZE), (*(skin * shade), 255), int(2 * radius * width))
    cv2.ellipse(sheet, tip, (int(0.6 * radius), int(0.8 * radius)), 0, 0, 360, (*(skin * 1.1 + 12), 255), -1)
    for row in range(_MID + 60, _MID + 72, 5):
        cv2.line(sheet, (_MID - 11, row), (_MID + 11, row), (*(skin * 0.75), 255))


def marker(sheet, rng) -> None:
    cell = int(rng.integers(5, 16))
    reach = int(cell * rng.uniform(3.4, 4.6))
    paper, ink = (rng.integers(190, 255, 3), 20) if rng.random() < 0.7 else (any_tint(rng), any_tint(rng))
    sheet[_MID - reach : _MID + reach, _MID - reach : _MID + reach] = (*paper, 255)
    bits = cv2.aruco.generateImageMarker(_MARKERS, int(rng.integers(100)), 6 * cell)
    sheet[_MID - 3 * cell : _MID + 3 * cell, _MID - 3 * cell : _MID + 3 * cell, :3][bits == 0] = ink


def card(sheet, rng) -> None:
    """Suit signs or a picture and text."""
    paper = (*rng.integers(205, 250, 3).tolist(), 255) if rng.random() < 0.7 else _paint(rng)
    ink = ((25, 25, 25, 255), (40, 30, 190, 255), _paint(rng))[rng.integers(3)]
    cv2.rectangle(sheet, (30, 4), (_SIZE - 30, _SIZE - 4), paper, -1)
    if rng.random() < 0.5:
        _letters(sheet, rng, 1, (34, 26), 0.7, ink)
        corners, size = int(rng.choice([4, 12])), rng.uniform(6, 14)
        angles = np.arange(corners) * 2 * np.pi / corners
        sign = size * np.column_stack([np.sin(angles), np.cos(angles)])
        for column in (66, _SIZE - 66):
            for row in np.linspace(42, _SIZE - 42, rng.integers(2, 5)):
                cv2.fillPoly(sheet, [np.add(sign, (column, row)).astype(np.int32)], ink)
    else:
        art = rng.integers(0, 255, (rng.integers(2, 9), rng.integers(2, 9), 3), np.uint8)
        sheet[16:90, 42:-42, :3] = cv2.resize(art, (_SIZE - 84, 74), interpolation=cv2.INTER_CUBIC)
        for row in range(110, _SIZE - 10, 16):
            _letters(sheet, rng, 11, (38, row), 0.45, ink)


def ship(sheet, rng) -> None:
    beam = int(rng.integers(16, 32))
    if rng.random() < 0.6:
        cv2.ellipse(sheet, (_MID, _MID), (beam + 18, 94), 0, 0, 360, _paint(rng), -1)
    cv2.ellipse(sheet, (_MID, _MID), (beam, 80), 0, 0, 360, _paint(rng), -1)
    sail, fitting = _paint(rng), _paint(rng)
    for row in range(44, 160, int(rng.integers(22, 50))):
        cv2.ellipse(sheet, (_MID, row), (beam + 8, int(rng.integers(4, 16))), 0, 0, 180, sail, -1)
        for column in (_MID - beam // 2, _MID, _MID + beam // 2):
            cv2.circle(sheet, (column, row - 7), int(rng.integers(1, 5)), fitting, -1)


def scraps(sheet, rng) -> None:
    """Blank tiles, crumbs, lines and writing."""
    kind, ink = rng.integers(4), _paint(rng)
    if kind == 0:
        reach = rng.integers(12, 45, 2)
        cv2.rectangle(sheet, (_MID - reach).tolist(), (_MID + reach).tolist(), ink, int(rng.choice([-1, 3])))
    elif kind == 1:
        for place in rng.integers(_MID - 30, _MID + 30, (rng.integers(1, 7), 2)).tolist():
            cv2.circle(sheet, place, int(rng.integers(2, 7)), ink, -1)
    elif kind == 2:
        cv2.polylines(sheet, [rng.integers(0, _SIZE, (5, 2), np.int32)], False, ink, int(rng.integers(1, 9)))
    else:
        _letters(sheet, rng, 5, (10, _MID + 12), rng.uniform(0.6, 1.6), ink)


THINGS = (counter, finger, marker, card, ship, scraps)


def lay(picture, thing, x: float, y: float, die_px: float, rng: np.random.Generator) -> None:
    """Draws one of `THINGS` on the picture, at any angle and with a shadow."""
    sheet = np.zeros((_SIZE, _SIZE, 4), np.uint8)
    thing(sheet, rng)
    reach = int(2.9 * die_px)
    left, top = max(int(x) - reach, 0), max(int(y) - reach, 0)
    under = picture[top : int(y) + reach, left : int(x) + reach]
    move = cv2.getRotationMatrix2D((_MID, _MID), rng.uniform(0, 360), die_px / DIE_PX)
    move[:, 2] += (x - left - _MID, y - top - _MID)
    laid = cv2.warpAffine(cv2.GaussianBlur(sheet, (3, 3), 0), move, under.shape[1::-1]).astype(np.float32)
    cover = laid[..., 3] / 255
    shadow = np.roll(cv2.blur(cover, (7, 7)), rng.integers(-3, 4, 2), (0, 1)) * rng.uniform(0, 0.5)
    under[:] = (under * ((1 - shadow) * (1 - cover))[..., None] + laid[..., :3]).clip(0, 255)
