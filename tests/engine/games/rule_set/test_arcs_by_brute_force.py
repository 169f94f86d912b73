"""Each kind of arc and range, against plain trigonometry on a fine mesh of points."""

import itertools
import random

import numpy as np
import pytest

from engine.games.rule_set.documents.firing import Arc, Band, Weapon
from engine.games.rule_set.trial import aims_in
from engine.measuring import Scene
from engine.table import Footprint, Mat, Piece, Table
from tests.support.rule_sets import at, rule_set

LENGTH, BEAM, BRIDGE = 80.0, 30.0, 15.0
SPOTS = {"centre": 0j, "bridge": BRIDGE + 0j, "bow": LENGTH / 2 + 0j, "stern": -LENGTH / 2 + 0j}
"""Forward is real and starboard imaginary, so an angle is clockwise from the bow."""
ARCS = [
    Arc(name="a", facing=40, angle=70),
    Arc(name="a", facing=180, angle=280, at="bridge"),
    Arc(name="a", facing=0, angle=100, at="stern"),
    Arc(name="a", shape="corridor", facing=270),
    Arc(name="a", shape="corridor", facing=0, width=5),
    Arc(name="a", shape="corners", facing=90),
    Arc(name="a", shape="corners", facing=180, angle=90),
]


def mesh(shape):
    along, across = np.meshgrid(np.linspace(-1, 1, 161), np.linspace(-1, 1, 61))
    inside = along**2 + across**2 <= 1 if shape == "ellipse" else np.ones_like(along, bool)
    return (along * LENGTH / 2 + 1j * across * BEAM / 2)[inside]


def inside(arc, points, by_mm):
    """With the arc so much wider. Also gives the points along its muzzle."""
    way = np.exp(1j * np.radians(arc.facing))
    if arc.shape == "sector":
        local = (points - SPOTS[arc.at]) / way
        beyond = np.abs(np.angle(local)) - np.radians(arc.angle) / 2
        return np.abs(local) * np.sin(np.clip(beyond, -1.5, 1.5)) <= by_mm, np.array([SPOTS[arc.at]])
    depth, half = (LENGTH / 2, BEAM / 2) if arc.facing % 180 == 0 else (BEAM / 2, LENGTH / 2)
    half, local = arc.width * 25.4 / 2 if arc.width else half, points / way
    spread = (
        0 if arc.shape == "corridor" else np.tan(np.radians(arc.angle) / 2) if arc.angle else half / depth
    )
    edge = half + (local.real - depth) * spread + by_mm * np.hypot(1, spread)
    return (local.real > -by_mm) & (np.abs(local.imag) <= edge), (
        depth + 1j * np.linspace(-half, half, 121)
    ) * way


def verdicts(held, centre):
    return {"centre": centre, "any": held.any(), "most": held.mean() > 0.5, "all": held.all()}


def layouts(arc, seed, count):
    """Half of them straddle an edge of the arc."""
    rng, straddling = random.Random(seed), itertools.cycle((True, False))
    for wanted in itertools.islice(straddling, count):
        while True:
            shape, offset = (
                rng.choice(["ellipse", "rectangle"]),
                rng.uniform(95, 300) * np.exp(1j * rng.uniform(0, 7)),
            )
            spin = np.exp(1j * rng.uniform(0, 7))
            held = inside(arc, offset + spin * mesh(shape)[::40], 0)[0]
            if not wanted or held.any() != held.all():
                yield shape, offset, spin, rng.uniform(0, 360)
                break


def aims(arc, weapons, shape, offset, spin, heading):
    base = Footprint(shape=shape, length_mm=LENGTH, width_mm=BEAM)
    pieces = tuple(Piece(name=side, side=side, base=base) for side in ("red", "blue"))
    firer = at(1000, 1000, heading)
    target = at(*firer.to_mat(offset.real, offset.imag), (heading + np.degrees(np.angle(spin))) % 360)
    rules = rule_set("grey-horizon")
    rules = rules.but(arcs=(arc,), weapons=weapons, fire=type(rules.fire)())
    table = Table(mat=Mat(width_mm=2000, height_mm=2000), pieces=pieces)
    return list(aims_in(rules, Scene(table, {"red": firer, "blue": target}), "red"))


def weapon(name, **keys):
    return Weapon(name=name, arcs=("a",), bands=(Band(to=99),), needs=4, **keys)


@pytest.mark.parametrize("number", range(len(ARCS)))
def test_each_test_for_being_in_arc_agrees(number):
    arc, seen = ARCS[number], set()
    weapons = tuple(weapon(holding, in_arc=holding) for holding in ("centre", "any", "most", "all"))
    for shape, offset, spin, heading in layouts(arc, number, 40):
        points = offset + spin * mesh(shape)
        narrow, wide = (
            verdicts(inside(arc, points, by)[0], inside(arc, np.array(offset), by)[0]) for by in (-0.6, 0.6)
        )
        for aim in aims(arc, weapons, shape, offset, spin, heading):
            if narrow[aim.mount.key] == wide[aim.mount.key]:
                assert bool(aim.working.volley) == narrow[aim.mount.key]
                seen.add((aim.mount.key, bool(aim.working.volley)))
    assert len(seen) == 8


@pytest.mark.parametrize("number", range(len(ARCS)))
def test_each_range_agrees(number):
    arc, checked = ARCS[number], 0
    ends = list(itertools.product(("base", "arc", *SPOTS), ("base", "part_in_arc", "centre", "bridge")))
    weapons = tuple(weapon(f"{a} {b}", in_arc="any", range_from=a, range_to=b) for a, b in ends)
    for shape, offset, spin, heading in layouts(arc, number, 4):
        points, turn = offset + spin * mesh(shape), np.exp(1j * np.linspace(0, 2 * np.pi, 161))
        square = np.maximum(np.abs(turn.real), np.abs(turn.imag)) if shape == "rectangle" else 1
        rim = (turn.real * LENGTH / 2 + 1j * turn.imag * BEAM / 2) / square
        held, muzzle = inside(arc, points, 0)
        starts = {"base": rim, "arc": muzzle, **{name: np.array([spot]) for name, spot in SPOTS.items()}}
        fars = {name: offset + spin * starts[name] for name in ("base", "centre", "bridge")}
        fars["part_in_arc"] = points[held]
        for aim, (start, end) in zip(aims(arc, weapons, shape, offset, spin, heading), ends, strict=True):
            if len(fars[end]) > (50 if end == "part_in_arc" else 0):
                nearest = np.abs(starts[start][:, None] - fars[end]).min()
                assert aim.pair.span(aim.mount).mm == pytest.approx(
                    nearest, abs=1.5 if end == "part_in_arc" else 0.1
                )
                checked += 1
    assert checked >= 4 * 18
