"""The two ways in for a new phone: an invitation, or a knock that someone at the table answers."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.refusals.errors import BadInput, TooLarge
from engine.text import say
from web.access import Phone, Standing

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
    replacing: Phone | None = None
    refused: bool = False

    @property
    def is_answered(self) -> bool:
        return self.refused or self.granted is not None


@dataclass
class _Invitation:
    standing: Standing
    until_s: float = 0.0
    used_by: set[str] = field(default_factory=set)


class Admissions:
    """Nothing here outlasts a restart. Times are on the monotonic clock."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._invitations: dict[str, _Invitation] = {}
        self._knocks: list[Knock] = []

    def invite(self, standing: Standing) -> str:
        """A code that any number of phones may use this evening."""
        with self._lock:
            codes = (code for code, offer in self._open_invitations().items() if offer.standing == standing)
            code = next(codes, None) or secrets.token_urlsafe(12)
            self._invitations.setdefault(code, _Invitation(standing)).until_s = self._clock() + INVITATION_S
            return code

    def invited_as(self, code: str) -> Standing | None:
        with self._lock:
            offer = self._open_invitations().get(code)
            return offer.standing if offer else None

    def note_use(self, code: str, phone: Phone) -> None:
        with self._lock:
            if offer := self._invitations.get(code):
                offer.used_by.add(phone.id)

    def withdraw_from(self, phone: Phone) -> None:
        """End the invitations that a phone has used, and the one to the seat that it has."""
        with self._lock:
            self._invitations = {
                code: offer
                for code, offer in self._invitations.items()
                if phone.id not in offer.used_by
                and offer.standing not in (phone.standing, phone.standing.but(owner=False))
            }

    def withdraw_invitations(self) -> None:
        with self._lock:
            self._invitations = {}

    @property
    def waiting(self) -> list[Knock]:
        """Oldest first. The box's button answers only the first."""
        return [knock for knock in self._knocks if not knock.is_answered and self._clock() < knock.until_s]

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

    def answer(self, knock_id: str, granted: Standing | None, replacing: Phone | None = None) -> None:
        """With nothing granted, it is turned down."""
        with self._lock:
            knock = next((knock for knock in self.waiting if knock.id == knock_id), None)
            if knock is None:
                raise BadInput(say("join-knock-gone"))
            knock.granted, knock.replacing, knock.refused = granted, replacing, granted is None
            knock.until_s = self._clock() + KNOCK_S

    def collect(self, secret: str, *, give_up: bool = False) -> Knock | None:
        """The knock that a phone made. One that was answered is handed over only once."""
        with self._lock:
            live = (knock for knock in self._knocks if self._clock() < knock.until_s)
            knock = next(
                (k for k in live if secrets.compare_digest(k.secret.encode(), secret.encode())), None
            )
            if knock and (knock.is_answered or give_up):
                self._knocks = [other for other in self._knocks if other is not knock]
            return knock

    def _open_invitations(self) -> dict[str, _Invitation]:
        self._invitations = {
            c: offer for c, offer in self._invitations.items() if self._clock() < offer.until_s
        }
        return self._invitations
