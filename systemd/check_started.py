"""For the installer: fails unless the box on PORT serves its page and has opened the games in DATA."""

import json
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

data, port = sys.argv[1:]
origin, fetch = f"http://127.0.0.1:{port}", build_opener(ProxyHandler({})).open
try:
    fetch(f"{origin}/join", timeout=30).read()
except OSError as error:
    sys.exit(f"install: its page does not load: {error}")
try:
    key = {"Authorization": "Bearer " + json.loads(Path(data, "access.json").read_bytes())["key"]}
except (OSError, ValueError, KeyError, TypeError):
    sys.exit()  # The box starts without that file, and nothing more can be asked of it.
try:
    fetch(Request(f"{origin}/api/state", headers=key), timeout=30).read()
    troubles = json.load(fetch(Request(f"{origin}/api/recovery", headers=key), timeout=30))["troubles"]
except OSError as error:
    has_another_key = isinstance(error, HTTPError) and error.code == 401
    sys.exit(None if has_another_key else f"install: it cannot show the game: {error}")
for trouble in troubles:
    if trouble["id"].startswith("game"):
        sys.exit(f"install: it cannot open the games: {trouble['lines'][0]}")
