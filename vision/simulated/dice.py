"""Dice, ray-cast on to a picture taken from above."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.arrays import Bgr, Floats
from vision.simulated.die_faces import FACE_PX, Mould, Style, inked_faces, mould_of
from vision.simulated.surfaces import SURFACES, Surface, Tint, background, mottled

__all__ = ["BLACK", "RED", "SURFACES", "WHITE", "Die", "Surface", "background", "leaning", "paint_dice"]

WHITE: Tint = (226, 232, 234)
BLACK: Tint = (28, 26, 26)
RED: Tint = (36, 30, 190)

_LENS_HEIGHT_MM = 1200.0
_SAMPLES_ACROSS = 56


@dataclass(frozen=True)
class Die:
    """Its centre appears `x_mm` right of the picture's top left corner, and `y_mm` below it."""

    x_mm: float
    y_mm: float
    face: int
    turn_deg: float = 0.0
    size_mm: float = 16.0
    body: Tint = WHITE
    pip: Tint = BLACK
    style: Style = "pips"
    cocked: bool = False
    stacked: bool = False
    """It lies on another die, which is painted with it."""
    make: int = 0
    """Dice of one make share their corners, gloss, pips, typeface and badge."""
    marbling: Tint | None = None


def paint_dice(
    picture: Bgr,
    dice: Iterable[Die],
    px_per_mm: float,
    *,
    lens_mm: tuple[float, float, float] | None = None,
    seed: int = 0,
) -> Bgr:
    """A copy of the picture with the dice on it.

    `lens_mm` is the point under the lens, then its height: by default, over the picture's middle.
    The seed places the lamp.
    """
    painted = picture.copy()
    lens = lens_mm or (picture.shape[1] / px_per_mm / 2, picture.shape[0] / px_per_mm / 2, _LENS_HEIGHT_MM)
    lamp = np.array([*np.random.default_rng(seed).uniform(-0.7, 0.7, 2), 1], np.float32)
    lamp /= np.linalg.norm(lamp)
    dice = list(dice)
    lying = [_beneath(die, leaning(die, lens)) if die.stacked else die for die in dice]
    for layer in (lying, [die for die in dice if die.stacked]):
        # A die leans away from the lens, so the nearer one hides the farther.
        layer.sort(key=lambda die: -math.hypot(*leaning(die, lens)))
        sprites = [(die, *_sprite(die, px_per_mm, leaning(die, lens), lamp)) for die in layer]
        for die, corner, sprite in sprites:
            side = die.size_mm * px_per_mm
            shadow = np.pad(sprite[..., 3], round(side / 3))
            shadow = cv2.GaussianBlur(shadow, (0, 0), 0.09 * side) * (0.3 + 0.3 * abs(lamp[0]))
            fall = -side * (0.3 * lamp[:2] + 0.3 * np.array(leaning(die, lens))) - round(side / 3)
            _lay(painted, (corner[0] + round(fall[0]), corner[1] + round(fall[1])), shadow, None)
        for _, corner, sprite in sprites:
            _lay(painted, corner, sprite[..., 3], sprite[..., :3])
    return painted


def leaning(die: Die, lens_mm: tuple[float, float, float]) -> tuple[float, float]:
    """How far the die's top appears from its foot, in sides."""
    return (die.x_mm - lens_mm[0]) / lens_mm[2], (die.y_mm - lens_mm[1]) / lens_mm[2]


def _luck(die: Die) -> np.random.Generator:
    """The same for as long as the die lies still."""
    return np.random.default_rng([round(100 * abs(part)) for part in (die.x_mm, die.y_mm, die.turn_deg)])


def _beneath(die: Die, lean: tuple[float, float]) -> Die:
    rng = _luck(die)
    away = math.atan2(-lean[1], -lean[0]) + rng.uniform(-1.5, 1.5)
    reach = rng.uniform(0.2, 0.4)
    return replace(
        die,
        x_mm=die.x_mm + die.size_mm * (reach * math.cos(away) - 0.6 * lean[0]),
        y_mm=die.y_mm + die.size_mm * (reach * math.sin(away) - 0.6 * lean[1]),
        face=int(rng.integers(1, 7)),
        turn_deg=die.turn_deg + rng.uniform(10, 80),
        cocked=False,
        stacked=False,
    )


def _lay(picture: Bgr, corner: tuple[int, int], cover: Floats, colour: Floats | None) -> None:
    left, top = max(corner[0], 0), max(corner[1], 0)
    right, bottom = (max(start + len(cover), 0) for start in corner)
    under = picture[top:bottom, left:right]
    part = np.s_[top - corner[1] :, left - corner[0] :]
    fit = np.s_[: under.shape[0], : under.shape[1]]
    mixed = under * (1 - cover[part][fit][..., None]) + (0 if colour is None else colour[part][fit])
    under[:] = (mixed + 0.5).clip(0, 255)


