"""The LED ring: what it shows, the thread that plays it, and the three kinds of hardware."""

from device.ring.animator import Lit, Ring
from device.ring.lights import Lights, StandInLights, open_lights

__all__ = ["Lights", "Lit", "Ring", "StandInLights", "open_lights"]
