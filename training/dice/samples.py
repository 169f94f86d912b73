"""Batches for the two networks, cut from scenes and spoilt as cameras spoil them."""

import cmath
import math
from collections.abc import Sequence

import cv2
import numpy as np

from training.dice.scenes import Scene, Truth
from vision.arrays import Bgr
from vision.dice import network as net
from vision.dice.finder import likely_places
from vision.dice.level import facing, with_leans
from vision.dice.patches import Place, cut
from vision.srgb import LUMA

_WINDOW_PX = 72
_NOISE = np.random.default_rng(0).standard_normal((256, 256, 3), np.float32)


def spoilt(patch: Bgr, rng: np.random.Generator, blur: float) -> Bgr:
    """Another lamp, other dyes, blur and noise."""
    dyes, grey, negative, soft, gain, veil, noise, *place = rng.random(9)
    mix = np.eye(3)[rng.permutation(3)] if dyes < 0.4 else np.eye(3)
    fade = 1 if grey < 0.1 else rng.uniform(-0.15, 0.3)
    mix = (1 - fade) * mix + fade * LUMA[::-1]
    if negative < 0.07:
        patch = 255 - patch
    lamp = (1.25 - 0.95 * gain**2) * (1 if grey < 0.1 else np.exp(rng.normal(0, 0.11, (3, 1))))
    levels = cv2.transform(patch.astype(np.float32), np.column_stack([lamp * mix, [45 * veil**4] * 3]))
    if soft < 0.45:
        levels = cv2.GaussianBlur(levels, (5, 5), blur * (0.35 + 1.45 * soft))
    top, left = (int(part * (256 - len(patch))) for part in place)
    grain = _NOISE[top : top + len(patch), left : left + len(patch), : 1 if grey < 0.4 else 3]
    return (levels + np.float32(8 * noise**3) * grain).clip(0, 255).astype(np.uint8)


def _unturned(across, down, turn: float):
    cos, sin = math.cos(turn), math.sin(turn)
    return cos * across + sin * down, cos * down - sin * across


def finder_batch(scenes: Sequence[Scene], rng: np.random.Generator):
    """Windows; for each cell the heat, offsets and log size; and weights for the heat and for the rest."""
    cells = _WINDOW_PX // net.CELL_PX
    rows, columns = np.indices((cells, cells)) + 0.5
    windows, due = [], np.zeros((len(scenes), cells, cells, 6), np.float32)
    due[..., 4] = 1
    for scene, target in zip(scenes, due, strict=True):
        die = scene.dice[rng.integers(len(scene.dice))].place
        zoom = math.exp(rng.uniform(-0.38, 0.38) if rng.random() < 0.85 else rng.uniform(-1.6, 1.8))
        step, turn = die.side / (net.FINDER_DIE_PX * zoom), rng.uniform(0, 2 * np.pi)
        x, y = np.add(die[:2], rng.uniform(-26, 26, 2) * step)
        if rng.random() < 0.3:
            x, y = rng.uniform(0.05, 0.95, 2) * scene.picture.shape[1::-1]
        windows.append(spoilt(cut(scene.picture, Place(x, y, step), _WINDOW_PX, _WINDOW_PX, turn), rng, 0.8))
        for place, *_ in scene.dice:
            across, down = (
                part / step / net.CELL_PX + cells / 2 for part in _unturned(place.x - x, place.y - y, turn)
            )
            log_side = math.log(place.side / step / net.FINDER_DIE_PX)
            if abs(log_side) > 0.85 or not (-1 < across < cells + 1 and -1 < down < cells + 1):
                continue
            apart = (columns - across) ** 2 + (rows - down) ** 2
            if abs(log_side) > 0.52 or not (0.7 < across < cells - 0.7 and 0.7 < down < cells - 0.7):
                target[apart < 4, 4] = 0
                continue
            target[..., 0] = np.maximum(target[..., 0], np.exp((apart.min() - apart) / 1.1))
            near = apart < 1.3
            target[near, 1], target[near, 2] = across - columns[near], down - rows[near]
            target[near, 3], target[near, 5] = log_side, 1
    return net.levelled(np.stack(windows)), due


def is_no_die(place: Place, dice: Sequence[Truth]) -> bool:
    return not any(
        math.dist(place[:2], die.place[:2]) < die.place.side * (1 if die.lies == net.STACKED else 0.5)
        and 0.5 < place.side / die.place.side < 2
        for die in dice
    )


def decoys(scene: Scene, rng: np.random.Generator, *, by_finder: bool) -> list[Place]:
    """Places that hold no die: clutter, gaps, single pips, whole groups, and the finder's mistakes."""
    x, y, side = scene.dice[rng.integers(len(scene.dice))].place
    places = [
        *scene.things,
        Place(*rng.uniform(0, scene.picture.shape[1::-1]), side * math.exp(rng.uniform(-0.3, 1.5))),
        Place(*rng.normal((x, y), 0.7 * side), side),
        Place(*rng.normal((x, y), 0.2 * side), side * rng.choice([0.3, 0.42, 2.4, 3.5])),
        *(2 * likely_places(scene.picture, None) if by_finder else []),
    ]
    return [place for place in places if is_no_die(place, scene.dice)]


def reader_batch(examples: Sequence[tuple[Bgr, Truth]], rng: np.random.Generator):
    """Patches; and what each shows, how it lies, five measures, and whether it is a render."""
    patches, due = [], []
    for picture, (true, shows, lies, top) in examples:
        across, down, log_side, squeeze = rng.normal(0, (0.055, 0.055, 0.09, 0.035))
        place = Place(true.x + across * true.side, true.y + down * true.side, true.side * math.exp(log_side))
        turn, mirror = rng.uniform(0, 2 * np.pi), rng.choice([-1, 1])
        patch = cut(picture, place, net.PATCH_SIDES, net.PATCH_PX, turn, 1 + squeeze)
        patches.append(spoilt(patch[:, ::mirror], rng, 1.25 if top else 0.9))
        measures = []
        for x, y in (true[:2], top or true[:2]):
            across, down = _unturned((x - place.x) / place.side, (y - place.y) / place.side, turn)
            measures += [mirror * across / (1 + squeeze), down]
        due.append([shows, lies, *measures, -log_side, top is not None])
    return net.standardised(np.stack(patches)), np.array(due, np.float32)


def level_batch(examples: Sequence[tuple[Bgr, Truth]], rng: np.random.Generator):
    """Patches with their leans, and how each die lies. A flat die is cocked to a camera that is elsewhere."""
    patches, leans, due = [], [], []
    for picture, (true, _, lies, top) in examples:
        lean = 2 * complex(top[0] - true.x, top[1] - true.y) / true.side
        elsewhere = cmath.rect(rng.uniform(0, 0.55), rng.uniform(0, 2 * np.pi))
        if lies == net.FLAT and rng.random() < 0.2 and abs(elsewhere - lean) > 0.5:
            lean, lies = elsewhere, net.COCKED
        across, down, log_side, *astray = rng.normal(0, (0.05, 0.05, 0.06, 0.04, 0.04))
        place = Place(true.x + across * true.side, true.y + down * true.side, true.side * math.exp(log_side))
        leans.append(lean + complex(*astray))
        patches.append(spoilt(facing(picture, place, leans[-1])[:: rng.choice([-1, 1])], rng, 1.0))
        due.append(lies)
    return with_leans(np.stack(patches), leans), np.array(due)
