"""Small Dreadfleet positions for tests, and random games for tests and benchmarks."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

from engine.base.units import PACE_MM
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import library_of
from engine.core.seats import TABLE
from engine.games.dreadfleet.documents.cards import every_copy
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.options import HouseRules, Options
from engine.games.dreadfleet.values import value
from engine.table import Mat, Table
from engine.table.pose import Pose, Sighting
from engine.text import ENGLISH, LANGUAGES, Wording
from tests.support.playout import random_answer, random_value, show, tidy

MAT = Mat(width_mm=1500, height_mm=1200)
NORTH, EAST, SOUTH = 16, 33, 46
"""The marks in the middle of the northern, eastern and southern edges."""
BOX = {"base": {"shape": "rectangle", "length_mm": 100, "width_mm": 50}}
ISLE = {"name": "Isle", "outline_mm": [[300, 800], [500, 800], [500, 900], [300, 900]]}
_PLAIN_DAMAGE = [{"title": kind, "kind": kind, "copies": 8} for kind in ("hull", "crew", "speed")]
_ZONES = {
    side: {"zone_mm": [[x, 100], [x + 500, 100], [x + 500, 1100], [x, 1100]]}
    for side, x in (("red", 100), ("blue", 900))
}
CHARACTERS = {"fate_deck": "rough-waters", "red_fleet": "lantern-guild", "blue_fleet": "barnacle-host"}
_sample = cache(library_of(GAME).read)


def at(x_mm, y_mm, heading_deg=0, **doubt):
    return Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg, **doubt)


def ship(name, pose=None, **card):
    """Speed 10, Handling 3, Armour 5+, Command 4+, Duel 2 and 4 of all else, on a 100 by 50 mm base."""
    return {"name": name, "handling": 3, "model": BOX, **card}, pose


def escort(name, pose=None, **card):
    model = {"base": {"shape": "rectangle", "length_mm": 40, "width_mm": 20}}
    return ship(name, pose, kind="escort", model=model, starts_launched=pose is not None, **card)


def abeam(paces, heading_deg=0, **doubt):
    """So far east of the red ship's usual place, base to base when both head north."""
    return at(450 + paces * PACE_MM, 400, heading_deg, **doubt)


class _FakeLibrary:
    """A library of documents given as data, with the samples behind it."""

    def __init__(self, **documents):
        self._documents = documents

    def read(self, kind, name, model):
        data = self._documents.get(name if kind == "fleet" else kind)
        return _sample(kind, name, model) if data is None else model.model_validate(data)


def _started(opening, seed):
    referee = Referee(Journal(), find=lambda name: GAME)
    referee.start(GAME, opening, seed=seed)
    tidy(referee)
    return referee


class Battle:
    """Ruby (red) and Sapphire (blue) far apart unless told otherwise, played up to Red's first activation."""

    def __init__(
        self,
        red=None,
        blue=None,
        *,
        mode="full",
        dice="own",
        cards="own",
        wind=(EAST, 0),
        fate=None,
        damage=_PLAIN_DAMAGE,
        monster=None,
        scenario=(),
        until="action",
        seed=1,
        table=None,
        **rules,
    ):
        red = red or [ship("Ruby", at(400, 400))]
        blue = blue or [ship("Sapphire", at(1300, 1000))]
        library = _FakeLibrary(
            red={"title": "Red", "admiral": 2, "vessel": [card for card, _ in red]},
            blue={"title": "Blue", "admiral": -1, "vessel": [card for card, _ in blue]},
            fate={"card": fate or [{"title": "Calm", "strength": wind[1]}]},
            damage={"card": damage},
            monster=monster,
            scenario={"title": "Test", "width_mm": 1500, "height_mm": 1200, **_ZONES}
            | {"wind_mark": wind[0], "strength": wind[1], **dict(scenario)},
        )
        options = Options(mode=mode, dice=dice, cards=cards, red_fleet="red", blue_fleet="blue")
        options = options.but(ready_deployed=True, house_rules=HouseRules.model_validate(rules))
        opening = GAME.open(table or Table(mat=MAT), options, library)
        poses = {**opening.poses, **{card["name"]: pose for card, pose in (*red, *blue) if pose}}
        poses.pop("Wind gauge", None)
        self.referee = _started(replace(opening, poses=poses), seed)
        self.play_until(until)

    @property
    def moment(self):
        return self.referee.moment

    @property
    def state(self):
        return self.moment.match.state

    @property
    def prompt(self):
        return next(prompt for prompt in self.moment.prompts if not prompt.aside)

    @property
    def text(self):
        return ENGLISH(self.prompt.text)

    @property
    def labels(self):
        return [ENGLISH(choice.label) for choice in self.prompt.choices]

    @property
    def verdict(self):
        return ENGLISH(self.prompt.rulings[0].verdict)

    @property
    def told(self):
        """What the last command added to the log."""
        return " ".join(ENGLISH(said) for event in self.moment.events if (said := event.tell()))

    @property
    def ruled(self):
        return [ruling for event in self.moment.events if (ruling := event.ruled())]

    def __getitem__(self, name):
        return self.state.vessels[name]

    def value(self, name, stat):
        return value(self.state, name, stat)

    def inspect(self, name):
        return self.moment.inspect(TABLE, name)

    def send(self, kind, /, **fields):
        return self._submit({"type": kind, **fields})

    def next(self):
        return self._submit(self.prompt.choices[0].command)

    def choose(self, label):
        return self._submit(self.prompt.choices[self.labels.index(label)].command)

    def roll(self, *faces):
        return self.send("roll", faces=list(faces))

    def score(self, *counts):
        for count in counts:
            self.send("roll", successes=count)
        return self

    def draw(self, *cards):
        for card in cards:
            self.send("draw", card=card)
        return self

    def put(self, name, pose):
        show(self.referee, {name: pose})
        word_the_play(self.moment)
        return self

    def sail(self, name, paces, starboard=0.0, turn_deg=0):
        """From its accepted pose."""
        pose = self.moment.match.board.poses[name]
        x_mm, y_mm = pose.to_mat(paces * PACE_MM, starboard * PACE_MM)
        return self.put(name, at(x_mm, y_mm, pose.heading_deg + turn_deg))

    def activate(self, name, order="No order"):
        self.send("activate", piece=name)
        return self.choose(order) if order in self.labels else self

    def play_until(self, phase):
        """Red goes first, the first Fate card is drawn, and nobody moves or fires."""
        turn = self.state.turn
        while self.state.phase != phase or (phase == "action" and not self.state.first_is_known):
            assert self.state.turn <= turn + 1, f"the game never stops in the phase {phase}"
            step, choices = self.state.agenda[0].kind, self.prompt.choices
            if step in ("initiative", "first-move"):
                command = {"type": "name-side", "side": "red"}
            elif step == "draw-fate":
                command = {"type": "draw", "card": None if self.state.box_draws else 0}
            elif step == "choose-piece":
                command = {"type": "set-flag", "piece": choices[0].piece, "flag": "has_acted", "on": True}
            else:
                command = choices[0].command
            self.referee.submit(command)
        return self

    def next_turn(self, until="action"):
        return self.play_until("end").next().play_until(until)

    def _submit(self, command):
        self.referee.submit(command)
        poses = {**self.moment.match.board.poses, **self.moment.situation.moves}
        self.referee.see({name: Sighting(status="still", pose=pose) for name, pose in poses.items()})
        word_the_play(self.moment)
        check_battle(self.moment)
        return self


