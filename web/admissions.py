"""The two ways in for a new phone: an invitation, or a knock that someone at the table answers."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.refusals.errors import BadInput, TooLarge
from engine.text import say
from web.access import Standing

INVITATION_S = 12 * 3600.0
KNOCK_S = 60.0
MOST_KNOCKS = 8


@dataclass
class Knock:
    name: str
    address: str
    until_s: float
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    granted: Standing | None = None


class Admissions:
    """Nothing here outlasts a restart. Times are on the monotonic clock."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._invitations: dict[str, tuple[Standing, float]] = {}
        self._knocks: list[Knock] = []

    def invite(self, standing: Standing) -> str:
        """A code that any number of phones may use this evening."""
        with self._lock:
            codes = (code for code, (offered, _) in self._open_invitations().items() if offered == standing)
            code = next(codes, None) or secrets.token_urlsafe(12)
            self._invitations[code] = (standing, self._clock() + INVITATION_S)
            return code

    def invited_as(self, code: str) -> Standing | None:
        with self._lock:
            return self._open_invitations().get(code, (None, 0.0))[0]

    def withdraw_invitations(self) -> None:
        with self._lock:
            self._invitations = {}

    @property
    def waiting(self) -> list[Knock]:
        """Oldest first. The box's button answers only the first."""
        return [knock for knock in self._knocks if knock.granted is None and self._clock() < knock.until_s]

    def left_s(self, knock: Knock) -> float:
        return knock.until_s - self._clock()

    def knock(self, name: str, address: str) -> Knock:
        """An address has one place in the queue, and knocking again sends it to the back."""
        with self._lock:
            knocks = [
                k for k in self._knocks if self._clock() < k.until_s and (k.granted or k.address != address)
            ]
            if len(knocks) >= MOST_KNOCKS:
                raise TooLarge(say("join-too-many-knocks"))
            self._knocks = [*knocks, Knock(name, address, self._clock() + KNOCK_S)]
            return self._knocks[-1]

    def grant(self, knock_id: str, standing: Standing) -> None:
        with self._lock:
            knock = next((knock for knock in self.waiting if knock.id == knock_id), None)
            if knock is None:
                raise BadInput(say("join-knock-gone"))
            knock.granted, knock.until_s = standing, self._clock() + KNOCK_S

    def collect(self, secret: str) -> Knock | None:
        """The knock that a phone made. One that was granted is handed over only once."""
        with self._lock:
            live = (knock for knock in self._knocks if self._clock() < knock.until_s)
            knock = next(
                (k for k in live if secrets.compare_digest(k.secret.encode(), secret.encode())), None
            )
            if knock and knock.granted:
                self._knocks = [other for other in self._knocks if other is not knock]
            return knock

    def _open_invitations(self) -> dict[str, tuple[Standing, float]]:
        self._invitations = {c: offer for c, offer in self._invitations.items() if self._clock() < offer[1]}
        return self._invitations
