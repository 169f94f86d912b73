"""Piper's voices: which are used, where they are kept, and fetching them."""

import hashlib
import os
import re
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import HTTPRedirectHandler, Request, build_opener

from engine.files.atomic import write_atomically
from engine.refusals.errors import DeviceFault
from engine.text import Language, say

VOICES: dict[Language, str] = {
    "en": "en_US-ljspeech-medium",
    "fr": "fr_FR-siwis-medium",
    "it": "it_IT-paola-medium",
}
FOLDER_VARIABLE = "WEATHERGAGE_VOICES"

_INSTALLED = Path("/opt/weathergage/voices")
_PINNED_SHA256 = {
    "en_US-ljspeech-medium.onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    "en_US-ljspeech-medium.onnx.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
}
"""Any other file is held to the digest that the hub lists for it."""
_MOST_BYTES = 150_000_000


def voices_folder() -> Path:
    if named := os.environ.get(FOLDER_VARIABLE):
        return Path(named)
    return _INSTALLED if _INSTALLED.is_dir() else Path("~/.local/share/weathergage/voices").expanduser()


def installed_voice(folder: Path, language: Language) -> Path | None:
    """One that the owner has put there comes before ours."""
    whole = (model for model in folder.glob(f"{language}_*.onnx") if Path(f"{model}.json").exists())
    return min(whole, key=lambda model: (model.stem == VOICES[language], model.stem), default=None)


def fetch_voice(folder: Path, language: Language) -> Path:
    """A file gets its name only once it has been checked, so one that is there is not fetched again."""
    name = VOICES[language]
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    place = f"{hub}/rhasspy/piper-voices/resolve/main/{language}/{name.replace('-', '/')}"
    for file in (f"{name}.onnx.json", f"{name}.onnx"):
        if not (folder / file).exists():
            try:
                content = _checked(f"{place}/{file}", file)
            except (OSError, HTTPException, ValueError) as error:
                raise DeviceFault(say("voice-not-fetched", file=file, cause=str(error))) from error
            write_atomically(folder / file, content)
            (folder / file).chmod(0o644)
    return folder / f"{name}.onnx"


class _DigestKeeper(HTTPRedirectHandler):
    """The hub lists a large file's digest as it sends the client on to the file's store."""

    digest = ""

    def redirect_request(self, *arguments: Any, **named: Any) -> Request | None:
        self.digest = self.digest or arguments[4].get("X-Linked-Etag", "")
        return super().redirect_request(*arguments, **named)


def _checked(address: str, file: str) -> bytes:
    keeper = _DigestKeeper()
    with build_opener(keeper).open(
        address, timeout=float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 30))
    ) as got:
        listed = re.search("[0-9a-f]{40,64}", keeper.digest or got.headers.get("ETag", ""))
        content: bytes = got.read(_MOST_BYTES)
    # A small file is listed by the name that git gives it.
    digests = (hashlib.sha256(content), hashlib.sha1(b"blob %d\0%s" % (len(content), content)))
    if _PINNED_SHA256.get(file, listed and listed[0]) not in [digest.hexdigest() for digest in digests]:
        raise DeviceFault(say("voice-damaged", file=file))
    return content
