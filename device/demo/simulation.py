"""The demo's table: a camera over a simulated mat, and a hand that keeps it as the game has it."""

import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from device.cameras import Frame, FrameSource
from device.cameras.motion import MotionGate, thumbnail_of
from device.demo.lid_place import place_for_lid
from device.station import Station
from engine.core.events import ReturnAsked
from engine.core.moment import Moment
from engine.table import TERRAIN_KINDS, Footprint, Marker, Piece, Table
from engine.table.pose import Pose
from engine.text import Message, say
from vision.arrays import Grey
from vision.markers.search import Region
from vision.photos import Picture
from vision.simulated import Rig, SimulatedTable, modest_rig
from vision.simulated.colour import coloured_patch
from vision.simulated.layers import Sprite

_FRAME_S = 0.2
_CARD = Piece(
    name="card",
    base=Footprint(shape="rectangle", length_mm=18, width_mm=18),
    markers=(Marker(id=0, size_mm=18, height_mm=15),),
)


@dataclass(frozen=True)
class SimulatedColours:
    table: SimulatedTable
    grey: Grey
    sprites: list[Sprite]

    def small(self) -> Picture:
        return self.table.render_colour()

    def patch(self, box: Region) -> Picture:
        return coloured_patch(self.grey, box, self.sprites)


class Simulation(FrameSource):
    def __init__(self, table: Table) -> None:
        self.table = SimulatedTable(table, rig=_rig_for(table))
        self.spare: Mapping[str, Pose] = {}
        """Pieces that stand on the table before the game has accepted them."""
        self.loose_markers: dict[int, Pose] = {}
        """Where markers were laid by hand. Terrain that is traced round one then stands there."""
        self._gate = MotionGate()
        self._lid_cleared_for: Mapping[str, Pose] | None = None
        self._followed: Moment | None = None
        self._capturing, self._following = threading.Lock(), threading.Lock()

    def capture(self, fresh: bool = False) -> Frame:
        if not fresh:
            time.sleep(_FRAME_S)
        with self._capturing:
            self._clear_the_lid()
            taken_s = time.monotonic()
            grey, sprites = self.table.render_with_sprites()
            colours = SimulatedColours(self.table, grey, sprites)
            return self._gate.frame(thumbnail_of(grey), lambda: grey, taken_s, fresh, colours)

    def _clear_the_lid(self) -> None:
        table = self.table
        if table.tray and (poses := table.poses) != self._lid_cleared_for:
            self._lid_cleared_for = poses
            table.tray.pose = place_for_lid(table.table, poses, table.tray.pose)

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
                self._lid_cleared_for = None
            if before is None or (moment.saved and moment.saved != before.saved):
                spare = {name: pose for name, pose in self.spare.items() if name in moment.situation.movable}
                poses = {**spare, **_laid(moment), **moment.kept.open_in(moment.match)}
            else:
                poses = self._tidied(standing, before, moment) if moment.saved else standing
            if is_relaid or before is None or moment.saved != before.saved:
                poses = {**self._terrain(table, standing, moment), **poses}
            self.table.arrange({name: pose for name, pose in poses.items() if table.piece(name)})
            return is_relaid or self.table.poses != standing

    def move(self, poses: Mapping[str, Pose]) -> None:
        for name, pose in poses.items():
            self.table.move(name, pose)

    def focus_on(self, pieces: Iterable[Piece]) -> None:
        """Take the camera that a game with these pieces too would get."""
        table = self.table.table
        self.table.rig = _rig_for(table.but(pieces=(*table.pieces, *pieces)))

    def _terrain(self, table: Table, standing: dict[str, Pose], moment: Moment) -> dict[str, Pose]:
        """Terrain that carries a marker stays on the mat from one game to the next."""
        poses = {}
        for piece in (piece for piece in table.pieces if piece.kind in TERRAIN_KINDS):
            for marker in (marker for marker in piece.markers if marker.id in self.loose_markers):
                laid = self.loose_markers[marker.id]
                x_mm, y_mm = laid.to_mat(-marker.forward_mm, -marker.starboard_mm)
                poses[piece.name] = laid.but(x_mm=x_mm, y_mm=y_mm)
            if piece.name in standing:
                poses[piece.name] = standing[piece.name]
        return {name: pose for name, pose in poses.items() if name not in moment.match.board.unused}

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
