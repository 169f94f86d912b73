"""What a backup holds, and under which names."""

import re
from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.refusals import limits

LIST_FILE = "backup.json"
TABLE, SURVEY, SETTINGS, GUIDE = "table.toml", "calibration.json", "box.toml", "guide.json"
FOLDERS = ("library", "dice", "cards")
"""Of the data folder. Their files keep their names."""

_NAME = r"[^./\\:\x00-\x1f\ud800-\udfff][^/\\:\x00-\x1f\ud800-\udfff]{0,250}"
"""It can lead nowhere else, on any system."""
DICE = re.compile(rf"dice/{_NAME}\.json")
COPIED = re.compile(
    rf"library/{_NAME}/{_NAME}/{_NAME}\.(?i:toml)"
    rf"|cards/pictures-1/{_NAME}\.png"
    rf"|cards/lessons/{_NAME}/{_NAME}/{_NAME}/{_NAME}\.(png|json)"
)
"""The files that the box reads when it needs them, and so can be put back as they are."""


class ListedGame(Value):
    number: int = Field(ge=0)
    title: str = Field(max_length=200)
    is_open: bool = False
    stops_early: bool = False
    """It had hidden orders, so they and all that followed them were left out."""

    @property
    def folder(self) -> str:
        return f"games/{self.number}/"


class Contents(Value):
    """Written last, so that it lists only what went in whole."""

    format: Literal[1] = 1
    release: str = Field(max_length=40)
    made: str = Field(max_length=40)
    games: tuple[ListedGame, ...] = Field(max_length=limits.BACKUP_FILES)
    files: tuple[str, ...] = Field(max_length=limits.BACKUP_FILES)
    """All but this one, the games and their pictures included."""
    unreadable: tuple[str, ...] = Field(default=(), max_length=limits.BACKUP_FILES)
    """What the box's card would not give up."""
