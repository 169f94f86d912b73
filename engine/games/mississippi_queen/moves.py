"""Decides a boat's move, whole or step by step, and what follows from it (Q3 to Q7, Q10, Q11)."""

from engine.core.draft import Draft
from engine.core.events import Accepted, Lifted
from engine.games.mississippi_queen import commands, events
from engine.games.mississippi_queen.chart import recorded_chart
from engine.games.mississippi_queen.hexes import Berth, Hex
from engine.games.mississippi_queen.legal_moves import Move, Reach, Underway, speed_coal
from engine.games.mississippi_queen.rulings import move_ruling, pushes_of, why_not
from engine.games.mississippi_queen.state import Boat, Race, Steering
from engine.refusals.errors import AgainstRules
from engine.text import say

MoveCommand = (
    commands.Steam
    | commands.MakeFor
    | commands.SetSpeed
    | commands.Steer
    | commands.AllowMove
    | commands.RunAground
)


def decide_move(draft: Draft[Race], command: MoveCommand) -> None:
    race = draft.state
    boat = race.mover
    if boat is None:
        raise AgainstRules(say("queen-no-move-due"), "Q2")
    match command:
        case commands.Steam():
            _play(draft, boat, _checked_move(race, boat, command))
        case commands.MakeFor():
            _make_for(draft, boat, Berth(command.hex, command.heading))
        case commands.SetSpeed():
            _set_speed(draft, boat, command.speed)
        case commands.Steer():
            _steer(draft, boat, command.direction)
        case commands.AllowMove():
            _allow(draft, boat, Berth(command.hex, command.heading))
        case commands.RunAground():
            draft.emit(events.WentOut(boat=boat.name, why="aground"), Lifted(piece=boat.name))


def face(draft: Draft[Race], command: commands.Face) -> None:
    race = draft.state
    if not race.to_face:
        raise AgainstRules(say("queen-no-heading-due"), "Q7")
    boat = race.boat(race.to_face[0])
    berth = Berth(boat.berth.hex, command.heading)
    draft.emit(events.Faced(boat=boat.name, heading=command.heading, left_at=left_at(draft, boat, berth)))
    stand(draft, boat.name)


def rival_pushes(moves: list[Move]) -> list[Move]:
    """The cheapest move to a berth, and those that differ from it only in where they push."""
    best = moves[0]
    return [move for move in moves if move[:2] == best[:2] and move.speed == best.speed]


def left_at(draft: Draft[Race], boat: Boat, berth: Berth) -> Berth | None:
    """Where the camera last saw a model, if that is not where the game is about to put it."""
    sighting = draft.situation.sightings.get(boat.name)
    seen = recorded_chart(draft.state).snap(sighting.pose) if sighting else None
    return None if seen == berth else seen


def stand(draft: Draft[Race], name: str) -> None:
    """Accept a boat squarely on its hex."""
    race = draft.state
    draft.emit(Accepted(piece=name, pose=recorded_chart(race).pose(race.boat(name).berth)))


def is_free(race: Race, boat: Boat, spot: Hex) -> bool:
    return spot in race.river.water and all(rival.berth.hex != spot for rival in race.rivals(boat))


def _checked_move(race: Race, boat: Boat, command: commands.Steam) -> Move:
    reach = race.reach(boat, Steering())
    underway = reach.now
    for direction in command.course:
        underway = _advanced(reach, boat, underway, direction)
    if underway.chain:
        raise AgainstRules(say("queen-no-push-movement"), "Q7")
    move = reach.finish(underway, command.heading)
    if move.coal > boat.coal:
        raise AgainstRules(say("queen-no-coal", boat=boat.name, needs=move.coal, has=boat.coal), "Q6")
    return move


def _advanced(reach: Reach, boat: Boat, underway: Underway, direction: int) -> Underway:
    match onward := reach.advance(underway, direction):
        case Underway():
            return onward
        case "land":
            raise AgainstRules(say("queen-no-land", boat=boat.name), "Q6")
        case "halted":
            raise AgainstRules(say("queen-no-halted", boat=boat.name), "Q8")
    raise AgainstRules(say("queen-no-push", why=onward), "Q7")


