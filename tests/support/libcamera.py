"""Just enough of libcamera's bindings for the real picamera2 to run, with a sensor that tests can steer.

Like a Pi 5 it pads rows to 128 bytes, applies controls two frames late, and falls silent when its ribbon
fails. It does not model timing, noise or control ranges.
"""

import mmap
import os
import queue
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from functools import cache
from types import ModuleType
from types import SimpleNamespace as Bag
from unittest.mock import MagicMock, patch

import numpy as np

CHROMA = (160, 100)
"""The mat's U and V."""
PADDING = 0xEE
MODES = {
    "imx219": [(640, 480), (1640, 1232), (1920, 1080), (3280, 2464)],
    "imx477": [(1332, 990), (2028, 1080), (2028, 1520), (4056, 3040)],
    "imx708": [(1536, 864), (2304, 1296), (4608, 2592)],
    "imx708_wide": [(1536, 864), (2304, 1296), (4608, 2592)],
}


class Names:
    """Stands for any enum or control id: each attribute is made when first asked for."""

    type = None

    def __init__(self, name=""):
        self.name = name

    @cache  # noqa: B019 - they live as long as the real enums would
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return Names(name)


@dataclass
class Size:
    width: int
    height: int


class Rectangle:
    pass


class Transform:
    def __init__(self, other=None, hflip=0, vflip=0, transpose=0):
        flips = (other.hflip, other.vflip, other.transpose) if other else (hflip, vflip, transpose)
        self.hflip, self.vflip, self.transpose = flips

    def __str__(self):
        return "transform"

    def __hash__(self):
        return hash((self.hflip, self.vflip, self.transpose))


class ColorSpace:
    Sycc = Smpte170m = Rec709 = Raw = classmethod(lambda cls: cls())
    primaries = transferFunction = ycbcrEncoding = range = None  # noqa: N815

    def __str__(self):
        return "colour space"


ENUMS, controls = Names(), Names()


