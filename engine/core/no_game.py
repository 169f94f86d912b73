"""The table with no game on it: every piece is free to move, and any two can be measured."""

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.game import Demo, Game, Opening
from engine.core.prompts import Prompt
from engine.core.seats import Seat, Viewer
from engine.core.situation import Situation
from engine.core.view import Card, Phase, View
from engine.files.fields import FileValue
from engine.files.library import Library
from engine.refusals.errors import AgainstRules
from engine.table import Mat, Table
from engine.text import say, verbatim

BARE_TABLE = Table(mat=Mat(width_mm=1524, height_mm=1067))


class Pieces(Value):
    names: frozenset[str]


class NoGame(Game[FileValue, Value, Pieces]):
    """It is never journalled, and takes no command."""

    name = "none"
    title = say("referee-no-game-title")
    topic = "referee"
    options_type = FileValue
    terms_type = Value
    state_type = Pieces
    commands = ()
    events = ()

    def open(self, table: Table, options: FileValue, library: Library) -> Opening[Value]:
        return Opening(table, Value())

    def demo(self, library: Library) -> Demo[FileValue]:
        return Demo(BARE_TABLE, FileValue())

    def first_state(self, terms: Value, table: Table) -> Pieces:
        return Pieces(names=frozenset(piece.name for piece in table.pieces))

    def decide(self, draft: Draft[Pieces], command: Command) -> None:
        raise AgainstRules(say("referee-no-game"))

    def seats(self, state: Pieces) -> tuple[Seat, ...]:
        return ()

    def turn(self, state: Pieces) -> int:
        return 0

    def result(self, state: Pieces) -> None:
        return None

    def prompts(self, state: Pieces, situation: Situation) -> tuple[Prompt, ...]:
        return (Prompt(key="measure", seat=None, text=say("referee-just-measuring")),)

    def view(self, state: Pieces, situation: Situation, viewer: Viewer) -> View:
        cards = {name: Card(title=verbatim(name)) for name in situation.poses}
        return View(turn=0, phase="measure", phases=(Phase(id="measure", label=self.title),), cards=cards)

    def movable(self, state: Pieces) -> frozenset[str]:
        return state.names


NO_GAME = NoGame()
