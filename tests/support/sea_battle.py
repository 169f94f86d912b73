"""Battles of Signal Close Action, set up by hand or at random."""

import random

from engine.core.seats import TABLE, Viewer
from engine.core.sides import SIDES
from engine.games.signal_close_action.game import GAME
from engine.games.signal_close_action.options import Options
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support import playout

RED = ("Halberd", "Merganser", "Sandpiper")
BLUE = ("Libeccio", "Ardesia", "Procellaria")


def at(x_mm, y_mm, heading_deg=90, **doubt):
    return Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg, **doubt)


class Table:
    """The sample fleets with the players' own dice and both admirals at 0, unless the options differ."""

    def __init__(self, table=None, journal=None, **options):
        usual = {"ready_deployed": True, "wind_from": "north"}
        sides = {side: {"admiral": 0, **options.pop(side, {})} for side in SIDES}
        chosen = Options.model_validate(usual | sides | options)
        self.referee = playout.start(GAME, chosen, table, journal=journal)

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
    def asked(self):
        return [prompt.seat for prompt in self.moment.prompts if not prompt.aside]

    @property
    def labels(self):
        return [ENGLISH(choice.label) for choice in self.prompt.choices]

    @property
    def story(self):
        return [ENGLISH(line) for entry in self.referee.log() for line in entry.lines]

    def card(self, ship):
        return self.moment.view(TABLE).cards[ship]

    def send(self, kind, by=None, **fields):
        self.referee.submit({"type": kind, **fields}, Viewer(by))

    def press(self, label):
        self.referee.submit(self.prompt.choices[self.labels.index(label)].command)

    def move(self, **poses):
        playout.show(self.referee, poses)

    def arrange(self, **poses):
        """Stands ships somewhere between moves, with the camera's uncertainty if they have one."""
        self.move(**poses)
        for ship in poses:
            self.send("accept", piece=ship)

    def only(self, **poses):
        for ship in {*RED, *BLUE} - poses.keys():
            self.send("set-fate", ship=ship, fate="withdrawn")
        self.arrange(**poses)
        return self

    def roll(self, *rolls):
        """Orders on paper, then a total or some faces for each seat in order."""
        while self.battle.turn.phase == "orders":
            self.send("seal-orders")
        for roll in rolls:
            self.send("roll-ability", **{"total" if isinstance(roll, int) else "faces": roll})
        return self

    def sail(self):
        """Ends every step that is left, with no shot."""
        while self.battle.turn.phase == "manoeuvre":
            self.send("end-manoeuvre")
        return self

    def finish_turn(self):
        self.sail()
        while self.battle.turn.phase == "boarding":
            self.press("No boarding")
        self.send("end-turn")
        return self


def random_battle(seed):
    rng = random.Random(seed)

    def flag():
        return rng.random() < 0.4

    rules = {
        "secret_orders": not flag(),
        "ability_dice": rng.choice((1, 3, 3, 4)),
        "lost_flagship_rating": rng.randint(-1, 1),
        "freed_by_enemy": flag(),
        "admiral_for": rng.choice(("flagship_player", "whole_side")),
        "player_ties": rng.choice(("last_order", "die")),
        "gunnery": {
            "chasers": flag(),
            "broadside_deg": rng.choice((None, 40)),
            "rake_deg": rng.choice((None, 30)),
        },
    }
    return Table(
        **{side: {"players": rng.choice((1, 1, 2, 3)), "admiral": rng.randint(-1, 2)} for side in SIDES},
        dice=rng.choice(("own", "box")),
        last_turn=rng.randint(1, 4),
        wind_from=rng.choice((None, "north", "south_west")),
        ready_deployed=flag(),
        white_die_only=flag(),
        initiative_by_player=flag(),
        house_rules=rules,
    ).referee


def rough_hand(referee, rng):
    """Sails as the demo does, or lays a ship alongside another, under a camera that is none too sure."""
    moment = referee.moment
    situation = moment.situation
    free = sorted(situation.movable & situation.accepted.keys())
    if not free or rng.random() < 0.7:
        if rng.random() < 0.5:
            playout.move_as_the_demo_does(referee, rng)
        return
    other = situation.poses[rng.choice(sorted(situation.poses))]
    x_mm, y_mm = other.to_mat(rng.uniform(-60, 60), rng.choice((-1, 1)) * rng.choice((30, 31.5, 120)))
    heading = other.heading_deg + rng.choice((0, 0, 45, 90))
    playout.show(referee, {rng.choice(free): at(x_mm, y_mm, heading, uncertainty_mm=1, uncertainty_deg=0.5)})


def any_answer(moment, rng):
    """Mostly the prompts, and now and then an aside or whatever a card or the menu offers."""
    view, luck = moment.view(TABLE) if rng.random() < 0.1 else None, rng.random()
    holders = [view, *view.cards.values()] if view else [p for p in moment.prompts if p.aside and luck < 0.2]
    offers = [offer for holder in holders for offer in (*holder.choices, *holder.forms)]
    if not offers:
        return playout.random_answer(moment, rng)
    offer = rng.choice(offers)
    if not hasattr(offer, "inputs"):
        is_endless = offer.command.type == "set-last-turn"
        return playout.random_answer(moment, rng) if is_endless else offer.command
    return offer.filled({field.key: playout.random_value(field, rng, moment) for field in offer.inputs})


def check_battle(moment):
    battle, on_mat = moment.match.state, moment.match.board.poses.keys()
    fighting = set(battle.fighting)
    assert all(set(pair) <= fighting for pair in (*battle.fouls, *battle.melees, *battle.turn.collisions))
    assert all(prompt.choices or prompt.forms for prompt in moment.prompts if not prompt.aside)
    assert moment.result or not moment.prompts[0].aside
    assert moment.result or all(map(battle.fleet, SIDES))
    if battle.turn.phase != "deployment":
        assert on_mat == {name for name, ship in battle.ships.items() if not ship.left_from}
    for ship in fighting:
        arcs = [arc for arc in battle.doings(ship).fired if arc]
        assert len(arcs) == len(set(arcs))
        if battle.turn.phase == "manoeuvre" and ship in moment.situation.movable:
            assert battle.doings(ship).foul == "free"
