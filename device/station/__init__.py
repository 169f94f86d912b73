"""Runs the box: the camera, the referee, the buttons and ring, and the folder that they keep."""

from device.station.folder import DataFolder
from device.station.station import Station

__all__ = ["DataFolder", "Station"]
