"""A small boarding action to set by hand. Red has the south deck, and the rail is 24 paces from its edge."""

from engine.base.units import PACE_MM
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.games.boarding_action.documents import Army, Tray, Unit
from engine.games.boarding_action.game import GAME
from engine.games.boarding_action.opening import opening
from engine.games.boarding_action.options import HouseRules, Options
from engine.table import CameraMount, Mat, Table
from engine.table.pose import Pose, Sighting
from engine.table.references import standard_references
from engine.text import ENGLISH
from tests.support.playout import press_next, show, word_everything

MAT = Mat(width_mm=72 * PACE_MM, height_mm=48 * PACE_MM)
TABLE = Table(mat=MAT, camera=CameraMount(height_mm=2000), references=standard_references(MAT))
TRAY = Tray(width_mm=4 * PACE_MM, depth_mm=2 * PACE_MM)


def unit(name, *rules, **fields):
    return Unit(**{"name": name, "tray": TRAY, "rules": rules, **fields})


def at(x, y, heading=0, doubt_mm=0.0):
    """A tray's centre in paces. It reaches a pace ahead and behind."""
    return Pose(x_mm=x * PACE_MM, y_mm=y * PACE_MM, heading_deg=heading, uncertainty_mm=doubt_mm)


class FakeLibrary(dict):
    """Stands in for the library."""

    def read(self, kind, name, model):
        return self[name]


class Fight:
    """Every command is also worded in all languages."""

    def __init__(self, red=(), blue=(), points=(1000, 1000), rules=None, table=TABLE, **options):
        library = FakeLibrary(
            red=Army(points=points[0], units=red or (unit("Pikes"),)),
            blue=Army(points=points[1], units=blue or (unit("Axes"),)),
        )
        options = Options(red_army="red", blue_army="blue", house_rules=HouseRules(**rules or {}), **options)
        self.referee = Referee(Journal(), find=lambda name: GAME)
        self.referee.start(GAME, opening(table, options, library), seed=1)

    @property
    def moment(self):
        return self.referee.moment

    @property
    def battle(self):
        return self.moment.match.state

    @property
    def prompt(self):
        return self.moment.prompts[0]

    @property
    def labels(self):
        return [ENGLISH(choice.label) for choice in self.prompt.choices]

    @property
    def verdicts(self):
        return {ENGLISH(ruling.title): ENGLISH(ruling.verdict) for ruling in self.prompt.rulings}

    @property
    def told(self):
        return " ".join(ENGLISH(said) for event in self.moment.events if (said := event.tell()))

    def place_of(self, name):
        pose = self.moment.match.board.poses[name]
        return (pose.x_mm / PACE_MM, pose.y_mm / PACE_MM)

    def see(self, **poses):
        show(self.referee, poses)
        word_everything(self.moment)
        return self

    def lose_sight_of(self, name, status="gone"):
        sightings = self.moment.sightings
        self.referee.see({**sightings, name: Sighting(status=status, pose=sightings[name].pose)})

    def send(self, kind, **fields):
        self.referee.submit({"type": kind, **fields})
        word_everything(self.moment)
        return self

    def choose(self, label, prompt=0):
        (choice,) = (c for c in self.moment.prompts[prompt].choices if label in ENGLISH(c.label))
        self.referee.submit(choice.command)
        word_everything(self.moment)
        return self

    def next(self, times=1):
        for _ in range(times):
            press_next(self.referee)
        word_everything(self.moment)
        return self

    def roll(self, red, blue):
        return self.send("contest", red=[red], blue=[blue])

    def to_deployment(self):
        return self.roll(6, 1).choose("South")

    def to_cannonade(self, **poses):
        """Red goes first. Units stand where they are put, lawfully or not."""
        self.to_deployment().see(**poses).send("deploy")
        while self.battle.stage != "first_roll":
            self.choose("Allow") if self.battle.query else self.next()
        return self.roll(6, 1)

    def to_phase(self, phase, **poses):
        return self.to_cannonade(**poses).send("go-to", turn=1, side="red", phase=phase)


def reasons(ruling):
    return [(reason.rule, ENGLISH(reason.text)) for reason in ruling.reasons]
