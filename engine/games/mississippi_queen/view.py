"""The race as phones and the ring show it. Nothing in it is secret."""

from collections.abc import Iterator
from functools import lru_cache

from engine.core.prompts import PoseInput, form
from engine.core.ruling import Reason, Ruling
from engine.core.seats import Seat, Viewer
from engine.core.situation import Situation
from engine.core.view import Card, Inspection, Panel, Phase, Stat, View
from engine.display.shapes import Role, Shape
from engine.display.signals import Bearing, Count, Level, Signal
from engine.games.mississippi_queen.chart import Chart, seen_chart
from engine.games.mississippi_queen.commands import Relocate, SetDial, SetWaiting
from engine.games.mississippi_queen.corrections import DIALS
from engine.games.mississippi_queen.documents import START_SPACES, TABS, TILE_EDGE, TURNS
from engine.games.mississippi_queen.hexes import distance, offset, placed, step
from engine.games.mississippi_queen.legal_moves import SPEEDS
from engine.games.mississippi_queen.move_prompt import reach_shapes, retirement
from engine.games.mississippi_queen.state import FULL_BUNKER, Boat, Race, Steering
from engine.text import Message, say, verbatim

_PHASES = (
    Phase(id="move", label=say("queen-phase-move")),
    Phase(id="push", label=say("queen-phase-push")),
    Phase(id="river", label=say("queen-phase-river")),
)
_MOST_WAITING = 2


def seats_of(race: Race) -> tuple[Seat, ...]:
    """Players sit evenly round the table, clockwise from the south."""
    return tuple(
        Seat(
            name=boat.seat,
            label=say("queen-seat", seat=boat.seat, boat=boat.name),
            side=boat.seat,
            bearing_deg=(180 + 360 * number / len(race.boats)) % 360,
        )
        for number, boat in enumerate(race.boats)
    )


def race_view(race: Race, situation: Situation, viewer: Viewer) -> View:
    phase = "push" if race.to_face else "river" if race.due or not race.round else "move"
    return View(
        turn=max(race.round, 1),
        last_turn=race.options.round_limit,
        phase=phase,
        phases=_PHASES,
        cards={boat.name: _card(race, boat, viewer) for boat in race.boats},
        panels=tuple(_panels(race)),
        shapes=_river_shapes(
            seen_chart(race, situation), race.waiting, len(race.boats) if race.round <= 1 else 0
        ),
        ring=_ring(race),
    )


def inspect_boat(race: Race, situation: Situation, name: str) -> Inspection:
    """Where any boat could go if it moved now."""
    boat = next((boat for boat in race.racing if boat.name == name), None)
    if boat is None:
        return Inspection()
    reach = race.reach(boat, Steering())
    free = {berth.hex for berth, moves in reach.moves.items() if moves[0].coal == 0}
    hexes = say("queen-reach", hexes=len({berth.hex for berth in reach.moves}), free=len(free))
    ruling = Ruling(
        title=say("queen-boat-at", boat=name, place=race.river.place_name(boat.berth.hex)),
        verdict=say("queen-dials", speed=boat.speed, coal=boat.coal),
        reasons=(Reason(rule="Q4", text=hexes),),
        shows=Count(number=boat.coal, of=FULL_BUNKER),
    )
    return Inspection(shapes=reach_shapes(reach, seen_chart(race, situation)), rulings=(ruling,))


def _ring(race: Race) -> tuple[Signal, ...]:
    """Whose boat is next, its speed, and then its coal, which a gauge tells apart from the speed."""
    waiting = race.to_face or race.order or (race.standings or ())
    if not waiting:
        return ()
    boat = race.boat(waiting[0])
    seat = Bearing(deg=seats_of(race)[race.boats.index(boat)].bearing_deg, wide=True)
    if race.standings is not None:
        return (seat,)
    speed, coal = Count(number=boat.speed, of=SPEEDS[-1]), Count(number=boat.coal)
    return (seat, speed, Level(fraction=boat.coal / FULL_BUNKER), coal)


def _card(race: Race, boat: Boat, viewer: Viewer) -> Card:
    is_open = race.round > 0 and race.standings is None and boat.status != "finished"
    is_racing = boat.status == "racing"
    berth = PoseInput(key="pose", label=say("queen-hex-and-heading"), piece=boat.name)
    relocate = form(say("queen-relocate" if is_racing else "queen-refloat"), Relocate, berth, boat=boat.name)
    return Card(
        title=verbatim(boat.name),
        subtitle=_whereabouts(race, boat),
        stats=tuple(_dials(race, boat, is_open)),
        badge=_aboard(boat),
        has_acted=is_racing and race.round > 0 and boat.name not in race.to_move,
        choices=(retirement(boat),) if is_open and is_racing and viewer.acts_for(boat.seat) else (),
        forms=(relocate,) if is_open else (),
    )


