"""What the box and the keeper tell each other. Each writes only in its own folder, which is in memory."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.base.value import Value
from engine.refusals.errors import BadInput
from engine.text import say

STATUS_FILE = "status.json"
TRIAL_S = 300
"""How long a phone has to reach the box on a new network."""
EARLIEST_DATE_S, LATEST_DATE_S = 1_735_689_600, 4_102_444_800  # 2025 and 2100

Security = Literal["open", "wpa-psk", "sae"]
Stage = Literal["trying", "waiting", "joined", "not-found", "refused", "unreached", "unsaved"]


def is_network_name(name: str) -> bool:
    return 0 < len(name.encode()) <= 32 and not re.search("[\0-\x1f\x7f]", name)


class Request(Value):
    @classmethod
    def file_name(cls) -> str:
        return f"{cls.__name__.lower()}.request"


class Scan(Request):
    """Look for networks."""


class Join(Request):
    name: str
    password: Annotated[str, Field(repr=False)] = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not is_network_name(self.name):
            raise BadInput(say("wifi-bad-name"))
        is_phrase = 8 <= len(self.password.encode()) <= 63 and self.password.isprintable()
        if not (is_phrase or re.fullmatch("|[0-9a-fA-F]{64}", self.password)):
            raise BadInput(say("wifi-bad-password"))
        return self


class Reached(Request):
    """A phone has reached the box on the network that is on trial."""


class Date(Request):
    """What a phone's clock read, and when, so that it does not matter how long the keeper takes."""

    epoch_s: Annotated[float, Field(ge=EARLIEST_DATE_S, le=LATEST_DATE_S)]
    monotonic_s: Annotated[float, Field(ge=0)]


class Network(Value):
    name: str
    signal_percent: int
    security: Security


class Attempt(Value):
    name: str
    stage: Stage
    address: str = ""


class Status(Value):
    has_radio: bool = False
    is_hotspot: bool = False
    joined: str | None = None
    networks: tuple[Network, ...] = ()
    attempt: Attempt | None = None
