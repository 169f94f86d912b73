"""`guide.json`: what the guide has been told that belongs in no other file."""

import logging
import threading
from pathlib import Path
from typing import Any, Literal, get_args

from device.station.ruler_check import RulerCheck
from engine.base.value import Value
from engine.files.json_files import read_json, write_json
from engine.refusals.errors import BadInput
from vision.printing.job import Paper

Step = Literal["mat", "camera", "print", "references", "survey", "ruler", "terrain", "ring", "game", "pieces"]
STEPS: tuple[Step, ...] = get_args(Step)

_log = logging.getLogger(__name__)


class Notes(Value):
    format: Literal[1] = 1
    camera_model: str = "module3"
    paper: Paper = "a4"
    passed: tuple[Step, ...] = ()
    """The steps that someone has gone on from, whether or not they were done."""
    ruler: RulerCheck | None = None
    ring_aligned: bool = False
    game: str | None = None
    options: dict[str, dict[str, Any]] = {}
    """The last choice for each game, so that a club's house rules are entered once."""


class NotesFile:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self.current = Notes()
        try:
            if path.exists():
                self.current = read_json(path, Notes)
        except BadInput as error:
            _log.warning("The guide starts afresh: %s", error)

    def update(self, **changes: Any) -> None:
        with self._lock:
            if (changed := self.current.but(**changes)) != self.current:
                write_json(self._path, changed)
                self.current = changed
