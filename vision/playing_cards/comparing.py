"""Holds what lies at a place against a taught card, pixel by pixel.

A score for the whole card cannot tell two that differ in one digit, so this looks for the worst spot.
It works in linear light, where a shadow only scales the print and glare only adds to it.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.playing_cards.views import LIGHT_OF, Face, Mask, Place, Plane, View, blurred, grey_of, rim_leeway

_SOFTENINGS = (*((by, 0.0) for by in (0, 0.5, 0.75, 1, 1.4, 1.9)), (0.0, 0.5), (0.0, 0.8))
"""Of the taught picture and the seen one, since a lens is not equally sharp everywhere."""
_NOISE_LEVELS, _OF_PRINT, _OF_SLOPE = 1.5, 0.27, 0.4
"""What a spot may be out by: in levels, as a share of the print there, and of the light's slope."""
_COLOUR_LEVELS = 12.0
_FADED, _BLANK = 0.2, 2e-6
_BOLD, _LEGIBLE, _SPOT_PX = 0.02, 0.45, 25
_DAZZLING = 0.93
_HUE_AXES = np.array([0.71 - 0.41j, -0.71 - 0.41j, 0.82j], np.complex64)


@dataclass(frozen=True)
class Comparison:
    misfit: Plane
    """For each pixel of the card, with 1 as much as light and lens can explain. 0 where it is not seen."""
    clarity: Plane
    """The misfit that a unit of difference in the taught card's print would make. 0 likewise."""
    printed: Mask
    is_washed_out: bool
    """Some bold print is so faint that a change to it would pass unnoticed."""

    @property
    def worst(self) -> float:
        return float(self.misfit.max())

    @property
    def share_unlike(self) -> float:
        return float((self.misfit > 1).sum() / max((self.clarity > 0).sum(), 1))

    @property
    def share_seen(self) -> float:
        return float((self.clarity[self.printed] > 0).sum() / max(self.printed.sum(), 1))


def compare(face: Face, view: View, place: Place, visible: Mask) -> Comparison:
    colours = LIGHT_OF[place.cut(view.picture, how=cv2.INTER_CUBIC).astype(np.uint8)]
    taught_colours = LIGHT_OF[face.picture]
    softening = _softening(grey_of(taught_colours), grey_of(colours), visible)
    taught_colours, softened = blurred(taught_colours, softening[0]), blurred(colours, softening[1])
    taught, grey = grey_of(taught_colours), grey_of(softened)
    found, expected, around = _detail(grey), _detail(taught), blurred(grey, 3.0)
    taught_around = blurred(taught, 3.0)
    energy, faint = blurred(expected * expected, 3.0), (2 * _one_level(taught_around)) ** 2
    usual = _usual_strength(found * expected * visible, expected * expected * visible)
    strength = (blurred(found * expected, 3.0) + faint * usual) / (energy + faint)
    least = _FADED * max(float(np.median(usual[visible])) if visible.any() else 0.0, 0.05)
    dazzled = cv2.dilate((colours.max(axis=2) > _DAZZLING).view(np.uint8), np.ones((7, 7), np.uint8)) > 0
    seen = visible & ~(dazzled & (strength < least))
    strength = strength.clip(least, None)
    expected *= strength
    (down, across), (taught_down, taught_across) = np.gradient(around), np.gradient(taught_around)
    slope = np.hypot(down - strength * taught_down, across - strength * taught_across)
    level = _one_level(around)
    allowed = _NOISE_LEVELS * (level + strength * _one_level(taught_around) / 3) + _OF_SLOPE * slope
    allowed += _OF_PRINT * np.sqrt(blurred(expected * expected, 2.0))
    misfit = np.sqrt(blurred((found - expected) ** 2, 1.3)) / allowed
    off_colour = _off_colour(taught_colours, softened, usual.clip(least, None), seen & ~dazzled)
    misfit = np.maximum(misfit, off_colour / (_COLOUR_LEVELS * level))
    misfit, clarity = misfit / rim_leeway(face.shape), strength / allowed / rim_leeway(face.shape) * seen
    lost = visible & dazzled & (energy > _BOLD**2) & (strength < _LEGIBLE * least / _FADED)
    return Comparison(
        (misfit * seen).astype(np.float32), clarity, energy > 2 * faint, bool(lost.sum() > _SPOT_PX)
    )


def _usual_strength(shared: Plane, energy: Plane) -> Plane:
    """Of the print near each spot. Where nothing is printed, that of the whole card."""
    overall = float(shared.sum() / (energy.sum() + 1e-9))
    return np.asarray((blurred(shared, 8.0) + _BLANK * overall) / (blurred(energy, 8.0) + _BLANK), np.float32)


def _detail(grey: Plane) -> Plane:
    return blurred(grey, 0.85) - blurred(grey, 2.0)


def _one_level(light: Plane) -> Plane:
    """How much light one of a picture's levels stands for, at that brightness."""
    return np.asarray(np.sqrt(light + 0.01) / 115, np.float32)


def _softening(taught: Plane, seen: Plane, visible: Mask) -> tuple[float, float]:
    """The one that makes them equally sharp."""
    details = _detail(taught), _detail(seen)

    def likeness(softening: tuple[float, float]) -> float:
        first, second = (blurred(one, by)[visible] for one, by in zip(details, softening, strict=True))
        return float(first @ second / np.sqrt((first @ first) * (second @ second) + 1e-9))

    return max(_SOFTENINGS, key=likeness)


def _off_colour(taught: Plane, found: Plane, strength: Plane, seen: Mask) -> Plane:
    """A lamp may tint the whole card, and a colour may be paler or deeper, but it cannot be another."""
    taught, found = blurred(taught, 2.0), blurred(found, 2.0)
    expected, hue = strength * (taught @ _HUE_AXES), found @ _HUE_AXES
    if not seen.any() or min(np.abs(expected).max(), np.abs(hue).max()) < 1e-3:  # a camera without colour
        return np.zeros(seen.shape, np.float32)
    brightness = grey_of(found) + 0.01
    tints = ((hue - expected) / brightness)[seen][::8]
    hue -= brightness * complex(np.median(tints.real), np.median(tints.imag))
    depth = ((hue * expected.conj()).real / (np.abs(expected) ** 2 + 1e-6)).clip(0.4, 2.0)
    return np.asarray((np.abs(hue - depth * expected) - 0.25 * np.abs(hue)) * seen, np.float32)
