"""A club's box with some of everything on it, put together from the stored formats' fixtures."""

import gzip
import io
import shutil
import zipfile
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED_BACKUP = FIXTURES / "backup-1.zip"
_LESSON = "f4b7b9500803c426"
CLUB_FILES = {
    "table.toml": "format-3/table.toml",
    "calibration.json": "format-1/calibration.json",
    "box.toml": "format-2/box.toml",
    "guide.json": "format-2/guide.json",
    "library/dreadfleet/fleet/Thé %2F ours.toml": "format-3/fleet.toml",
    "library/rule-set/rules/ours.toml": "format-3/rules.toml",
    "dice/1.json": "format-3/dice/1.json",
    f"cards/lessons/dreadfleet/fate/{_LESSON}/lesson.json": f"format-3/lessons/{_LESSON}/lesson.json",
    "cards/pictures-1/163b68e5199f8980.png": f"format-3/lessons/{_LESSON}/163b68e5199f8980.png",
}


def club_folder(folder):
    for name, fixture in CLUB_FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(FIXTURES / fixture, folder / name)
    return folder


def packed_game(name):
    return gzip.decompress((FIXTURES / f"format-3/{name}.json.gz").read_bytes())


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()
