"""Tinted cards as imperfect printers make them, and the evenings on which they must be read."""

from vision.printing.tints import reflectance
from vision.simulated import Conditions, Paper
from vision.srgb import LUMA

EVENINGS = {
    "good": Conditions(),
    "dim": Conditions(exposure=0.3, noise=4),
    "soft": Conditions(blur_px=1.3),
    "poor": Conditions(exposure=0.3, noise=4, blur_px=1.3),
}
"""Nearly as dim and as soft as the box allows without a word."""

PRINTERS = {
    "dark": lambda luma: 255 * (luma / 255) ** 1.25,
    "pale": lambda luma: 255 - 0.8 * (255 - luma),
}
"""One whose ink spreads, and one that is running out."""


def printed(tint, printer=float):
    return Paper(shades=tuple(reflectance(printer(LUMA @ colour)) for colour in (tint.paper, tint.ink)))
