"""Two plain Dreadfleet captains to measure the real one against, and the games between them."""

import random
from functools import cache

import numpy as np

from engine.core.computer.captain import Answer, Course, Move
from engine.core.registry import library_of
from engine.games.dreadfleet.captain.answers import FleetCaptain
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.helm import helm_of
from engine.games.dreadfleet.captain.skill import SKILLS
from engine.games.dreadfleet.commands import EndMove, GiveOrder
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.moves import is_allowed, passage_of
from engine.games.dreadfleet.options import Options
from engine.movement import propose_move
from engine.text import SILENCE
from tests.support.captains import opened
from tests.support.dreadfleet import CHARACTERS

SCENARIOS = ("open-water", "the-narrows", "blockade-run")
LAST_TURN = 12
"""For Open Water, which has no limit of its own."""
_EXACTLY = (0.0, 0.0)


class AtRandom(FleetCaptain):
    """Any choice on offer, and any legal move that keeps it on the mat and off the rocks if it can."""

    def decide(self, question):
        state, prompt = question.state, question.prompt
        if not prompt.choices:
            return None
        rng = random.Random(f"{state.steps_taken} {sorted(question.situation.accepted.items())}")
        commands = [choice.command for choice in prompt.choices]
        if state.agenda[0].kind != "move":
            return Answer(rng.choice(commands))
        orders = [command for command in commands if isinstance(command, GiveOrder)]
        if not question.made and (order := rng.choice([None, *orders])):
            return Answer(order)
        if not question.made:
            helm = helm_of(Field(state, question.situation, prompt.seat, SKILLS["easy"]), prompt.piece)
            pose = propose_move(helm.roads.scene, helm.name, helm.allowance, seed=rng.getrandbits(32))
            return Move((Course(helm.name, pose, within=_EXACTLY),), SILENCE)
        shots = [command for command in commands if isinstance(command, EndMove) and command.target]
        return Answer(rng.choice(shots) if shots else EndMove(piece=prompt.piece, anyway=True))


class BestShot(FleetCaptain):
    """The piece, move and target that can expect most Damage cards now, or else it closes on the enemy.

    It has the top strength's courses, sea room and margin, and its answers to cards. It gives no orders.
    """

    def decide(self, question):
        state, prompt = question.state, question.prompt
        step = state.agenda[0]
        if step.kind in ("choose-target", "initiative"):
            return Answer(prompt.choices[0].command)
        if step.kind not in ("choose-piece", "move"):
            return super().decide(question)
        field = _Cards(state, question.situation, prompt.seat, SKILLS["hard"])
        if step.kind == "choose-piece":
            name = max(step.pieces(state), key=lambda name: _ranked(field, name, 48)[0])
            return Answer(next(choice.command for choice in prompt.choices if choice.piece == name))
        name, commands = step.piece, [choice.command for choice in prompt.choices]
        if question.made:
            ending = next(command for command in commands if isinstance(command, EndMove))
            return Answer(ending.but(anyway=True))
        for course in _ranked(field, name, field.skill.courses)[1]:
            if is_allowed(passage_of(state, field.with_piece(name, course.pose), name)):
                stays = course.pose.is_near(state.active.start, 0.01, 0.01)
                return Answer(EndMove(piece=name)) if stays else Move((course,), SILENCE)
        return super().decide(question)


class _Cards(Field):
    """A card is a card, on any enemy."""

    def worth_of(self, target, cards):
        return cards

    def reserve(self, name):
        return 0.0


def _ranked(field, name, count):
    helm = helm_of(field, name)
    berths = helm.roads.berths(helm.allowance, count, [])
    cards = field.fire(name, berths.ends, sure=True)
    ranges = [np.abs(field.places[foe].at - berths.ends.at) for foe in field.foes(name)]
    nearest = np.min(ranges, axis=0) if ranges else cards
    rows = np.lexsort((nearest, -cards, berths.is_tight))[:6]
    return cards.max(initial=0), (helm.roads.course(berths, row) for row in rows)


def battle(seed, **options):
    """The scenarios in turn, and every fourth round of them with the fleets that have abilities."""
    given = {"scenario": SCENARIOS[seed % len(SCENARIOS)]} | (CHARACTERS if seed // 3 % 4 == 3 else {})
    given |= {"last_turn": LAST_TURN} if given["scenario"] == "open-water" else {}
    full = {"mode": "full", "dice": "box", "cards": "box", "ready_deployed": True}
    return opened(GAME, _opening(Options(**full | given | options)), seed)


@cache
def _opening(options):
    library = library_of(GAME)
    return GAME.open(GAME.demo(library).table, options, library)
