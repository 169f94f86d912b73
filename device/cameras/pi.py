"""Camera Modules 2, 3, 3 Wide and HQ, through picamera2. It is configured once and never switches mode."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import numpy as np

from device.cameras.colours import Yuv420Colours
from device.cameras.exposure import Controls, ExposureHold, flicker_period_us
from device.cameras.frame_source import Frame, FrameSource
from device.cameras.motion import THUMBNAIL_WIDTH, MotionGate
from device.settings import CameraSettings, Focus
from engine.refusals.errors import DeviceFault
from engine.text import Message, say
from vision.arrays import Grey

_FRAME_US = 100_000
_FOCUS_TIMEOUT_S = 8.0
_USUAL_DIOPTRES = 1 / 1.5
_MANUAL_FOCUS = 0
_MANUAL_FLICKER = 1
_FAST_NOISE_REDUCTION, _MINIMAL_NOISE_REDUCTION = 1, 3
"""Minimal spares a Pi 4 its extra pass over the colours. To a Pi 5 the two are the same."""


class NoPiCamera(DeviceFault):
    """There is none to open, as against one that will not work."""


class PiCamera(FrameSource):
    def __init__(
        self,
        settings: CameraSettings,
        timeout_s: float = 2.0,
        reads_colours: Callable[[], bool] = lambda: False,
    ) -> None:
        self._reads_colours = reads_colours
        self._library = _import_picamera2()
        self._timeout_s = timeout_s
        self._gate = MotionGate()
        with _as_faults():
            number, self._model = _choose(self._library.Picamera2.global_camera_info(), settings.module)
            self._camera = _acquire(self._library.Picamera2, number)
        try:
            with _as_faults():
                self._start(settings)
        except DeviceFault:
            self.close()
            raise

    def _start(self, settings: CameraSettings) -> None:
        camera = self._camera
        width, height = camera.sensor_resolution
        camera.configure(
            camera.create_still_configuration(
                main={"format": "YUV420", "size": (width, height)},
                lores={
                    "format": "YUV420",
                    "size": (THUMBNAIL_WIDTH, THUMBNAIL_WIDTH * height // width // 2 * 2),
                },
                # Left to itself, picamera2 may pick a mode that crops the field of view.
                sensor={"output_size": (width, height)},
                buffer_count=3,
                queue=False,
            )
        )
        saved = settings.focus if settings.focus and self.takes(settings.focus) else None
        self._dioptres = saved.position if saved else _USUAL_DIOPTRES
        self._denoising = self._denoising_due()
        self._set(
            {
                "FrameDurationLimits": (_FRAME_US, _FRAME_US),
                "NoiseReductionMode": self._denoising,
                "AeFlickerMode": _MANUAL_FLICKER,
                "AeFlickerPeriod": round(flicker_period_us(settings.mains_hz)),
                "AfMode": _MANUAL_FOCUS,
                "LensPosition": self._dioptres,
            }
        )
        self._exposure = ExposureHold(settings.mains_hz, camera.camera_controls["AnalogueGain"][:2])
        camera.start()
        if saved is None:
            # Before set-up the lens may face anything; the usual distance will do if it finds no edge.
            self._find_focus()

    def capture(self, fresh: bool = False) -> Frame:
        # With no queue, a frame always ends after this call. A fresh one also begins after it.
        with _as_faults(), self._request(flush=fresh) as request:
            now_s = time.monotonic()
            thumbnail = self._luminance(request, "lores")
            frame = self._gate.frame(thumbnail, lambda: self._luminance(request, "main"), now_s, fresh)
            if self._gate.is_stirred:  # While nothing moves, the colours last copied still hold.
                self._chroma = self._colour_planes(request)
            brightness = float(np.median(thumbnail[::8, ::8]))
            self._set(self._exposure.observe(request.get_metadata(), brightness, now_s))
            if (due := self._denoising_due()) != self._denoising:
                self._denoising = due
                self._set({"NoiseReductionMode": due})
            return replace(frame, colours=Yuv420Colours(frame.grey, self._chroma, thumbnail))

    def refocus(self) -> Focus | None:
        if "LensPosition" not in self._camera.camera_controls:
            return None
        with _as_faults():
            if not self._find_focus():
                raise DeviceFault(say("capture-no-focus"))
        return Focus(camera=self._model, position=self._dioptres)

    def takes(self, focus: Focus) -> bool:
        return focus.camera == self._model

    def describe(self) -> Message:
        main = self._camera.camera_configuration()["main"]
        size = "{} × {}".format(*main["size"])
        return say("capture-is-pi", model=self._model, size=size, stride=str(main["stride"]))

    def close(self) -> None:
        # A job that timed out stays queued, where it would keep `stop` from ever returning.
        self._camera.cancel_all_and_flush()
        self._camera.close()

    def _denoising_due(self) -> int:
        """Markers are found in grey. In the tray, speckles of colour can pass for dice."""
        return _FAST_NOISE_REDUCTION if self._reads_colours() else _MINIMAL_NOISE_REDUCTION

    def _find_focus(self) -> bool:
        if "LensPosition" not in self._camera.camera_controls:
            return False
        with self._request(flush=False):
            pass  # A dead ribbon shows here, in a fraction of the time that focusing is allowed.
        try:
            found = bool(self._camera.autofocus_cycle(wait=_FOCUS_TIMEOUT_S))
        except TimeoutError:
            self._camera.cancel_all_and_flush()
            found = False
        if found:
            with self._request(flush=False) as request:
                self._dioptres = float(request.get_metadata()["LensPosition"])
        self._set({"AfMode": _MANUAL_FOCUS, "LensPosition": self._dioptres})
        return found

    @contextmanager
    def _request(self, flush: bool) -> Iterator[Any]:
        try:
            request = self._camera.capture_request(wait=self._timeout_s, flush=flush)
        except TimeoutError:
            self._camera.cancel_all_and_flush()
            raise
        try:
            yield request
        finally:
            request.release()

    def _luminance(self, request: Any, stream: str) -> Grey:
        """Rows are padded, and the colour planes lie below. The view dies with the request, so copy it."""
        width, height = self._camera.camera_configuration()[stream]["size"]
        with self._library.MappedArray(request, stream, write=False) as mapped:
            return np.array(mapped.array[:height, :width], dtype=np.uint8, order="C")

    def _colour_planes(self, request: Any) -> Grey:
        """U and V, each at half the size and half the stride."""
        width, height = self._camera.camera_configuration()["main"]["size"]
        with self._library.MappedArray(request, "main", write=False) as mapped:
            planes = mapped.array[height:].reshape(2, height // 2, -1)[..., : width // 2]
            return np.array(planes, dtype=np.uint8, order="C")

    def _set(self, controls: Controls) -> None:
        """Setting a control that this module lacks would raise."""
        if controls:
            offered = self._camera.camera_controls
            self._camera.set_controls({name: value for name, value in controls.items() if name in offered})


def _import_picamera2() -> Any:
    try:
        import picamera2
    except Exception as error:  # A NumPy newer than the system's breaks it with a ValueError.
        if isinstance(error, ModuleNotFoundError) and error.name in ("picamera2", "libcamera"):
            raise NoPiCamera(say("capture-no-picamera2")) from error
        raise DeviceFault(say("capture-picamera2-broken", cause=str(error))) from error
    if not hasattr(picamera2.Picamera2, "cancel_all_and_flush"):
        raise DeviceFault(say("capture-picamera2-old"))
    return picamera2


def _choose(cameras: list[dict[str, Any]], module: str) -> tuple[int, str]:
    for number, camera in enumerate(cameras):
        if "/usb" not in camera["Id"] and module in ("auto", _module_of(camera["Model"])):
            return number, camera["Model"]
    raise NoPiCamera(
        say("capture-no-ribbon") if module == "auto" else say("capture-no-module", module=module)
    )


def _module_of(sensor: str) -> str | None:
    if sensor.startswith("imx708"):
        return "module-3-wide" if "wide" in sensor else "module-3"
    return {"imx219": "module-2", "imx477": "hq"}.get(sensor)


def _acquire(picamera2_class: Any, number: int) -> Any:
    """A Picamera2 that fails to start keeps its pipe, and maybe the camera. Retrying all evening must not."""
    camera = picamera2_class.__new__(picamera2_class)
    try:
        camera.__init__(number)
    except Exception as error:
        acquired = getattr(camera, "is_open", False)
        with suppress(Exception):
            if acquired:
                camera.close()
            else:
                camera.notifymeread.close()
                os.close(camera.notifyme_w)
        raise _fault_of(error) from error
    return camera


def _fault_of(error: BaseException) -> DeviceFault:
    """picamera2 wraps the cause in errors of its own, which say only that it failed."""
    while error.__cause__:
        error = error.__cause__
    # libcamera's errors arrive as a RuntimeError that ends in the system's words.
    code = getattr(error, "errno", None)
    for number, message in (
        (errno.EBUSY, say("capture-busy")),
        (errno.EACCES, say("capture-denied")),
        (errno.ENOMEM, say("capture-no-memory")),
    ):
        if code == number or str(error).endswith(os.strerror(number)):
            return DeviceFault(message)
    return DeviceFault(say("capture-failed", cause=str(error) or repr(error)))


@contextmanager
def _as_faults() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise DeviceFault(say("capture-frozen")) from error
    except (OSError, RuntimeError) as error:
        raise _fault_of(error) from error
