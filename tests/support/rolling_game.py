"""A game that asks for a list of rolls, one after another, and keeps them."""

from typing import Literal

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.events import Event
from engine.core.game import Opening
from engine.core.journal import Journal
from engine.core.no_game import BARE_TABLE, NoGame
from engine.core.prompts import Choice, Prompt, coloured
from engine.core.referee import Referee
from engine.core.seats import Seat
from engine.core.throws import Throw
from engine.text import verbatim


class Asked(Value):
    rolls: tuple[int | str, ...]
    """Each is a number of dice for Red, or one of the words in `prompts`."""
    made: tuple[tuple[int, ...], ...] = ()
    done: tuple[str, ...] = ()


class Give(Command):
    type: Literal["give"] = "give"
    faces: tuple[int, ...] = ()


class Given(Event):
    type: Literal["given"] = "given"
    seat: str
    faces: tuple[int, ...]

    def apply(self, state):
        is_half = state.rolls[0] == "both" and not state.done
        made = (*state.made, self.faces) if self.faces else state.made
        return Asked(rolls=state.rolls[not is_half :], made=made, done=(self.seat,) * is_half)


class RollingGame(NoGame):
    name, terms_type, state_type, commands, events = "rolling", Asked, Asked, (Give,), (Given,)

    def first_state(self, terms, table):
        return terms

    def decide(self, draft, command):
        draft.emit(Given(seat=draft.seat, faces=command.faces))

    def seats(self, state):
        return tuple(Seat(name=s, label=verbatim(s), side=s, bearing_deg=0) for s in ("red", "blue"))

    def movable(self, state):
        return frozenset()

    def prompts(self, state, situation):
        roll, text = next(iter(state.rolls), "press"), verbatim("Roll.")
        if roll == "press":
            return (Prompt(key="go", seat="red", text=text, choices=(Choice(label=text, command=Give()),)),)
        named = coloured("red", "white") if roll == "red and white" else ()
        dice, sides = roll if isinstance(roll, int) else 2, 10 if roll == "d10" else 6
        form = (
            Throw(None, text, "roll", dice, named=named, sides=sides).form(Give).but(secret=roll == "secret")
        )
        seats = [seat for seat in ("red", "blue")[: 1 + (roll == "both")] if seat not in state.done]
        return tuple(Prompt(key=seat, seat=seat, text=text, forms=(form,)) for seat in seats)


def rolling(*rolls):
    game = RollingGame()
    referee = Referee(Journal(), find=lambda name: game)
    referee.start(game, Opening(BARE_TABLE, Asked(rolls=rolls)))
    return referee
