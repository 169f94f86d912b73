"""The pictures of cards, kept in the club's data folder under ids that deck files and games name."""

import hashlib
import logging
import re
from pathlib import Path

from device.decks.samples import sample_picture
from engine.core.deck_files import PICTURE_ID
from engine.files.atomic import delete_durably, write_atomically
from engine.refusals.errors import BadInput
from vision.photos import Picture, encode_png, read_photo

_BACK = "back-"
_SIDES_PX = range(100, 1000)
_log = logging.getLogger(__name__)


class CardPictures:
    """An id comes from the pixels, so teaching a deck again changes no picture of a saved game."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, picture: Picture, *, is_back: bool = False) -> str:
        name = _BACK * is_back + hashlib.blake2b(picture.tobytes(), digest_size=8).hexdigest()
        write_atomically(self._folder / f"{name}.png", encode_png(picture))
        return name

    def read(self, name: str) -> Picture | None:
        """None for one that is lost or damaged, or was taught to another box."""
        if not re.fullmatch(PICTURE_ID, name):
            return None
        if not (path := self._folder / f"{name}.png").is_file():
            return sample_picture(name)
        try:
            picture = read_photo(path, colour=True)
        except BadInput:
            _log.warning("The picture %s cannot be read", path)
            return None
        return picture if all(side in _SIDES_PX for side in picture.shape[:2]) else None

    def backs(self) -> tuple[str, ...]:
        return tuple(sorted(path.stem for path in self._folder.glob(f"{_BACK}*.png")))

    def delete(self, name: str) -> None:
        if re.fullmatch(PICTURE_ID, name) and (path := self._folder / f"{name}.png").exists():
            delete_durably(path)
