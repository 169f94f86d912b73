"""Games from rule sets: a small one to change for a test, and seeded random ones."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.core.calls import Caller
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import library_of
from engine.core.seats import TABLE
from engine.files.documents import parse_document
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.game import GAME
from engine.games.rule_set.options import Options
from engine.table import Terrain
from engine.table.pose import Pose
from engine.table.references import standard_table
from engine.text import Wording
from tests.support.captains import opened
from tests.support.playout import move_as_the_demo_does, random_answer, random_value, show

SAMPLES = library_of(GAME).names("rules")
FIXTURES = Path(__file__).parent.parent / "fixtures" / "rules"
INCH = 25.4


def text_of(name):
    return (library_of(GAME).path("rules", name) if name in SAMPLES else FIXTURES / f"{name}.toml").read_text(
        "utf-8"
    )


@cache
def rule_set(name, *changes):
    """`changes` are pairs of a piece of its text and what takes its place."""
    text = text_of(name)
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new, 1)
    return parse_document(text.encode(), RuleSet, "rules.toml")


def at(x_mm, y_mm, heading_deg=0, doubt_mm=0.0):
    return Pose(
        x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg, uncertainty_mm=doubt_mm, uncertainty_deg=doubt_mm / 4
    )


class _OneFile:
    def __init__(self, rules):
        self.read, self.names = lambda *_: rules, lambda kind: ()


def opening_of(rules, terrain=(), **options):
    return GAME.open(standard_table(1524, 1067).but(terrain=terrain), Options(**options), _OneFile(rules))


def scattered(name, seed, **options):
    """A match in which each ship starts a little off her usual place, among two islands."""
    rng = random.Random(seed)
    spots = ((rng.uniform(150, 400), rng.uniform(450, 620)), (rng.uniform(1120, 1370), rng.uniform(450, 620)))
    islands = tuple(
        Terrain(name=f"Isle {n}", outline_mm=((x - 50, y), (x, y - 40), (x + 50, y), (x, y + 40)))
        for n, (x, y) in enumerate(spots)
    )
    opening = opening_of(rule_set(name), islands, **{"ready_deployed": True, "dice": "box", **options})
    poses = {
        ship: at(
            *(mm + rng.uniform(-40, 40) for mm in pose.point), (pose.heading_deg + rng.uniform(-25, 25)) % 360
        )
        for ship, pose in opening.poses.items()
    }
    return opened(GAME, replace(opening, poses=poses), seed)


def started(rules, poses=None, seed=1, terrain=(), **options):
    """With `poses`, only those ships play."""
    opening = opening_of(rules, terrain, **{"ready_deployed": poses is None, **options})
    referee = Referee(Journal(), find=lambda name: GAME)
    referee.start(GAME, opening, seed=seed)
    show(referee, poses or opening.poses)
    if poses:
        referee.submit({"type": "leave-out"})
    return referee


class Battle:
    def __init__(self, name, poses, *changes, **options):
        self.referee, self._caller = started(rule_set(name, *changes), poses, **options), Caller()
        self.words = Wording().in_units(self.state.rules.unit)
        if self.state.agenda[0].kind == "initiative":
            self.send("name-side", side="red")

    moment = property(lambda self: self.referee.moment)
    state = property(lambda self: self.moment.match.state)
    prompt = property(lambda self: self.moment.prompts[0])
    text = property(lambda self: self.words(self.prompt.text))
    labels = property(lambda self: [self.words(choice.label) for choice in self.prompt.choices])
    verdict = property(lambda self: self.words(self.prompt.rulings[0].verdict))
    call = property(lambda self: self._caller.at(self.moment).call.worded(self.words))
    told = property(lambda self: " ".join(self.words(line) for e in self.moment.events if (line := e.tell())))

    def send(self, kind, viewer=TABLE, **fields):
        self._caller.at(self.moment)
        self.referee.submit({"type": kind, **fields}, viewer)
        return self

    def choose(self, label):
        command = self.prompt.choices[self.labels.index(label)].command
        return self.send(command.type, **command.model_dump(exclude={"type"}))

    def next(self):
        return self.choose(self.labels[0])

    def put(self, name, pose):
        self._caller.at(self.moment)
        show(self.referee, {name: pose})
        return self

    def sail(self, name, mm, turn_deg=0):
        pose = self.moment.situation.accepted[name]
        return self.put(name, at(*pose.to_mat(mm, 0), (pose.heading_deg + turn_deg) % 360))

    def roll(self, *faces):
        return self.send("roll", faces=faces)

    def value(self, name, key):
        return self.state.ships[name].values[key]

    def shot(self, firer, target):
        return self.moment.ruler(TABLE, firer, target)

    def said(self, firer, target):
        return self.words(self.shot(firer, target).verdict)


def random_battle(seed):
    rng, names = random.Random(seed), (*SAMPLES, "everything", "copper-bottoms")
    options = {"mode": rng.choice(["full", "full", "light"]), "dice": rng.choice(["own", "box"])}
    return started(
        rule_set(names[seed % len(names)]),
        seed=seed,
        last_turn=3,
        ready_deployed=rng.random() < 0.7,
        **options,
    )


def unsteady_hand(referee, rng):
    """Mostly the demo's moves as a doubtful camera sees them, and sometimes wild ones."""
    move_as_the_demo_does(referee, rng)
    for name, pose in referee.moment.situation.moves.items():
        wild = 60 * (rng.random() < 0.1)
        x_mm, y_mm = (mm + rng.gauss(0, 0.5 + wild) for mm in pose.point)
        show(referee, {name: at(x_mm, y_mm, pose.heading_deg, rng.choice([0.5, 0.5, 8]))})


def meddling_answer(moment, rng):
    """Now and then, something from a card or the menu in place of an answer. Nobody ends the game early."""
    view = moment.view(TABLE)
    if rng.random() < 0.06:
        taps = [tap for card in view.cards.values() for s in card.stats for tap in (s.lower, s.higher) if tap]
        switches = [choice.command for choice in view.choices if not choice.confirm]
        forms = [f.filled({b.key: random_value(b, rng, moment) for b in f.inputs}) for f in view.forms]
        return rng.choice([*taps, *switches, *forms])
    answer = random_answer(moment, rng)
    return moment.prompts[0].choices[0].command if getattr(answer, "type", "") == "name-winner" else answer


def check_battle(moment):
    state, poses = moment.match.state, moment.match.board.poses
    assert set(state.afloat()) == poses.keys() & state.ships.keys()
    for name, ship in state.ships.items():
        for track in state.rules.tracks:
            assert 0 <= ship.values[track.name] <= state.printed(name)[track.name]
