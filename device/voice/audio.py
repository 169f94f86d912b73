"""Sound is passed about as 16-bit mono samples, at the rate that both engines make."""

import io
import wave

import numpy as np

RATE_HZ = 22_050
BYTES_PER_S = 2 * RATE_HZ
PEAK = 31_000
FLOOR = 0.01
"""Of the peak. Anything quieter, at either end, is taken for silence."""
MARGIN = RATE_HZ // 25


def silence(seconds: float) -> bytes:
    return bytes(2 * round(seconds * RATE_HZ))


def at_our_rate(sound: bytes, rate_hz: int) -> bytes:
    if rate_hz == RATE_HZ or not sound:
        return sound
    samples = np.frombuffer(sound, "<i2")
    samples = np.interp(np.arange(0, len(samples), rate_hz / RATE_HZ), np.arange(len(samples)), samples)
    return bytes(samples.astype("<i2"))


def tidied(sound: bytes, rate_hz: int) -> bytes:
    """At our rate and at full loudness, with no wait before or after it."""
    samples = np.frombuffer(at_our_rate(sound, rate_hz), "<i2").astype(np.float64)
    if not samples.any():
        return b""
    peak = np.abs(samples).max()
    heard = np.flatnonzero(np.abs(samples) > FLOOR * peak)
    samples = samples[max(heard[0] - MARGIN, 0) : heard[-1] + MARGIN]
    return bytes((samples * (PEAK / peak)).astype("<i2"))


def at_volume(sound: bytes, percent: int) -> bytes:
    """Squared, so that equal steps of the slider sound about equal."""
    return bytes((np.frombuffer(sound, "<i2") * (percent / 100) ** 2).astype("<i2"))


def as_wav(sound: bytes) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        writer.writeframes(sound)
    return file.getvalue()
