"""One start of the Pi: take up the settings, and install the card's release unless that has been done."""

import hashlib
import time
import tomllib
from contextlib import suppress
from pathlib import Path

from . import installer, network, password, ring
from .memory import Memory
from .settings import Settings
from .status import Status
from .strays import strays
from .system import read, run, write

MOST_TRIES = 3
PATIENCE_S = 120
"""How long an upgrade waits for the internet. Later than that, a game may have begun."""
_LOOK_S, _FIRST_PAUSE_S, _LONGEST_PAUSE_S = 3, 60, 3600
_SERVICE = "weathergage.service"
_SHARES = {"System packages": 0.25, "Weathergage itself": 0.5, "The voices": 0.75}
"""The installer's long steps, in order. After them the box needs the ring and the port."""


class Start:
    def __init__(self, card: Path, root: Path = Path("/"), address: tuple[str, int] = ("", 80)) -> None:
        self._card, self._root, self._address = card, root, address
        self._script = Path(__file__).parents[1] / "install"
        self._kept = root / "var/lib/weathergage-card"
        self._memory = Memory.load(self._kept / "memory.json")
        self._settings = Settings(card / "settings.txt")
        self._release = hashlib.sha256(read(card / "release.zip")).hexdigest()

    def run(self) -> None:
        self._take_password()
        self._take_wifi()
        changes = self._sound_changes()
        status = Status(self._card / "status.txt", self._ring(changes), self._settings.faults, self._address)
        self._share_password()
        is_done = self._memory.installed == self._release
        if not is_done:
            works = run("systemctl", "start", _SERVICE) is not None
            is_done = self._upgrade(status, changes) if works else self._install_at_last(status, changes)
        self._change_settings()
        has_password = self._share_password()
        news, log = (self._welcome(has_password), []) if is_done else (self._memory.why, self._memory.log)
        status.note("\n\n".join([news, *strays(self._card)]), log)
        if (self._root / "run/reboot-required").exists():
            run("systemctl", "--no-block", "reboot")

    def _install_at_last(self, status: Status, changes: dict[str, str]) -> bool:
        """With no box that works there is nothing to lose, so this never gives up."""
        pause_s = _FIRST_PAUSE_S
        if self._country:
            network.set_country(self._country)  # The radio may still be off.
        while True:
            run("systemctl", "stop", _SERVICE)
            while not network.is_online():
                status.show(ring.waiting, self._why_offline())
                time.sleep(_LOOK_S)
            done = self._install(status, changes)
            if not done.status:
                return True
            run("systemctl", "stop", _SERVICE)
            news = (
                "Weathergage could not be installed. The usual causes are a full card, a 32-bit system, and"
                " an internet connection that drops or wants a sign-in. The box will try again by itself, and"
                " whenever it is plugged in. The details are in weathergage/status.txt on the card."
            )
            status.show(ring.failed, news, done.log)
            time.sleep(pause_s)
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)

    def _upgrade(self, status: Status, changes: dict[str, str]) -> bool:
        memory = self._memory
        if memory.tried != self._release or not (self._card / "status.txt").exists():
            memory.tried, memory.tries = self._release, 0
        if memory.tries >= MOST_TRIES:
            return False
        until_s = time.monotonic() + PATIENCE_S
        self._give_up("it is waiting for the internet")
        while not network.is_online():
            status.note(memory.why)
            if time.monotonic() > until_s:
                self._give_up("it could not reach the internet")
                return False
            time.sleep(_LOOK_S)
        # Counted beforehand, so that a release that takes the Pi down with it is not tried for ever.
        memory.tries += 1
        self._give_up("it lost power halfway")
        run("systemctl", "stop", _SERVICE)
        done = self._install(status, changes)
        run("systemctl", "start", _SERVICE)
        if done.status == installer.DID_NOT_START:
            memory.tries = MOST_TRIES
            self._give_up("the new release would not start", done.log)
        elif done.status:
            self._give_up("the new release could not be installed", done.log)
        return not done.status

    def _give_up(self, cause: str, log: list[str] | None = None) -> None:
        again = "It will try again when it is next plugged in."
        if self._memory.tries >= MOST_TRIES:
            again = "It will not try this release again unless you delete this file."
        self._memory.why = (
            f"The box was not upgraded: {cause}. It runs the earlier release, with its games. {again}"
        )
        self._memory.log = log or []
        self._remember()

    def _install(self, status: Status, changes: dict[str, str]) -> installer.Outcome:
        def on_step(step: str) -> None:
            if share := _SHARES.get(step := step.partition(";")[0]):
                number = list(_SHARES).index(step) + 1
                news = f"Installing, step {number} of {len(_SHARES)}: {step}. Leave the box plugged in."
                status.show(ring.progress(share), news)
            else:
                status.let_go()

        status.show(ring.progress(0), "Getting ready to install. Leave the box plugged in.")
        # It makes the user and runs apt, and must not be cut short by our restart.
        run("cloud-init", "status", "--wait", timeout_s=900)
        done = installer.install(self._script, changes, on_step=on_step)
        status.let_go()
        if not done.status:
            self._memory.installed, self._memory.tried = self._release, ""
            self._memory.applied |= changes
            self._remember()
        return done

    def _change_settings(self) -> None:
        changes = self._changes()
        if set(changes) & set(installer.OPTIONS):
            # The card's release may be one that has failed.
            own = self._root / "opt/weathergage/current/systemd/install"
            done = installer.install(own if own.exists() else self._script, changes, "--settings-only")
            if done.status:
                self._settings.faults.append(" ".join(["the changes, which failed.", *done.log[-3:]]))
            else:
                self._memory.applied |= changes
                self._remember()

    def _changes(self) -> dict[str, str]:
        given, applied = self._settings.given, self._memory.applied
        changes = {
            key: given[key] for key in installer.OPTIONS if given.get(key) not in (None, applied.get(key))
        }
        return changes | {"country": self._country} if "hotspot password" in changes else changes

    def _sound_changes(self) -> dict[str, str]:
        """A slip in one setting is named, and holds up nothing else."""
        for key, value in self._changes().items():
            if key not in installer.OPTIONS:
                continue
            if key == "hotspot password" and value.lower() != "off" and not self._country:
                self._pass_over(key, "the hotspot, which needs a country.")
            elif why := installer.refusal(self._script, {key: value, "country": self._country}):
                self._pass_over(key, why)
        return self._changes()

    def _pass_over(self, key: str, why: str) -> None:
        self._settings.faults.append(why)
        del self._settings.given[key]

    @property
    def _country(self) -> str:
        return self._settings.given.get("country") or network.country_of(self._root)

    def _take_wifi(self) -> None:
        given, applied = self._settings.given, self._memory.applied
        if "country" in given and given["country"].upper() != network.country_of(self._root):
            if why := installer.refusal(self._script, {"hotspot password": "", "country": given["country"]}):
                self._pass_over("country", why)
            else:
                network.set_country(given["country"])
        name, secret = given.get("wifi name"), given.get("wifi password", "")
        if secret and not (name and 8 <= len(secret) <= 64):
            self._pass_over("wifi password", "wifi password takes 8 to 64 characters, and needs a wifi name.")
        elif name and (secret or name != applied.get("wifi name")):
            network.add_wifi(self._root, name, secret)
            applied["wifi name"] = name
            self._remember()
            self._settings.blank("wifi password")

    def _take_password(self) -> None:
        chosen = self._settings.given.get("password")
        if chosen and not password.SHORTEST <= len(chosen) <= password.LONGEST:
            self._pass_over(
                "password", f"password takes {password.SHORTEST} to {password.LONGEST} characters."
            )
        elif chosen:
            self._memory.password = password.hashed(chosen)
            self._remember()
            self._settings.blank("password")

    def _share_password(self) -> bool:
        hashed = self._memory.password or password.of_first_user(self._root)
        with suppress(LookupError):  # The group comes with the install.
            write(self._kept / "password", hashed.encode(), group="weathergage")
        return bool(hashed)

    def _ring(self, changes: dict[str, str]) -> ring.Ring:
        with suppress(ValueError, TypeError, AttributeError):
            saved = tomllib.loads(read(self._root / "var/lib/weathergage/box.toml").decode()).get("ring", {})
            kind = changes.get("ring", saved.get("kind", "apa102")).lower()
            leds = max(8, int(changes.get("leds", saved.get("leds", 24))))
            return ring.Ring(self._root, kind, leds, tuple(saved.get("pins", ring.PLAIN_PINS)))
        return ring.Ring(self._root, "none", 0)

    def _why_offline(self) -> str:
        advice = "check the Wi-Fi's name and password, and give them again"
        if not self._country:
            advice = "give your country, without which Wi-Fi is off, and the Wi-Fi's name and password"
        return (
            "The box is waiting for the internet, which it needs in order to install. If this lasts, plug in"
            f" a network cable, or {advice} in weathergage/settings.txt on the card."
        )

    def _welcome(self, has_password: bool) -> str:
        name = read(self._root / "etc/hostname").decode(errors="replace").strip()
        way_in = "Give the user's password from Raspberry Pi Imager."
        if self._memory.password:
            way_in = "Give the password that you put in settings.txt."
        elif not has_password:
            way_in = "The box has no password yet: put one in settings.txt, or let the phone in with Measure."
        return f"Release {self._release[:8]} is installed. Open http://{name}.local on a phone. {way_in}"

    def _remember(self) -> None:
        self._memory.save(self._kept / "memory.json")