def _make_for(draft: Draft[Race], boat: Boat, berth: Berth) -> None:
    race = draft.state
    moves = race.reach(boat).moves.get(berth)
    if not moves:
        reason = why_not(race, boat, berth)
        raise AgainstRules(reason.text, reason.rule)
    if len(rival_pushes(moves)) > 1:
        draft.emit(events.Steered(boat=boat.name, helm=race.steering.but(goal=berth)))
    else:
        _play(draft, boat, moves[0])


def _set_speed(draft: Draft[Race], boat: Boat, speed: int) -> None:
    if (coal := speed_coal(boat.speed, speed)) > boat.coal:
        raise AgainstRules(say("queen-no-coal", boat=boat.name, needs=coal, has=boat.coal), "Q3")
    if speed not in draft.state.reach(boat).open_speeds():
        raise AgainstRules(say("queen-no-room", boat=boat.name, speed=speed), "Q4")
    draft.emit(events.Steered(boat=boat.name, helm=Steering(speed=speed)))


def _steer(draft: Draft[Race], boat: Boat, direction: int) -> None:
    race = draft.state
    speed = race.steering.speed or boat.speed
    steering = Steering(speed=speed, course=race.steering.course)
    reach = race.reach(boat, steering)
    if len(steering.course) == speed:
        raise AgainstRules(say("queen-no-movement-left", boat=boat.name), "Q4")
    onward = _advanced(reach, boat, reach.now, direction)
    if onward.chain and len(onward.course) == speed:
        raise AgainstRules(say("queen-no-push-movement"), "Q7")
    if not reach.can_finish(onward):
        raise AgainstRules(say("queen-no-room", boat=boat.name, speed=speed), "Q6")
    draft.emit(events.Steered(boat=boat.name, helm=steering.but(course=onward.course)))


def _allow(draft: Draft[Race], boat: Boat, berth: Berth) -> None:
    race = draft.state
    if not is_free(race, boat, berth.hex):
        raise AgainstRules(say("queen-no-free-water", boat=boat.name), "Q6")
    _arrive(draft, boat, berth, race.steering.speed or boat.speed, None)
    _call(draft, boat.name)


def _play(draft: Draft[Race], boat: Boat, move: Move) -> None:
    race = draft.state
    _arrive(draft, boat, move.berth, move.speed, move)
    pushes = pushes_of(race, boat, move)
    for rival, spot in pushes:
        was, place = left_at(draft, rival, rival.berth._replace(hex=spot)), race.river.place_name(spot)
        was = None if was and was.hex == spot else was
        draft.emit(events.Pushed(boat=rival.name, by=boat.name, hex=spot, place=place, left_at=was))
        # Its heading is still open, so a model that is already there is not asked to turn.
        seen, chart = draft.situation.standing(rival.name), recorded_chart(race)
        if seen and chart.snap(seen).hex == spot:
            draft.emit(Accepted(piece=rival.name, pose=chart.pose(chart.snap(seen))))
        else:
            stand(draft, rival.name)
    _call(draft, boat.name)
    for rival, _ in pushes:
        _call(draft, rival.name, may_finish=race.rules.pushed_boats_finish)


def _arrive(draft: Draft[Race], boat: Boat, berth: Berth, speed: int, move: Move | None) -> None:
    race = draft.state
    moved = events.Moved(
        boat=boat.name,
        berth=berth,
        place=race.river.place_name(berth.hex),
        speed=speed,
        coal=move.coal if move else 0,
        left_at=left_at(draft, boat, berth),
        ruling=move_ruling(race, boat, move, recorded_chart(race)) if move else None,
    )
    draft.emit(moved)
    stand(draft, boat.name)


def _call(draft: Draft[Race], name: str, *, may_finish: bool = True) -> None:
    """A boat that has come to rest at speed 1 may take a passenger, and may finish."""
    race = draft.state
    boat = race.boat(name)
    if boat.speed != 1:
        return
    if (number := race.stops_for(boat).get(boat.berth.hex)) is not None:
        tile = race.river.tiles[number].name
        draft.emit(
            events.PassengerTaken(boat=name, tile_number=number, tile=tile, aboard=boat.passengers + 1)
        )
    if may_finish and boat.berth.hex in race.landing_for(draft.state.boat(name)):
        draft.emit(events.Finished(boat=name, place=len(race.finishers) + 1), Lifted(piece=name))
