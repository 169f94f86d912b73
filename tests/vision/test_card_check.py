"""Each fault of a card, of the lamp and of the camera gets its own verdict."""

import math
from dataclasses import dataclass

import pytest

from engine.refusals.errors import BadInput
from engine.table import Footprint
from engine.table.pose import Pose
from tests.support.scenes import fleet_table, small_rig
from tests.support.tinted import EVENINGS, printed
from vision.card_check import check_cards
from vision.layouts import laid_out
from vision.printing.tints import tint_named
from vision.simulated import Conditions, Glare, Paper, SimulatedTable
from vision.simulated.layers import Solid
from vision.tracker import Tracker

POSES = {f"ship {n}": Pose(x_mm=220 + 180 * n, y_mm=280, heading_deg=10 * n) for n in range(3)}


@dataclass(frozen=True)
class Wash:
    """Takes the markers of the first ship towards one shade."""

    shade: float
    share: float

    def layers(self):
        squares = [
            [(220 + x, y + d) for x, d in ((-13, -13), (13, -13), (13, 13), (-13, 13))] for y in (218, 342)
        ]
        return [Solid(tuple(square), self.shade, 0.1, 0.1, self.share) for square in squares]


def laid(**settings):
    rig = small_rig()
    return SimulatedTable(fleet_table(rig, escorts=0, **settings), POSES, rig=rig)


def checked(scene):
    return list(check_cards(scene.table, None, [scene.render()]).values())


FAULTS = {
    "perfect": ("good", lambda scene: None),
    "tinted": ("good", lambda scene: scene.put("wash", Wash(0.0, 0.85))),
    "absent": ("unseen", lambda scene: scene.remove("ship 0")),
    "smudged": ("partial", lambda scene: scene.hide_markers(10)),
    "pale ink": ("faint", lambda scene: scene.put("wash", Wash(0.82, 0.82))),
    "dark ground": ("faint", lambda scene: scene.put("wash", Wash(0.06, 0.94))),
    "curled": ("curled", lambda scene: scene.reprint(Paper(curl_mm=5), "ship 0")),
    "glare": (
        "glare",
        lambda scene: setattr(scene, "conditions", Conditions(glare=Glare((220, 280), 120, 0.9))),
    ),
}


@pytest.mark.parametrize(("verdict", "spoil"), FAULTS.values(), ids=FAULTS)
def test_only_the_spoilt_card_is_named(verdict, spoil):
    spoil(scene := laid())
    assert [one.verdict for one in checked(scene)] == [verdict, "good", "good"]


@pytest.mark.parametrize("scale", [0.97, 1.15])
def test_a_misprint_is_measured(scale):
    (scene := laid()).reprint(Paper(scale=scale), "ship 0")
    assert checked(scene) == [("scaled", pytest.approx(scale, abs=0.01)), ("good", 0), ("good", 0)]


def test_a_hand_in_one_picture_is_outvoted():
    clear = (scene := laid()).render()
    scene.hide_markers(10)
    assert check_cards(scene.table, None, [scene.render(), clear, clear])["ship 0"].verdict == "good"


def test_faint_cards_pass_under_a_good_lamp_and_not_on_a_dim_evening():
    (scene := laid()).reprint(printed(tint_named("deep-blue", faint=True)))
    assert {one.verdict for one in checked(scene)} == {"good"}
    scene.conditions = EVENINGS["dim"]
    assert "good" not in {one.verdict for one in checked(scene)}


@pytest.mark.parametrize("scale", [0.92, 0.94, 0.95, 0.96])
def test_a_shrunken_wake_that_its_base_overlaps_is_lost_or_within_its_bounds(scale):
    table, base = laid().table, Footprint(shape="ellipse", length_mm=120, width_mm=56)
    wakes = [(laid_out("wake", base, 12)[0].but(id=10 + n),) for n in range(3)]
    pieces = tuple(p.but(base=base, markers=wake) for p, wake in zip(table.pieces, wakes, strict=True))
    scene = SimulatedTable(table.but(pieces=pieces), POSES, rig=small_rig())
    scene.reprint(Paper(scale=scale), "ship 0")
    frame = scene.render()
    seen = Tracker(scene.table).observe(frame, 0.0).sightings.get("ship 0")
    assert check_cards(scene.table, None, [frame])["ship 0"].verdict == ("scaled" if seen else "unseen")
    assert not seen or math.dist(seen.pose.point, POSES["ship 0"].point) < seen.pose.uncertainty_mm


def test_small_markers_are_given_the_size_that_they_need():
    assert set(checked(laid(size_mm=9))) == {("small", 12)}


@pytest.mark.parametrize(
    ("verdict", "conditions"),
    [("dim", Conditions(exposure=0.05, noise=6)), ("blurred", Conditions(blur_px=1.9))],
)
def test_no_card_is_blamed_for_the_lamp_or_the_lens(verdict, conditions):
    scene = laid()
    scene.conditions = conditions
    scene.hide_markers(10)
    verdicts = [one.verdict for one in checked(scene)]
    assert verdicts[0] == verdict
    assert set(verdicts) <= {verdict, "good"}


def test_nothing_is_judged_without_the_references():
    (scene := laid()).hide_markers(*range(8))
    with pytest.raises(BadInput, match="references"):
        checked(scene)
