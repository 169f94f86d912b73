"""Reads the chosen files and sets out the table (T1)."""

from collections.abc import Iterable, Iterator

from engine.core.cards import Deck
from engine.core.game import Opening
from engine.core.muster import mustered, own_pieces
from engine.core.placing import Zone, in_zones, open_water, with_piece
from engine.core.sides import SIDES, Side
from engine.files.library import Library
from engine.files.problems import checked
from engine.files.spelling import same_word
from engine.games.dreadfleet.documents.cards import DamageDeck, FateCard, FateDeck, Order, Orders, every_copy
from engine.games.dreadfleet.documents.effects import BringMonster, Effect
from engine.games.dreadfleet.documents.fleets import Fleet, Model, Monster, Vessel
from engine.games.dreadfleet.documents.scenarios import MOST_TREASURE, Scenario
from engine.games.dreadfleet.options import TREASURE, Options, Terms
from engine.games.dreadfleet.state import Condition, State
from engine.games.dreadfleet.steps.fate import RollWind
from engine.games.dreadfleet.steps.step import Step
from engine.games.dreadfleet.steps.turn import Deploy, Turn
from engine.games.dreadfleet.wind import gauge_pose
from engine.measuring import Scene
from engine.refusals.errors import BadInput
from engine.table import TERRAIN_KINDS, Footprint, Marker, Piece, Table
from engine.table.pose import Pose
from engine.text import Words, say

SAMPLE_FLEETS: dict[Side, str] = {"red": "amber-league", "blue": "drowned-court"}
TOKEN_IDS = range(49, 50 + MOST_TREASURE)
"""The wind gauge's marker, then each treasure's."""

_FIGHTERS = ("ship", "escort", "monster")
_TOKEN = Footprint(shape="ellipse", length_mm=32, width_mm=32)
_GAUGE = Piece(
    name="Wind gauge", kind="wind_gauge", base=_TOKEN, markers=(Marker(id=TOKEN_IDS[0], size_mm=20),)
)
_ESCORT = {"speed": 12, "hull": 1, "crew": 1, "broadside": 1, "armour": 6}
"""For an escort of the table file that no fleet file describes."""
_USUAL_HANDLING = 3


def open_game(table: Table, options: Options, library: Library) -> Opening[Terms]:
    scenario = library.read("scenario", options.scenario, Scenario).fitted(table.mat)
    scenario = scenario.but(turns=options.last_turn or scenario.turns)
    fate = library.read("fate", options.fate_deck, FateDeck).cards
    orders = library.read("orders", options.order_cards, Orders).orders
    fleets = {side: _fleet(table, options, library, side) for side in SIDES}
    fighting = [v.but(mother=fleet.ship(v.mother)) for fleet in fleets.values() for v in fleet.vessels]
    cards: tuple[FateCard | Order | Vessel, ...] = (*fate, *orders, *fighting)
    monsters = _monsters(library, scenario, (effect for card in cards for effect in card.effects))
    vessels = _by_name([*fighting, *{vessel.name: vessel for vessel in monsters.values()}.values()])
    wild = (p for p in table.pieces if p.kind == "monster" and not p.side and p.name not in vessels)
    vessels |= {piece.name: _described(piece, None) for piece in wild if piece.lends == "model"}
    sides = {vessel.name: side for side, fleet in fleets.items() for vessel in fleet.vessels}
    treasure = list(_treasure(table, len(scenario.treasure)))
    gauge = next((piece for piece in table.pieces if piece.kind == "wind_gauge"), _GAUGE)
    pieces = [*(vessel.as_piece(sides.get(name)) for name, vessel in vessels.items()), *treasure, gauge]
    table = _laid(table, pieces, scenario if options.scenario_terrain else None)
    admirals = {side: scenario.deployment(side).admiral for side in SIDES}
    terms = Terms(
        rules=options.house_rules,
        mode=options.mode,
        hands_off=options.hands_off,
        dice=options.dice,
        cards=options.cards,
        scenario=scenario.but(terrain=()),
        ready_deployed=options.ready_deployed,
        vessels=vessels,
        sides=sides,
        flagships={
            side: fleet.ship(fleet.flagship) or fleet.ships[0]
            for side, fleet in fleets.items()
            if fleet.ships
        },
        admirals={side: fleets[side].admiral if given is None else given for side, given in admirals.items()},
        orders=orders,
        fate=fate,
        damage=library.read("damage", options.damage_deck, DamageDeck).cards,
        monsters={file: vessel.name for file, vessel in monsters.items()},
        treasure=tuple(token.name for token in treasure),
        gauge=gauge.name,
        places={},
    )
    terms = terms.but(places=_places(table, terms))
    poses = {name: pose for name, pose in terms.places.items() if options.ready_deployed or name not in sides}
    if options.ready_deployed and scenario.wind_mark:
        poses[gauge.name] = gauge_pose(table.mat, terms.rules.wind_marks, scenario.wind_mark)
    return Opening(table, terms, poses)


