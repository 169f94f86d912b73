"""Reads the fleets, shares them among the players and finds them room on the mat (I1)."""

from collections.abc import Sequence
from typing import get_args

from engine.core.game import Opening
from engine.core.muster import mustered, own_pieces
from engine.core.sides import SIDES, Side
from engine.display.signals import Wind
from engine.files.library import Library
from engine.files.problems import checked
from engine.games.signal_close_action.documents import Fleet, Vessel
from engine.games.signal_close_action.options import Options, Squadron, WindPoint
from engine.games.signal_close_action.seats import label_of, seat_name
from engine.games.signal_close_action.state import Battle, Ship, Terms, Turn
from engine.refusals.errors import BadInput
from engine.table import Mat, Piece, Table
from engine.table.pose import Pose
from engine.text import say

SAMPLE_FLEETS: dict[Side, str] = {"red": "Windward squadron", "blue": "Leeward squadron"}

_ASTERN_MM = 90.0
"""Between two bases in line, which leaves their markers in sight."""
_BETWEEN_LINES_MM = 260.0
_BETWEEN_RANKS_MM = 80.0


def open_battle(table: Table, options: Options, library: Library) -> Opening[Terms]:
    squadrons: dict[Side, Squadron] = {"red": options.red, "blue": options.blue}
    fleets = {side: _fleet(table, library, side, squadron) for side, squadron in squadrons.items()}
    for vessel in fleets["red"].ships:
        if fleets["blue"].ship(vessel.name):
            raise BadInput(say("signal-in-both-fleets", ship=vessel.name))
    table = mustered(table, (vessel.as_piece(side) for side in SIDES for vessel in fleets[side].ships))
    table = checked(Table, table.model_dump(mode="json"), "table")
    flagships = {side: _flagship(fleets[side], squadrons[side]) for side in SIDES}
    ships: dict[str, Ship] = {}
    places: dict[str, Pose] = {}
    for side in SIDES:
        ships |= _shared_out(fleets[side], side, squadrons[side].players, flagships[side])
        places |= _line_of_battle(
            table.mat, side, [piece for piece in table.pieces if piece.name in ships and piece.side == side]
        )
    terms = Terms(
        options=options,
        seats=tuple(seat_name(side, n + 1) for side in SIDES for n in range(squadrons[side].players)),
        ships=ships,
        flagships=flagships,
        admirals={
            side: fleets[side].admiral if s.admiral is None else s.admiral for side, s in squadrons.items()
        },
        places=places,
        measuring=options.house_rules.gunnery.as_rules(),
    )
    return Opening(table, terms, places if options.ready_deployed else {})


def new_battle(terms: Terms) -> Battle:
    options = terms.options
    wind = Wind(from_deg=45 * get_args(WindPoint).index(options.wind_from)) if options.wind_from else None
    return Battle(
        terms=terms,
        turn=Turn(number=1, phase="deployment", done=terms.seats if options.ready_deployed else ()),
        ships=terms.ships,
        admirals=terms.admirals,
        dice=options.dice,
        last_turn=options.last_turn,
        wind=wind,
    )


def _fleet(table: Table, library: Library, side: Side, squadron: Squadron) -> Fleet:
    own = [] if squadron.fleet else own_pieces(table, side, ("ship", "escort"))
    if not own:
        return library.read("fleet", squadron.fleet or SAMPLE_FLEETS[side], Fleet)
    known = {v.name: v for fleet in library.readable("fleet", Fleet) for v in fleet.ships}
    vessels = (known.get(p.name, Vessel(name=p.name)).but(end_arc_deg=p.end_arc_deg) for p in own)
    fleet: Fleet = checked(Fleet, {"ship": [vessel.model_dump(mode="json") for vessel in vessels]}, "table")
    return fleet


def _flagship(fleet: Fleet, squadron: Squadron) -> str:
    name = squadron.flagship or fleet.flagship or fleet.ships[0].name
    if vessel := fleet.ship(name):
        return vessel.name
    raise BadInput(say("signal-no-such-flagship", ship=name))


def _shared_out(fleet: Fleet, side: Side, players: int, flagship: str) -> dict[str, Ship]:
    """The first player has the flagship. The rest go, neighbours together, to those who have fewest."""
    numbers = {v.name: v.player for v in fleet.ships if v.player and v.player <= players} | {flagship: 1}
    spare = [vessel.name for vessel in fleet.ships if vessel.name not in numbers]
    held = list(numbers.values())
    for _ in spare:
        held.append(min(range(1, players + 1), key=held.count))
    if len(set(held)) < players:
        raise BadInput(say("signal-too-few-ships", side=label_of(side), players=players))
    numbers |= zip(spare, sorted(held[len(numbers) :]), strict=True)
    return {
        v.name: Ship(seat=seat_name(side, numbers[v.name]), rate=v.rate, crew=v.crew) for v in fleet.ships
    }


def _line_of_battle(mat: Mat, side: Side, pieces: Sequence[Piece]) -> dict[str, Pose]:
    """Heading east, red to the south of blue, in as many ranks as the mat's width calls for."""
    interval = max(piece.base.extent_mm[0] for piece in pieces) + _ASTERN_MM
    abreast = max(1, min(len(pieces), int(0.7 * mat.width_mm // interval)))
    ranks = -(-len(pieces) // abreast)
    nearest = min(_BETWEEN_LINES_MM / 2, mat.height_mm / 5)
    spacing = min(_BETWEEN_RANKS_MM, (mat.height_mm / 2 - nearest) / ranks)
    van, outwards = 0.45 * mat.width_mm + (abreast - 1) * interval / 2, -1 if side == "red" else 1
    return {
        piece.name: Pose(
            x_mm=round(van - place % abreast * interval, 1),
            y_mm=round(mat.height_mm / 2 + outwards * (nearest + place // abreast * spacing), 1),
            heading_deg=90,
        )
        for place, piece in enumerate(pieces)
    }
