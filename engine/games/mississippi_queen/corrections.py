"""The players' last word, which they can give at any time."""

from engine.core.draft import Draft
from engine.core.events import Accepted, Lifted, ReturnAsked
from engine.games.mississippi_queen.chart import recorded_chart
from engine.games.mississippi_queen.commands import Dial, Relocate, Retire, SetDial, SetWaiting
from engine.games.mississippi_queen.events import DialSet, Relocated, WaitingSet, WentOut
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.legal_moves import SPEEDS
from engine.games.mississippi_queen.moves import is_free, left_at, stand
from engine.games.mississippi_queen.state import FULL_BUNKER, MOST_ABOARD, Boat, Race
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed
from engine.text import say

Correction = Retire | SetDial | SetWaiting | Relocate
DIALS: dict[Dial, range] = {
    "speed": SPEEDS,
    "coal": range(FULL_BUNKER + 1),
    "passengers": range(MOST_ABOARD + 1),
}


def correct(draft: Draft[Race], command: Correction) -> None:
    race = draft.state
    if race.round == 0 or race.standings is not None:
        raise AgainstRules(say("queen-no-race"))
    if isinstance(command, SetWaiting):
        _set_waiting(draft, command)
        return
    boat = next((boat for boat in race.boats if boat.name == command.boat), None)
    if boat is None:
        raise BadInput(say("queen-no-such-boat", boat=command.boat[:60]))
    if boat.status == "finished" or (boat.status == "out" and isinstance(command, Retire)):
        raise AgainstRules(say("queen-no-longer-racing", boat=boat.name))
    match command:
        case Retire():
            if command.why == "retired" and draft.seat not in (None, boat.seat):
                raise NotAllowed(say("queen-no-retiring-others", boat=boat.name))
            draft.emit(WentOut(boat=boat.name, why=command.why), Lifted(piece=boat.name))
        case SetDial(dial=dial, value=value):
            if value not in DIALS[dial]:
                raise AgainstRules(
                    say("queen-no-such-value", least=DIALS[dial][0], most=DIALS[dial][-1]), "Q1"
                )
            draft.emit(DialSet(boat=boat.name, dial=dial, value=value))
        case Relocate():
            _relocate(draft, boat, recorded_chart(race).snap(command.pose))


def follow_placings(draft: Draft[Race]) -> None:
    """Take up a boat that was placed by hand, or accepted where it stood, outside its turn."""
    chart = recorded_chart(draft.state)
    for boat in draft.state.racing:
        pose = draft.match.board.poses.get(boat.name)
        if pose and boat.name not in draft.state.to_face and pose != chart.pose(boat.berth):
            berth = chart.snap(pose)
            if berth == boat.berth:
                stand(draft, boat.name)
            elif is_free(draft.state, boat, berth.hex) or not _was_on_offer(draft):
                _relocate(draft, boat, berth)
            else:
                stand(draft, boat.name)
                draft.emit(ReturnAsked(piece=boat.name))


def _was_on_offer(draft: Draft[Race]) -> bool:
    """Accepting a boat where the camera sees it is a choice on offer, so it is never refused."""
    return any(isinstance(event, Accepted) and event.because == "camera" for event in draft.events)


def _relocate(draft: Draft[Race], boat: Boat, berth: Berth) -> None:
    race = draft.state
    if not is_free(race, boat, berth.hex):
        raise AgainstRules(say("queen-no-free-water", boat=boat.name), "Q6")
    place = race.river.place_name(berth.hex)
    draft.emit(Relocated(boat=boat.name, berth=berth, place=place, left_at=left_at(draft, boat, berth)))
    stand(draft, boat.name)


def _set_waiting(draft: Draft[Race], command: SetWaiting) -> None:
    stops = {tile.name: number for number, tile in enumerate(draft.state.river.tiles) if tile.jetty}
    if command.tile not in stops:
        raise BadInput(say("queen-no-such-stop", tile=command.tile[:60]))
    draft.emit(WaitingSet(tile_number=stops[command.tile], tile=command.tile, passengers=command.passengers))
