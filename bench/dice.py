"""How well dice are read, and at what cost beside OpenCV's stock marker detector.

python -m bench.dice [FOLDER]

FOLDER holds the photographs that `training/dice` describes. Only those held out of training are read.
The renders come from seeds that training did not use.
"""

import math
import statistics
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from bench.vision import opencv, simulated
from engine.refusals.errors import BadInput
from training.dice import clutter
from training.dice.scenes import any_kind, photographs, unevenly_lit, with_tops
from vision.dice import Lens, read_dice, teach_dice
from vision.dice.level import lie_of
from vision.dice.network import FLAT
from vision.dice.patches import Place
from vision.dice.reader import SURELY_LEVEL
from vision.simulated.dice import SURFACES, Die, background, paint_dice

TRAY_MM, PX_PER_MM = (300, 200), 2.2


def tally(seen, due):
    """`due` holds each die's x, y, side and face. With no face, it ought to be asked about."""
    counts, left = Counter(dice=len(due)), list(due)
    for die in seen:
        near = min(left, key=lambda one: math.dist(one[:2], (die.x_px, die.y_px)), default=None)
        if near and math.dist(near[:2], (die.x_px, die.y_px)) < 0.66 * near[2]:
            left.remove(near)
            counts["asked" if not die.sure else "right" if die.face == near[3] else "wrong"] += 1
        else:
            counts["invented" if die.sure else "invented, asked"] += 1
    return counts + Counter(missed=len(left))


COLUMNS = ("dice", "right", "asked", "missed", "wrong", "invented", "invented, asked", "lessons refused")


def report(title, tallies):
    total = sum(tallies, Counter())
    print(f"{title:34}", *(f"{total[name]:{len(name) + 2}}" for name in COLUMNS), flush=True)


def real(scenes, scale=1.0, *, grey=False):
    for scene in scenes:
        picture = cv2.resize(scene.picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        seen = read_dice(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) if grey else picture)
        yield tally(seen, [(*np.multiply(die.place, scale), die.shows) for die in scene.dice])


def level(scenes):
    """Real dice that pass as flat. No photograph says where its camera was, so each lean is guessed."""
    for scene in map(with_tops, scenes):
        for (x, y, side), _, _, top in scene.dice:
            lens = Lens(2 * x - top[0], 2 * y - top[1], side / 2)
            yield lie_of(scene.picture, Place(x, y, side), lens)[FLAT] >= SURELY_LEVEL


def filmed(rng, dice, px_per_mm=PX_PER_MM, things=0):
    """A tray anywhere under a lens 1,640 mm above a full mat, with uneven light, blur and noise.

    Gives the picture and the lens.
    """
    size = tuple(round(side * px_per_mm) for side in TRAY_MM)
    picture = background(SURFACES[rng.integers(len(SURFACES))], size, px_per_mm, rng.integers(2**31))
    for number in range(things):
        thing = clutter.THINGS[number % len(clutter.THINGS)]
        clutter.lay(picture, thing, *rng.uniform(0, size), 16 * px_per_mm, rng)
    lens = (150 + rng.uniform(-600, 600), 100 + rng.uniform(-430, 430), 1640)
    picture = unevenly_lit(paint_dice(picture, dice, px_per_mm, lens_mm=lens, seed=rng.integers(2**31)), rng)
    noise = 3 * rng.standard_normal(picture.shape, np.float32)
    picture = (cv2.GaussianBlur(picture, (0, 0), 0.7) + noise).clip(0, 255).astype(np.uint8)
    return picture, Lens(*np.multiply(lens, px_per_mm).tolist())


def read(film, die_px=16 * PX_PER_MM, taught=()):
    return read_dice(film[0], die_px, taught, film[1])


def thrown(rng, kind, count=12):
    dice = []
    while len(dice) < count:
        x, y = rng.uniform(20, np.subtract(TRAY_MM, 20))
        if all(math.dist((x, y), (die.x_mm, die.y_mm)) > 22 + 12 * kind.stacked for die in dice):
            dice.append(
                replace(kind, x_mm=x, y_mm=y, face=int(rng.integers(1, 7)), turn_deg=rng.uniform(0, 360))
            )
    return dice


