"""The hash of the box's password, which `web/password.py` checks."""

import ctypes
from pathlib import Path

from .system import read

SHORTEST, LONGEST = 8, 100
_PEOPLE = [str(number) for number in range(1000, 1010)]
"""The Imager's user comes first, or follows one that the image brought and left locked."""


def hashed(password: str) -> str:
    library = ctypes.CDLL("libcrypt.so.1")  # Python 3.13 dropped its own
    library.crypt.restype = library.crypt_gensalt.restype = ctypes.c_char_p
    salt = library.crypt_gensalt(None, ctypes.c_ulong(0), None, 0)
    return str(library.crypt(password.encode(), salt).decode())


def of_first_user(root: Path) -> str:
    """The one that was typed into Raspberry Pi Imager. It is empty if that user has none."""
    users, hashes = (
        [line.split(":") for line in read(root / "etc" / name).decode(errors="replace").splitlines()]
        for name in ("passwd", "shadow")
    )
    names = [user[0] for user in users if len(user) > 2 and user[2] in _PEOPLE]
    return next((row[1] for row in hashes if row[0] in names and row[1].startswith("$")), "")
