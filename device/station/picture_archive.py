"""An exported game with the pictures of its rulings, as a zip file.

It holds the plain export as `game.json`, and each picture as `pictures/ENTRY_WEST_SOUTH_EAST_NORTH.jpg`,
where entries count from 1 and the tray's have zeros for the rest. No name in an uploaded file is ever
used as a path.
"""

import io
import zipfile
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from device.station.evidence import NO_REGION, Evidence, file_name, is_drawable, is_of_kept_size, named_in
from engine.core.archive import add_game, export_parts, import_game, public_entries, read_archive
from engine.core.history import History
from engine.core.journal import Journal, SavedGame
from engine.core.log import readable_events, rulings_of
from engine.core.referee import Referee
from engine.files.zips import ZIP_FAULTS, count_listed, open_member, read_member
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import say

GAME_FILE, PICTURES_FOLDER = "game.json", "pictures/"
_MOST_LISTED = 4 * limits.EXPORT_PICTURES
"""Zipping again on a computer adds folders and hidden files."""
_ROOM_FOR_LISTING = 300 * limits.EXPORT_PICTURES


class Imported(NamedTuple):
    saved: SavedGame
    pictures_left_out: int = 0


def export_plain(referee: Referee, game_id: int) -> bytes | None:
    """None if it would be too large to be uploaded again."""
    content = io.BytesIO()
    for part in export_parts(referee.journal, referee.history_of(game_id)):
        content.write(part)
        if content.tell() > limits.UPLOAD_BYTES:
            return None
    return content.getvalue()


def export_with_pictures(referee: Referee, evidence: Evidence, game_id: int) -> bytes:
    """With the latest pictures that leave it small enough to be uploaded again."""
    history, content = referee.history_of(game_id), io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open(GAME_FILE, "w") as file:
            file.writelines(export_parts(referee.journal, history))
        for name, jpeg in pictures_of(referee.journal, history, evidence):
            if content.tell() + len(jpeg) + _ROOM_FOR_LISTING > limits.UPLOAD_BYTES:
                break
            archive.writestr(name, jpeg, zipfile.ZIP_STORED)
    return content.getvalue()


def pictures_of(journal: Journal, history: History, evidence: Evidence) -> Iterator[tuple[str, bytes]]:
    """Each with its name in the zip file, the latest first."""
    pictured = [
        (number, entry.revision, store)
        for number, entry in enumerate(public_entries(journal, history), 1)
        for store in (evidence, evidence.tray)
        if entry.revision in store
    ]
    for number, revision, store in reversed(pictured[-limits.EXPORT_PICTURES :]):
        if kept := store.bare(revision):
            yield PICTURES_FOLDER + file_name(number, kept[0]), kept[1]


def import_any(referee: Referee, evidence: Evidence, content: bytes, source: str) -> Imported:
    """Either kind of export. A spoilt picture is left out, and does not cost the game."""
    if not content.startswith(b"PK"):
        return Imported(import_game(referee.journal, content, source, referee.find_game))
    if count_listed(content) > _MOST_LISTED:
        raise TooLarge(say("station-zip-too-many", source=source, most=limits.EXPORT_PICTURES))
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        pictures = pictures_in(archive)
        if len(pictures) > limits.EXPORT_PICTURES:
            raise TooLarge(say("station-zip-too-many", source=source, most=limits.EXPORT_PICTURES))
        with open_member(archive, archive.getinfo(GAME_FILE)) as file:
            game = read_archive(file, source)
    except ZIP_FAULTS:
        raise BadInput(say("station-zip-not-a-game", source=source)) from None
    saved = add_game(referee.journal, game, referee.find_game)
    return Imported(saved, len(pictures) - keep_pictures(referee, evidence, saved, archive, pictures))


def pictures_in(archive: zipfile.ZipFile, folder: str = "") -> dict[str, zipfile.ZipInfo]:
    prefix, listed = folder + PICTURES_FOLDER, (one for one in archive.infolist() if not one.is_dir())
    return {one.filename.removeprefix(prefix): one for one in listed if one.filename.startswith(prefix)}


def keep_pictures(
    referee: Referee,
    evidence: Evidence,
    saved: SavedGame,
    archive: zipfile.ZipFile,
    pictures: Mapping[str, zipfile.ZipInfo],
) -> int:
    """Returns how many were kept."""
    game, room, kept = referee.find_game(saved.game), limits.UPLOAD_BYTES, 0
    wanted = {named[0] for named in map(named_in, pictures) if named}
    numbered = enumerate(referee.journal.each_entry(saved.id), 1) if wanted else ()
    entries = {number: entry for number, entry in numbered if number in wanted}
    taken: set[tuple[int, bool]] = set()
    for name, picture in pictures.items():
        named = named_in(name)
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