def taught_from(rng, kind, px_per_mm=PX_PER_MM, at_once=1):
    pictures = {}
    for face in (6,) if kind.style == "badge" else range(1, 7):
        shown = replace(kind, y_mm=30, face=face)
        dice = [replace(shown, x_mm=30 * (n + 1), turn_deg=rng.uniform(0, 360)) for n in range(at_once)]
        felt = background("felt", (round(30 * (at_once + 1) * px_per_mm), round(60 * px_per_mm)), px_per_mm)
        pictures[face] = cv2.GaussianBlur(paint_dice(felt, dice, px_per_mm), (0, 0), 0.7)
    return teach_dice(pictures, kind.size_mm * px_per_mm)


def rolls(count, die_px=16 * PX_PER_MM, *, teach=False, **changes):
    rng, px_per_mm = np.random.default_rng(7), die_px / 16
    for _ in range(count):
        kind = replace(any_kind(rng), **{"style": "pips", "size_mm": 16} | changes)
        dice = thrown(rng, kind)
        try:
            taught = [taught_from(rng, kind, px_per_mm)] if teach else []
        except BadInput:
            taught = []
            yield Counter({"lessons refused": 1})
        seen = read(filmed(rng, dice, px_per_mm), die_px, taught)
        fair = not (kind.cocked or kind.stacked)
        yield tally(seen, [(d.x_mm * px_per_mm, d.y_mm * px_per_mm, die_px, fair and d.face) for d in dice])


def cost():
    rng, stock, frame = np.random.default_rng(7), opencv(small=False), simulated().render()
    numerals = Die(0, 0, 1, style="numerals")
    cases = {
        "5 dice": (Die(0, 0, 1), 5, []),
        "12 dice": (Die(0, 0, 1), 12, []),
        "12 taught dice": (numerals, 12, [taught_from(rng, numerals, at_once=4)]),
        "12 cocked dice": (Die(0, 0, 1, cocked=True), 12, []),
    }

    def seconds(work, *arguments):
        start = time.process_time()
        work(*arguments)
        return time.process_time() - start

    print("\nCost, in stock frames: median and worst of 15 rolls")
    for title, (kind, count, taught) in cases.items():
        read(filmed(np.random.default_rng(0), []), taught=taught)  # as the box first sees an empty tray
        pictures = [filmed(rng, thrown(rng, kind, count)) for _ in range(15)]
        times = [(seconds(read, one, 16 * PX_PER_MM, taught), seconds(stock, frame)) for one in pictures]
        theirs = statistics.median(pair[1] for pair in times)
        ratios = [ours / theirs for ours, _ in times]
        print(f"{title:16} {statistics.median(ratios):.2f} {max(ratios):.2f}  (stock {1000 * theirs:.0f} ms)")


def main(folder=None):
    cv2.setNumThreads(1)
    print(" " * 34, *(f"  {name}" for name in COLUMNS))
    if folder:
        scenes = photographs(Path(folder), held_out=True)
        report("Photographs", real(scenes))
        report("Photographs, grey", real(scenes, grey=True))
        for scale in (0.65, 0.5):
            side = scale * statistics.median(die.place.side for scene in scenes for die in scene.dice)
            report(f"Photographs, median side {side:.0f} px", real(scenes, scale))
        flat = list(level(scenes))
        print(f"Photographs, judged as in a tray: {sum(flat)} of {len(flat)} surely flat")
    report("Renders, 35 px", rolls(50))
    for die_px in (20, 16):
        report(f"Renders, {die_px} px", rolls(20, die_px))
    report("Renders, taught numerals", rolls(20, teach=True, style="numerals"))
    report("Renders, taught badge", rolls(20, teach=True, style="badge"))
    report("Renders, untaught numerals", rolls(20, style="numerals"))
    report("Renders, cocked", rolls(50, cocked=True))
    report("Renders, stacked", rolls(50, stacked=True))
    rng = np.random.default_rng(7)
    strays = (tally(read(filmed(rng, [], things=12)), []) for _ in range(50))
    report("Renders, 600 other things", strays)
    cost()


if __name__ == "__main__":
    main(*sys.argv[1:])
