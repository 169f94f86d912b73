"""Has someone at the table allow a thing, such as a phone's joining, with a press."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.referee import Referee
from engine.text import Message


@dataclass(frozen=True)
class _Request:
    text: Message
    grant: Callable[[], None]
    until_s: float


class Permission:
    """One request at a time. Measure grants it; with no game open, so does Next."""

    def __init__(self, referee: Referee, clock: Callable[[], float]) -> None:
        self._referee, self._clock = referee, clock
        self._request: _Request | None = None

    def ask(self, text: Message, grant: Callable[[], None], for_s: float = 60.0) -> None:
        self._request = _Request(text, grant, self._clock() + for_s)

    def withdraw(self) -> None:
        self._request = None

    @property
    def asked(self) -> Message | None:
        request = self._request
        return request.text if request and self._clock() < request.until_s else None

    def would_grant(self, button: str) -> bool:
        return self.asked is not None and (
            button == "measure" or (button == "next" and self._referee.moment.saved is None)
        )

    def grant_by(self, button: str) -> bool:
        """Returns whether the press was taken for that."""
        request = self._request
        if not (request and self.would_grant(button)):
            return False
        self._request = None
        request.grant()
        return True
