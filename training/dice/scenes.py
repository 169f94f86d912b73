"""Pictures of dice with their truth: Nell Byler's photographs, and renders."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from engine.files.documents import read_document
from engine.table import Table
from tests.support.scenes import scattered
from training.dice import clutter
from training.dice.clutter import any_tint
from vision.arrays import Bgr
from vision.dice.network import COCKED, FLAT, STACKED, UNCOUNTED
from vision.dice.patches import Place
from vision.dice.sighting import sight_dice
from vision.simulated import SimulatedTable
from vision.simulated.dice import BLACK, RED, SURFACES, WHITE, Die, background, leaning, paint_dice
from vision.simulated.sample import TABLE_FILE
from vision.simulated.surfaces import mottled
from vision.srgb import LUMA

_BOX_SIDES = 1.33
"""A photograph's label is an upright box round the die, which is about this many sides across."""


class Truth(NamedTuple):
    place: Place
    shows: int
    lies: int = FLAT
    top: tuple[float, float] | None = None
    """Known only in a render."""


@dataclass(frozen=True)
class Scene:
    picture: Bgr
    dice: list[Truth]
    things: list[Place]
    """Where something else lies."""


def photographs(folder: Path, *, held_out: bool) -> list[Scene]:
    """In order of name, every fifth photograph from the first is held out of training."""
    labels = json.loads((folder / "truth.json").read_text())
    return [
        Scene(
            cv2.imread(str(folder / name)),
            [Truth(Place(d["x_px"], d["y_px"], d["box_px"] / _BOX_SIDES), d["face"]) for d in labels[name]],
            [],
        )
        for number, name in enumerate(sorted(labels))
        if (number % 5 == 0) == held_out
    ]


def resurfaced(scene: Scene, rng: np.random.Generator) -> Scene:
    """A photograph's dice and shadows on another surface."""
    levels = scene.picture.astype(np.float32)
    table = np.median(levels[::8, ::8], axis=(0, 1))
    share = levels / table
    bare = (np.ptp(share, axis=2) < 0.14) & (share[..., 1] > 0.5) & (share[..., 1] < 1.15)
    bare = bare.astype(np.float32)
    for (x, y, side), *_ in scene.dice:
        cv2.circle(bare, (int(x), int(y)), int(0.52 * side), 0, -1)
    bare = cv2.GaussianBlur(cv2.morphologyEx(bare, cv2.MORPH_OPEN, np.ones((3, 3))), (0, 0), 0.8)[..., None]
    surface = _any_surface(rng, bare.shape[1::-1], 2.2)
    return replace(scene, picture=(levels + bare * (share * surface - levels)).clip(0, 255).astype(np.uint8))


def rendered(
    rng: np.random.Generator,
    size: tuple[int, int] = (256, 256),
    count: int = 12,
    stacks: float = 0.05,
    cocked: float = 0.07,
) -> Scene:
    """Dice of any kind among clutter, many of them touching."""
    px_per_mm = rng.uniform(1.6, 2.3)
    die_px = 16 * px_per_mm
    picture = _any_surface(rng, size, px_per_mm)
    things: list[Place] = []
    for _ in range(rng.integers(5)):
        things.append(Place(*rng.uniform(16, np.subtract(size, 16)), die_px))
        clutter.lay(picture, rng.choice(clutter.THINGS), *things[-1], rng)

    dice: list[Die] = []
    kind = any_kind(rng)
    for _ in range(2 * count):
        kind = any_kind(rng) if rng.random() < 0.5 else kind
        x, y = rng.uniform(10, np.divide(size, px_per_mm) - 10)
        turn, lie = rng.uniform(0, 360), rng.random()
        if dice and rng.random() < 0.35:
            last = dice[-1]
            turn = last.turn_deg + rng.normal(0, 6)
            way = math.radians(last.turn_deg + 90 * rng.integers(4) + rng.normal(0, 10))
            reach = (last.size_mm + kind.size_mm) * rng.uniform(0.5, 0.6)
            x, y = last.x_mm + reach * math.cos(way), last.y_mm + reach * math.sin(way)
        face = 6 if kind.style == "badge" and rng.random() < 0.7 else int(rng.integers(1, 7))
        die = replace(
            kind, x_mm=x, y_mm=y, face=face, turn_deg=turn, cocked=lie < cocked, stacked=lie > 1 - stacks
        )
        inside = 6 < x < size[0] / px_per_mm - 6 and 6 < y < size[1] / px_per_mm - 6
        clear = all(math.dist((x * px_per_mm, y * px_per_mm), thing[:2]) > die_px for thing in things)
        if inside and clear and len(dice) < count and not any(_overlap(die, other) for other in dice):
            dice.append(die)

    away, way = 1000 * rng.uniform(0, 0.55), rng.uniform(0, 2 * np.pi)
    lens = (60 + away * math.cos(way), 60 + away * math.sin(way), 1000.0)
    picture = paint_dice(picture, dice, px_per_mm, lens_mm=lens, seed=int(rng.integers(2**31)))
    truths = [truth_of(die, px_per_mm, lens) for die in dice]
    for number, truth in enumerate(truths):
        alone = sum(math.dist(truth.top, other.top) < 2.2 * die_px for other in truths) == 1
        if alone and rng.random() < 0.25:
            clutter.lay(picture, clutter.finger, *truth.top, die_px, rng)
            truths[number] = truth._replace(shows=UNCOUNTED)
    return Scene(unevenly_lit(picture, rng), truths, things)


