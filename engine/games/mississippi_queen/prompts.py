"""The one question that a race has open."""

from collections.abc import Iterator

from engine.core.calls import with_rulings
from engine.core.prompts import AnyInput, Choice, Option, PickInput, Prompt, form
from engine.core.ruling import Ruling
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Bearing, Count
from engine.games.mississippi_queen.chart import Chart, seen_berth, seen_chart
from engine.games.mississippi_queen.commands import CastOff, Face, Lay
from engine.games.mississippi_queen.documents import START_TILE, TURNS, Way
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.laying import DIRECTION, players_draw, players_roll, ways_on
from engine.games.mississippi_queen.move_prompt import move_prompt, relative
from engine.games.mississippi_queen.state import Boat, Race
from engine.games.mississippi_queen.suggested_moves import best_heading
from engine.text import say, verbatim


def race_prompt(race: Race, situation: Situation) -> Prompt:
    chart = seen_chart(race, situation)
    if race.round == 0:
        return _set_up(race, situation)
    if race.to_face:
        return _facing(race, race.boat(race.to_face[0]), situation, chart)
    if boat := race.mover:
        prompt = move_prompt(race, boat, situation, chart)
        return with_rulings(prompt.but(rulings=(*prompt.rulings, *_misplaced_tile(race, situation, chart))))
    return _laying(race, situation, chart)


def _set_up(race: Race, situation: Situation) -> Prompt:
    found = say("queen-start-seen") if situation.standing(START_TILE) else say("queen-start-unseen")
    return Prompt(
        key="set up",
        seat=None,
        text=say("queen-ask-set-up", boats=tuple(boat.name for boat in race.boats)),
        choices=(Choice(label=say("queen-cast-off"), detail=found, command=CastOff()),),
    )


def first_heading(race: Race, boat: Boat, situation: Situation, chart: Chart) -> int:
    """As the pushed model stands, when it is on its new hex."""
    seen = seen_berth(boat, chart, situation)
    return seen.heading if seen and seen.hex == boat.berth.hex else best_heading(race, boat)


def _facing(race: Race, boat: Boat, situation: Situation, chart: Chart) -> Prompt:
    first = first_heading(race, boat, situation, chart)
    choices = []
    for heading in ((first + turned) % 6 for turned in range(6)):
        berth = Berth(boat.berth.hex, heading)
        pose = chart.pose(berth)
        pointer = Shape(kind="line", role="path", points=(pose.point, pose.to_mat(chart.hex_mm)))
        label = say("queen-turn", way=relative(boat.berth.heading, heading))
        shows = Bearing(deg=pose.heading_deg)
        choices.append(Choice(label=label, command=Face(heading=heading), shows=shows, shapes=(pointer,)))
    text = say("queen-ask-heading", boat=boat.name, place=race.river.place_name(boat.berth.hex))
    return Prompt(key=f"face {boat.seat}", seat=boat.seat, piece=boat.name, text=text, choices=tuple(choices))


def _laying(race: Race, situation: Situation, chart: Chart) -> Prompt:
    inputs: list[AnyInput] = []
    ways = ways_on(race)
    if players_roll(race):
        faces = (Option(value=w, label=say("queen-way", way=w), shows=_towards(race, w, chart)) for w in ways)
        inputs.append(PickInput(key="way", label=say("queen-die"), options=tuple(faces)))
    if players_draw(race):
        numbers = [piece.name for piece in situation.table.pieces if piece.kind == "tile"]
        tiles = (
            Option(value=tile.name, label=verbatim(tile.name), shows=Count(number=numbers.index(tile.name)))
            for tile in race.pile
        )
        inputs.append(PickInput(key="tile", label=say("queen-tile-drawn"), options=tuple(tiles)))
    if race.due == "landing":
        text = say("queen-ask-landing")
    elif not players_roll(race):
        text = say("queen-ask-draw")
    elif len(ways) < len(TURNS):
        looping = next(way for way in TURNS if way not in ways)
        text = say("queen-ask-tile-reroll", way=say("queen-way", way=looping))
    else:
        text = say("queen-ask-tile")
    return Prompt(
        key=f"lay {race.due} {len(race.river.tiles)}",
        seat=None,
        text=text,
        choices=tuple(_tiles_seen(race, situation, chart)),
        forms=(form(say("queen-lay"), Lay, *inputs),),
        unlisted_roll=None if players_draw(race) else DIRECTION.form(Lay),
    )


def _towards(race: Race, way: Way, chart: Chart) -> Bearing:
    return Bearing(deg=chart.pose_for(race.river.newest.followed(way)).heading_deg)


def _tiles_seen(race: Race, situation: Situation, chart: Chart) -> Iterator[Choice]:
    """A tile that players have joined to the river tells both what they drew and what they rolled."""
    ways = ways_on(race)
    if race.due != "tile" or (len(ways) > 1 and not players_roll(race)):
        return
    for tile in race.pile:
        if seen := situation.standing(tile.name):
            for way in ways:
                if chart.fits(seen, chart.pose_for(race.river.newest.followed(way))):
                    label = say("queen-tile-laid", tile=tile.name, way=way)
                    command = Lay(tile=tile.name, way=way)
                    yield Choice(label=label, command=command, shows=_towards(race, way, chart))


def _misplaced_tile(race: Race, situation: Situation, chart: Chart) -> Iterator[Ruling]:
    """Only the newest tile is watched, and only for being joined on the wrong way."""
    tiles = race.river.tiles
    seen = situation.standing(tiles[-1].name)
    if seen is None or chart.fits(seen, chart.poses[-1]):
        return
    if any(chart.fits(seen, chart.pose_for(tiles[-2].followed(way))) for way in TURNS):
        yield Ruling(title=verbatim(tiles[-1].name), verdict=say("queen-doubt-tile"), answer="close")
