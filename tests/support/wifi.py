"""A Pi's nmcli, iw, timedatectl and date, with the air around it. No program is run."""

import configparser
import re
import subprocess
from pathlib import Path
from types import SimpleNamespace

from device.network.keeper import Keeper
from device.network.link import NetworkLink
from device.network.radio import Radio

HOTSPOT, HOME = "weathergage-hotspot", "preconfigured"


class WifiPi:
    """It starts as a hotspot that knows a network called Home. Its time passes only in `sleep`."""

    def __init__(self, folder, monkeypatch):
        self.link = NetworkLink(folder / "box", folder / "keeper")
        self.folder, self.now_s, self.each_second = folder / "profiles", 0.0, lambda: None
        self.air = {"Club": ("WPA2", "open sesame")}
        self.profiles = {
            "0" * 36: SimpleNamespace(label=HOTSPOT, ssid="Weathergage", automatic=True, priority=-100),
            "1" * 36: SimpleNamespace(label=HOME, ssid="Home", psk="at home!", automatic=True, priority=0),
        }
        self.active, self.seen, self.guests = "0" * 36, dict(self.air), 0
        self.state, self.synchronised, self.broken, self.commands = "connected", "no", (), []
        stand_in = SimpleNamespace(run=self._run, TimeoutExpired=subprocess.TimeoutExpired)
        monkeypatch.setattr("device.network.radio.subprocess", stand_in)
        self.restart()

    def restart(self):
        radio = Radio(self.folder)
        self.keeper = Keeper(self.link.requests, self.link.reports, radio, lambda: self.now_s, self.sleep)
        self.keeper.step()

    @property
    def on(self):
        return self.active and self.profiles[self.active].ssid

    def sleep(self, seconds):
        self.now_s += seconds
        self.each_second()

    def wait(self, seconds):
        until_s = self.now_s + seconds
        while self.now_s < until_s:
            self.keeper.step()
            self.sleep(1)

    def _run(self, command, **_):
        self.commands.append(line := " ".join(command))
        said = None if command[0] in self.broken else self._answer(line, command[-1])
        return SimpleNamespace(returncode=4 * (said is None), stdout=said, stderr="Error: it failed.")

    def _answer(self, line, last):
        if line.startswith("date --set=@"):
            return ""
        if change := re.fullmatch(
            r"nmcli (?:--wait \d+ )?connection (load|(?:up|down|delete) uuid) .+", line
        ):
            return getattr(self, f"_{change[1].split()[0]}")(last)
        if line.startswith("nmcli -t -f IN-USE,SSID-HEX,MODE,SIGNAL,SECURITY device wifi list ifname wlan0"):
            return self._list(last == "yes")
        return {
            "iw dev wlan0 station dump": "Station 02:00:00:00:00:01 (on wlan0)\n" * self.guests,
            "timedatectl show --property=NTPSynchronized --value": f"{self.synchronised}\n",
            "nmcli -t -f DEVICE,STATE device status": f"wlan0:{self.state}\np2p-dev-wlan0:disconnected\n",
            "nmcli -g IP4.ADDRESS device show wlan0": "192.168.1.9/24\n",
            "nmcli -t -f CONNECTIONS device show wlan0": "".join(
                f"CONNECTIONS.AVAILABLE-CONNECTIONS[1]:{uuid} | {one.label}\n"
                for uuid, one in self.profiles.items()
                if one.ssid in self.seen or one.label == HOTSPOT
            ),
            "nmcli -t -f UUID,TYPE,AUTOCONNECT,AUTOCONNECT-PRIORITY,DEVICE,NAME connection show": "".join(
                f"{uuid}:802-11-wireless:{'yes' if one.automatic else 'no'}:{one.priority}:"
                f"{'wlan0' * (uuid == self.active)}:{one.label}\n"
                for uuid, one in self.profiles.items()
            ),
        }[line]

    def _list(self, afresh):
        if afresh:
            self.seen = {self.on: ("WPA2", "")} if self.on == "Weathergage" else dict(self.air)
        return "".join(
            f"{'*' if name == self.on else ' '}:{name.encode().hex().upper()}:Infra:{80 - 9 * rank}:{flags}\n"
            for rank, (name, (flags, _)) in enumerate(self.seen.items())
        )

    def _load(self, path):
        assert Path(path).stat().st_mode & 0o777 == 0o600
        file = configparser.ConfigParser(interpolation=None)
        file.read(path, "utf-8")
        escaped = file.get("wifi-security", "psk", fallback="")
        self.profiles[file["connection"]["uuid"]] = SimpleNamespace(
            label=file["connection"]["id"],
            ssid=bytes(map(int, file["wifi"]["ssid"].split(";")[:-1])).decode(),
            psk=re.sub(r"\\(.)", lambda escape: {"s": " ", "\\": "\\"}[escape[1]], escaped),
            kind=file.get("wifi-security", "key-mgmt", fallback=None),
            automatic=file["connection"].getboolean("autoconnect"),
            priority=file["connection"].getint("autoconnect-priority"),
        )
        return ""

    def _up(self, uuid):
        profile = self.profiles[uuid]
        is_in = profile.label == HOTSPOT or self.air.get(profile.ssid, (None, None))[1] == profile.psk
        self.active, self.guests = uuid if is_in else None, 0
        return "" if is_in else None

    def _down(self, uuid):
        self.active = None if uuid == self.active else self.active
        return ""

    def _delete(self, uuid):
        del self.profiles[uuid]
        return self._down(uuid)
