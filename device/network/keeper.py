"""The one part of Weathergage that runs as root: `python -m device.network.keeper REQUESTS REPORTS PROFILES`.

It takes the box from its hotspot back to a known network, tries a new network, and sets the date.
"""

import logging
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from device.network.exchange import (
    STATUS_FILE,
    TRIAL_S,
    Attempt,
    Date,
    Join,
    Reached,
    Request,
    Scan,
    Status,
)
from device.network.radio import Profile, Radio, run
from engine.files.atomic import write_atomically
from engine.refusals.errors import BadInput, StorageError

_log = logging.getLogger(__name__)
R = TypeVar("R", bound=Request)

_CHECK_S = 15
_EMPTY_S, _LONGEST_EMPTY_S = 60, 300
"""How long the hotspot stands empty before a look round. It is off meanwhile, so looks grow rarer."""
_SETTLE_S = 3
_REQUEST_BYTES = 2000


@dataclass
class Keeper:
    requests: Path
    reports: Path
    radio: Radio
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep

    def __post_init__(self) -> None:
        self._status = Status()
        self._check_at_s = self._needed_at_s = self.clock()
        self._patience_s = _EMPTY_S
        self._was_adrift = False
        self._forget_trials()  # any that a restart cut short

    def step(self) -> None:
        if date := self._take(Date):
            self._set_date(date)
        if join := self._read(Join):
            # In this order, so that the box never sees a trial as neither asked for nor begun.
            self._report(attempt=Attempt(name=join.name, stage="trying"))
            self._remove(Join)
            self._try(join)
        if self._take(Scan):
            self._review(afresh=True)
        if self.clock() >= self._check_at_s:
            self._watch_hotspot()
            self._review()
            self._check_at_s = self.clock() + _CHECK_S

    def _watch_hotspot(self) -> None:
        profiles = self.radio.profiles()
        active, hotspot = _active(profiles), _hotspot(profiles)
        # Once it has been taken down, NetworkManager no longer falls back on the hotspot by itself.
        is_adrift = hotspot is not None and active is None and self.radio.is_on()
        if is_adrift and self._was_adrift:
            self._connect_first([*self.radio.in_reach(), hotspot])
        self._was_adrift = is_adrift
        if not (active and active.is_hotspot) or self.radio.has_guests():
            self._needed_at_s, self._patience_s = self.clock(), _EMPTY_S
        elif self.clock() - self._needed_at_s >= self._patience_s:
            if any(profile.is_automatic and not profile.is_hotspot for profile in profiles):
                self._look_round(active)
                self._connect_first([*self.radio.in_reach(), active])
            self._needed_at_s, self._patience_s = self.clock(), min(2 * self._patience_s, _LONGEST_EMPTY_S)

    def _look_round(self, active: Profile | None) -> None:
        """The radio cannot be relied on to scan while it is a hotspot."""
        if active and active.is_hotspot:
            self.radio.disconnect(active)
            self.sleep(_SETTLE_S)
        self._review(afresh=True)

    def _try(self, join: Join) -> None:
        """A network is kept only once a phone has reached the box on it: some keep their guests apart."""
        self.sleep(_SETTLE_S)  # for the phone to get its answer
        before = self.radio.profiles()
        self._look_round(_active(before))
        try:
            attempt = self._move(join)
        except StorageError as error:
            _log.warning("%s", error)
            attempt = Attempt(name=join.name, stage="unsaved")
        if attempt.stage != "joined":
            self._forget_trials()
            self._connect_first([_active(before), _hotspot(before)])
        _log.info("The trial of a new network ended: %s", attempt.stage)
        self._review()
        self._report(attempt=attempt)
        self._needed_at_s, self._patience_s = self.clock(), _LONGEST_EMPTY_S  # time for the phone to return

    def _move(self, join: Join) -> Attempt:
        seen = next((network for network in self._status.networks if network.name == join.name), None)
        trial = self.radio.add(join, seen)
        if not self.radio.connect(trial):
            return Attempt(name=join.name, stage="refused" if seen else "not-found")
        self._remove(Reached)  # one left from an earlier trial
        self._review()
        attempt = Attempt(name=join.name, stage="waiting", address=self.radio.address())
        self._report(attempt=attempt)
        if not self._is_reached():
            return attempt.but(stage="unreached")
        self.radio.keep(trial, join, seen)
        return attempt.but(stage="joined")

    def _forget_trials(self) -> None:
        for profile in self.radio.profiles():
            if profile.is_on_trial:
                self.radio.forget(profile)

    def _is_reached(self) -> bool:
        until_s = self.clock() + TRIAL_S
        while self.clock() < until_s:
            self.sleep(1)
            if self._take(Reached):
                return True
        return False

    def _connect_first(self, profiles: list[Profile | None]) -> None:
        for profile in dict.fromkeys(profiles):
            if profile and self.radio.connect(profile):
                _log.info("Now on %s", profile.label)
                return

    def _review(self, *, afresh: bool = False) -> None:
        if not self.radio.is_on():
            self._report(has_radio=False, is_hotspot=False, joined=None, networks=())
            return
        active = _active(self.radio.profiles())
        is_hotspot = active is not None and active.is_hotspot
        networks, joined = self.radio.networks(afresh=afresh)
        if is_hotspot:  # it lists itself
            networks, joined = tuple(network for network in networks if network.name != joined), None
        # NetworkManager soon forgets what it saw, and a hotspot may see nothing.
        if not (afresh and not is_hotspot) and len(networks) < len(self._status.networks):
            networks = self._status.networks
        self._report(has_radio=True, is_hotspot=is_hotspot, joined=joined, networks=networks)

    def _report(self, **changes: Any) -> None:
        self._status = self._status.but(**changes)
        write_atomically(self.reports / STATUS_FILE, self._status.model_dump_json().encode())

    def _set_date(self, date: Date) -> None:
        waited_s = self.clock() - date.monotonic_s
        if waited_s < 0 or run("timedatectl", "show", "--property=NTPSynchronized", "--value") == "yes\n":
            return
        # timedatectl refuses to set the time while it is still hoping for a time server.
        if run("date", f"--set=@{date.epoch_s + waited_s:.0f}") is not None:
            _log.info("The date was taken from a phone")

    def _take(self, kind: type[R]) -> R | None:
        if request := self._read(kind):
            self._remove(kind)
        return request

    def _read(self, kind: type[R]) -> R | None:
        """The folder is the box's, so nothing in it is trusted. What it held is never logged."""
        try:
            with open(self.requests / kind.file_name(), "rb", buffering=0, opener=_open_plainly) as file:
                return kind.model_validate_json(file.read(_REQUEST_BYTES) or b"")
        except FileNotFoundError:
            return None
        except (OSError, ValueError, BadInput):
            _log.warning("Ignored a bad %s", kind.file_name())
            self._remove(kind)
            return None

    def _remove(self, kind: type[Request]) -> None:
        with suppress(OSError):
            (self.requests / kind.file_name()).unlink()


def _open_plainly(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW | os.O_NONBLOCK)


def _active(profiles: list[Profile]) -> Profile | None:
    return next((profile for profile in profiles if profile.is_active), None)


def _hotspot(profiles: list[Profile]) -> Profile | None:
    return next((profile for profile in profiles if profile.is_hotspot), None)


def main() -> None:
    logging.basicConfig(format="%(levelname)s %(message)s", level=logging.INFO)
    requests, reports, profiles = map(Path, sys.argv[1:])
    keeper = Keeper(requests, reports, Radio(profiles))
    while True:
        keeper.step()
        time.sleep(1)


if __name__ == "__main__":
    main()
