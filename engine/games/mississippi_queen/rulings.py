"""A move's cost, or why there is no such move, as a ruling card."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from engine.core.ruling import Reason, Ruling
from engine.display.shapes import Shape
from engine.games.mississippi_queen.chart import Chart
from engine.games.mississippi_queen.hexes import Berth, Hex
from engine.games.mississippi_queen.legal_moves import Move, reach_of, speed_coal, turn_coal
from engine.games.mississippi_queen.state import FULL_BUNKER, Boat, Race
from engine.text import Message, say, verbatim

_MORE_COAL = 3
"""How far past its means a boat is searched for, to tell a lack of coal from a hex out of reach."""


def pushes_of(race: Race, boat: Boat, move: Move) -> list[tuple[Boat, Hex]]:
    rivals = zip(race.rivals(boat), move.others, strict=True)
    return [(rival, spot) for rival, spot in rivals if spot != rival.berth.hex]


def cost_text(move: Move) -> Message:
    return _cost_text(move.speed, move.coal)


@cache
def _cost_text(speed: int, coal: int) -> Message:
    return say("queen-cost", speed=speed, coal=coal)


def pushes_text(race: Race, boat: Boat, move: Move) -> tuple[Message, ...]:
    pushes = pushes_of(race, boat, move)
    return tuple(say("queen-boat-to", boat=b.name, place=race.river.place_name(spot)) for b, spot in pushes)


def effect(race: Race, boat: Boat, move: Move) -> Reason | None:
    """What a move does besides moving the boat. A push takes speed, so it never goes with a call."""
    if move.pushes:
        return Reason(rule="Q7", text=say("queen-effect-push", pushes=pushes_text(race, boat, move)))
    if move.speed != 1:
        return None
    takes_one = move.berth.hex in race.stops_for(boat)
    if move.berth.hex in race.landing_for(boat.but(passengers=boat.passengers + takes_one)):
        return Reason(rule="Q11", text=say("queen-effect-both") if takes_one else say("queen-effect-finish"))
    return Reason(rule="Q10", text=say("queen-effect-passenger")) if takes_one else None


def track(race: Race, boat: Boat, move: Move, chart: Chart) -> tuple[Shape, ...]:
    """The boat's path, and a line for each boat that it pushes."""
    pushes = (
        Shape(kind="line", role="contact", points=(chart.point(rival.berth.hex), chart.point(spot)))
        for rival, spot in pushes_of(race, boat, move)
    )
    return (
        Shape(kind="line", role="path", points=tuple(map(chart.point, move.wake)), side=boat.seat),
        *pushes,
    )


def push_places(race: Race, boat: Boat, moves: Iterable[Move], chart: Chart) -> tuple[Shape, ...]:
    """Each hex that these moves push a boat to, under the name that their choices give it."""
    spots = sorted({spot for move in moves for _, spot in pushes_of(race, boat, move)})
    return tuple(
        Shape(kind="polygon", role="reach", points=chart.outline(spot), label=verbatim(cell[1]))
        for spot in spots
        if (cell := race.river.cell_of(spot))
    )


def move_ruling(race: Race, boat: Boat, move: Move, chart: Chart) -> Ruling:
    speed = say(
        "queen-why-speed",
        before=boat.speed,
        after=move.speed,
        change=move.speed_change,
        coal=speed_coal(boat.speed, move.speed),
    )
    turns = say("queen-why-turns", turns=move.turns, coal=turn_coal(move.turns))
    reasons = (Reason(rule="Q3", text=speed), Reason(rule="Q5", text=turns), effect(race, boat, move))
    return Ruling(
        title=say("queen-move-title", boat=boat.name, place=race.river.place_name(move.berth.hex)),
        verdict=cost_text(move),
        answer="yes",
        reasons=tuple(filter(None, reasons)),
        shapes=track(race, boat, move, chart),
        keep_picture=bool(move.pushes),
    )


def why_not(race: Race, boat: Boat, berth: Berth) -> Reason:
    """Why no move ends on this berth."""
    if berth.hex not in race.river.water:
        return Reason(rule="Q6", text=say("queen-no-land", boat=boat.name))
    richer = reach_of(replace(race.reach(boat).position, coal=min(boat.coal + _MORE_COAL, FULL_BUNKER + 1)))
    if moves := richer.moves.get(berth):
        return Reason(
            rule="Q6", text=say("queen-no-coal", boat=boat.name, needs=moves[0].coal, has=boat.coal)
        )
    return Reason(rule="Q4", text=say("queen-no-course", boat=boat.name))


def refusal_ruling(race: Race, boat: Boat, berth: Berth, chart: Chart) -> Ruling:
    return Ruling(
        title=say("queen-move-title", boat=boat.name, place=race.river.place_name(berth.hex)),
        verdict=say("queen-not-allowed"),
        answer="no",
        reasons=(why_not(race, boat, berth),),
        shapes=(Shape(kind="polygon", role="blocked", points=chart.outline(berth.hex)),),
    )
