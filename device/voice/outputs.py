"""Finds the ALSA device to speak through. It is asked afresh for each call, so a speaker may come and go."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from device.pins import board_model
from device.settings import SoundSettings

Kind = Literal["usb", "other", "hdmi", "jack"]
_BEST_FIRST: tuple[Kind, ...] = ("usb", "other", "hdmi", "jack")
"""By how likely it is to have been fitted for the purpose. A Pi cannot tell whether its jack is in use."""
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Output:
    kind: Kind
    name: str
    device: str


def find_output(settings: SoundSettings, root: Path = Path("/")) -> Output | None:
    if settings.device:
        return Output("other", settings.device, settings.device)
    found = _outputs(root)
    if settings.output != "auto":
        return next((output for output in found if output.kind == settings.output), None)
    if found and not board_model(root):  # a desktop's sound server holds the cards, and knows best
        return Output("other", "default", "default")
    return min(found, key=lambda output: _BEST_FIRST.index(output.kind), default=None)


def _outputs(root: Path) -> list[Output]:
    found = []
    for number, card, driver, name in _CARD.findall(_read(root / "proc/asound/cards")):
        plays = any(root.glob(f"proc/asound/card{number}/pcm*p"))  # a webcam's card only records
        if plays and (kind := _kind(card, driver, root)):
            # Unlike plughw, sysdefault can make the frames that a Pi's HDMI port needs.
            found.append(Output(kind, name.strip(), f"sysdefault:CARD={card}"))
    return found


def _kind(card: str, driver: str, root: Path) -> Kind | None:
    if driver == "USB-Audio":
        return "usb"
    if port := re.fullmatch(r"vc4hdmi(\d?)", card):
        sockets = root.glob(f"sys/class/drm/card*-HDMI-A-{int(port[1] or 0) + 1}/status")
        return "hdmi" if any(_read(socket).strip() == "connected" for socket in sockets) else None
    return "jack" if card == "Headphones" else "other"


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
