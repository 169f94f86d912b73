"""Invented cards with a shared frame, and how they look when laid under a camera."""

import math
import textwrap
import zlib
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.fonts import drawable, font_file
from vision.photos import Picture
from vision.playing_cards.views import KEPT_PX_PER_MM, LIGHT_OF, blurred
from vision.simulated.conditions import Light
from vision.srgb import levels_of

Colour = tuple[int, int, int]

_PAPER, _INK = (226, 214, 186), (44, 36, 32)
_LEVEL_OF = levels_of(np.arange(4096) / 4095).astype(np.float32)
_SYLLABLES = ("ba", "dor", "el", "fen", "gu", "hal", "is", "ko", "lum", "mar", "ne", "or", "pra", "sti")
_SLEEVE_MM = 1.5


@dataclass(frozen=True)
class Design:
    """What a deck's cards have in common."""

    width_mm: float = 63.0
    height_mm: float = 88.0
    border: Colour = (30, 52, 84)
    trim: Colour = (204, 170, 92)


LARGE = Design()
SMALL = Design(41.0, 63.0, (112, 34, 30), (222, 196, 140))


def invented_face(design: Design, title: str, figure: str = "", lines: str | None = None) -> Picture:
    """Its art follows from its title, so two that differ only in `figure` are near twins."""
    rng = np.random.default_rng(zlib.crc32(title.encode()))
    image, pen = _framed(design)
    width, height = image.size
    edge, unit = round(0.085 * width), width / 63
    pen.rectangle((edge, edge, width - edge, height - edge), _PAPER)
    top, foot = edge + round(9 * unit), round(0.56 * height)
    image.paste(_seascape(width - 2 * edge - 7, foot - top, rng), (edge + 4, top))
    pen.rectangle((edge + 3, top, width - edge - 3, foot), outline=_INK, width=2)
    heading = _font(round(min(4.6, 72 / max(len(title), 1)) * unit), bold=True)
    pen.text((width / 2, edge + 4.5 * unit), drawable(title), _INK, heading, "mm")
    for row, line in enumerate(
        textwrap.wrap(drawable(invented_words(rng, 12) if lines is None else lines), 25)[:4]
    ):
        pen.text((width / 2, foot + (4 + 4.2 * row) * unit), line, _INK, _font(round(3.2 * unit)), "mm")
    x, y, radius = width / 2, height - edge - 4.5 * KEPT_PX_PER_MM, 4.2 * KEPT_PX_PER_MM
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), _PAPER, design.border, 2)
    pen.text((x, y), figure, _INK, _font(round(5.5 * KEPT_PX_PER_MM), bold=True), "mm")
    return np.asarray(image)


def invented_back(design: Design) -> Picture:
    image, pen = _framed(design)
    x, y = image.width / 2, image.height / 2
    for point in range(16):
        reach, turn = (0.36, 0.2, 0.28, 0.2)[point % 4] * image.width, math.tau * point / 16
        corners = ((reach, turn), (0.1 * image.width, turn + 0.4), (0, 0))
        pen.polygon([(x + r * math.sin(a), y - r * math.cos(a)) for r, a in corners], design.trim)
    return np.asarray(image)


def invented_words(rng: np.random.Generator, count: int) -> str:
    words = ("".join(rng.choice(_SYLLABLES, rng.integers(1, 4))) for _ in range(count))
    return " ".join(words).capitalize()


def card_light(face: Picture, *, sleeved: bool = False) -> Light:
    """Red, green and blue reflectance, already multiplied by the fourth plane: how much it covers."""
    height, width = face.shape[:2]
    margin = round(_SLEEVE_MM * KEPT_PX_PER_MM)
    shape = Image.new("L", (width, height))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, width - 1, height - 1), 3 * KEPT_PX_PER_MM, 255)
    covers = np.asarray(shape, np.float32)[..., None] / 255
    card = np.pad(np.dstack((LIGHT_OF[face] * covers, covers)), ((margin,) * 2, (margin,) * 2, (0, 0)))
    if sleeved:
        card = 0.93 * card + np.array((0.04, 0.04, 0.045, 0.07), np.float32)
        for seam in (card[:2], card[-2:], card[:, :2], card[:, -2:]):
            seam[:] = (0.2, 0.2, 0.2, 0.4)
    return np.asarray(np.pad(card, ((4, 4), (4, 4), (0, 0))), np.float32)


