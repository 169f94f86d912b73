"""Races set up at any position, and random ones with their invariants."""

import random

from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import library_of
from engine.games.mississippi_queen.chart import recorded_chart
from engine.games.mississippi_queen.commands import Steam
from engine.games.mississippi_queen.game import GAME, MississippiQueen
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.laying import PASSENGERS
from engine.games.mississippi_queen.options import HouseRules, Options
from engine.games.mississippi_queen.river import LaidTile, River
from engine.text import ENGLISH
from tests.support.playout import random_answer, start, tidy

BOXED = Options(race="short", die="box", draws="box", start_at="chart")
WAYS = {"L": "left", "S": "straight", "R": "right"}


def river_of(ways):
    """Open water: the start tile, and then one tile for each letter of "LSR"."""
    tiles = [LaidTile(name="Start")]
    for letter in ways:
        tiles.append(tiles[-1].followed(WAYS[letter], f"T{len(tiles)}"))
    return River(tiles=tuple(tiles))


def staged(*boats, ways="SSS", landing=None, islands=(), jetties=None, rules=None, **options):
    """A referee in round 2 of a full race. Each boat is a dict of `at`, `heading` and its dials.

    They move in the order given. `jetties` maps a hex to the passengers who wait there.
    """
    jetties = jetties or {}
    tiles = tuple(
        tile.but(
            islands=tuple(spot for spot in islands if spot in tile.hexes),
            jetty=next((spot for spot in jetties if spot in tile.hexes), None),
        )
        for tile in river_of(ways).tiles
    )

    class Staged(MississippiQueen):
        def first_state(self, terms, table):
            race = super().first_state(terms, table)
            race = race.but(river=River(tiles=tiles, landing=landing))
            fleet = tuple(
                boat.but(
                    berth=Berth(given["at"], given.get("heading", 0)),
                    **{key: value for key, value in given.items() if key not in ("at", "heading")},
                )
                for boat, given in zip(race.boats, boats, strict=False)
            )
            return race.but(
                tile_poses=recorded_chart(race).through({0: race.tile_poses[0]}).poses,
                waiting=tuple(jetties.get(tile.jetty, 0) for tile in tiles),
                boats=fleet,
                round=2,
                to_move=tuple(boat.name for boat in fleet),
            )

    game, library = Staged(), library_of(GAME)
    settings = {"players": 5, "race": "full", "house_rules": HouseRules(**rules or {}), **options}
    opening = game.open(GAME.demo(library).table, BOXED.but(**settings), library)
    race = game.first_state(opening.terms, opening.table)
    poses = {boat.name: recorded_chart(race).pose(boat.berth) for boat in race.boats}
    referee = Referee(Journal(), find=lambda name: game)
    referee.start(game, type(opening)(opening.table, opening.terms, poses), seed=1)
    return referee


def state(referee):
    return referee.moment.match.state


def boat(referee, name="Ruby"):
    return state(referee).boat(name)


def prompt(referee):
    return referee.moment.prompts[0]


def listed(referee):
    """The labels of the choices that are not on the chart."""
    return [ENGLISH(choice.label) for choice in prompt(referee).choices if choice.at is None]


def steam(referee, *course, heading=None):
    referee.submit(Steam(course=course, heading=course[-1] if heading is None else heading))


def pose_on(referee, spot, heading=0):
    return recorded_chart(state(referee)).pose(Berth(spot, heading))


def random_race(seed):
    """A referee on random options, and a way to answer. In one race of twelve, most answers are Next."""
    rng = random.Random(seed)
    schema = HouseRules.model_json_schema()["properties"]
    rules = {name: rng.choice(field.get("enum", [True, False])) for name, field in schema.items()}
    options = Options(
        players=rng.randint(3, 5),
        race=rng.choice(["short", "full"]),
        die=rng.choice(["own", "box"]),
        draws=rng.choice(["own", "box"]),
        start_at=rng.choice(["markers", "chart"]),
        hex_mm=rng.choice([32.0, 40.0, 55.0]),
        round_limit=rng.choice([4, 12, 40]),
        house_rules=HouseRules(**rules),
    )
    care = 0.9 if seed % 12 == 0 else 0.1

    def answer(moment, rng):
        choices = moment.prompts[0].choices
        if choices and rng.random() < care:
            return choices[0].command
        if choices and rng.random() < 0.2:
            return rng.choice([choice for choice in choices if choice.at is None]).command
        return random_answer(moment, rng)

    referee = start(GAME, options, seed=seed)
    tidy(referee)
    return referee, answer


def check_race(moment):
    race = moment.match.state
    spots = [boat.berth.hex for boat in race.racing]
    assert len(set(spots)) == len(spots)
    assert all(spot in race.river.water for spot in spots)
    assert all(1 <= boat.speed <= 6 and 0 <= boat.coal <= 6 and boat.passengers <= 2 for boat in race.boats)
    passengers = race.ashore + sum(race.waiting) + sum(boat.passengers for boat in race.boats)
    assert passengers == (PASSENGERS[len(race.boats)] if race.options.race == "full" else 0)
    assert len(race.pile) + len(race.river.tiles) == 12
    assert len(set().union(*(tile.hexes for tile in race.river.tiles))) == 20 * len(race.river.tiles)
    assert set(moment.match.board.poses) == {boat.name for boat in race.racing if race.round}
    assert all(race.boat(name).passengers == race.options.passengers_needed for name in race.finishers)