class Configuration(list):
    at = list.__getitem__

    def validate(self):
        for stream in self:
            stream.stride = -(-stream.size.width // 128) * 128
            stream.frame_size = stream.stride * stream.size.height * 3 // 2


class Request:
    Status = ENUMS.Status

    def __init__(self, cookie):
        self.cookie, self.buffers, self.controls, self.status = cookie, {}, {}, self.Status.Complete
        self.add_buffer = self.buffers.__setitem__

    def set_control(self, control, value):
        self.controls[control] = value

    def reuse(self):
        self.controls = {}


class Sensor:
    """Sees a plain mat, lit by `light`, with a dark square at `square` (fractions of the picture)."""

    def __init__(self, manager, model, path="/base/i2c@88000"):
        self.id, self.manager, self.modes = f"{path}/{model}", manager, MODES[model]
        self.properties = {Names("Model"): model, Names("ColorFilterArrangement"): 0}
        offered = ["ExposureTime", "AnalogueGain", "AwbEnable", "FrameDurationLimits", "NoiseReductionMode"]
        offered += ["AeFlickerMode", "AeFlickerPeriod"]
        offered += ["AfMode", "AfTrigger", "LensPosition"] if model.startswith("imx708") else []
        self.controls = {getattr(controls, name): Bag(min=1.0, max=16.0, default=1.0) for name in offered}
        self.light, self.square, self.sharp_at = 1.0, (0.25, 0.25), 0.71
        self.acquired = self.frozen = False
        self.focus_runs = 0

    def acquire(self):
        if self.acquired:
            raise RuntimeError("Failed to acquire camera: Device or resource busy")
        self.acquired = True

    def release(self):
        self.acquired = False

    def generate_configuration(self, roles):
        formats = Bag(pixel_formats=["SRGGB10_CSI2P"], sizes=lambda _: [Size(*mode) for mode in self.modes])
        return Configuration(Bag(formats=formats, stream=object()) for _ in roles)

    def configure(self, configuration):
        self.configuration, self.mode = configuration, astuple(configuration.sensor_config.output_size)

    create_request = Request

    def start(self, first_controls):
        self.set = {control.name: value for control, value in first_controls.items()}
        self._requests, self._late, self._scan = queue.SimpleQueue(), [{}, {}], 0
        self.queue_request = self._requests.put
        self._running = True
        self._thread = threading.Thread(target=self._stream, daemon=True)
        self._thread.start()

    def stop(self):
        self._running = False
        self._requests.put(None)
        self._thread.join()

    def _stream(self):
        while (request := self._requests.get()) and self._running:
            time.sleep(0.004)
            while self.frozen and self._running:
                time.sleep(0.005)
            self._late.append({control.name: value for control, value in request.controls.items()})
            self.set |= self._late.pop(0)
            self._expose(request)
            self.manager.ready.put(request)
            os.eventfd_write(self.manager.event_fd, 1)

    def _expose(self, request):
        began_ns = time.monotonic_ns()
        manual = self.set.get("ExposureTimeMode") == 1
        time_us, gain = (
            (self.set["ExposureTime"], self.set["AnalogueGain"]) if manual else (23_000, 2 / self.light)
        )
        level = min(255, round(120 * self.light * time_us * gain / 46_000))
        for stream in self.configuration[:2]:
            buffer, (width, height) = request.buffers[stream.stream], astuple(stream.size)
            if buffer.shows != (level, self.square):
                buffer.shows = (level, self.square)
                rows = np.frombuffer(buffer.memory, np.uint8).reshape(-1, stream.stride)
                rows[:], rows[:height, :width] = PADDING, level
                planes = rows[height:].reshape(2, height // 2, -1)
                planes[0, :, : width // 2], planes[1, :, : width // 2] = CHROMA
                left, top = int(buffer.shows[1][0] * width), int(buffer.shows[1][1] * height)
                rows[top : top + height // 50, left : left + height // 50] = 5
        request.metadata = {
            controls.SensorTimestamp: began_ns + 1000 * time_us,
            controls.ExposureTime: time_us,
            controls.AnalogueGain: gain,
            controls.AfState: self._focus(),
            controls.LensPosition: self.set.get("LensPosition"),
        }

    def _focus(self):
        if self.set.pop("AfTrigger", None):
            self._scan, self.focus_runs = 3, self.focus_runs + 1
        if self._scan:
            self._scan -= 1
            self.set["LensPosition"] = self.sharp_at or 9.0
            return controls.AfStateEnum.Scanning
        return controls.AfStateEnum.Focused if self.sharp_at else controls.AfStateEnum.Failed


class Manager:
    def __init__(self):
        self.cameras, self.ready, self.event_fd = [], queue.SimpleQueue(), os.eventfd(0, os.EFD_NONBLOCK)

    def plug_in(self, model, **options):
        self.cameras.append(Sensor(self, model, **options))
        return self.cameras[-1]

    def get_ready_requests(self):
        os.eventfd_write(self.event_fd, 1)
        os.eventfd_read(self.event_fd)
        return [self.ready.get() for _ in range(self.ready.qsize())]


class Memory:
    """In place of picamera2's DmaAllocator, which needs /dev/dma_heap."""

    def allocate(self, configuration, use_case):
        self.buffers = {
            stream.stream: [self._buffer(stream.frame_size) for _ in range(stream.buffer_count)]
            for stream in configuration
        }.get

    @staticmethod
    def _buffer(size):
        return Bag(memory=mmap.mmap(-1, size), shows=None, metadata=Bag(status=ENUMS.Status.Success))

    class sync:  # noqa: N801 - picamera2's name for it
        def __init__(self, allocator, buffer, write):
            self._buffer = buffer

        def __enter__(self):
            return self._buffer.memory

        def __exit__(self, *_):
            pass

    acquire = release = staticmethod(lambda buffers: None)


@contextmanager
def real_picamera2():
    """Imports picamera2 over the stand-in, and yields the manager that cameras are plugged into."""
    manager, libcamera = Manager(), ModuleType("libcamera")
    vars(libcamera).update(
        {kind.__name__: kind for kind in (Size, Rectangle, Transform, ColorSpace, Request)},
        controls=controls,
        PixelFormat=str,
        SensorConfiguration=Bag,
        CameraManager=type("CameraManager", (), {"singleton": lambda: manager}),
        _libcamera=libcamera,
        __getattr__=lambda name: getattr(ENUMS, name) if name[0] == "_" else ENUMS,
    )
    sys.modules.update(libcamera=libcamera, kms=MagicMock(), pykms=MagicMock(), prctl=MagicMock())
    try:
        with patch("picamera2.picamera2.DmaAllocator", Memory):
            yield manager
    finally:
        os.close(manager.event_fd)
        for name in list(sys.modules):
            if name.partition(".")[0] in ("libcamera", "kms", "pykms", "prctl", "picamera2"):
                del sys.modules[name]
