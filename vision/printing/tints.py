"""The colours of paper and ink that hide a card on a mat, and that the camera still reads."""

import re
from dataclasses import dataclass

import numpy as np

from engine.files.spelling import excerpt
from engine.refusals.errors import BadInput
from engine.text import say
from vision.arrays import Floats
from vision.srgb import LUMA, levels_of, light_of

Rgb = tuple[int, int, int]
"""As a printer is asked for it: 255 is bare paper."""

NO_TINT = "white"
PRESETS = {
    "sea-blue": "#5a9cc8",
    "deep-blue": "#1f3f66",
    "turquoise": "#4fb0b5",
    "grey-green": "#839c92",
    "slate": "#66737f",
    "sand": "#c9b68c",
}
CODE = "#[0-9a-f]{6}"

CONTRAST = 80
"""Grey levels between paper and ink, in a well-exposed picture. `bench.tints` measures what is needed."""
FAINT_CONTRAST = 50
"""Enough under a good lamp."""
WHITE_PAPER, BLACK_INK = 0.82, 0.04
"""The reflectances between which a printer works."""
_DARKEST_INK = 20  # leaves it a trace of its hue
_PALEST_INK = 110  # any paler could not be told from glare


@dataclass(frozen=True)
class Tint:
    paper: Rgb
    ink: Rgb
    is_lighter: bool = False
    """Than the mat, by enough to see."""
    is_faint: bool = False

    @classmethod
    def for_mat(cls, mat: Rgb, contrast: float = CONTRAST) -> "Tint":
        """The mat's colour and a darker shade of it. A mat too dark to show ink is lightened first."""
        paper = max(float(LUMA @ mat), _asked_for(_seen_as(_DARKEST_INK) + contrast))
        ink = min(_asked_for(_seen_as(paper) - contrast), _PALEST_INK)
        return cls(_shade(mat, paper), _shade(mat, ink), paper > float(LUMA @ mat) + 8, contrast < CONTRAST)


def mat_named(name: str) -> Rgb | None:
    """A preset's colour, or that of a code such as `#3f7fa8`. None for plain black on white."""
    key = name.strip().lower()
    if key == NO_TINT:
        return None
    # A shell takes a bare # for a comment, so it may be left off.
    code = PRESETS.get(key, "#" + key.removeprefix("#"))
    if not re.fullmatch(CODE, code):
        raise BadInput(say("tint-unknown", name=excerpt(name), presets=", ".join((NO_TINT, *PRESETS))))
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


def tint_named(name: str, faint: bool = False) -> Tint | None:
    mat = mat_named(name)
    return Tint.for_mat(mat, FAINT_CONTRAST if faint else CONTRAST) if mat else None


def code_of(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()


def reflectance(luma: float) -> float:
    return BLACK_INK + (WHITE_PAPER - BLACK_INK) * float(light_of(luma))


def levels_to_print(reflectance: Floats) -> Floats:
    """The reverse of `reflectance`."""
    return levels_of((reflectance - BLACK_INK) / (WHITE_PAPER - BLACK_INK))


def _seen_as(luma: float) -> float:
    return float(levels_of(reflectance(luma)))


def _asked_for(seen: float) -> float:
    return float(levels_to_print(light_of(seen)))


def _shade(colour: Rgb, luma: float) -> Rgb:
    """The same hue at another brightness. White lightens it, as a more vivid card would stand out."""
    levels = np.array(colour, float)
    levels *= min(luma / max(LUMA @ levels, 1), 1.0)
    levels += (255 - levels) * max(luma - LUMA @ levels, 0) / max(255 - LUMA @ levels, 1)
    red, green, blue = map(round, levels.tolist())
    return red, green, blue