def _sprite(
    die: Die, px_per_mm: float, lean: tuple[float, float], lamp: Floats
) -> tuple[tuple[int, int], Floats]:
    """Its top left corner in the picture, and its colour and cover."""
    rng, mould = _luck(die), mould_of(die.make)
    half = die.size_mm * px_per_mm / 2
    span = 2 * math.ceil(half * (1.45 + 0.3 * die.cocked + max(map(abs, lean)))) + 1
    x, y = die.x_mm * px_per_mm, die.y_mm * px_per_mm
    left, top = math.floor(x) - span // 2, math.floor(y) - span // 2
    fine = math.ceil(_SAMPLES_ACROSS / 2 / half)
    count = span * fine
    steps = (np.arange(count, dtype=np.float32) + 0.5) / fine
    across, down = np.tile((steps + left - x) / half, count), np.repeat((steps + top - y) / half, count)

    pose = cv2.Rodrigues(np.array([0, 0, math.radians(die.turn_deg)]))[0]
    if die.cocked:
        hinge = rng.integers(4) * np.pi / 2 + rng.uniform(-0.4, 0.4)
        tilt = math.radians(rng.uniform(28, 43))
        pose = pose @ cv2.Rodrigues(tilt * np.array([math.cos(hinge), math.sin(hinge), 0]))[0]
    to_die = np.asarray(pose.T, np.float32)
    ray = to_die @ np.array([*lean, -1], np.float32)
    ray /= np.linalg.norm(ray)
    hit, points, normals = _cast(to_die[:, :1] * across + to_die[:, 1:2] * down, ray, mould)

    def blotches(size: float) -> Floats:
        return mottled(rng, (count, count), size * half * fine, size * half * fine).ravel()[hit]

    colour = np.array(die.body, np.float32)[:, None]
    if die.marbling:
        veins = (0.5 + 0.45 * blotches(rng.uniform(0.25, 1))).clip(0, 1)
        colour = colour + (np.array(die.marbling, np.float32)[:, None] - colour) * veins
    ink = _ink(die, points, rng)
    colour = colour + (np.array(die.pip, np.float32)[:, None] - colour) * ink
    light = to_die @ lamp
    halfway = (light - ray) / np.linalg.norm(light - ray)
    # Pips are hollows and no face is quite flat, so both catch the lamp here and there.
    mirrored = (halfway @ normals + blotches(0.35) * (0.012 + 0.03 * ink)).clip(0.8, 1)
    glint = mould.gloss * 150 * mirrored**120 * (1 - 0.75 * (normals.max(axis=0) > 0.999))
    lit = colour * (0.5 + 0.5 * np.maximum(light @ normals, 0) / lamp[2]) + glint

    sprite = np.zeros((count * count, 4), np.float32)
    sprite[hit, :3], sprite[hit, 3] = np.minimum(lit.T, 255), 1
    small = cv2.resize(sprite.reshape(count, count, 4), (span, span), interpolation=cv2.INTER_AREA)
    return (left, top), np.asarray(small, np.float32)


def _cast(starts: Floats, ray: Floats, mould: Mould) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Which rays meet a bevelled cube cut by a ball, where, and the surface's normal there."""
    step = np.where(np.abs(ray) < 1e-5, np.float32(1e-5), ray)[:, None]
    enter, leave = ((-np.sign(step) - starts) / step).max(0), ((np.sign(step) - starts) / step).min(0)
    along = ray @ starts
    chord = np.sqrt(np.maximum(along**2 - (starts**2).sum(0) + mould.ball**2, 0))
    on_ball = -along - chord > enter
    enter, leave = np.maximum(enter, -along - chord), np.minimum(leave, chord - along)
    hit = np.flatnonzero(enter < leave)
    points = starts.take(hit, axis=1) + step * enter[hit]
    for _ in range(4):
        outward = points - points.clip(mould.bevel - 1, 1 - mould.bevel)
        distance = np.sqrt((outward**2).sum(0))
        points = points + step * np.maximum(distance - mould.bevel, 0)
    normals = np.where(
        on_ball[hit] & (distance < mould.bevel - 1e-3), points / mould.ball, outward / (distance + 1e-6)
    )
    met = distance < mould.bevel + 0.02
    return hit[met], points.compress(met, axis=1), normals.compress(met, axis=1)


def _ink(die: Die, points: Floats, rng: np.random.Generator) -> Floats:
    east = int(rng.choice([face for face in range(1, 7) if face not in (die.face, 7 - die.face)]))
    south = next(face for face in range(1, 7) if face not in (die.face, 7 - die.face, east, 7 - east))
    x, y, z = points
    on_top = np.abs(z) >= np.maximum(np.abs(x), np.abs(y))
    on_east = ~on_top & (np.abs(x) > np.abs(y))
    face = np.where(on_top, die.face, np.where(on_east, east, south))
    face = np.where(np.where(on_top, z, np.where(on_east, x, y)) > 0, face, 7 - face)
    column, row = (
        ((part + 1) * FACE_PX / 2).astype(np.intp).clip(0, FACE_PX - 1)
        for part in (np.where(on_east, z, x), np.where(on_top | on_east, y, z))
    )
    return np.asarray(inked_faces(die.style, die.make)[face - 1, row, column] / np.float32(255), np.float32)
