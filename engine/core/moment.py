"""Everything that can be read of the table at one instant. Immutable, so any thread may hold one."""

import copy
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from engine.base.units import Point
from engine.core.commands import AskUndo, Undo
from engine.core.computer.captain import Role
from engine.core.computer.intent import Intent, as_shown
from engine.core.computer.roles import role_asked
from engine.core.disputes.review import dispute_prompts
from engine.core.events import Event
from engine.core.game import Game
from engine.core.journal import Entry, SavedGame
from engine.core.kept_moves import KeptMoves
from engine.core.match import Match
from engine.core.plain_rulings import inspect_plainly, ruler_ruling
from engine.core.prompts import Form, Prompt
from engine.core.questions import table_questions
from engine.core.ruling import Ruling
from engine.core.seats import Seat, Viewer
from engine.core.situation import Situation
from engine.core.table_commands import table_spoken_of
from engine.core.tray_questions import TrayQuestion
from engine.core.undo import LastStep, Request, UndoOffer, offer_undo
from engine.core.view import Inspection, Result, View
from engine.display.shapes import Shape
from engine.refusals.errors import BadInput
from engine.table.pose import Pose, Sighting
from engine.text import say

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Moment:
    match: Match[Any]
    version: int = 0
    """Grows with every entry and every change in what the camera sees. It is not stored."""
    revision: int = 0
    saved: SavedGame | None = None
    """None when no game is open."""
    change: Entry | None = None
    """The game's latest entry that is not a note."""
    events: tuple[Event, ...] = ()
    """That entry's events."""
    last_step: LastStep | None = None
    """None when there is nothing to undo."""
    undo_request: Request | None = None
    sightings: Mapping[str, Sighting] = field(default_factory=dict)
    awaited: frozenset[str] = frozenset()
    """Pieces that players have yet to stand where the game has them, as after an undo."""
    kept: KeptMoves = field(default_factory=KeptMoves)
    reopened_at: Entry | None = None
    """The `change` that a restarted box found, and whose events are therefore old news."""
    reads_dice: bool = False
    """A tray is in view, and the camera is fine enough for it."""
    tray: TrayQuestion | None = None
    tray_card: TrayQuestion | None = None
    intents: Mapping[str, Intent] = field(default_factory=dict)
    """What the box means to do about its own prompts, by their ids."""
    _worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def situation(self) -> Situation:
        poses = {name: self.match.board.poses[name] for name in self.left_standing} | self.moves_to_stand
        kept = {name: Sighting(status="still", pose=pose) for name, pose in poses.items()}
        return self.match.situation({**self.sightings, **kept} if kept else self.sightings)

    @cached_property
    def moves_to_stand(self) -> dict[str, Pose]:
        """Moves from before the game was left, whose pieces players have yet to stand there again."""
        return self.kept.waiting_in(self.match)

    @cached_property
    def left_standing(self) -> frozenset[str]:
        """Pieces that count as unmoved, since the camera has them only where they were left standing."""
        return self.kept.left_standing(self.match, self.sightings)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.game.seats(self.match.state)

    @property
    def result(self) -> Result | None:
        return self.match.game.result(self.match.state)

    @cached_property
    def table_questions(self) -> list[Prompt]:
        kept = {n: self.sightings.get(n) for n in self.moves_to_stand if n in self.situation.poses}
        left = {name: self.sightings[name] for name in self.left_standing}
        situation = self.situation
        if ordered := self._ordered_to_move():
            situation = replace(situation, movable=situation.movable - (self.box_pieces - ordered))
        return table_questions(self.match, situation, self.awaited, kept, left)

    @cached_property
    def box_pieces(self) -> frozenset[str]:
        """Those that are free to move and are no person's. They make no move but the one that it orders."""
        people = {seat.side for seat in self.seats if seat.name not in self.match.board.computer}
        pieces = self.situation.table.pieces
        return self.situation.movable & {
            p.name for p in pieces if p.side not in people and p.kind != "wind_gauge"
        }

    def _ordered_to_move(self) -> set[str]:
        intents = (self.intents.get(self._id_of(key)) for key in self.box_roles) if self.intents else ()
        return {course.piece for one in intents if one and one.move for course in one.move.courses}

    @cached_property
    def prompts(self) -> tuple[Prompt, ...]:
        """Every open prompt as people are shown it, in the order that they should be answered."""
        shown = self.asked
        if self.match.board.computer:
            in_its_place = map(self._as_shown, shown)
            shown = tuple(sorted(in_its_place, key=lambda prompt: (prompt.aside, prompt.offers("play-on"))))
        for question in filter(None, (self.tray_card, self.tray)):
            shown = tuple(map(question.put_in, shown))
        return shown

    @cached_property
    def game_prompts(self) -> tuple[Prompt, ...]:
        return () if self.result else self.match.game.prompts(self.match.state, self.situation)

    @cached_property
    def box_roles(self) -> dict[str, Role]:
        """For each of the game's prompts that the box is asked, by its key."""
        game, state, given = self.match.game, self.match.state, self.match.board.computer
        roles = ((prompt.key, role_asked(game, state, given, prompt)) for prompt in self.game_prompts)
        return {key: role for key, role in roles if role}

    @property
    def holds_the_box(self) -> bool:
        """After an undo it waits to be told, or nobody could undo a second step."""
        return self.change is not None and self.change.kind == "undo"

    def _as_shown(self, prompt: Prompt) -> Prompt:
        role, captain = self.box_roles.get(prompt.key), self.match.game.captain
        if role and captain:
            intent, unit = self.intents.get(prompt.id), captain.unit(self.match.state)
            return as_shown(prompt, role, intent, self.situation, unit, is_held=self.holds_the_box)
        is_vacant = prompt.seat in self.match.board.computer  # so people settle a dispute that is put to it
        return prompt.but(seat=None) if is_vacant else prompt

    @cached_property
    def asked(self) -> tuple[Prompt, ...]:
        """The same as they are put to their seats, the box's included, and without the tray's questions."""
        asked = dispute_prompts(self.match.trail)  # the shot in dispute may be the one that ended the game
        if not self.result:
            asked += [*self.table_questions, *self.game_prompts]
        asked.sort(key=lambda prompt: prompt.aside)
        if self.reads_dice:
            asked = [prompt.but(call=prompt.tray_call) if prompt.tray_call else prompt for prompt in asked]
        return tuple(prompt.issued(self._id_of(prompt.key)) for prompt in asked)

    def _id_of(self, key: str) -> str:
        return f"{self.asked_at(key)}/{key}"

    def asked_at(self, key: str) -> int:
        """The revision since which a prompt has been open."""
        return self.change.asked.get(key, self.change.revision) if self.change else self.revision

    def prompts_for(self, viewer: Viewer) -> tuple[Prompt, ...]:
        return tuple(prompt for prompt in self.prompts if viewer.acts_for(prompt.seat))

    @property
    def undo(self) -> Undo | None:
        """Names the step that it takes back, so that two people pressing at once undo only one."""
        return Undo(prompt=f"{self.change.revision}/undo") if self.change and self.last_step else None

    def undo_for(self, viewer: Viewer) -> Undo | AskUndo | None:
        undo, step = self.undo, self.last_step
        if not (undo and step and viewer.may_act):
            return None
        return AskUndo(prompt=undo.prompt) if step.needs(viewer.seat) else undo

    def undo_offer(self, viewer: Viewer) -> UndoOffer | None:
        undo, step = self.undo, self.last_step
        return (
            offer_undo(step, self.undo_request, undo.prompt, viewer)
            if step and undo and undo.prompt
            else None
        )

    def view(self, viewer: Viewer) -> View:
        return self.match.game.view(self.match.state, self.situation, viewer)

    @cached_property
    def guides(self) -> tuple[Shape, ...]:
        return self.match.game.guides(self.match.state, self.situation)

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """Something worked out from this moment, and kept with it for the next reader."""
        if key not in self._worked_out:
            self._worked_out[key] = work()
        result: T = self._worked_out[key]
        return result

    def renumbered(self, version: int) -> "Moment":
        """The same moment under another version, with all that has been worked out from it."""
        again = copy.copy(self)
        object.__setattr__(again, "version", version)
        return again

    def inspect(self, viewer: Viewer, piece: str) -> Inspection:
        """Rulings for a piece, with every piece where it stands now."""
        game, state = self.match.game, self.match.state
        if piece in self._standing.poses:
            return game.inspect(state, self._standing, viewer, piece)
        self._require_known(piece)
        if piece not in self._all_in_sight.poses or game.measuring_ban(state, viewer):
            return Inspection()
        return inspect_plainly(self._all_in_sight, piece)

    def overrulings(self, firer: str, target: str) -> tuple[Form, ...]:
        table = table_spoken_of(self.match, self.situation, (firer, target))
        return self.match.game.overrulings(self.match.state, table, firer, target)

    def ruler(self, viewer: Viewer, first: str | Point, second: str | Point) -> Ruling:
        """The distance between any two pieces, islands or points."""
        game, state, situation = self.match.game, self.match.state, self._standing
        between_pieces: Callable[[str, str], Ruling] = partial(game.pair_ruling, state, situation)
        for end in (first, second):
            if isinstance(end, str) and end not in self._standing.scene.names:
                self._require_known(end)
                situation = self._all_in_sight
                if end not in situation.poses:
                    raise BadInput(say("table-not-in-play", piece=end))
                between_pieces = partial(Game.pair_ruling, game, state, situation)
        ban = game.measuring_ban(state, viewer)
        return ban or ruler_ruling(situation, first, second, between_pieces, self.match.unit)

    @cached_property
    def _standing(self) -> Situation:
        return self.situation.as_it_stands()

    @cached_property
    def _all_in_sight(self) -> Situation:
        """With the pieces that the game has yet to deploy, or has done with: a tape would not refuse them."""
        return self.situation.as_it_stands(also=self.sightings)

    def _require_known(self, piece: str) -> None:
        if self.match.board.table.piece(piece) is None:
            raise BadInput(say("table-no-such-piece", piece=piece[:60]))