def word_the_play(moment):
    """Far quicker than `word_everything`, which also words every view. A missing message fails the test."""
    told = [said for event in moment.events for said in (event.tell(), event.ruled()) if said]
    for language in LANGUAGES:
        for said in (*moment.prompts, *told):
            said.model_dump(mode="json", context=Wording(language))


def check_battle(moment):
    """Every card and every token is in exactly one place, and the mat holds exactly the pieces afloat."""
    state, poses = moment.match.state, moment.match.board.poses
    held = [s.card for condition in state.vessels.values() for s in condition.statuses if s.card is not None]
    for name, cards, kept in (("fate", state.terms.fate, []), ("damage", state.terms.damage, held)):
        deck = state.decks[name]
        assert Counter([*deck.pile, *deck.discards, *kept]) == Counter(every_copy(cards))
    carried = [token for condition in state.vessels.values() for token in condition.treasure]
    lying = [token for token in state.terms.treasure if token in poses]
    assert sorted(carried + lying) == sorted(state.terms.treasure)
    assert [name for name in state.vessels if name in poses] == state.afloat()
    assert all(state.is_afloat(name) for pair in state.locks for name in pair)


def random_battle(seed, last_turn=None):
    """A referee on random options and house rules."""
    rng = random.Random(seed)
    rules = {}
    for name, field in HouseRules.model_fields.items():
        choices = (True, False) if field.annotation is bool else getattr(field.annotation, "__args__", ())
        if choices and rng.random() < 0.25:
            rules[name] = rng.choice(choices)
    options = Options(
        mode=rng.choice(("light", "full", "full", "full")),
        dice=rng.choice(("own", "box")),
        cards=rng.choice(("own", "box")),
        scenario=rng.choice(("the-narrows", "the-narrows", "blockade-run", "open-water")),
        last_turn=last_turn or rng.choice((1, 1, 2, 2, 3)),
        ready_deployed=rng.random() < 0.5,
        house_rules=HouseRules(**rules),
    )
    if seed % 2:
        options = options.but(**CHARACTERS)
    return _started(GAME.open(GAME.demo(_FakeLibrary()).table, options, _FakeLibrary()), seed)


def unsteady_hand(referee, rng):
    """Mostly a legal move, seen with a camera's doubt; now and then a wild one, or none."""
    moment, luck = referee.moment, rng.random()
    moves = GAME.simulated_moves(moment.match.state, moment.situation) if luck < 0.9 else {}
    wild_mm, wild_deg = (60, 40) if luck < 0.08 else (0.5, 0.3)
    for name, pose in moves.items():
        x_mm, y_mm = rng.gauss(pose.x_mm, wild_mm), rng.gauss(pose.y_mm, wild_mm)
        heading_deg = rng.gauss(pose.heading_deg, wild_deg) % 360
        show(referee, {name: at(x_mm, y_mm, heading_deg, uncertainty_mm=0.5, uncertainty_deg=0.3)})


def meddling_answer(moment, rng):
    """An answer to the prompt, or now and then anything that a card or the game's menu offers."""
    if rng.random() > 0.04:
        return random_answer(moment, rng)
    view = moment.view(TABLE)
    place = rng.choice([view, *view.cards.values()])
    offers = [choice.command.model_dump() for choice in place.choices]
    offers += [f.filled({i.key: random_value(i, rng, moment) for i in f.inputs}) for f in place.forms]
    offers += [c.model_dump() for stat in getattr(place, "stats", ()) for c in (stat.lower, stat.higher) if c]
    offers = [
        offer for offer in offers if offer["type"] not in ("concede", "end-game", "set-last-turn", "set-turn")
    ]
    return rng.choice(offers) if offers else random_answer(moment, rng)
