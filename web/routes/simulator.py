"""The demo's hands: moving pieces on the simulated table, and pressing mock buttons."""

from collections.abc import Mapping
from random import Random

from flask import Blueprint
from flask.typing import ResponseReturnValue

from device.demo import card_hand, dice_hand
from engine.base.value import Value
from engine.core.registry import every_game
from engine.refusals.errors import BadInput, NotAllowed
from engine.table.pose import Pose
from engine.text import say
from web.box import body, box, require_owner, require_player, require_simulation, viewer
from web.setup.contents import ids_of

routes = Blueprint("simulator", __name__, url_prefix="/api/simulator")
routes.before_request(require_player)


class _Move(Value):
    piece: str
    pose: Pose


class _Press(Value):
    button: str


@routes.post("/move")
def move() -> ResponseReturnValue:
    asked, mat = body(_Move), box().station.referee.moment.match.board.table.mat
    if not (0 <= asked.pose.x_mm <= mat.width_mm and 0 <= asked.pose.y_mm <= mat.height_mm):
        raise BadInput(say("table-off-the-mat", piece=asked.piece[:60]))
    return _moved({asked.piece: asked.pose.but(heading_deg=asked.pose.heading_deg % 360)})


@routes.post("/play")
def play() -> ResponseReturnValue:
    moment = box().station.referee.moment
    return _moved(moment.match.game.simulated_moves(moment.match.state, moment.situation))


@routes.post("/tray")
def tray() -> ResponseReturnValue:
    return _with_tray("dice")


@routes.post("/cards")
def cards() -> ResponseReturnValue:
    return _with_tray("cards")


@routes.post("/draw")
def draw() -> ResponseReturnValue:
    card_hand.turn_card(box().station, require_simulation(), Random())
    return {}


@routes.post("/roll")
def roll() -> ResponseReturnValue:
    dice_hand.roll_dice(box().station, require_simulation(), Random())
    return {}


@routes.post("/press")
def press() -> ResponseReturnValue:
    station = box().station
    if viewer().seat is not None:
        # The buttons act for whichever seat is next, which a seated phone may not.
        raise NotAllowed(say("http-buttons-for-table"))
    button = body(_Press).button
    if station.panel.permission.would_grant(button):
        require_owner()  # the press would make an owner of whoever is knocking
    station.panel.press(button)
    station.settle()
    return {"revision": station.referee.moment.revision}


def _with_tray(own: str) -> ResponseReturnValue:
    """Lay a tray, and have the game wait for the players' own dice or cards if it can be told to."""
    station, simulation = box().station, require_simulation()
    dice_hand.lay_tray(station, ids_of(every_game()))
    for choice in station.referee.moment.view(viewer()).choices:
        if getattr(choice.command, own, None) == "own":
            station.referee.submit(choice.command, viewer())
    dice_hand.ready_tray(station, simulation)
    return {}


def _moved(poses: Mapping[str, Pose]) -> ResponseReturnValue:
    require_simulation()
    box().station.move_models(poses)
    return {"moved": list(poses)}
