"""For the installer: fails unless the box on PORT serves its page and has opened all that is in DATA."""

import json
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

NEWER = "newer Weathergage"


def is_the_releases_fault(name: str, cause: str) -> bool:
    """An old trouble, such as a file that was broken before, must not stand in the way of every upgrade."""
    if name.startswith("journal-"):
        folder = Path("set-aside", name.removeprefix("journal-"))
        lost = Path(data, folder, "mended")
        is_whole = lost.exists() and lost.read_bytes() == b"0"
        return not (is_whole or Path(f"{data}-before", "data", folder).exists())
    return name.startswith(("game", "changes")) or NEWER in cause


data, port = sys.argv[1:]
origin, fetch = f"http://127.0.0.1:{port}", build_opener(ProxyHandler({})).open
try:
    page = fetch(f"{origin}/join", timeout=30).read().decode()
except OSError as error:
    sys.exit(f"install: its page does not load: {error}")
if NEWER in page:  # Told to any phone, since the key may be in the very file.
    sys.exit(f"install: what is saved is from a {NEWER} than this one.")
try:
    key = {"Authorization": "Bearer " + json.loads(Path(data, "access.json").read_bytes())["key"]}
except (OSError, ValueError, KeyError, TypeError):
    sys.exit()  # The box starts without that file, and nothing more can be asked of it.
try:
    fetch(Request(f"{origin}/api/state", headers=key), timeout=30).read()
    troubles = json.load(fetch(Request(f"{origin}/api/recovery", headers=key), timeout=30))["troubles"]
except OSError as error:
    has_another_key = isinstance(error, HTTPError) and error.code == 401  # from WEATHERGAGE_KEY
    sys.exit(None if has_another_key else f"install: it cannot show the game: {error}")
for trouble in troubles:
    if is_the_releases_fault(trouble["id"], trouble["lines"][0]):
        sys.exit(f"install: it cannot open what is saved: {trouble['lines'][0]}")
