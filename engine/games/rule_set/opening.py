"""Reads the rule set, and puts two of its fleets on the table."""

from collections.abc import Sequence
from typing import get_args

from engine.core.flow.step import Step
from engine.core.game import Opening
from engine.core.muster import mustered, own_pieces
from engine.core.placing import Zone, in_zones
from engine.core.sides import SIDES, Side, named
from engine.files.fields import Problem
from engine.files.library import Library
from engine.files.problems import checked
from engine.files.spelling import same_word
from engine.games.rule_set.documents.moving import Compass
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.documents.rules import called
from engine.games.rule_set.documents.ships import Ship
from engine.games.rule_set.options import Options, Terms
from engine.games.rule_set.state import Condition, State
from engine.games.rule_set.steps.turn import Deploy, Turn
from engine.measuring import Scene
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.table import Piece, Table
from engine.table.pose import Pose
from engine.text import say


def open_game(table: Table, options: Options, library: Library) -> Opening[Terms]:
    rules = library.read("rules", options.rules, RuleSet)
    options = options.but(rules=same_word(options.rules, library.names("rules")) or options.rules)
    fleets = {side: _fleet(table, rules, options, side) for side in SIDES}
    if both := {ship.name for ship in fleets["red"]} & {ship.name for ship in fleets["blue"]}:
        raise BadInput(say("rules-in-both-fleets", name=min(both)))
    pieces = (ship.as_piece(side, rules.class_of(ship)) for side in SIDES for ship in fleets[side])
    table = checked(Table, mustered(table, pieces).model_dump(mode="json"), "table")
    terms = Terms(
        options=options,
        rules=rules,
        ships={ship.name: ship for side in SIDES for ship in fleets[side]},
        sides={ship.name: side for side in SIDES for ship in fleets[side]},
        places=_places(table, fleets),
    )
    return Opening(
        table, terms, terms.places if options.ready_deployed else {}, rules.title.en[: limits.NAME_LENGTH]
    )


def first_state(terms: Terms) -> State:
    options, rules = terms.options, terms.rules
    set_up: list[Step] = [] if options.ready_deployed else [Deploy()]
    ships = {name: Condition(values=rules.values_of(ship)) for name, ship in terms.ships.items()}
    return State(
        terms=terms,
        mode=options.mode,
        dice=options.dice,
        last_turn=options.last_turn or rules.turns,
        ships={name: ship.but(where="afloat") for name, ship in ships.items()} if not set_up else ships,
        wind_deg=45.0 * get_args(Compass).index(options.wind_from or rules.wind.blows_from)
        if rules.wind
        else None,
        agenda=(*set_up, Turn(number=1)),
    )


def ship_for(rules: RuleSet, piece: Piece) -> Ship:
    """The ship of its name, else one of the class that its kind names, else of the first class."""
    known = {ship.name: ship for fleet in rules.fleets for ship in fleet.ships}
    if name := same_word(piece.name, known):
        return known[name].but(name=piece.name)
    return Ship(name=piece.name, of_class=same_word(piece.kind, (one.name for one in rules.classes)))


def _fleet(table: Table, rules: RuleSet, options: Options, side: Side) -> Sequence[Ship]:
    if chosen := options.red_fleet if side == "red" else options.blue_fleet:
        try:
            return called(chosen, rules.fleets).ships
        except Problem as problem:
            raise BadInput(problem.message) from None
    place = SIDES.index(side)
    if place < len(rules.fleets):
        return rules.fleets[place].ships
    if own := own_pieces(table, side, {piece.kind for piece in table.pieces}):
        return [ship_for(rules, piece) for piece in own]
    raise BadInput(say("rules-no-fleet", side=named(side)))


def _places(table: Table, fleets: dict[Side, Sequence[Ship]]) -> dict[str, Pose]:
    """In line abreast, red to the south. Blue is half a berth over, so that nobody meets bow to bow."""
    zones: dict[str, Zone] = {}
    width, height = table.mat.width_mm, table.mat.height_mm
    berth = min(0.6 * width / max(map(len, fleets.values())), 240)
    for side, (near, far, heading) in zip(SIDES, ((0.15, 0.35, 0), (0.85, 0.65, 180)), strict=True):
        zone = ((0, near * height), (width, near * height), (width, far * height), (0, far * height))
        for number, ship in enumerate(fleets[side]):
            along = number - (len(fleets[side]) - 1) / 2 + (0.25 if heading else -0.25)
            place = Pose(
                x_mm=round(width / 2 + along * berth),
                y_mm=round((near + far) / 2 * height),
                heading_deg=heading,
            )
            zones[ship.name] = Zone(zone, (place,))
    return in_zones(Scene(table, {}), zones).poses
