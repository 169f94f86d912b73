"""Every refusal that a user can meet. Each carries a message that names the cause."""

from engine.text import ENGLISH, Message


class WeathergageError(Exception):
    """The root. Anything else that escapes is a bug."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return ENGLISH(self.message)


class BadInput(WeathergageError):
    """A file, photo, option or command that cannot be understood."""


class TooLarge(BadInput):
    """Input past one of the documented limits."""


class NotAllowed(WeathergageError):
    """The sender's seat may not do or see this."""


class Stale(WeathergageError):
    """The prompt that a command names has been answered."""


class AgainstRules(WeathergageError):
    """A well-formed command that the rules forbid now."""

    def __init__(self, message: Message, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class StorageError(WeathergageError):
    """The data folder cannot be read or written. Nothing was changed."""


class GameFault(WeathergageError):
    """A slip in a game's own code, which would leave its saved games unreadable. Nothing was changed."""


class DeviceFault(WeathergageError):
    """A camera, button or ring is missing, busy or frozen."""
