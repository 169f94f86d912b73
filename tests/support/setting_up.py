"""A box on an empty data folder, over a simulated table."""

from contextlib import contextmanager

from device.demo.sample_box import demo_station
from tests.support.boxes import KEY
from web.access import Access
from web.box import Box

SMALL_MAT = {"width_mm": 720, "depth_mm": 540, "camera_model": "module3", "camera_mm": 900}


@contextmanager
def empty_box(data_dir, started=True):
    with demo_station(data_dir) as station:
        if started:
            station.start()
        yield Box(station, Access(station.folder.access, KEY))
