"""Real engines where they are installed, and stand-ins for the programs that a test must see or break."""

import sys
from importlib.util import find_spec

import numpy as np

from device.voice.audio import BYTES_PER_S
from device.voice.voices import installed_voice, voices_folder
from tests.support.fake_pi import fake_pi
from tests.support.outside import require

VOICES = voices_folder()
CARDS = {
    "jack": (0, "Headphones     ", "bcm2835_headpho - bcm2835 Headphones", "pcm0p"),
    "hdmi": (1, "vc4hdmi0       ", "vc4-hdmi - vc4-hdmi-0", "pcm0p"),
    "hdmi-2": (2, "vc4hdmi1       ", "vc4-hdmi - vc4-hdmi-1", "pcm0p"),
    "webcam": (3, "C920           ", "USB-Audio - HD Pro Webcam C920", "pcm0c"),
    "usb": (4, "UACDemoV10     ", "USB-Audio - UACDemoV1.0", "pcm0p"),
}


def english_voice():
    model = find_spec("piper") and installed_voice(VOICES, "en")
    require(model, "Piper, or its English voice (weathergage voices en),")
    return model


def plug_in(root, *names):
    cards = [CARDS[name] for name in names]
    files = {f"proc/asound/card{number}/{stream}/info": "" for number, _, _, stream in cards}
    lines = [f" {number} [{card}]: {title}\n{' ' * 22}{title}\n" for number, card, title, _ in cards]
    return fake_pi(root, files=files | {"proc/asound/cards": "".join(lines)})


def stand_in(folder, name, code):
    """A Python program of that name. Put `folder` on the PATH."""
    folder.mkdir(exist_ok=True)
    draft = folder / f"{name}.new"
    draft.write_text(f"#!{sys.executable} -S\nimport os, struct, sys, time\n{code}\n")
    draft.chmod(0o755)
    return draft.rename(folder / name)


def seconds(sound):
    return len(sound) / BYTES_PER_S


def peak(sound):
    return int(np.abs(np.frombuffer(sound, "<i2")).max())
