"""Puts a backup into a running box. It deletes nothing, and doing it again adds nothing."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from device.backup.contents import COPIED, DICE, SETTINGS, SURVEY, TABLE, ListedGame
from device.backup.reading import Backup
from device.cameras import is_live
from device.settings import BoxSettings
from device.station import Station
from device.station.picture_archive import keep_pictures
from engine.core.archive import add_game
from engine.core.history import History
from engine.files.atomic import write_atomically
from engine.files.documents import parse_document
from engine.files.fields import Document
from engine.files.json_files import parse_json
from engine.files.problems import NewerFormat, checked
from engine.files.reading import read_bytes
from engine.refusals import limits
from engine.refusals.errors import BadInput, GameFault, StorageError
from engine.table import Table
from engine.text import Message, say
from vision.calibration import Calibration
from vision.dice import TaughtDice


class Part(NamedTuple):
    """A file that the box holds in memory, and so must be handed."""

    model: type[BaseModel]
    adopt: Callable[[Any], object]
    replaces: Path | None = None


@dataclass
class Outcome:
    """It grows as the work goes on."""

    games: int = 0
    added: int = 0
    already_here: int = 0
    games_done: int = 0
    has_begun: bool = False
    """Whether anything may have been changed."""
    is_other_game_open: bool = False
    """Than the one that was open when the backup was made."""
    kept_in: str | None = None
    left_out: list[Message] = field(default_factory=list)


class Restoration:
    def __init__(self, station: Station, backup: Backup, outcome: Outcome) -> None:
        self._station, self._backup, self._outcome = station, backup, outcome

    def run(self, more_parts: Mapping[str, Part], writing: AbstractContextManager[object]) -> None:
        station, contents, outcome = self._station, self._backup.contents, self._outcome
        if refusal := station.referee.journal.refusal:
            raise StorageError(refusal)
        parts = {
            name: part for name, part in {**self._parts(), **more_parts}.items() if name in contents.files
        }
        values = dict(self._read(parts))
        outcome.games, outcome.has_begun = len(contents.games), True
        outcome.left_out += [say("backup-was-unreadable", name=name[:200]) for name in contents.unreadable]
        with writing:
            for name in filter(COPIED.fullmatch, contents.files):
                with self._or_left_out():
                    self._copy(name)
            for name, value in values.items():
                with self._or_left_out():
                    self._keep_old(name, parts[name].replaces, self._backup.read(name))
                    parts[name].adopt(value)
        claimed: set[int] = set()
        for listed in contents.games:
            with self._or_left_out():
                game_id = self._game(listed, claimed)
                claimed.add(game_id)
                if listed.is_open and station.referee.moment.saved is None:
                    station.referee.resume(game_id)
                    station.settle()
            outcome.games_done += 1

    def _parts(self) -> dict[str, Part]:
        station, folder = self._station, self._station.folder
        dice = filter(DICE.fullmatch, self._backup.contents.files)
        return {
            SETTINGS: Part(BoxSettings, self._adopt_settings, folder.settings),
            TABLE: Part(Table, station.save_table, folder.table),
            SURVEY: Part(Calibration, station.save_calibration, folder.calibration),
        } | dict.fromkeys(dice, Part(TaughtDice, self._adopt_dice))

    def _read(self, parts: Mapping[str, Part]) -> Iterator[tuple[str, BaseModel]]:
        """A file that was broken on the old box must not cost the rest. One that is too new stops it all."""
        for name, (model, *_) in parts.items():
            try:
                content = self._backup.read(name)
                if issubclass(model, Document):
                    yield name, parse_document(content, model, name)
                else:
                    yield name, checked(model, parse_json(content, name), name)
            except NewerFormat:
                raise
            except BadInput as refusal:
                self._outcome.left_out.append(refusal.message)

    def _adopt_settings(self, given: BoxSettings) -> None:
        """A phone may not name a file as the camera, nor an ALSA device, which can be a command."""
        station, own = self._station, self._station.settings.current
        source = given.camera.source if is_live(given.camera.source) else own.camera.source
        settings = given.but(
            camera=given.camera.but(source=source), sound=given.sound.but(device=own.sound.device)
        )
        if source != given.camera.source or given.sound.device not in (None, own.sound.device):
            self._outcome.left_out.append(say("backup-by-hand"))
        if station.settings.update(**settings.model_dump(exclude={"format"})).camera != own.camera:
            station.capture_loop.camera.close()
        station.panel.refit()

    def _adopt_dice(self, kind: TaughtDice) -> None:
        if kind not in self._station.taught_dice.all():
            self._station.taught_dice.add(kind)

    def _copy(self, name: str) -> None:
        path, content = self._station.folder.path / name, self._backup.read(name)
        if self._keep_old(name, path, content):
            write_atomically(path, content)

    def _keep_old(self, name: str, path: Path | None, content: bytes) -> bool:
        """Keeps a copy of a file that is about to change. False if it is the same already."""
        if path is None or not path.exists():
            return True
        if (old := read_bytes(path, limits.JSON_BYTES)) != content:
            write_atomically(self._replaced / name, old)
            self._outcome.kept_in = self._replaced.relative_to(self._station.folder.path).as_posix()
        return old != content

    @cached_property
    def _replaced(self) -> Path:
        folders = (self._station.folder.replaced / str(number) for number in count(1))
        return next(folder for folder in folders if not folder.exists())

    def _game(self, listed: ListedGame, claimed: set[int]) -> int:
        """Each saved game can stand for only one of the backup's, which may hold a game and its copy."""
        referee, archive = self._station.referee, self._backup.game(listed)
        game = referee.find_game(archive.heading.game)
        history_of = partial(History, referee.journal, game=game)
        unclaimed = (saved for saved in reversed(referee.journal.games()) if saved.id not in claimed)
        if here := next(
            (one for one in unclaimed if archive.is_held_by(referee.journal, history_of(one))), None
        ):
            self._outcome.already_here += 1
            return here.id
        saved = add_game(referee.journal, archive, referee.find_game)
        self._outcome.added += 1
        if listed.stops_early:
            title, turn = saved.title or game.title, archive.entries[-1].turn
            self._outcome.left_out.append(say("backup-stops-early", title=title, turn=turn))
        self._outcome.is_other_game_open |= listed.is_open and referee.moment.saved is not None
        keep_pictures(referee, self._station.evidence, saved, self._backup.zip, self._backup.pictures(listed))
        return saved.id

    @contextmanager
    def _or_left_out(self) -> Iterator[None]:
        try:
            yield
        except (BadInput, GameFault) as refusal:
            self._outcome.left_out.append(refusal.message)
