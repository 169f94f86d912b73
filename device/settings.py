"""`box.toml`: what is plugged into this box, and what set-up learnt about it."""

import threading
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from engine.files.documents import keep_if_edited, read_document, read_unchecked, write_document
from engine.files.fields import Document, FileValue, Name, Number, Problem, Whole
from engine.files.problems import checked
from engine.files.salvage import salvaged
from engine.refusals.errors import BadInput
from engine.text import Language, Message, Units, say

SETTINGS_FILE_NAME = "box.toml"
SPI_PINS = (7, 8, 9, 10, 11)
FIRST_PIN = 2

Pin = Annotated[Whole, Field(ge=FIRST_PIN, le=27)]
"""A BCM number. 0 and 1 belong to a HAT's memory."""
RingKind = Literal["apa102", "ws2812", "plain", "none"]


class Focus(FileValue):
    """Where the lens was locked. The scale is the camera's own, so it means nothing to another."""

    camera: str
    position: Number = Field(ge=0)


class CameraSettings(FileValue):
    source: str = "auto"
    module: Literal["auto", "module-2", "module-3", "module-3-wide", "hq"] = "auto"
    """Which ribbon camera to take, on a Pi 5 that has two."""
    mains_hz: Literal[50, 60] = 50
    focus: Focus | None = None


class ButtonSettings(FileValue):
    next: Pin = 17
    undo: Pin = 27
    select: Pin = 22
    measure: Pin = 23
    debounce_s: Number = Field(default=0.025, gt=0, le=0.2)
    lock_out_s: Number = Field(default=0.7, ge=0, le=5)
    """A second Next within this time of the last is a double press, and is ignored."""
    shut_down_hold_s: Number = Field(default=3.0, gt=0, le=30)


class RingSettings(FileValue):
    kind: RingKind = "apa102"
    leds: Whole = Field(default=24, ge=8, le=144)
    pins: tuple[Pin, ...] = Field(default=(5, 6, 13, 16, 19, 20, 21, 26), min_length=8, max_length=12)
    """Of plain LEDs, in their order round the ring."""
    north_led: Whole = Field(default=0, ge=0)
    """The LED that points north, counting the first on the wire as 0."""
    clockwise: bool = True
    brightness: Number = Field(default=0.3, gt=0, le=1)
    max_milliamps: Whole = Field(default=300, ge=50, le=10_000)

    @property
    def led_count(self) -> int:
        return len(self.pins) if self.kind == "plain" else self.leds

    @property
    def pins_held(self) -> tuple[int, ...]:
        return {"plain": self.pins, "none": ()}.get(self.kind, SPI_PINS)

    @property
    def fitted(self) -> str:
        """Tells one ring from another. Which light points north is true only of the same ring."""
        return f"{self.kind} {list(self.pins) if self.kind == 'plain' else self.leds}"


class Pronunciation(FileValue):
    name: Name
    spelling: Name
    """Written as it should sound."""


class SoundChoices(FileValue):
    on: bool = True
    output: Literal["auto", "usb", "hdmi", "jack"] = "auto"
    volume_percent: Whole = Field(default=80, ge=5, le=100)
    language: Language = "en"
    units: Units = "paces"
    terse: bool = False
    pronunciations: tuple[Pronunciation, ...] = Field(default=(), max_length=200)


class SoundSettings(SoundChoices):
    device: Name | None = None
    """An ALSA device, in place of `output`."""


class BoxSettings(Document):
    camera: CameraSettings = CameraSettings()
    buttons: ButtonSettings = ButtonSettings()
    ring: RingSettings = RingSettings()
    sound: SoundSettings = SoundSettings()

    @model_validator(mode="after")
    def _each_pin_has_one_use(self) -> Self:
        held = self.ring.pins_held
        taken: dict[int, Message] = {}
        for name in ("next", "undo", "select", "measure"):
            pin, button = getattr(self.buttons, name), say("button-name", button=name)
            if pin in held:
                cause = say("box-pin-of-ring", button=button, pin=pin, held=tuple(map(str, held)))
                raise Problem(cause, "buttons")
            if pin in taken:
                raise Problem(say("box-pin-shared", first=taken[pin], second=button, pin=pin), "buttons")
            taken[pin] = button
        for pin in held:
            if held.count(pin) > 1:
                raise Problem(say("box-pin-twice", pin=pin), "ring")
        return self


class SettingsFile:
    """The current settings, shared between threads. With no path they last until exit.

    With `salvage` a faulty file is not refused: the defaults stand in for what cannot be read.
    """

    def __init__(self, path: Path | None = None, *, salvage: bool = False) -> None:
        # Absolute, because importing lgpio can change the working directory.
        self.path = path.absolute() if path else None
        self.current = BoxSettings()
        if path and path.exists():
            self.current = _readable_part(path) if salvage else read_document(path, BoxSettings)
        self._lock = threading.Lock()

    def update(self, **sections: dict[str, Any]) -> BoxSettings:
        """Check, save and adopt some changes, such as `update(ring={"brightness": 0.5})`."""
        with self._lock:
            data = self.current.model_dump()
            for name, changes in sections.items():
                data[name] = data.get(name, {}) | changes
            changed = checked(BoxSettings, data, SETTINGS_FILE_NAME)
            if self.path:
                keep_if_edited(self.path, self.current)
                write_document(self.path, changed)
            self.current = changed
            return changed


def _readable_part(path: Path) -> BoxSettings:
    try:
        return salvaged(BoxSettings, read_unchecked(path), path.name, depth=2) or BoxSettings()
    except BadInput:
        return BoxSettings()
