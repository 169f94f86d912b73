"""Shares the event streams out, since each holds one of the server's threads."""

import threading
from collections.abc import Callable

from engine.refusals import limits
from engine.refusals.errors import WeathergageError
from engine.text import say
from web.access import KEY_HOLDER, Phone


class Streams:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holders: list[Phone] = []

    @property
    def are_read(self) -> bool:
        """By a person, and not only by programs."""
        return any(one.id != KEY_HOLDER.id for one in self._holders)

    def take(self, phone: Phone) -> Callable[[], None]:
        """Returns what gives it back. The key is shared by programs, so only the whole limit holds for it."""
        with self._lock:
            holders = self._holders
            if (
                phone.id != KEY_HOLDER.id
                and sum(one.id == phone.id for one in holders) >= limits.STREAMS_A_PHONE
            ):
                raise WeathergageError(say("http-too-many-pages", most=limits.STREAMS_A_PHONE))
            most = limits.STREAMS - limits.PLAYERS_STREAMS if _only_watches(phone) else limits.STREAMS
            if len(holders) >= most:
                raise WeathergageError(say("http-too-many-streams", most=most))
            holders.append(phone)

        def give_back() -> None:
            with self._lock:
                holders.remove(phone)

        return give_back


def _only_watches(phone: Phone) -> bool:
    return phone.standing.role == "spectator" and not phone.standing.owner
