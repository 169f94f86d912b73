"""What went wrong as the box started, and what its owner can do about it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from device.station.copies import best_copy
from device.station.opening import MENDED
from engine.core.history import CannotReplay
from engine.core.journal import Journal, SavedGame
from engine.core.referee import Referee
from engine.files.atomic import write_atomically
from engine.refusals.errors import BadInput, Stale, StorageError, WeathergageError
from engine.text import Message, say

_SETTLED = "settled"


@dataclass(frozen=True)
class Remedy:
    label: Message
    apply: Callable[[], object]


@dataclass(frozen=True)
class Trouble:
    id: str
    lines: tuple[Message, ...]
    remedies: dict[str, Remedy] = field(default_factory=dict)
    aloud: Message | None = None


class Recovery:
    def __init__(self) -> None:
        self.troubles: list[Trouble] = []

    def remedy(self, trouble_id: str, remedy_id: str) -> None:
        trouble = next((trouble for trouble in self.troubles if trouble.id == trouble_id), None)
        if trouble is None or remedy_id not in trouble.remedies:
            raise Stale(say("station-no-such-remedy"))
        trouble.remedies[remedy_id].apply()
        self.troubles = [other for other in self.troubles if other is not trouble]

    def passed_over(self, path: Path, refusal: WeathergageError, *, in_part: bool = False) -> None:
        outcome = say("station-file-read-in-part") if in_part else say("station-file-passed-over")
        self._add(Trouble(f"file-{path.name}", (refusal.message, outcome)))

    def cannot_keep(self, what: Literal["games", "changes", "phones", "disk"], cause: Message) -> None:
        """It holds up everybody, so it is told to any phone, and aloud."""
        outcome = say("station-cannot-keep", what=what)
        self._add(Trouble(what, (cause, outcome), aloud=outcome), label=say("station-understood"))

    def reopen(self, referee: Referee) -> None:
        """Take up the open game. One that cannot be replayed becomes a trouble, and the box still starts."""
        try:
            referee.reopen()
        except CannotReplay as failure:
            self.cannot_replay(referee, failure)
        except BadInput as unknown_game:
            unknown = referee.journal.open_game()
            self._add(Trouble("game", (unknown_game.message,)), lambda: _put_aside(referee.journal, unknown))

    def cannot_replay(self, referee: Referee, failure: CannotReplay) -> None:
        game_id = failure.saved.id

        def rewind() -> None:
            referee.history_of(game_id).rewind()
            referee.resume(game_id)

        opening = next(referee.journal.each_entry(game_id), None)
        if opening and opening.revision < failure.revision:
            lines = (failure.message, say("station-rewind-keeps"))
            trouble = Trouble(f"game-{game_id}", lines, {"rewind": Remedy(say("station-rewind"), rewind)})
        else:
            trouble = Trouble(f"game-{game_id}", (failure.message, say("station-no-good-step")))
        self._add(trouble, lambda: _put_aside(referee.journal, failure.saved))

    def offer_copies(self, referee: Referee, set_aside: Path) -> None:
        """Each damaged journal stays on offer, across restarts, until its copy is restored."""
        for folder in sorted(set_aside.glob("[0-9]*")):
            with suppress(OSError, StorageError):  # An old trouble must not stop the start.
                if folder.is_dir() and not (folder / _SETTLED).exists():
                    self._offer_copy(referee, folder)

    def _offer_copy(self, referee: Referee, folder: Path) -> None:
        def settle() -> None:
            write_atomically(folder / _SETTLED, b"")

        damaged, path = say("station-damaged", path=str(folder)), best_copy(folder)
        if (folder / MENDED).exists():
            is_whole = (folder / MENDED).read_bytes() == b"0"
            outcome = say("station-mended" if is_whole else "station-mended-in-part")
            self._add(
                Trouble(f"journal-{folder.name}", (damaged, outcome)), settle, say("station-understood")
            )
            return
        if path is None:
            self._add(Trouble(f"journal-{folder.name}", (damaged, say("station-no-copy"))), settle)
            return
        with Journal(path, read_only=True) as copy:
            games, was_open = copy.games(), copy.open_game()
            latest = copy.latest((was_open or games[0]).id) if games else None

        def restore() -> None:
            with Journal(path, read_only=True) as copy, referee.journal.transaction():
                referee.journal.take_from(copy)
            settle()
            try:
                if was_open and referee.moment.saved is None:  # the players may have begun another
                    referee.resume(was_open.id)
            except CannotReplay as failure:
                self.cannot_replay(referee, failure)

        offer = say("station-copy-on-offer", games=len(games), turn=latest.turn if latest else 0)
        remedies = {"restore": Remedy(say("station-restore"), restore)}
        lines = (damaged, offer, say("station-restore-keeps"))
        self._add(Trouble(f"journal-{folder.name}", lines, remedies), label=say("station-not-now"))

    def _add(
        self, trouble: Trouble, leave: Callable[[], object] = lambda: None, label: Message | None = None
    ) -> None:
        def leave_anyway() -> None:
            # On a full or read-only disk it comes up again, but the owner must get past it to the games.
            with suppress(StorageError):
                leave()

        trouble.remedies["leave"] = Remedy(label or say("station-carry-on"), leave_anyway)
        self.troubles = [*(other for other in self.troubles if other.id != trouble.id), trouble]


def _put_aside(journal: Journal, saved: SavedGame | None) -> None:
    """Only if it is still the open one: the players may have started another meanwhile."""
    with journal.transaction():
        if journal.open_game() == saved:
            journal.set_open(None)
