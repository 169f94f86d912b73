"""The demo's hand with cards: it turns one up in the tray, or lays a dozen out to be taught."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from device.decks.pictures import CardPictures
from device.demo.dice_hand import ready_tray
from device.demo.simulation import Simulation
from device.station import Station
from engine.base.units import Point
from engine.core.moment import Moment
from engine.refusals.errors import NotAllowed
from engine.table.pose import Pose
from engine.text import say
from vision.photos import Picture
from vision.playing_cards.views import KEPT_PX_PER_MM, LIGHT_OF, blurred
from vision.simulated import SimulatedTable
from vision.simulated.layers import Decal
from vision.simulated.tray import SimulatedTray
from vision.srgb import levels_of

_PITCH_MM = (90, 115)
_CLEAR_MM = 110
_HAIRLINE_PX = 1.3


def lay_card(tray: SimulatedTray, name: str, picture: Picture, at: Point, turn_deg: float = 0.0) -> None:
    # The simulated camera samples before it blurs, which would make hairlines shimmer as no lens does.
    smooth = np.asarray(np.round(levels_of(blurred(LIGHT_OF[picture], _HAIRLINE_PX))), np.uint8)
    tray.lay(name, smooth[..., ::-1], picture.shape[1] / KEPT_PX_PER_MM, at, turn_deg)


def turn_card(station: Station, simulation: Simulation, luck: random.Random) -> None:
    """Clear the tray, and turn up in it a card of the deck that is due."""
    picture = due_card(station.referee.moment, station.card_pictures, luck)
    tray = ready_tray(station, simulation)
    reach_mm = math.hypot(*picture.shape[:2]) / KEPT_PX_PER_MM / 2
    sides = (tray.tray.width_mm, tray.tray.height_mm)
    x_mm, y_mm = (side / 2 + luck.uniform(-0.7, 0.7) * max(side / 2 - reach_mm, 0) for side in sides)
    lay_card(tray, "card", picture, (x_mm, y_mm), luck.uniform(0, 360))


def due_card(moment: Moment, pictures: CardPictures, rng: random.Random) -> Picture:
    """Any card of the deck that is due, each as often as it has copies."""
    for due in (prompt.card for prompt in moment.prompts if prompt.card):
        deck = moment.match.game.decks(moment.match.state)[due.deck].cards
        names = [c.picture for n, c in enumerate(deck) for _ in range(c.copies) if n not in due.passed_over]
        for name in rng.sample(names, len(names)):
            if name and (picture := pictures.read(name)) is not None:
                return picture
    raise NotAllowed(say("card-none-due"))


@contextmanager
def laid_out(table: SimulatedTable, cards: Sequence[Picture], rng: random.Random) -> Iterator[None]:
    """On open water near the middle of the mat, until the block ends."""
    laid = list(zip(cards, _open_places(table), strict=False))
    for number, (card, (x_mm, y_mm)) in enumerate(laid):
        pose = Pose(
            x_mm=x_mm + rng.uniform(-5, 5), y_mm=y_mm + rng.uniform(-5, 5), heading_deg=rng.uniform(0, 8)
        )
        table.put(f"card {number}", Decal(card[..., ::-1], pose, card.shape[1] / KEPT_PX_PER_MM, 0.3))
    try:
        yield
    finally:
        for number in range(len(laid)):
            table.take(f"card {number}")


def _open_places(table: SimulatedTable) -> list[Point]:
    mat = table.table.mat
    taken = [pose.point for pose in (*table.poses.values(), *table.references.values())]
    taken += [point for terrain in table.table.terrain for point in terrain.outline_mm]
    taken += [table.tray.pose.point] if table.tray else []
    sides = zip((mat.width_mm, mat.height_mm), _PITCH_MM, strict=True)
    xs, ys = (np.arange(pitch, side - pitch / 1.5, pitch).tolist() for side, pitch in sides)
    free = [(x, y) for x in xs for y in ys if all(np.hypot(x - a, y - b) > _CLEAR_MM for a, b in taken)]
    return sorted(free, key=lambda place: np.hypot(place[0] - mat.centre[0], place[1] - mat.centre[1]))
