"""Who may see and change the game: the table's key, and the phones that have joined."""

import hashlib
import hmac
import logging
import secrets
import threading
from pathlib import Path
from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.core.seats import SPECTATOR, Viewer
from engine.files.atomic import storage_error
from engine.files.json_files import read_json, write_json
from engine.files.problems import NewerFormat
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import say

_log = logging.getLogger(__name__)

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


KEY_HOLDER = Phone(id="key", name="", standing=Standing(owner=True), token_hash="")


class _Stored(Value):
    format: Literal[1] = 1
    key: str
    phones: tuple[Phone, ...] = ()


class Access:
    """Every change is on disk before it takes effect. Only a hash of each phone's token is kept."""

    def __init__(self, path: Path, key: str | None = None) -> None:
        self._path = path
        self._lock = threading.RLock()
        if stored := _read(path):
            self._stored = stored
        else:
            self._save(_Stored(key=secrets.token_urlsafe(24)))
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

    def admit(self, standing: Standing, name: str | None = None, replacing: Phone | None = None) -> str:
        """Seat a phone, and return the token for its cookie."""
        token = secrets.token_urlsafe(32)
        with self._lock:
            others = tuple(phone for phone in self.phones if not replacing or phone.id != replacing.id)
            if len(others) >= limits.PHONES:
                if not standing.owner:
                    raise TooLarge(say("join-too-many-phones", most=limits.PHONES))
                # Only an owner can clear the list, so one gets in: the oldest guest, or owner, makes way.
                leaving = min(others, key=lambda phone: phone.standing.owner)
                others = tuple(phone for phone in others if phone is not leaving)
            name = name or (replacing.name if replacing else self._spare_name())
            phone_id = replacing.id if replacing else secrets.token_hex(6)
            phone = Phone(id=phone_id, name=name, standing=standing.sound(), token_hash=_hashed(token))
            self._save(self._stored.but(phones=(*others, phone)))
        return token

    def change(self, phone_id: str, **changes: object) -> None:
        """Only what is named, so that a phone renaming itself cannot undo an owner's change of its seat."""
        with self._lock:
            phones = tuple(phone.but(**changes) if phone.id == phone_id else phone for phone in self.phones)
            self._save(self._stored.but(phones=phones))

    def revoke(self, phone_id: str) -> None:
        with self._lock:
            self._save(self._stored.but(phones=tuple(p for p in self.phones if p.id != phone_id)))

    def _spare_name(self) -> str:
        return next(name for number in range(1, limits.PHONES + 2) if not self.named(name := f"#{number}"))

    def _save(self, stored: _Stored) -> None:
        write_json(self._path, stored, private=True)
        self._stored = stored


def _read(path: Path) -> _Stored | None:
    """A damaged file is set aside and everyone joins again, which beats a box that cannot start."""
    try:
        return read_json(path, _Stored) if path.exists() else None
    except NewerFormat:
        raise
    except BadInput as error:
        _log.error("Every phone must join again: %s", error)
        try:
            path.rename(path.with_name(f"{path.name}.damaged-{secrets.token_hex(3)}"))
        except OSError as cause:
            raise storage_error(path, cause) from cause
        return None


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
