"""Mississippi Queen, as the referee sees it."""

from collections.abc import Mapping

from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.events import Event
from engine.core.game import Demo, Game, Opening
from engine.core.kinds import kinds_in
from engine.core.plain_rulings import distance_ruling
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.seats import Viewer
from engine.core.situation import Situation
from engine.core.view import Inspection, Result
from engine.files.library import Library
from engine.games.mississippi_queen import commands, events
from engine.games.mississippi_queen.captain.pilot import Pilot
from engine.games.mississippi_queen.chart import seen_chart
from engine.games.mississippi_queen.commands import CastOff, Face, Lay, Retire
from engine.games.mississippi_queen.corrections import Correction, correct
from engine.games.mississippi_queen.documents import TileSet
from engine.games.mississippi_queen.events import outcome
from engine.games.mississippi_queen.flow import cast_off, follow_table, go_on, new_race
from engine.games.mississippi_queen.laying import lay
from engine.games.mississippi_queen.move_prompt import suggested_move
from engine.games.mississippi_queen.moves import MoveCommand, decide_move, face
from engine.games.mississippi_queen.opening import race_table
from engine.games.mississippi_queen.options import Options, Terms
from engine.games.mississippi_queen.prompts import race_prompt
from engine.games.mississippi_queen.rulings import pushes_of
from engine.games.mississippi_queen.state import Race
from engine.games.mississippi_queen.view import inspect_boat, race_view, seats_of
from engine.table import Table
from engine.table.pose import Pose
from engine.table.references import standard_table
from engine.text import say


class MississippiQueen(Game[Options, Terms, Race]):
    name = "mississippi-queen"
    title = say("queen-title")
    topic = "queen"
    on_the_buttons = say("queen-on-the-buttons")
    options_type = Options
    terms_type = Terms
    state_type = Race
    commands = kinds_in(Command, commands)
    events = kinds_in(Event, events)
    documents = {"tiles": TileSet}
    captain = Pilot()
    has_terrain = False
    measured = ()
    slack = (18.0, 30.0)  # anywhere on its hex, a boat has not moved

    first_state = staticmethod(new_race)
    seats = staticmethod(seats_of)
    view = staticmethod(race_view)

    def open(self, table: Table, options: Options, library: Library) -> Opening[Terms]:
        terms = Terms(options=options, tile_set=library.read("tiles", options.tiles, TileSet))
        terms.require_enough_passengers()
        return Opening(race_table(table, terms), terms)

    def demo(self, library: Library) -> Demo[Options]:
        options = Options(players=4, race="short", die="box", draws="box", start_at="chart", round_limit=20)
        return Demo(standard_table(960, 840, camera_mm=1200), options)

    def decide(self, draft: Draft[Race], command: Command) -> None:
        follow_table(draft)
        if isinstance(command, MoveCommand):
            decide_move(draft, command)
        elif isinstance(command, Correction):
            correct(draft, command)
        elif isinstance(command, Face):
            face(draft, command)
        elif isinstance(command, Lay):
            lay(draft, command)
        elif isinstance(command, CastOff):
            cast_off(draft)

    def carry_on(self, draft: Draft[Race]) -> None:
        follow_table(draft)
        go_on(draft)

    def turn(self, state: Race) -> int:
        return max(state.round, 1)

    def result(self, state: Race) -> Result | None:
        if state.standings is None:
            return None
        winners = tuple(state.boat(name).seat for name in state.standings[:1])
        return Result(winners=winners, text=outcome(state.standings))

    def prompts(self, state: Race, situation: Situation) -> tuple[Prompt, ...]:
        return (race_prompt(state, situation),)

    def inspect(self, state: Race, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return inspect_boat(state, situation, piece)

    def pair_ruling(self, state: Race, situation: Situation, first: str, second: str) -> Ruling:
        return distance_ruling(situation, first, second)

    def movable(self, state: Race) -> frozenset[str]:
        """The boat whose turn it is and those that it might push. Tiles are followed, but never accepted."""
        if boat := state.mover:
            return frozenset((boat.name, *(rival.name for rival in state.within_push(boat))))
        return frozenset(state.to_face)

    def fates(self, state: Race, situation: Situation, piece: str) -> tuple[Choice, ...]:
        aground, confirm = Retire(boat=piece, why="aground"), say("queen-confirm-out", boat=piece)
        return (Choice(label=say("queen-aground"), command=aground, confirm=confirm),)

    def simulated_scenery(self, state: Race) -> Mapping[str, Pose]:
        return {tile.name: pose for tile, pose in zip(state.river.tiles, state.tile_poses, strict=True)}

    def simulated_moves(self, state: Race, situation: Situation) -> Mapping[str, Pose]:
        boat = state.mover
        if boat is None or state.steering.goal or not state.reach(boat).moves:
            return {}
        move, chart = suggested_move(state, boat), seen_chart(state, situation)
        pushed = {rival.name: rival.berth._replace(hex=spot) for rival, spot in pushes_of(state, boat, move)}
        return {name: chart.pose(berth) for name, berth in {boat.name: move.berth, **pushed}.items()}


GAME = MississippiQueen()
