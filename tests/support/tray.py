"""A tray under a camera of its own, so dice pass through all the vision code and no fleet is rendered."""

import math
from dataclasses import replace
from functools import cache
from random import Random

from device.demo.dice_hand import dressed
from device.demo.simulation import Simulation
from device.tray.dice import DiceReader
from device.tray.rest import REST_S
from device.tray.watcher import TrayWatcher
from engine.table import DiceTray, Footprint, Marker, Piece
from engine.table.references import standard_table
from vision.simulated.dice import Die
from vision.tracker import Tracker

LID = DiceTray(width_mm=200, height_mm=140, marker=Marker(id=9, size_mm=30, starboard_mm=135))
TABLE = standard_table(400, 260).but(tray=LID)
_SPECK = Footprint(shape="ellipse", length_mm=1, width_mm=1)


def _source():
    """It has 2.2 pixels to the millimetre, as 12 megapixels have over a whole mat."""
    source = Simulation(TABLE)
    source.focus_on([Piece(name="fine", base=_SPECK, markers=(Marker(id=50, size_mm=10.9),))])
    return source


@cache
def _camera():
    return Tracker(TABLE).observe(_source().table.render(), 0.0).camera


def die(face, **look):
    return Die(0, 0, face, **look)


class Roller:
    def __init__(self, referee, seed=0, lying=()):
        self.referee, self.luck, self.now_s, self.kept = referee, Random(seed), 0.0, {}
        self.source, self.answers = _source(), []
        self.tray = self.source.table.tray
        self.tray.dice = lying
        self.watcher = TrayWatcher(lambda: TABLE)
        self.reader = DiceReader(referee, keep=self.kept.__setitem__)
        self.watcher.readers.append(self.reader.read)
        self.watcher.followers.append(self.reader.follow)
        self.rest()

    def rest(self, seconds=REST_S + 0.1):
        frame = self.source.capture(fresh=True)
        for wait_s in (0.1, seconds):
            self.now_s += wait_s
            self.watcher.see(replace(frame, taken_s=self.now_s), _camera())

    def clear(self):
        self.tray.dice = ()
        self.rest()

    def roll(self, *dice, beside=()):
        """All but those `beside` are picked up and these thrown, with no picture in between."""
        self.tray.throw([die(one) if isinstance(one, int) else one for one in dice], self.luck, beside)
        self.rest()

    def add(self, *dice):
        self.roll(*dice, beside=self.tray.dice)

    def make(self, form, owned=5):
        """Roll for a form as players would, and answer what the box asks. `answers` keeps each."""
        faces = [self.luck.randint(1, 6) for _ in form.places]
        dice = [
            dressed(die(face), place, form.places) for face, place in zip(faces, form.places, strict=True)
        ]
        for start in range(0, len(dice), owned):
            self.roll(*dice[start : start + owned])
            while (question := self.referee.moment.tray) and question.choices:
                self.answers.append((self.referee.moment, self._true_answer(question, faces[0])))
                self.referee.submit(self.answers[-1][1])
        return faces

    def _true_answer(self, question, first_face):
        commands = [choice.command for choice in question.choices]
        seen = {one.id: one for one in self.reader.shown.dice}
        if commands[0].action == "face":
            asked = seen[commands[0].die]
            at = [part / asked.seen_in.px_per_mm for part in asked.at]
            true = min(self.tray.dice, key=lambda one: math.dist(at, (one.x_mm, one.y_mm)))
            return next(command for command in commands if command.face == true.face)
        return next(one for one in commands if one.action == "count" or seen[one.die].face == first_face)
