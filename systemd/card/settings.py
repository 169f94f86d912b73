"""`settings.txt`, as Notepad or TextEdit may have saved it."""

import codecs
import re
from pathlib import Path

from .system import read, write

WORDS = ("ring", "leds", "mains", "name", "country")
TAKEN_AS_TYPED = ("password", "wifi name", "wifi password", "hotspot password")


class Settings:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines = re.split(r"\r\n|\r|\n", _decoded(read(path)))
        self.given: dict[str, str] = {}
        self.faults: list[str] = []
        if self._lines[0].startswith("{\\rtf"):
            self.faults.append("it was saved as rich text. In TextEdit, choose Format, Make Plain Text.")
            return
        for number, line in enumerate(self._lines, 1):
            key, value = _parts(line)
            if key in (*WORDS, *TAKEN_AS_TYPED) and "=" in line:
                if value:
                    self.given[key] = value.strip("\"'“”") if key in WORDS else value
            elif line.strip() and not line.strip().startswith("#"):
                # The line is not quoted, as it may hold a password.
                self.faults.append(f'line {number} is not a known setting followed by "=".')

    def blank(self, key: str) -> None:
        self._lines = [f"{key} =" if _parts(line)[0] == key else line for line in self._lines]
        write(self._path, "\r\n".join(self._lines).encode("utf-8-sig"))
        self.given.pop(key, None)


def _parts(line: str) -> tuple[str, str]:
    key, _, value = line.partition("=")
    return " ".join(key.lower().replace("wi-fi", "wifi").replace("_", " ").split()), value.strip()


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig").replace("\0", "")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace").replace("\0", "")
