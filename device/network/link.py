"""The box's side: it leaves requests for the keeper, and reads what the keeper has found."""

import math
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from device.network.exchange import (
    EARLIEST_DATE_S,
    LATEST_DATE_S,
    STATUS_FILE,
    Date,
    Join,
    Reached,
    Request,
    Scan,
    Status,
)
from engine.files.atomic import write_atomically
from engine.refusals.errors import BadInput, StorageError
from engine.text import say

REQUESTS_VARIABLE, STATUS_VARIABLE = "WEATHERGAGE_NETWORK_REQUESTS", "WEATHERGAGE_NETWORK_STATUS"
_NEAR_ENOUGH_S = 120


@dataclass
class NetworkLink:
    requests: Path
    reports: Path
    _dated_by: dict[str, float] = field(default_factory=dict)
    """How far each phone's clock was ahead of the monotonic one, when it had its say."""

    @classmethod
    def from_environment(cls) -> Self | None:
        """None but on an installed box, so that no other computer's network or date is ever touched."""
        requests, reports = os.environ.get(REQUESTS_VARIABLE), os.environ.get(STATUS_VARIABLE)
        return cls(Path(requests), Path(reports)) if requests and reports else None

    @property
    def status(self) -> Status | None:
        """None while the keeper is not running."""
        try:
            return Status.model_validate_json((self.reports / STATUS_FILE).read_bytes())
        except (OSError, ValueError):
            return None

    @property
    def is_busy(self) -> bool:
        """From the asking for a network to the end of its trial."""
        if (self.requests / Join.file_name()).exists():
            return True
        status = self.status
        return bool(status and status.attempt and status.attempt.stage in ("trying", "waiting"))

    def scan(self) -> None:
        self._ask(Scan())

    def join(self, join: Join) -> None:
        status = self.status
        if status is None or not status.has_radio:
            raise BadInput(say("wifi-no-radio" if status else "wifi-no-keeper"))
        if self.is_busy:
            raise BadInput(say("wifi-busy"))
        seen = next((network for network in status.networks if network.name == join.name), None)
        if seen and seen.security != "open" and not join.password:
            raise BadInput(say("wifi-needs-password", name=join.name))
        self._ask(join)

    def note_visit(self) -> None:
        """A phone has got through, so a network that is on trial is good."""
        status = self.status
        if status and status.attempt and status.attempt.stage == "waiting":
            with suppress(StorageError):
                self._ask(Reached())

    def offer_date(self, phone_id: str, epoch_s: float) -> None:
        """One say for each phone until its clock is reset, or two that disagree would pull to and fro."""
        is_news = EARLIEST_DATE_S <= epoch_s <= LATEST_DATE_S and abs(epoch_s - time.time()) > _NEAR_ENOUGH_S
        ahead_s = epoch_s - time.monotonic()
        if is_news and abs(ahead_s - self._dated_by.get(phone_id, math.inf)) > _NEAR_ENOUGH_S:
            self._dated_by[phone_id] = ahead_s
            with suppress(StorageError):
                self._ask(Date(epoch_s=epoch_s, monotonic_s=time.monotonic()))

    def _ask(self, request: Request) -> None:
        content = request.model_dump_json().encode()
        write_atomically(self.requests / request.file_name(), content, private=True)
