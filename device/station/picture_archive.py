"""An exported game with the pictures of its rulings, as a zip file.

It holds the plain export as `game.json`, and each picture as `pictures/ENTRY_WEST_SOUTH_EAST_NORTH.jpg`,
where entries count from 1 and the tray's have zeros for the rest. No name in an uploaded file is ever
used as a path.
"""

import io
import zipfile
from collections.abc import Sequence
from typing import NamedTuple

from device.station.evidence import NO_REGION, Evidence, file_name, is_drawable, is_of_kept_size, named_in
from engine.core.archive import export_game, import_game, public_entries
from engine.core.journal import SavedGame
from engine.core.log import readable_events, rulings_of
from engine.core.referee import Referee
from engine.files.zips import ZIP_FAULTS, count_listed, read_member
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import say

_GAME, _FOLDER = "game.json", "pictures/"
_MOST_LISTED = 4 * limits.EXPORT_PICTURES
"""Zipping again on a computer adds folders and hidden files."""
_ROOM_FOR_LISTING = 300 * limits.EXPORT_PICTURES


class Imported(NamedTuple):
    saved: SavedGame
    pictures_left_out: int = 0


def export_with_pictures(referee: Referee, evidence: Evidence, game_id: int) -> bytes:
    """With the latest pictures that leave it small enough to be uploaded again."""
    history, content = referee.history_of(game_id), io.BytesIO()
    numbered = enumerate(public_entries(referee.journal, history), 1)
    pictured = [
        (number, entry.revision, store)
        for number, entry in numbered
        for store in (evidence, evidence.tray)
        if entry.revision in store
    ]
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(_GAME, export_game(referee.journal, history), zipfile.ZIP_DEFLATED)
        for number, revision, store in reversed(pictured[-limits.EXPORT_PICTURES :]):
            if kept := store.bare(revision):
                region, jpeg = kept
                if content.tell() + len(jpeg) + _ROOM_FOR_LISTING > limits.UPLOAD_BYTES:
                    break
                archive.writestr(_FOLDER + file_name(number, region), jpeg)
    return content.getvalue()


def import_any(referee: Referee, evidence: Evidence, content: bytes, source: str) -> Imported:
    """Either kind of export. A spoilt picture is left out, and does not cost the game."""
    if not content.startswith(b"PK"):
        return Imported(import_game(referee.journal, content, source, referee.find_game))
    if count_listed(content) > _MOST_LISTED:
        raise TooLarge(say("station-zip-too-many", source=source, most=limits.EXPORT_PICTURES))
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        game = read_member(archive, archive.getinfo(_GAME), limits.JSON_BYTES)
    except ZIP_FAULTS:
        raise BadInput(say("station-zip-not-a-game", source=source)) from None
    pictures = [one for one in archive.infolist() if one.filename.startswith(_FOLDER) and not one.is_dir()]
    if len(pictures) > limits.EXPORT_PICTURES:
        raise TooLarge(say("station-zip-too-many", source=source, most=limits.EXPORT_PICTURES))
    saved = import_game(referee.journal, game, source, referee.find_game)
    return Imported(saved, len(pictures) - _keep_pictures(referee, evidence, saved, archive, pictures))


def _keep_pictures(
    referee: Referee,
    evidence: Evidence,
    saved: SavedGame,
    archive: zipfile.ZipFile,
    pictures: Sequence[zipfile.ZipInfo],
) -> int:
    game, room, kept = referee.find_game(saved.game), limits.UPLOAD_BYTES, 0
    entries = dict(enumerate(referee.journal.entries(saved.id), 1))
    taken: set[tuple[int, bool]] = set()
    for picture in pictures:
        named = named_in(picture.filename.removeprefix(_FOLDER))
        if (
            named is None
            or named[0] not in entries
            or (named[0], named[1] == NO_REGION) in taken
            or picture.file_size > min(room, limits.KEPT_PICTURE_BYTES)
        ):
            continue
        entry, region = entries[named[0]], named[1]
        taken.add((named[0], region == NO_REGION))
        room -= picture.file_size
        try:
            jpeg = read_member(archive, picture, picture.file_size)
        except ZIP_FAULTS:
            continue
        if region == NO_REGION:
            kept += is_of_kept_size(jpeg) and evidence.tray.add(entry.revision, region, jpeg)
        elif is_drawable(jpeg, region, rulings_of(readable_events(game, entry))):
            kept += evidence.add(entry.revision, region, jpeg)
    return kept
