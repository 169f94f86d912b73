"""The demo's table: a camera over a simulated mat, and a hand that keeps it as the game has it."""

import threading
import time
from collections.abc import Mapping

from device.cameras import Frame, FrameSource
from device.cameras.motion import MotionGate, thumbnail_of
from device.station import Station
from engine.core.events import ReturnAsked
from engine.core.moment import Moment
from engine.table import Footprint, Marker, Piece, Table
from engine.table.pose import Pose
from engine.text import Message, say
from vision.simulated import Rig, SimulatedTable, modest_rig

_FRAME_S = 0.2
_CARD = Piece(
    name="card",
    base=Footprint(shape="rectangle", length_mm=18, width_mm=18),
    markers=(Marker(id=0, size_mm=18, height_mm=15),),
)


class Simulation(FrameSource):
    def __init__(self, table: Table) -> None:
        self.table = SimulatedTable(table, rig=_rig_for(table))
        self.spare: Mapping[str, Pose] = {}
        """Pieces that stand on the table before the game has accepted them."""
        self._gate = MotionGate()
        self._followed: Moment | None = None
        self._capturing, self._following = threading.Lock(), threading.Lock()

    def capture(self, fresh: bool = False) -> Frame:
        if not fresh:
            time.sleep(_FRAME_S)
        with self._capturing:
            taken_s = time.monotonic()
            grey = self.table.render()
            return self._gate.frame(thumbnail_of(grey), lambda: grey, taken_s, fresh)

    def describe(self) -> Message:
        return say("station-simulated")

    def follow(self, moment: Moment, table: Table) -> bool:
        """Do what players would do after an entry: lift, launch, put back. True if anything moved."""
        with self._following:
            before = self._followed
            if before and before.version >= moment.version:
                return False
            self._followed = moment
            standing = self.table.poses
            is_relaid = table != self.table.table
            if is_relaid:
                self.table = SimulatedTable(table, rig=_rig_for(table))
            if before is None or (moment.saved and moment.saved != before.saved):
                spare = {name: pose for name, pose in self.spare.items() if name in moment.situation.movable}
                poses = {**spare, **_laid(moment)}
            else:
                poses = self._tidied(standing, before, moment) if moment.saved else standing
            self.table.arrange({name: pose for name, pose in poses.items() if table.piece(name)})
            return is_relaid or self.table.poses != standing

    @staticmethod
    def _tidied(standing: dict[str, Pose], before: Moment, moment: Moment) -> dict[str, Pose]:
        was, now = _laid(before), _laid(moment)
        asked_back = {event.piece for event in moment.events if isinstance(event, ReturnAsked)}
        if moment.change == before.change:
            asked_back = set()
        poses = {name: pose for name, pose in standing.items() if name in now or name not in was}
        for name, pose in now.items():
            # A pose that the camera gave is a hair off the truth; moving to it would let errors add up.
            is_there = name in poses and poses[name].is_near(pose, 1.0, 0.5)
            if not is_there and (was.get(name) != pose or name in asked_back):
                poses[name] = Pose(x_mm=pose.x_mm, y_mm=pose.y_mm, heading_deg=pose.heading_deg)
        return poses


def simulation_of(station: Station) -> Simulation | None:
    camera = station.capture_loop.camera
    return camera if isinstance(camera, Simulation) else None


def _laid(moment: Moment) -> dict[str, Pose]:
    match = moment.match
    return {**match.game.simulated_scenery(match.state), **match.board.poses, **match.board.told}


def _rig_for(table: Table) -> Rig:
    """One that can read the usual card or deck whatever is on the table, so that a survey outlasts a game."""
    return modest_rig(table.but(pieces=(*table.pieces, _CARD)))
