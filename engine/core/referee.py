"""The one writer. Every change to a game is checked here, journalled, and only then announced."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.core.announcer import Announcer
from engine.core.answering import answer, answer_for_the_box, outliving
from engine.core.codec import events_json, parse_command, replayable_json
from engine.core.commands import AnswerUndo, Command, Note, UndoCommand
from engine.core.computer.acts import Act, Intend, stuck_at, urged_act
from engine.core.computer.intent import PlayOn
from engine.core.events import (
    Event,
    MovesKept,
    Noted,
    Opened,
    Paused,
    Resumed,
    TableChanged,
)
from engine.core.game import Opening
from engine.core.hands_off import HandsOff
from engine.core.history import CannotReplay, History
from engine.core.journal import Entry, Journal, Kind, SavedGame
from engine.core.log import LogEntry, each_logged
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.next_moment import after_entry, as_seen, taken_up
from engine.core.no_game import BARE_TABLE, NO_GAME
from engine.core.registry import AnyGame, Picked, find_game
from engine.core.seats import TABLE, Viewer
from engine.core.switching import moves_to_keep, noted_moves, terrain_in_view
from engine.core.tray_questions import AnswerTray, TrayQuestion
from engine.core.undo import decide_undo
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed, Stale, WeathergageError
from engine.table import Table
from engine.table.pose import Pose, Sighting
from engine.text import say

_log = logging.getLogger(__name__)


class Referee:
    """Read `moment` from any thread; it is replaced, never changed."""

    def __init__(
        self, journal: Journal, table: Table = BARE_TABLE, find: Callable[[str], AnyGame] = find_game
    ) -> None:
        self.journal = journal
        self.find_game = find
        self._table = table
        self._history: History | None = None
        self._left_over: dict[str, Pose] = {}
        """Where the games that were left had their pieces."""
        self.hands_off = HandsOff()
        self.on_tray: Callable[[AnswerTray, Viewer], None] | None = None
        self._reads_dice = False
        self._writer = threading.Lock()
        self._announcer = Announcer(Moment(_without_game(table), revision=journal.revision))

    @property
    def moment(self) -> Moment:
        return self._announcer.moment

    def reopen(self) -> bool:
        """After a restart, take up the game that was open, if one was. Writes nothing."""
        with self._writer:
            saved = self.journal.open_game()
            if saved is None:
                return False
            history = self.history_of(saved.id)
            change, match = history.present()
            self._take_up(history, change, match, reopened_at=change)
            return True

    def start(self, game: AnyGame, opening: Opening[Any], title: str = "", seed: int | None = None) -> int:
        """Begin a new game. The one that was open stays in the journal."""
        terms = opening.terms.model_dump(mode="json")
        opened = Opened(game=game.name, table=opening.table, poses=dict(opening.poses), terms=terms)
        dice_seed = secrets.token_hex(16) if seed is None else str(seed)
        first = Match.opened(game, opened).after(
            None, seed=dice_seed, sightings=terrain_in_view(self.moment, opening.table)
        )
        events = replayable_json(game, (opened, *first.events))
        with self._writer:
            self._keep_moves()
            self._left_over = {}  # players may well set out their pieces before they start
            with self.journal.transaction():
                saved = self.journal.add_game(game.name, title or opening.title, dice_seed)
                entry = self.journal.append(
                    Entry(saved.id, "step", None, game.turn(first.match.state), events)
                )
                self.journal.set_open(saved.id)
            history = History(self.journal, saved, game)
            history.remember(entry.revision, first.match)
            self._take_up(history, entry, first.match)
            return entry.revision

    def resume(self, game_id: int) -> int:
        history = self.history_of(game_id)
        history.present()  # slow for a long game, so first done outside the writer
        with self._writer:
            change, match = history.present()
            self._keep_moves()
            with self.journal.transaction():
                entry = self.journal.append(
                    Entry(
                        game_id,
                        "resume",
                        change.head,
                        history.game.turn(match.state),
                        events_json([Resumed()]),
                    )
                )
                self.journal.set_open(game_id)
            self._take_up(history, entry, match)
            return entry.revision

    def pause(self) -> None:
        """Put the open game aside, leaving a table on which anything can be measured."""
        with self._writer:
            self._keep_moves()
            if self._history:
                with self.journal.transaction():
                    entry = self.journal.append(self._entry("pause", [Paused()]))
                    self.journal.set_open(None)
                self._history = None
                self._announce(Moment(_without_game(self._table), revision=entry.revision))

    def stop(self) -> None:
        """The box is shutting down, and the table may be cleared before it starts again."""
        with self._writer:
            self._keep_moves()

    def latest_unfinished(self, picked: Picked | None = None) -> int | None:
        """The id of the saved game, of one kind or of any, that was last played and can be played on."""
        saves = (saved for saved in self.journal.games() if not picked or saved.game == picked.game.name)
        lasts = filter(None, (self.journal.latest_change(saved.id) for saved in saves))
        for last in sorted(lasts, key=lambda entry: -entry.revision):
            with suppress(BadInput, CannotReplay):  # The list of games says what is wrong with it.
                _, match = self.history_of(last.game_id).present()
                if match.game.result(match.state) is None and (not picked or picked.is_played_in(match)):
                    return last.game_id
        return None

    def delete(self, game_id: int) -> None:
        with self._writer:
            if self._history and self._history.saved.id == game_id:
                raise AgainstRules(say("referee-game-is-open"))
            with self.journal.transaction():
                self.journal.delete_game(self.saved_game(game_id).id)

    def lay(self, table: Table) -> None:
        """Set the table that stands when no game is open."""
        with self._writer:
            self._table = table
            self._announce(
                replace(self.moment, match=self.moment.match if self._history else _without_game(table))
            )

    def change_table(self, change: Callable[[Table], Table]) -> None:
        """Alter the open game's table, as one step that can be undone."""
        with self._writer:
            table = self.moment.match.board.table
            if self._history and (changed := change(table)) != table:
                events = [TableChanged(table=changed)]
                self._commit(self._entry("step", events, asked=outliving(self.moment)), events)

    def see(self, sightings: Mapping[str, Sighting]) -> None:
        """Take the camera's word. Nothing is written and no prompt goes stale, unless play is hands-off."""
        before = self.moment
        due = self.hands_off.due(before, sightings) if sightings != before.sightings else None
        with self._writer:
            if due and self._history and self.moment.change is before.change:
                try:
                    self._step(due.command, TABLE, None, due.as_called, sightings)
                except WeathergageError:  # The prompt stands, and a press will be told why.
                    _log.exception("A go could not be ended without a press")
            if sightings != self.moment.sightings:
                self._announce(replace(self.moment, sightings=dict(sightings)))

    def see_tray(self, *, reads_dice: bool) -> None:
        """The tray has been found, moved or lost."""
        with self._writer:
            if reads_dice == self._reads_dice:
                self._announcer.repeat()
            else:
                self._reads_dice = reads_dice
                self._announce(self.moment)

    def ask_for_tray(self, question: TrayQuestion | None) -> None:
        """Put it in place of the last, and wake those who show the tray."""
        with self._writer:
            if question == self.moment.tray:
                self._announcer.repeat()
            else:
                self._announce(replace(self.moment, tray=question))

    def ask_about_card(self, question: TrayQuestion | None) -> None:
        with self._writer:
            if question != self.moment.tray_card:
                self._announce(replace(self.moment, tray_card=question))

    def submit(self, command: Command | object, viewer: Viewer = TABLE) -> int:
        """Carry out a command, or the JSON of one, and return its revision once it is on disk."""
        if not viewer.may_act and viewer.owner is None:
            raise NotAllowed(say("referee-spectator"))
        before = self.moment
        if not isinstance(command, Command):
            command = parse_command(before.match.game, command)
        if not viewer.may_act and not isinstance(command, AnswerUndo):
            raise NotAllowed(say("referee-spectator"))
        if isinstance(command, AnswerTray):
            if self.on_tray is None:
                raise Stale(say("referee-stale"))
            self.on_tray(command, viewer)
            return self.moment.revision
        if isinstance(command, PlayOn):
            return self._play_on(command, before)
        self._prepare_for(command, before)
        with self._writer:
            history = self._history
            if history is None:
                raise AgainstRules(say("referee-no-game"))
            if history.saved != before.saved:  # it was meant for a game that has just been put aside
                raise Stale(say("referee-stale"))
            command_id = None if command.id is None else str(command.id)
            if command_id and (earlier := self.journal.answer_to(history.saved.id, command_id)):
                return earlier.revision
            if isinstance(command, Note):
                entry = self._entry(
                    "note", [Noted(text=command.text)], seat=viewer.seat, command_id=command_id
                )
                self._announce(replace(self.moment, revision=self.journal.append(entry).revision))
            elif isinstance(command, UndoCommand):
                self._undo(command, viewer, command_id)
            else:
                self._step(command, viewer, command_id)
            return self.moment.revision

    def act(self, act: Act, thought_at: Moment, command_id: str | None = None) -> bool:
        """Carry out what the box has decided, unless the game has moved on while it thought."""
        _ = self.moment.asked
        with self._writer:
            moment = self.moment
            if moment.change is not thought_at.change or moment.intents is not thought_at.intents:
                return False
            if not isinstance(act, Intend):
                try:
                    events, match, seat, asked = answer_for_the_box(moment, act)
                except (AgainstRules, BadInput, NotAllowed):
                    _log.exception("The box's own answer was refused")
                    act = stuck_at(moment, act.prompt)
                else:
                    entry = self._entry("step", events, seat=seat, command_id=command_id, asked=asked)
                    self._commit(entry, events, match)
                    return True
            kept = {p.id: moment.intents[p.id] for p in moment.asked if p.id in moment.intents}
            self._announce(replace(moment, intents=kept | {act.prompt.id: act.intent}))
            return True

    def wait(self, version: int, timeout_s: float) -> Moment:
        """The first moment after the given version, or the same one when the time is up."""
        return self._announcer.wait(version, timeout_s)

    def since(self, seen: Moment) -> list[Moment]:
        """What a follower has missed: a moment for each recent entry, ending with the present one."""
        return self._announcer.since(seen)

    def refresh(self) -> None:
        """Wake those who wait, because something that they show beside the game has changed."""
        with self._writer:
            self._announcer.repeat()

    def log(self, after: int = 0, last: int | None = None) -> list[LogEntry]:
        return list(self.each_logged(after, last))

    def each_logged(self, after: int = 0, last: int | None = None) -> Iterator[LogEntry]:
        history = self._history
        return each_logged(self.journal, history.game, history.saved.id, after, last) if history else iter(())

    def history_of(self, game_id: int) -> History:
        """Any saved game's past, to be read without holding up the writer."""
        history = self._history
        if history and history.saved.id == game_id:
            return history
        saved = self.saved_game(game_id)
        return History(self.journal, saved, self.find_game(saved.game))

    def saved_game(self, game_id: int) -> SavedGame:
        saved = self.journal.game(game_id)
        if saved is None:
            raise BadInput(say("referee-no-such-save"))
        return saved

    def _keep_moves(self) -> None:
        """Note the open game's unfinished moves, before the camera turns to something else."""
        history, moment = self._history, self.moment
        if history and moment.change:
            moves = moves_to_keep(moment, self._left_over)
            if moves != noted_moves(self.journal, history.game, moment.change):
                entry = self.journal.append(self._entry("note", [MovesKept(poses=moves)]))
                self._announce(replace(moment, revision=entry.revision))
        self._left_over |= {name: seen.pose for name, seen in moment.sightings.items() if seen.seen}

    def _play_on(self, command: PlayOn, moment: Moment) -> int:
        command_id = None if command.id is None else str(command.id)
        if command_id and moment.saved and (earlier := self.journal.answer_to(moment.saved.id, command_id)):
            return earlier.revision
        # If the box got there first, what was asked for has been done.
        self.act(urged_act(moment, command), moment, command_id)
        return self.moment.revision

    def _prepare_for(self, command: Command, moment: Moment) -> None:
        """Does outside the writer what may be slow and is then remembered: a replay, or a path search."""
        if isinstance(command, UndoCommand):
            if moment.last_step:
                moment.last_step.before()
        elif not isinstance(command, Note):
            _ = moment.prompts

    def _step(
        self,
        command: Command,
        viewer: Viewer,
        command_id: str | None,
        as_called: Moment | None = None,
        seen: Mapping[str, Sighting] | None = None,
    ) -> None:
        """Judged on an earlier look if one is given, and then announced with what has been `seen` since."""
        events, match, seat, asked = answer(self.moment, command, viewer, as_called or self.moment)
        entry = self._entry("step", events, seat=seat, command_id=command_id, asked=asked)
        self._commit(entry, events, match, seen)

    def _undo(self, command: UndoCommand, viewer: Viewer, command_id: str | None) -> None:
        moment, step = self.moment, self.moment.last_step
        if command.prompt is not None and command.prompt != (moment.undo and moment.undo.prompt):
            raise Stale(say("referee-stale"))
        if step is None:
            raise AgainstRules(say("referee-nothing-to-undo"))
        decided = decide_undo(step, moment.undo_request, command, viewer)
        if not isinstance(decided, list):
            self._announce(replace(moment, undo_request=decided))
            return
        asked = moment.undo_request
        seat = asked.asker if asked and asked.is_open else viewer.seat
        links = {"parent": step.entry.parent, "undoes": step.entry.revision}
        entry = self._entry("undo", decided, seat=seat, command_id=command_id, **links)
        self._commit(entry, decided, step.before())

    def _entry(self, kind: Kind, events: Sequence[Event], **fields: Any) -> Entry:
        change, match = self.moment.change, self.moment.match
        assert change is not None
        text = replayable_json(match.game, events)
        return replace(Entry(change.game_id, kind, change.head, match.game.turn(match.state), text), **fields)

    def _commit(
        self,
        entry: Entry,
        events: Sequence[Event],
        match: Match[Any] | None = None,
        seen: Mapping[str, Sighting] | None = None,
    ) -> None:
        history, before = self._history, self.moment
        assert history is not None
        match = match or before.match.fold(events)
        with self.journal.transaction():
            entry = self.journal.append(entry)
            if entry.kind == "step":
                history.snapshot_if_due(entry, match)
        history.remember(entry.head, match)
        moment = after_entry(before, self.journal, history, entry, events, match)
        self._announce(moment if seen is None else replace(moment, sightings=dict(seen)))

    def _take_up(
        self, history: History, change: Entry, match: Match[Any], reopened_at: Entry | None = None
    ) -> None:
        self._history = history
        moment = taken_up(self.journal, history, change, match, self._left_over.values())
        self._announce(replace(moment, reopened_at=reopened_at))

    def _announce(self, moment: Moment) -> None:
        if moment.reads_dice != self._reads_dice:
            moment = replace(moment, reads_dice=self._reads_dice)
        self._announcer.announce(as_seen(moment))


def _without_game(table: Table) -> Match[Any]:
    return Match.opened(NO_GAME, Opened(game=NO_GAME.name, table=table, poses={}, terms={}))
