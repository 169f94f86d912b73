"""A game in progress, and the pure step from one of its positions to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

from engine.core.board import Board
from engine.core.commands import Command, LetStand, TableCommand, TakeBack
from engine.core.computer.roles import GiveRoles, give_roles
from engine.core.dice import Dice
from engine.core.disputes.review import answer_dispute, note_bearings, review
from engine.core.draft import Draft
from engine.core.events import Accepted, Event, Opened
from engine.core.game import Game
from engine.core.position import Position, State
from engine.core.stored.reading import read_stored
from engine.core.table_commands import decide_table_command
from engine.table.pose import Sighting
from engine.text import Unit


@dataclass(frozen=True)
class Match(Position[State]):
    game: Game[Any, Any, State]

    @staticmethod
    def opened(game: Game[Any, Any, State], event: Opened) -> "Match[State]":
        state = game.first_state(read_stored(game.terms_type, event.terms), event.table)
        return Match(game, Board(table=event.table, poses=event.poses), state)

    @property
    def unit(self) -> Unit | None:
        return self.game.unit_in(self.state)

    def after(
        self,
        command: Command | None,
        *,
        seed: str,
        seat: str | None = None,
        sightings: Mapping[str, Sighting] | None = None,
    ) -> "Played[State]":
        """What a command leads to, up to the next question, or a refusal. With none, what needs no player.

        Nothing is changed or stored, and the same arguments give the same result, so a program can search
        with it. `seat` is that of the prompt being answered: whose turn it is, is the referee's to check.
        """
        draft = Draft(self, sightings or {}, Dice(seed), seat)
        draft.emit(*(Accepted(piece=name, pose=pose) for name, pose in draft.situation.new_terrain.items()))
        grounds = self.game.grounds
        if isinstance(command, TakeBack | LetStand):
            answer_dispute(draft, grounds, command)
        elif isinstance(command, GiveRoles):
            give_roles(draft, self.game, command)
        elif isinstance(command, TableCommand):
            decide_table_command(draft, command)
        elif command:
            self.game.decide(draft, command)
        if command and command.any_time:
            review(draft, grounds, self, command)
        self.game.carry_on(draft)
        if command:
            note_bearings(draft, grounds, self, command)
        now = draft.match
        return Played(tuple(draft.events), replace(self, board=now.board, state=now.state, trail=now.trail))


class Played(NamedTuple, Generic[State]):
    events: tuple[Event, ...]
    match: Match[State]
