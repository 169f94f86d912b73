"""The box's password, with which a phone becomes an owner when nobody can let it in.

The box holds only a hash, in the form of /etc/shadow. `systemd/card/password.py` puts it there.
"""

import ctypes
import hmac
import os
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from web.throttle import Throttle

FILE_VARIABLE = "WEATHERGAGE_PASSWORD_FILE"
_WELL_KNOWN = ("", "raspberry", "weathergage", "password")
_hashing = threading.Lock()  # crypt() answers in one shared buffer


@dataclass
class Password:
    path: Path | None = None
    tries_of_each: Throttle = field(default_factory=lambda: Throttle(1 / 30, 5))
    tries_of_all: Throttle = field(default_factory=lambda: Throttle(1 / 5, 30))

    @classmethod
    def from_environment(cls) -> Self:
        return cls(Path(name) if (name := os.environ.get(FILE_VARIABLE)) else None)

    @property
    def is_set(self) -> bool:
        return bool(self._hash())

    def may_try(self, address: str) -> bool:
        """One address cannot use up everybody's tries, and a new address does not bring many more."""
        return self.tries_of_each.allows(address) and self.tries_of_all.allows("")

    @staticmethod
    def is_well_known(offered: str) -> bool:
        return offered.casefold() in _WELL_KNOWN

    def opens_with(self, offered: str) -> bool:
        kept = self._hash()
        if not kept or "\0" in offered:
            return False
        crypt = ctypes.CDLL("libcrypt.so.1").crypt  # Python 3.13 dropped its own
        crypt.restype = ctypes.c_char_p
        with _hashing:
            return hmac.compare_digest(crypt(offered.encode(errors="replace"), kept) or b"", kept)

    def _hash(self) -> bytes:
        """Read each time, since it is written while the box runs."""
        try:
            kept = self.path.read_bytes().strip() if self.path else b""
        except OSError:
            return b""
        return kept if kept.startswith(b"$") else b""
