"""Who may see and change the game: the table's key, and the phones that have joined."""

import hashlib
import hmac
import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.core.seats import SPECTATOR, Viewer
from engine.files.salvage import rewrite_json, salvage_json
from engine.refusals import limits
from engine.refusals.errors import BadInput, NotAllowed, StorageError, TooLarge, WeathergageError
from engine.text import Message, say

Role = Literal["table", "seat", "spectator"]


class Standing(Value):
    """A `table` acts for whichever seat is next. An owner also sets up and manages the phones."""

    role: Role = "table"
    seat: str | None = Field(default=None, min_length=1, max_length=limits.NAME_LENGTH)
    owner: bool = False

    def sound(self) -> "Standing":
        if self.role == "seat" and self.seat is None:
            raise BadInput(say("join-which-seat"))
        return Standing(role=self.role, seat=self.seat if self.role == "seat" else None, owner=self.owner)

    @property
    def viewer(self) -> Viewer:
        return SPECTATOR if self.role == "spectator" else Viewer(self.seat)


class Phone(Value):
    id: str
    name: str
    standing: Standing
    token_hash: str

    @property
    def shown(self) -> dict[str, object]:
        return {"id": self.id, "name": self.name, **dict(self.standing)}


KEY_HOLDER = Phone(id="key", name="", standing=Standing(owner=True), token_hash="")


class _Stored(Value):
    format: Literal[1] = 1
    key: str = Field(default_factory=lambda: secrets.token_urlsafe(24), min_length=1)
    phones: tuple[Phone, ...] = ()


class Access:
    """Only a hash of each phone's token is kept. A change is on disk before it takes effect, but for a
    phone that joins when nothing can be written: its owner may have come to make room.

    With `unreadable`, a file that cannot be read is reported to that and left alone, and phones join anew.
    """

    def __init__(
        self, path: Path, key: str | None = None, unreadable: Callable[[Message], None] | None = None
    ) -> None:
        self._path: Path | None = path
        self._lock = threading.RLock()
        self._departures: deque[tuple[str, Message]] = deque(maxlen=limits.PHONES)
        # A faulty standing is dropped whole, with its phone: a default in it could give more than was meant.
        try:
            self._stored = salvage_json(path, _Stored, depth=3) or _Stored()
        except WeathergageError as refusal:
            if unreadable is None:
                raise
            unreadable(refusal.message)
            self._path, self._stored = None, _Stored()
        if "key" not in self._stored.model_fields_set:
            self._save(self._stored, if_possible=True)
        self.key = key or self._stored.key

    @property
    def phones(self) -> tuple[Phone, ...]:
        return self._stored.phones

    def is_key(self, offered: str) -> bool:
        return hmac.compare_digest(_hashed(offered), _hashed(self.key))

    def phone_with(self, token: str) -> Phone | None:
        token_hash = _hashed(token)
        return next(
            (phone for phone in self.phones if hmac.compare_digest(phone.token_hash, token_hash)), None
        )

    def phone(self, phone_id: str) -> Phone | None:
        return next((phone for phone in (KEY_HOLDER, *self.phones) if phone.id == phone_id), None)

    def named(self, name: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.name.casefold() == name.casefold()), None)

    def as_now(self, phone: Phone) -> Phone | None:
        """None once it is removed, or another has taken its place."""
        now = self.phone(phone.id)
        return now if now and now.token_hash == phone.token_hash else None

    def why_out(self, token: str) -> Message:
        """For a phone whose token opens nothing. The cause is known until the box restarts."""
        return dict(self._departures.copy()).get(_hashed(token), say("join-seat-lost"))

    def admit(self, standing: Standing, name: str | None = None, replacing: Phone | None = None) -> str:
        """Seat a phone, and return the token for its cookie. One that replaces an owner is an owner."""
        token = secrets.token_urlsafe(32)
        with self._lock:
            leaving = replacing = replacing and self.phone(replacing.id)
            if replacing:
                standing = standing.but(owner=standing.owner or replacing.standing.owner)
            elif len(self.phones) >= limits.PHONES:
                if not standing.owner:
                    raise TooLarge(say("join-too-many-phones", most=limits.PHONES))
                # Only an owner can clear the list, so one gets in: the oldest guest, or owner, makes way.
                leaving = min(self.phones, key=lambda phone: phone.standing.owner)
            phone = Phone(
                id=replacing.id if replacing else secrets.token_hex(6),
                name=replacing.name if replacing else self._spare_name(name),
                standing=standing.sound(),
                token_hash=_hashed(token),
            )
            self._save(
                self._stored.but(phones=(*(p for p in self.phones if p is not leaving), phone)),
                if_possible=not leaving,
            )
            if leaving:
                why = say("join-replaced") if replacing else say("join-crowded-out")
                self._departures.append((leaving.token_hash, why))
        return token

    def change(self, phone_id: str, *, by: Phone = KEY_HOLDER, **changes: object) -> None:
        """Only what is named, so that a phone renaming itself cannot undo an owner's change of its seat."""
        with self._lock:
            self._leave_only([p.but(**changes) if p.id == phone_id else p for p in self.phones], by)

    def revoke(self, phone_id: str, *, by: Phone = KEY_HOLDER) -> None:
        with self._lock:
            revoked = self.phone(phone_id)
            self._leave_only([phone for phone in self.phones if phone is not revoked], by)
            if revoked:
                self._departures.append((revoked.token_hash, say("join-removed")))

    def _leave_only(self, phones: list[Phone], by: Phone) -> None:
        """The key is an owner itself, so only it may leave the table with no other."""
        had_owner, has_owner = (any(p.standing.owner for p in group) for group in (self.phones, phones))
        if had_owner and not has_owner and by is not KEY_HOLDER:
            raise NotAllowed(say("join-last-owner"))
        self._save(self._stored.but(phones=tuple(phones)))

    def _spare_name(self, wanted: str | None) -> str:
        if wanted and not self.named(wanted):
            return wanted
        tags = (f"#{number}" for number in range(2 if wanted else 1, limits.PHONES + 3))
        names = (f"{(wanted or '')[: limits.NAME_LENGTH - len(tag) - 1]} {tag}".strip() for tag in tags)
        return next(name for name in names if not self.named(name))

    def _save(self, stored: _Stored, *, if_possible: bool = False) -> None:
        with suppress(*[StorageError] * if_possible):
            if self._path:
                rewrite_json(self._path, stored, private=True)
        self._stored = stored


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