def first_state(terms: Terms) -> State:
    def condition(vessel: Vessel) -> Condition:
        if vessel.starts_aboard:
            return Condition(where="docked", aboard=vessel.mother)
        is_set_out = vessel.name in terms.places and (terms.ready_deployed or vessel.name not in terms.sides)
        return Condition(where="afloat" if is_set_out else "waiting")

    set_up: list[Step] = [] if terms.scenario.wind_mark else [RollWind()]
    set_up += [] if terms.ready_deployed else [Deploy(side=side) for side in SIDES]
    return State(
        terms=terms,
        mode=terms.mode,
        hands_off=terms.hands_off,
        dice=terms.dice,
        cards=terms.cards,
        last_turn=terms.scenario.turns,
        vessels={name: condition(vessel) for name, vessel in terms.vessels.items()},
        decks={"fate": Deck(pile=every_copy(terms.fate)), "damage": Deck(pile=every_copy(terms.damage))},
        agenda=(*set_up, Turn(number=1)),
        mark=terms.scenario.wind_mark,
        strength=terms.scenario.strength,
    )


def _fleet(table: Table, options: Options, library: Library, side: Side) -> Fleet:
    chosen = options.red_fleet if side == "red" else options.blue_fleet
    own = [] if chosen else own_pieces(table, side, _FIGHTERS)
    if not own:
        return library.read("fleet", chosen or SAMPLE_FLEETS[side], Fleet)
    known = {v.name: v for fleet in library.readable("fleet", Fleet) for v in fleet.vessels}
    ships = [piece.name for piece in own if piece.kind == "ship"]
    vessels = (_described(piece, known.get(piece.name)) for piece in own)
    # A fleet that is only pieces of the table may lack a ship, which a fleet file may not.
    return Fleet.model_construct(
        title=Words(en=side),
        vessels=tuple(v if same_word(v.mother or "", ships) else v.but(mother=None) for v in vessels),
    )


def _described(piece: Piece, known: Vessel | None) -> Vessel:
    model = Model(**{field: getattr(piece, field) for field in Model.model_fields})
    if known and piece.lends != "model":
        model = model.but(base=known.model.base, hull=known.model.hull, markers=known.model.markers)
    usual = {"escort": _ESCORT, "ship": {"handling": _USUAL_HANDLING}}.get(piece.kind, {})
    vessel = known or Vessel(name=piece.name).but(**usual)
    model = model.but(arcs_from=piece.arcs_from or vessel.model.arcs_from)
    return vessel.but(kind=piece.kind, flies=piece.flies or vessel.flies, model=model)


def _monsters(library: Library, scenario: Scenario, effects: Iterable[Effect]) -> dict[str, Vessel]:
    files = [lair.monster for lair in scenario.monsters]
    files += [effect.monster for effect in effects if isinstance(effect, BringMonster)]
    monsters: dict[str, Vessel] = {}
    for file in files:  # One may call up another.
        if file not in monsters:
            monsters[file] = library.read("monster", file, Monster).as_vessel()
            files += [effect.monster for effect in monsters[file].effects if isinstance(effect, BringMonster)]
    return monsters


def _by_name(vessels: list[Vessel]) -> dict[str, Vessel]:
    names = [vessel.name.casefold() for vessel in vessels]
    for index, vessel in enumerate(vessels):
        if names[index] in names[:index]:
            raise BadInput(say("dread-in-both-fleets", name=vessel.name))
    return {vessel.name: vessel for vessel in vessels}


def _treasure(table: Table, count: int) -> Iterator[Piece]:
    own = [piece for piece in table.pieces if piece.kind == "treasure"]
    yield from own[:count]
    names = (f"{TREASURE}{number}" for number in range(1, 2 * count + 1))
    unused = (name for name in names if name not in {piece.name for piece in own})
    for index, name in zip(range(len(own), count), unused, strict=False):
        marker = Marker(id=TOKEN_IDS[1 + index], size_mm=20)
        yield Piece(name=name, kind="treasure", base=_TOKEN, markers=(marker,))


def _laid(table: Table, pieces: list[Piece], scenario: Scenario | None) -> Table:
    table = mustered(table, pieces)
    if scenario and not table.terrain and not any(piece.kind in TERRAIN_KINDS for piece in table.pieces):
        table = table.but(terrain=scenario.terrain)
    laid: Table = checked(Table, table.model_dump(mode="json"), "table")
    return laid


def _places(table: Table, terms: Terms) -> dict[str, Pose]:
    scenario, scene = terms.scenario, Scene(table, {}, terms.rules.measuring)
    lairs = [terms.monsters[lair.monster] for lair in scenario.monsters]
    for name, spot in (
        *zip(terms.treasure, scenario.treasure, strict=True),
        *zip(lairs, scenario.monsters, strict=True),
    ):
        pose = spot.pose
        if with_piece(scene, name, pose).touching(name):
            pose = open_water(scene, name)
        scene = with_piece(scene, name, pose)
    planned = {side: scenario.deployment(side) for side in SIDES}
    zones = {
        side: Zone(one.zone_mm, tuple(spot.pose for spot in one.places)) for side, one in planned.items()
    }
    afloat = {
        name: zones[side] for name, side in terms.sides.items() if not terms.vessels[name].starts_aboard
    }
    return in_zones(scene, afloat).poses
