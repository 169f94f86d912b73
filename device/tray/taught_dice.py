"""The club's dice with numerals or badges: one file for each kind, in the data folder."""

import logging
from pathlib import Path

from engine.files.atomic import delete_durably
from engine.files.json_files import read_json, write_json
from engine.refusals.errors import BadInput
from engine.text import say
from vision.dice import TaughtDice

_MOST_KINDS = 4
_log = logging.getLogger(__name__)


class TaughtKinds:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.by_name: dict[str, TaughtDice] = {}
        """Replaced and never changed, so any thread may read it."""
        for path in sorted(folder.glob("*.json")):
            try:
                self.by_name[path.stem] = read_json(path, TaughtDice)
            except BadInput as refusal:  # Its dice will be asked about.
                _log.warning("Taught dice were passed over: %s", refusal)

    def all(self) -> tuple[TaughtDice, ...]:
        return tuple(self.by_name.values())

    def require_room(self) -> None:
        if len(self.by_name) >= _MOST_KINDS:
            raise BadInput(say("tray-too-many-kinds", most=_MOST_KINDS))

    def add(self, kind: TaughtDice) -> None:
        self.require_room()
        taken = {path.stem for path in self._folder.glob("*.json")}
        name = next(str(number) for number in range(1, len(taken) + 2) if str(number) not in taken)
        write_json(self._folder / f"{name}.json", kind)
        self.by_name = {**self.by_name, name: kind}

    def forget(self, name: str) -> None:
        if name in self.by_name:
            delete_durably(self._folder / f"{name}.json")
            self.by_name = {other: kind for other, kind in self.by_name.items() if other != name}