def lay_card(
    light: Light, card: Light, centre_px: tuple[float, float], turn_deg: float, px_per_mm: float
) -> None:
    """Paints a `card_light` over a colour picture of reflectances, turned clockwise."""
    scale = px_per_mm / KEPT_PX_PER_MM
    reach = scale * math.hypot(*card.shape[:2]) / 2
    left, top = (max(int(middle - reach), 0) for middle in centre_px)
    under = light[top : max(int(centre_px[1] + reach), 0), left : max(int(centre_px[0] + reach), 0)]
    if under.size:
        middle = ((card.shape[1] - 1) / 2, (card.shape[0] - 1) / 2)
        move = cv2.getRotationMatrix2D(middle, -turn_deg, scale)
        move[:, 2] = move[:, 2] + np.subtract(centre_px, middle) - (left, top)
        laid = cv2.warpAffine(blurred(card, 0.3 / scale), move, (under.shape[1], under.shape[0]))
        under[:] = laid[..., :3] + under * (1 - laid[..., 3:])


def add_glare(light: Light, centre_px: tuple[float, float], radius_px: float, strength: float) -> None:
    rows, columns = (np.arange(side, dtype=np.float32) for side in light.shape[:2])
    down, across = (
        np.exp(-(((at - c) / radius_px) ** 2)) for at, c in ((rows, centre_px[1]), (columns, centre_px[0]))
    )
    light[:] = light + (strength * down[:, None] * across)[..., None]


def add_shadow(
    light: Light, through_px: tuple[float, float], turn_deg: float, depth: float, soft_px: float
) -> None:
    """On one side of a line."""
    rows, columns = (np.arange(side, dtype=np.float32) for side in light.shape[:2])
    sin, cos = math.sin(math.radians(turn_deg)), math.cos(math.radians(turn_deg))
    beyond = (columns - through_px[0]) * cos + (rows[:, None] - through_px[1]) * sin
    light *= (1 - depth * (0.5 + 0.5 * np.tanh(beyond / soft_px)))[..., None]


def photographed(light: Light, rng: np.random.Generator, blur_px: float = 0.7, noise: float = 1.5) -> Picture:
    """Through a lens and a sensor, and then resampled, as straightening a camera's frame does."""
    levels = _LEVEL_OF[(blurred(light, blur_px).clip(0, 1) * 4095).astype(np.uint16)]
    levels = levels + noise * rng.standard_normal(levels.shape[:2], np.float32)[..., None]
    shift = np.hstack((np.eye(2), rng.uniform(-0.5, 0.5, (2, 1))))
    moved = cv2.warpAffine(levels, shift, (light.shape[1], light.shape[0]), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(moved.clip(0, 255).round(), np.uint8)


def _framed(design: Design) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    width, height = (2 * round(side * KEPT_PX_PER_MM / 2) for side in (design.width_mm, design.height_mm))
    image = Image.new("RGB", (width, height), design.border)
    pen, edge = ImageDraw.Draw(image), round(0.055 * width)
    pen.rectangle((edge, edge, width - edge, height - edge), outline=design.trim, width=3)
    for x in (edge, width - edge):
        for y in (edge, height / 2, height - edge):
            pen.regular_polygon((x, y, 0.7 * edge), 4, 45, design.trim)
    return image, pen


def _seascape(width: int, height: int, rng: np.random.Generator) -> Image.Image:
    def colour(least: int, most: int) -> Colour:
        red, green, blue = (rng.integers(least, most) + rng.integers(-30, 30, 3)).clip(0, 235).tolist()
        return red, green, blue

    image = Image.new("RGB", (2 * width, 2 * height), colour(130, 210))
    pen, size = ImageDraw.Draw(image), np.array(image.size)
    for _ in range(5):
        corner = rng.random(2) * size * (1, 0.5)
        pen.ellipse([*corner, *(corner + rng.uniform(0.1, 0.3, 2) * size)], colour(110, 230))
    for level in np.linspace(rng.uniform(0.4, 0.6), 0.92, 4):
        x = np.linspace(0, size[0], 40)
        y = size[1] * (level + 0.035 * np.sin(x / size[0] * rng.uniform(10, 30) + rng.uniform(0, 6)))
        pen.polygon([(0, size[1]), *zip(x, y, strict=True), tuple(size)], colour(40, 130))
    for _ in range(rng.integers(2, 5)):
        foot = rng.uniform((0.1, 0.55), (0.9, 0.85)) * size
        sail = (
            foot
            + np.array([(0, 0), (0, -1), (rng.uniform(-0.8, 0.8), -0.1)]) * rng.uniform(0.2, 0.5) * size[1]
        )
        pen.polygon(sail.ravel().tolist(), colour(150, 235), _INK, 2)
    return image.reduce(2)


@cache
def _font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold=bold), size)
