"""Turning the ring's north light with the buttons until it points north."""

from dataclasses import dataclass, replace

from device.ring.lights import aligned
from device.settings import RingSettings


@dataclass(frozen=True)
class Alignment:
    """What the buttons have changed so far. Nothing is saved yet."""

    turned_deg: float = 0.0
    runs_as_saved: bool = True

    def stepped(self, leds: int) -> "Alignment":
        return replace(self, turned_deg=self.turned_deg + (360 if self.runs_as_saved else -360) / leds)

    def mirrored(self) -> "Alignment":
        return replace(self, runs_as_saved=not self.runs_as_saved)

    def applied_to(self, ring: RingSettings) -> RingSettings:
        return aligned(ring, -self.turned_deg).but(clockwise=ring.clockwise == self.runs_as_saved)
