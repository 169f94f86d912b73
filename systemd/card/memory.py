"""What the box remembers of the card from one start to the next."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from .system import read, write


@dataclass
class Memory:
    format: int = 1
    installed: str = ""
    """The digest of the last release that was installed from the card."""
    tried: str = ""
    """The digest of the upgrade that `tries`, `why` and `log` are about."""
    tries: int = 0
    why: str = ""
    log: list[str] = field(default_factory=list)
    applied: dict[str, str] = field(default_factory=dict)
    """Only a setting that differs from these is applied, so that one changed from a phone stays changed."""
    password: str = ""
    """The hash of the one from settings.txt."""

    @classmethod
    def load(cls, path: Path) -> Self:
        """What is lost costs no more than installing again."""
        memory = cls()
        with suppress(ValueError, AttributeError):
            for name, value in json.loads(read(path)).items():
                if name in vars(memory) and type(value) is type(getattr(memory, name)):
                    setattr(memory, name, value)
        return memory

    def save(self, path: Path) -> None:
        write(path, json.dumps(asdict(self)).encode())
