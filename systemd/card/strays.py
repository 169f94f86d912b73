"""Releases that were copied to the card, but not to where the box looks."""

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .system import read


def strays(card: Path) -> Iterator[str]:
    """As when a folder is dropped into its namesake, both are kept, or the zip is not unzipped."""
    boot, own = card.parent, read(card / "release.zip")
    found = (path for pattern in ("", "*/", "*/*/") for path in boot.glob(f"{pattern}release.zip"))
    for path in sorted((*found, *boot.glob("weathergage*.zip"), *card.glob("weathergage*.zip"))):
        name = path.relative_to(boot).as_posix()
        if not name.startswith((".", "$")) and _release_in(path) not in (own, b""):  # not from the bin
            yield (
                f'There is another release in "{name}", where the box does not look. To install that one, its'
                ' folder "weathergage" must take the place of the one beside config.txt.'
            )


def _release_in(path: Path) -> bytes:
    if path.name == "release.zip":
        return read(path)
    with suppress(Exception), zipfile.ZipFile(path) as archive:  # A note must never stop the start.
        return archive.read("weathergage/release.zip")
    return b""
