"""The Pi's Wi-Fi, through NetworkManager. Neither a network's name nor its password is in any command."""

import logging
import os
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from device.network.exchange import Join, Network, Security, is_network_name
from engine.files.atomic import write_atomically

_log = logging.getLogger(__name__)

_DEVICE = "wlan0"
_HOTSPOT, _OURS = "weathergage-hotspot", "weathergage-wifi-"
_CONNECT_S = 45
_PROFILE = re.compile(r"^([0-9a-f-]{36}):802-11-wireless:(yes|no):(-?\d+):([^:]*):(.*)$", re.MULTILINE)
_ACCESS_POINT = re.compile(r"^([* ]?):((?:[0-9A-F]{2})+):Infra:(\d+):(.*)$", re.MULTILINE)


def run(*command: str) -> str | None:
    """What it prints, or None if it is missing or fails."""
    try:
        done = subprocess.run(
            command,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C"},
            timeout=2 * _CONNECT_S,
        )
    except FileNotFoundError:
        return None
    except (OSError, subprocess.TimeoutExpired) as error:
        _log.warning("%s", error)
        return None
    if done.returncode:
        _log.warning("%s: %s", " ".join(command), done.stderr.strip())
    return None if done.returncode else done.stdout


@dataclass(frozen=True)
class Profile:
    """A network that NetworkManager knows."""

    uuid: str
    label: str
    is_automatic: bool = False
    priority: int = 0
    is_active: bool = False
    """Connected, or on its way."""

    @property
    def is_hotspot(self) -> bool:
        return self.label == _HOTSPOT

    @property
    def is_on_trial(self) -> bool:
        return self.label.startswith(_OURS) and not self.is_automatic


@dataclass(frozen=True)
class Radio:
    folder: Path
    """Where NetworkManager keeps its profiles."""

    def is_on(self) -> bool:
        devices = run("nmcli", "-t", "-f", "DEVICE,STATE", "device", "status") or ""
        return re.search(rf"^{_DEVICE}:(?!unavailable|unmanaged)", devices, re.MULTILINE) is not None

    def profiles(self) -> list[Profile]:
        """The most favoured first."""
        fields = "UUID,TYPE,AUTOCONNECT,AUTOCONNECT-PRIORITY,DEVICE,NAME"
        rows = _PROFILE.findall(run("nmcli", "-t", "-f", fields, "connection", "show") or "")
        found = [
            Profile(uuid, label, automatic == "yes", int(priority), device == _DEVICE)
            for uuid, automatic, priority, device, label in rows
        ]
        return sorted(found, key=lambda profile: -profile.priority)

    def in_reach(self) -> list[Profile]:
        """The known networks that the last scan saw, and the hidden ones, which it could not."""
        available = run("nmcli", "-t", "-f", "CONNECTIONS", "device", "show", _DEVICE) or ""
        known = (profile for profile in self.profiles() if profile.is_automatic and not profile.is_hotspot)
        return [profile for profile in known if profile.uuid in available]

    def networks(self, *, afresh: bool) -> tuple[tuple[Network, ...], str | None]:
        """Those that a password alone can join, the strongest first; and the name of the one in use."""
        command = ("nmcli", "-t", "-f", "IN-USE,SSID-HEX,MODE,SIGNAL,SECURITY", "device", "wifi", "list")
        rows = _ACCESS_POINT.findall(
            run(*command, "ifname", _DEVICE, "--rescan", "yes" if afresh else "no") or ""
        )
        found: dict[str, Network] = {}
        joined = None
        for in_use, ssid, signal, flags in sorted(rows, key=lambda row: -int(row[2])):
            name = bytes.fromhex(ssid).decode(errors="replace")
            joined = name if in_use == "*" else joined
            if (security := _security(flags)) and is_network_name(name) and "\ufffd" not in name:
                found.setdefault(name, Network(name=name, signal_percent=int(signal), security=security))
        return tuple(found.values()), joined

    def has_guests(self) -> bool:
        """If there is no telling, somebody may be on the hotspot."""
        stations = run("iw", "dev", _DEVICE, "station", "dump")
        return stations is None or "Station " in stations

    def address(self) -> str:
        return (run("nmcli", "-g", "IP4.ADDRESS", "device", "show", _DEVICE) or "").partition("/")[0].strip()

    def connect(self, profile: Profile) -> bool:
        return run("nmcli", "--wait", str(_CONNECT_S), "connection", "up", "uuid", profile.uuid) is not None

    def disconnect(self, profile: Profile) -> None:
        """NetworkManager will not go back to it by itself until it has been connected by hand."""
        run("nmcli", "connection", "down", "uuid", profile.uuid)

    def add(self, join: Join, seen: Network | None) -> Profile:
        """Until it is kept it is never joined by itself, so pulling the plug undoes a trial."""
        profile = Profile(str(uuid4()), _OURS + join.name.encode().hex())
        self._write(profile, join, seen, is_automatic=False)
        return profile

    def keep(self, profile: Profile, join: Join, seen: Network | None) -> None:
        self._write(profile, join, seen, is_automatic=True)
        for older in self.profiles():
            if older.label == profile.label and older.uuid != profile.uuid:
                self.forget(older)

    def forget(self, profile: Profile) -> None:
        run("nmcli", "connection", "delete", "uuid", profile.uuid)
        with suppress(OSError):  # On a read-only card it stays, and is never joined by itself.
            self._file(profile).unlink()

    def _file(self, profile: Profile) -> Path:
        return self.folder / f"{_OURS}{profile.uuid}.nmconnection"

    def _write(self, profile: Profile, join: Join, seen: Network | None, *, is_automatic: bool) -> None:
        security = seen.security if seen else "wpa-psk" if join.password else "open"
        password = join.password.replace("\\", "\\\\").replace(" ", "\\s")
        lines = [
            "[connection]",
            f"id={profile.label}",
            f"uuid={profile.uuid}",
            "type=wifi",
            f"interface-name={_DEVICE}",
            f"autoconnect={str(is_automatic).lower()}",
            "autoconnect-priority=10",  # before the Imager's profile, whose password may be out of date
            "[wifi]",
            "ssid=" + "".join(f"{byte};" for byte in join.name.encode()),
            f"hidden={str(seen is None).lower()}",
            *(() if security == "open" else ("[wifi-security]", f"key-mgmt={security}", f"psk={password}")),
            "[ipv4]",
            "method=auto",
            "may-fail=false",
        ]
        write_atomically(self._file(profile), "\n".join([*lines, ""]).encode(), private=True)
        run("nmcli", "connection", "load", str(self._file(profile)))


def _security(flags: str) -> Security | None:
    kinds = set(flags.split()) - {"--", "OWE-TM"}
    if kinds & {"802.1X", "WEP", "OWE"}:
        return None
    return "wpa-psk" if kinds & {"WPA1", "WPA2"} else "sae" if kinds else "open"
