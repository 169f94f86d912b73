"""Holds a Pi camera's exposure in whole mains periods, and meters again when the light changes.

libcamera avoids flicker only while it chooses the exposure itself, but an exposure that follows every
passing sleeve makes the whole picture look like motion. So it is left to meter, and is then held.
"""

import math
from collections.abc import Mapping
from typing import Any

Controls = dict[str, Any]

_LEAST_METERING_FRAMES = 8
_MOST_METERING_FRAMES = 40
_STEADY_FRAMES = 4
_STEADY_RATIO = 1.03
_MOST_FRAMES_TO_APPLY = 10
_DRIFT_RATIO = 1.2
_DRIFT_S = 4.0
_LONGEST_US = 90_000
_TOLERABLE_OVEREXPOSURE = 1.25
_AUTOMATIC: Controls = {"ExposureTime": 0, "AnalogueGain": 0.0, "AwbEnable": True}


def flicker_period_us(mains_hz: int) -> float:
    """A lamp peaks twice in each cycle."""
    return 1e6 / (2 * mains_hz)


def in_whole_periods(
    time_us: float, gain: float, period_us: float, gains: tuple[float, float]
) -> tuple[int, float]:
    """The same amount of light, gathered over whole periods."""
    least_gain, most_gain = gains
    light = time_us * gain
    if light * _TOLERABLE_OVEREXPOSURE < period_us * least_gain:
        # One period would burn the picture out. That much light is daylight, which does not flicker.
        return round(light / least_gain), least_gain
    periods = max(math.floor(time_us / period_us + 0.02), math.ceil(light / most_gain / period_us), 1)
    held_us = min(periods, _LONGEST_US // period_us) * period_us
    return round(held_us), min(max(light / held_us, least_gain), most_gain)


class ExposureHold:
    """Fed every frame's metadata and brightness, it answers with the controls to set."""

    def __init__(self, mains_hz: int, gains: tuple[float, float]) -> None:
        self._period_us = flicker_period_us(mains_hz)
        self._gains = gains
        self._meter_again()

    def _meter_again(self) -> None:
        self._metered: list[float] = []
        self._held: tuple[int, float] | None = None
        self._held_brightness: float | None = None
        self._frames_held = 0
        self._last_good_s = 0.0

    def observe(self, metadata: Mapping[str, Any], brightness: float, now_s: float) -> Controls:
        time_us = metadata["ExposureTime"]
        gain = metadata["AnalogueGain"] * metadata.get("DigitalGain", 1.0)
        if self._held is None:
            self._metered.append(time_us * gain)
            if not self._has_settled():
                return {}
            self._held = in_whole_periods(time_us, gain, self._period_us, self._gains)
            return {"ExposureTime": self._held[0], "AnalogueGain": self._held[1], "AwbEnable": False}

        brightness = max(brightness, 1.0)
        if self._held_brightness is None:
            # Controls reach the sensor some frames after they are set.
            self._frames_held += 1
            applied = math.isclose(time_us * gain, math.prod(self._held), rel_tol=0.03)
            if applied or self._frames_held >= _MOST_FRAMES_TO_APPLY:
                self._held_brightness, self._last_good_s = brightness, now_s
        elif 1 / _DRIFT_RATIO < brightness / self._held_brightness < _DRIFT_RATIO:
            self._last_good_s = now_s
        elif now_s - self._last_good_s > _DRIFT_S:
            self._meter_again()
            return dict(_AUTOMATIC)
        return {}

    def _has_settled(self) -> bool:
        recent = self._metered[-_STEADY_FRAMES:]
        steady = max(recent) <= min(recent) * _STEADY_RATIO
        return len(self._metered) >= (_LEAST_METERING_FRAMES if steady else _MOST_METERING_FRAMES)