def with_tops(scene: Scene) -> Scene:
    """A photograph does not say where its camera was, so the reader says how each die leans."""
    seen = [one for one in sight_dice(scene.picture, None) if one.lies[FLAT] > 0.5]
    dice = [
        die._replace(place=one.place, top=one.top[:2])
        for die in scene.dice
        for one in seen
        if math.dist(one.place[:2], die.place[:2]) < 0.3 * die.place.side
    ]
    return replace(scene, dice=dice)


def simulated_table(seed: int) -> Scene:
    """Ships, islands and markers, and no dice."""
    table = read_document(TABLE_FILE, Table)
    picture = SimulatedTable(table, scattered(table, seed)).render_colour()
    return Scene(np.ascontiguousarray(picture[..., ::-1]), [], [])


def unevenly_lit(picture: Bgr, rng: np.random.Generator) -> Bgr:
    """Sometimes with the edge of a shadow, or patches of glare."""
    size = picture.shape[1::-1]
    light, glare = np.exp(rng.uniform(0, 0.2) * mottled(rng, size, 90, 90)), np.zeros(size[::-1], np.float32)
    if rng.random() < 0.25:
        light *= 1 - rng.uniform(0.2, 0.55) * (rng.uniform(3, 20) * mottled(rng, size, 120, 120)).clip(0, 1)
    if rng.random() < 0.2:
        glare = rng.uniform(40, 130) * (mottled(rng, size, 40, 40) - 0.6).clip(0, 1)
    return (picture * light[..., None] + glare[..., None]).clip(0, 255).astype(np.uint8)


def truth_of(die: Die, px_per_mm: float, lens_mm: tuple[float, float, float]) -> Truth:
    place = Place(die.x_mm * px_per_mm, die.y_mm * px_per_mm, die.size_mm * px_per_mm)
    across, down = leaning(die, lens_mm)
    counted = die.style == "pips" or (die.style == "badge" and die.face < 6)
    return Truth(
        place,
        die.face if counted else UNCOUNTED,
        STACKED if die.stacked else COCKED if die.cocked else FLAT,
        (place.x + across * place.side / 2, place.y + down * place.side / 2),
    )


def any_kind(rng: np.random.Generator) -> Die:
    body = (WHITE, WHITE, RED, BLACK)[rng.integers(4)] if rng.random() < 0.35 else any_tint(rng)
    while True:
        pip = (WHITE, BLACK, any_tint(rng))[rng.integers(3)]
        apart = np.subtract(body, pip)
        if abs(apart @ LUMA[::-1]) > 45 or (abs(apart @ LUMA[::-1]) > 20 and np.abs(apart).max() > 110):
            break
    veins = tuple(np.add(body, 0.35 * np.subtract(any_tint(rng), body)).astype(int).tolist())
    return Die(
        0,
        0,
        1,
        size_mm=rng.uniform(13, 18),
        body=body,
        pip=pip,
        style=str(rng.choice(["pips", "numerals", "badge"], p=[0.76, 0.12, 0.12])),
        make=int(rng.integers(1, 10**6)),
        marbling=veins if rng.random() < 0.3 else None,
    )


def _overlap(one: Die, other: Die) -> bool:
    def outline(die: Die) -> tuple:
        side = die.size_mm * (1.7 if die.stacked else 1.15 if die.cocked else 0.96)
        return (die.x_mm, die.y_mm), (side, side), die.turn_deg

    return cv2.rotatedRectangleIntersection(outline(one), outline(other))[0] != cv2.INTERSECT_NONE


def _any_surface(rng: np.random.Generator, size: tuple[int, int], px_per_mm: float) -> Bgr:
    tint = any_tint(rng) if rng.random() < 0.5 else None
    grain = px_per_mm * rng.uniform(0.6, 1.8)
    surface = background(SURFACES[rng.integers(len(SURFACES))], size, grain, int(rng.integers(2**31)), tint)
    if rng.random() < 0.3:  # a tray's wall
        wall = cv2.boxPoints(
            (tuple(rng.uniform(0, size)), tuple(rng.uniform(100, 400, 2)), rng.uniform(0, 90))
        )
        cv2.polylines(surface, [wall.astype(np.int32)], True, any_tint(rng), int(rng.integers(2, 24)), 16)
    return surface
