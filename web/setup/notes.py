"""`guide.json`: what the guide has been told that belongs in no other file."""

import logging
import threading
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field

from device.settings import RingSettings
from device.station.ruler_check import RulerCheck
from engine.base.value import Value
from engine.files.fields import UpToFormat3
from engine.files.problems import NewerFormat
from engine.files.salvage import keep_damaged, rewrite_json, salvage_json
from engine.table import Marker, Piece
from vision.printing.job import Paper
from vision.printing.tints import CODE, NO_TINT, PRESETS, Tint, tint_named

Step = Literal[
    "mat", "camera", "print", "references", "survey", "ruler", "terrain", "ring", "sound", "game", "pieces"
]
STEPS: tuple[Step, ...] = get_args(Step)

_log = logging.getLogger(__name__)


class Notes(Value):
    format: UpToFormat3 = 1
    camera_model: str = "module3"
    paper: Paper = "a4"
    tint: str = Field(default=NO_TINT, pattern=f"^({'|'.join((NO_TINT, *PRESETS, CODE))})$")
    """The mat's colour, in which cards are printed."""
    is_faint: bool = False
    """Whether tinted cards are for a good lamp only."""
    passed: tuple[Step, ...] = ()
    """The steps that someone has gone on from, whether or not they were done."""
    ruler: RulerCheck | None = None
    ring_aligned: bool = False
    aligned_ring: str | None = None
    """Which ring that was, since `box.toml` can be edited by hand."""
    game: str | None = None
    options: dict[str, dict[str, Any]] = {}
    """The last choice for each game, so that a club's house rules are entered once."""
    before_layout: dict[str, Piece | None] = {}
    """Each piece's entry in the table file, if it had one, before a layout was chosen for it."""
    old_markers: dict[str, tuple[Marker, ...]] = {}
    """Those of each piece's former cards, the latest first."""

    @property
    def card_tint(self) -> Tint | None:
        return tint_named(self.tint, self.is_faint)

    def is_aligned(self, ring: RingSettings) -> bool:
        return self.ring_aligned and self.aligned_ring in (None, ring.fitted)


class NotesFile:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self.current = Notes()
        try:
            self.current = salvage_json(path, Notes) or Notes()
        except NewerFormat as error:
            _log.warning("The guide starts afresh: %s", error)

    def update(self, **changes: Any) -> None:
        with self._lock:
            if (changed := self.current.but(**changes)) != self.current:
                rewrite_json(self._path, changed)
                self.current = changed

    def reopen(self, *steps: Step, **changes: Any) -> None:
        """Those steps are to do again."""
        self.update(passed=tuple(step for step in self.current.passed if step not in steps), **changes)

    def keep_copy(self) -> None:
        """Before options that their game cannot read are replaced."""
        with self._lock:
            if self._path.exists():
                keep_damaged(self._path)