def _aboard(boat: Boat) -> Message | None:
    return say("queen-aboard", passengers=boat.passengers) if boat.passengers else None


def _laden(boat: Boat, line: Message) -> Message:
    return say("queen-laden", line=line, aboard=aboard) if (aboard := _aboard(boat)) else line


def _whereabouts(race: Race, boat: Boat) -> Message:
    if boat.status == "finished":
        return say("queen-status-finished", place=race.finishers.index(boat.name) + 1)
    return race.river.place_name(boat.berth.hex) if boat.status == "racing" else say("queen-status-out")


def _dials(race: Race, boat: Boat, is_open: bool) -> Iterator[Stat]:
    for dial, values in DIALS.items():
        if dial != "passengers" or race.options.passengers_needed:
            now = getattr(boat, dial)
            stat = Stat(label=say("queen-dial", dial=dial), value=now, most=values[-1])
            command = SetDial(boat=boat.name, dial=dial, value=now)
            yield stat.set_by(command, "value", values[0], values[-1]) if is_open else stat


def _panels(race: Race) -> Iterator[Panel]:
    if race.standings is None:
        to_move = [race.boat(name) for name in race.order]
        moved = [boat for boat in race.by_position() if boat not in to_move]
        lines = (
            *(_laden(b, say("queen-order-line", boat=b.name, speed=b.speed, coal=b.coal)) for b in to_move),
            *(_laden(boat, say("queen-order-moved", boat=boat.name)) for boat in moved if race.round),
        )
        if lines:
            yield Panel(title=say("queen-panel-order"), lines=lines)
    if places := race.standings or race.finishers:
        lines = tuple(say("queen-place-line", place=n, boat=name) for n, name in enumerate(places, start=1))
        yield Panel(title=say("queen-panel-places"), lines=lines)
    to_come = min(race.options.river_length + 1 - len(race.river.tiles), len(race.pile))
    line = say("queen-landing-laid") if race.river.landing else say("queen-tiles-to-come", tiles=to_come)
    yield Panel(title=say("queen-panel-river"), lines=(line,), stats=tuple(_stops(race)))


def _stops(race: Race) -> Iterator[Stat]:
    for tile, count in zip(race.river.tiles, race.waiting, strict=True):
        if tile.jetty and race.options.passengers_needed and race.standings is None:
            stat = Stat(label=say("queen-waiting-at", tile=tile.name), value=count)
            yield stat.set_by(SetWaiting(tile=tile.name, passengers=count), "passengers", 0, _MOST_WAITING)


@lru_cache(maxsize=4)
def _river_shapes(chart: Chart, waiting: tuple[int, ...], start_spaces: int) -> tuple[Shape, ...]:
    river = chart.river
    labels = {space: verbatim(number) for number, space in enumerate(START_SPACES[:start_spaces], start=1)}
    for tile, count in zip(river.tiles, waiting, strict=True):
        if tile.jetty and count:
            labels[tile.jetty] = say("queen-jetty-label", passengers=count)
    spots = {*labels, *river.landing_hexes}
    hexes = [spot for tile in river.tiles for spot in sorted(tile.hexes)]
    if river.landing:
        quay = [step(spot, river.newest.flow + TURNS[river.landing]) for spot in river.landing_hexes]
        hexes += quay
        labels[quay[len(quay) // 2]] = say("queen-landing-label")
    water = river.water
    shapes = []
    for spot in hexes:
        role: Role = "spot" if spot in spots else "water" if spot in water else "land"
        shapes.append(Shape(kind="polygon", role=role, points=chart.outline(spot), label=labels.get(spot)))
    for number, tile in enumerate(river.tiles):
        edge = tuple(chart.on_tile(number, corner) for corner in (*TILE_EDGE, TILE_EDGE[0]))
        tabs = (placed(tab, tile.centre, tile.flow) for tab in TABS)
        outer = min(tabs, key=lambda tab: sum(distance(tab, spot) <= 2 for spot in hexes))
        beside = (chart.on_tile(number, offset(tile.own(outer))),)
        shapes.append(Shape(kind="line", role="arc", points=edge))
        shapes.append(Shape(kind="mark", role="land", points=beside, label=verbatim(tile.name)))
    return tuple(shapes)
