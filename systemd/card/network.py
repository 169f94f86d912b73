"""What an install needs before it can fetch anything: Wi-Fi, the internet and the right date."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from .system import read, run, write

_PROFILE = "etc/NetworkManager/system-connections/weathergage-card.nmconnection"
_CLOCK_SLACK_S = 120


def country_of(root: Path) -> str:
    """Both the Imager and raspi-config leave it in the kernel's command line."""
    found = re.search(rb"ieee80211_regdom=([A-Z]{2})", read(root / "boot/firmware/cmdline.txt"))
    return found[1].decode() if found else ""


def set_country(country: str) -> None:
    """This also turns the radio on."""
    run("raspi-config", "nonint", "do_wifi_country", country.upper())


def add_wifi(root: Path, name: str, password: str) -> None:
    psk = password.replace("\\", "\\\\")
    lines = [
        *("[connection]", "id=weathergage-card", "type=wifi"),
        "autoconnect-priority=10",  # before the Imager's profile, whose password may be wrong
        *("[wifi]", "ssid=" + "".join(f"{byte};" for byte in name.encode()), "hidden=true"),
        *(("[wifi-security]", "key-mgmt=wpa-psk", f"psk={psk}") if password else ()),
    ]
    write(root / _PROFILE, "\n".join([*lines, ""]).encode())
    run("nmcli", "connection", "load", root / _PROFILE)


def is_online() -> bool:
    """Whether apt's server answers. A clock behind that server's is put right, or nothing would verify."""
    sources = re.findall(r"^'(https?://[^']+)'", run("apt-get", "update", "--print-uris") or "", re.MULTILINE)
    if not sources:
        return True  # There is no telling, so let the installer try.
    # Plain HTTP sorts first, and works whatever the date.
    try:
        with urlopen(Request(min(sources), method="HEAD"), timeout=10) as answer:
            date = answer.headers["Date"]
    except HTTPError as refusal:
        with refusal:
            date = refusal.headers["Date"]
    except (OSError, HTTPException):
        return False
    with suppress(ValueError):
        now_s = parsedate_to_datetime(date).timestamp()
        if now_s > time.time() + _CLOCK_SLACK_S:
            run("date", "--set", f"@{now_s:.0f}")
    return True
