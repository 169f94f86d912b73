"""A camera over the skirmish, and a capture loop that goes round only when told to."""

from device.cameras import Frame, FrameSource
from engine.text import verbatim
from tests.support.skirmish import POSES, TABLE
from vision.simulated import SimulatedTable


class Flaky(FrameSource):
    """Gives frames, or raises what it is told to."""

    def __init__(self):
        self.table, self.error, self.now_s = SimulatedTable(TABLE, POSES), None, 0.0

    def capture(self, fresh=False):
        if self.error:
            raise self.error
        self.now_s += 0.1
        return Frame(self.table.render(), self.now_s)

    def describe(self):
        return verbatim("Flaky")


class Rounds:
    """Stands in for the stop event, and lets the loop go round a number of times."""

    def __init__(self, count):
        self.left = count

    def is_set(self):
        self.left -= 1
        return self.left < 0

    def wait(self, seconds):
        return False


def run(capture_loop, rounds=2):
    capture_loop.run(Rounds(rounds), lambda: None)
