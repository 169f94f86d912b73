"""Boarding actions to test with: seeded random ones, and what must hold at every moment of any."""

import random

from engine.core.seats import TABLE
from engine.core.sides import SIDES
from engine.games.boarding_action.game import GAME
from engine.games.boarding_action.options import HouseRules, Options
from engine.games.boarding_action.victory import score
from engine.table import Mat, Table
from engine.table.pose import Pose
from tests.support.playout import random_answer, random_value, show, start

_ARMIES = ("Harbour Watch", "Reef Raiders")
_MATS = (
    Mat(width_mm=1828.8, height_mm=1219.2),
    Mat(width_mm=1524, height_mm=1067, border_mm=20),
    Mat(width_mm=1219.2, height_mm=1828.8),
    Mat(width_mm=800, height_mm=600),
)


def random_battle(seed):
    rng = random.Random(seed)
    house_rules = HouseRules(
        tied_roll=rng.choice(("roll_again", "smaller_army")),
        first_turn=rng.choice(("roll_off", "roll_off", "first_to_finish")),
        finishing_bonus=rng.randint(0, 2),
        flotation_from=rng.choice(("larger_army", "smaller_army", "both_armies")),
        cannonade_is_a_phase=rng.random() < 0.7,
        characters_count_as_units=rng.random() < 0.3,
        leeway_mm=rng.choice((0.0, 3.0)),
    )
    options = Options(
        red_army=rng.choice(_ARMIES),
        blue_army=rng.choice(_ARMIES),
        agreed_points=rng.choice((None, 1000, 3000)),
        dice=rng.choice(("own", "box")),
        deployment=rng.choice(("own", "own", "box")),
        turns=rng.choice((1, 2, 3, 6)),
        house_rules=house_rules,
    )
    return start(GAME, options, Table(mat=rng.choice(_MATS)), seed=seed)


def careless_hand(referee, rng):
    """Moves as the demo does, and drops trays anywhere, often on a line, before an unsure camera."""
    moment = referee.moment
    battle, movable = moment.match.state, sorted(moment.situation.movable)
    moves = dict(GAME.simulated_moves(battle, moment.situation)) if rng.random() < 0.7 else {}
    if battle.query and battle.query.unit in movable:
        movable = [battle.query.unit]
    if movable and rng.random() < (0.9 if battle.query else 0.5):
        name, decks = rng.choice(movable), battle.decks
        line_mm = rng.choice((0.0, decks.margin_mm, decks.beam_mm, rng.uniform(0, decks.beam_mm)))
        across_mm = line_mm + rng.choice((-0.5, 0.5)) * battle.unit(name).tray.depth_mm + rng.gauss(0, 3)
        x_mm, y_mm = decks.point_at(
            rng.uniform(-1, 1) * decks.half_length_mm, rng.choice((-1, 1)) * across_mm
        )
        heading_deg = rng.choice((decks.bearing_deg(1), decks.bearing_deg(-1), rng.uniform(0, 360)))
        moves[name] = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg)
    show(referee, {name: pose.but(uncertainty_mm=rng.choice((0.3, 3.0))) for name, pose in moves.items()})


def any_answer(moment, rng):
    """Mostly a choice, so that battles last; sometimes a form, an aside, or what a card offers."""
    luck = rng.random()
    offers = [choice for prompt in moment.prompts if prompt.aside for choice in prompt.choices]
    if luck < 0.04:
        offers = [
            offer for card in moment.view(TABLE).cards.values() for offer in (*card.choices, *card.forms)
        ]
    if luck < 0.3 and offers:
        offer = rng.choice(offers)
        if hasattr(offer, "inputs"):
            return offer.filled({field.key: random_value(field, rng, moment) for field in offer.inputs})
        return offer.command
    choices = moment.prompts[0].choices
    return rng.choice(choices).command if choices and luck > 0.25 else random_answer(moment, rng)


def check_battle(moment):
    battle, on_mat = moment.match.state, moment.match.board.poses
    assert 0 <= battle.flotation <= battle.full_flotation
    assert 0 <= battle.turn <= battle.options.turns
    assert len(set(battle.deployed)) == len(battle.deployed)
    assert not [name for name in on_mat if battle.fate(name) != "fighting"]
    if battle.has_begun:
        assert set(battle.deployed) == {unit.name for unit in battle.units if unit.tray}
    destroyed = [unit for unit in battle.units if battle.fate(unit.name) == "destroyed"]
    characters = sum(unit.role != "troops" for unit in destroyed)
    each_character = 1 + battle.house_rules.characters_count_as_units
    points = len(destroyed) + each_character * characters + len(battle.captured)
    assert sum(score(battle, side) for side in SIDES) == points
    assert moment.result or all(
        prompt.choices or prompt.forms for prompt in moment.prompts if not prompt.aside
    )
