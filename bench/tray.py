"""What a tray costs, on 12-megapixel renders of a game.

    python -m bench.tray

An idle tray is timed beside the tracker on the same frames: while ships are moved, and while nothing stirs.
Reading a roll, from the frame in which the dice have rested to their faces, is timed beside OpenCV's stock
detector on that frame. It fails if an idle tray adds a tenth, or a roll costs more than a stock frame.
"""

import sys
import time
from random import Random
from statistics import median

import cv2

from bench.vision import FRAMES_A_SECOND, game, opencv
from device.cameras import Frame
from device.cameras.motion import MotionGate, thumbnail_of
from device.demo.lid_place import place_for_lid
from device.demo.simulation import SimulatedColours
from device.tray.dice import DiceReader
from device.tray.fitting import usual_lid
from device.tray.watcher import TrayWatcher
from tests.support.rolling_game import rolling
from tests.support.scenes import FULL_MAT, fleet_table, scattered
from vision.simulated import Rig, SimulatedTable
from vision.simulated.dice import Die
from vision.tracker import Tracker

ROLLS, DICE = 12, 6


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


class Watched:
    def __init__(self, has_marker):
        rig = Rig.over(FULL_MAT)
        table = fleet_table(rig, FULL_MAT, ships=12, escorts=4)
        poses, lid = scattered(table, 0), usual_lid(220, 150, 16, table)
        place = place_for_lid(table.but(tray=lid), poses, next(iter(poses.values())))
        table = table.but(tray=lid if has_marker else lid.but(marker=None, x_mm=place.x_mm, y_mm=place.y_mm))
        self.scene, self.tracker = SimulatedTable(table, poses, rig=rig), Tracker(table)
        self.scene.tray.pose = place
        self.referee, self.watcher = rolling(*[DICE] * ROLLS), TrayWatcher(lambda: table)
        reader = DiceReader(self.referee)
        self.watcher.readers.append(reader.read)
        self.watcher.followers.append(reader.follow)
        self.gate, self.now_s, self.camera = MotionGate(), 0.0, None
        self.costs(self.scene.render() for _ in range(10))
        assert self.watcher.status == "seen"

    def costs(self, pictures):
        """The tracker's time and the tray's. As in the box, the tracker is spared a repeated frame."""
        tracking_s = tray_s = 0.0
        for grey in pictures:
            self.now_s += 1 / FRAMES_A_SECOND
            frame = self.gate.frame(thumbnail_of(grey), lambda grey=grey: grey, self.now_s, fresh=False)
            if not frame.repeated:
                spent_s, reading = timed(self.tracker.observe, grey, self.now_s)
                tracking_s, self.camera = tracking_s + spent_s, reading.camera
            tray_s += timed(self.watcher.see, frame, self.camera)[0]
        return tracking_s, tray_s

    def roll(self, luck, stock):
        """The dearest of the roll's frames as a share of the stock detector's, and whether it was read."""
        faces, made = [luck.randint(1, 6) for _ in range(DICE)], self.referee.moment.match.state.made
        self.scene.tray.throw([Die(0, 0, face) for face in faces], luck)
        grey, sprites = self.scene.render_with_sprites()
        colours, spent = Painted(SimulatedColours(self.scene, grey, sprites)), []
        for _ in range(4):
            self.now_s += 1 / FRAMES_A_SECOND
            seen_s = timed(self.watcher.see, Frame(grey, self.now_s, colours=colours), self.camera)[0]
            spent.append(seen_s - colours.take_time())
        read = self.referee.moment.match.state.made[len(made) :]
        return max(spent) / timed(stock, grey)[0], [sorted(one) for one in read] == [sorted(faces)]


class Painted:
    """Colouring a render is the simulator's work and not the box's, so its time is taken off."""

    def __init__(self, colours):
        self._colours, self._spent_s = colours, 0.0

    def patch(self, box):
        self._spent_s, picture = timed(self._colours.patch, box)
        return picture

    def take_time(self):
        spent_s, self._spent_s = self._spent_s, 0.0
        return spent_s


def main():
    cv2.setNumThreads(1)
    stock, is_within = opencv(small=False), True
    print(f"{'':6}{'idle, in play':>15}{'idle, all still':>17}{'a roll (worst)':>17}{'read unasked':>14}")
    for name in ("lid", "area"):
        watched, luck = Watched(name == "lid"), Random(0)
        costs = (
            watched.costs(game(watched.scene, 12)),
            watched.costs(watched.scene.render() for _ in range(100)),
        )
        playing, still = (tray_s / tracking_s for tracking_s, tray_s in costs)
        shares, read = zip(*(watched.roll(luck, stock) for _ in range(ROLLS)), strict=True)
        roll = f"{median(shares):.2f} ({max(shares):.2f})"
        print(f"{name:6}{playing:15.3f}{still:17.3f}{roll:>17}{f'{sum(read)} of {ROLLS}':>14}")
        is_within &= max(playing, still) < 0.1 and max(shares) <= 1
    return is_within


if __name__ == "__main__":
    sys.exit(not main())
