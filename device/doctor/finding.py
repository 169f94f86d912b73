"""The outcome of one check."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from engine.refusals.errors import WeathergageError
from engine.text import Message, Wording, say

Status = Literal["good", "warning", "fault", "skipped"]


@dataclass(frozen=True)
class Finding:
    """The text of a warning or a fault says how to mend it."""

    status: Status
    text: Message

    def line(self, wording: Wording) -> str:
        return f"{wording(say('doctor-status', status=self.status)):<10} {wording(self.text)}"


Check = Callable[[], Iterable[Finding]]


def findings_of(checks: Iterable[Check]) -> Iterator[Finding]:
    """The doctor is called to a broken machine, so a check that breaks is one more finding."""
    for check in checks:
        try:
            yield from check()
        except WeathergageError as error:
            yield Finding("fault", error.message)
        except Exception as error:
            yield Finding("fault", say("doctor-check-failed", cause=repr(error)))
