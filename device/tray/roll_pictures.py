"""Pictures of dice, for phones and for the log."""

from collections.abc import Sequence

import cv2
import numpy as np

from device.tray.lying import Die
from vision.photos import Picture, encode_jpeg

_LONGEST_PX = 1024
_RING = (40, 200, 255)


def picture_of(dice: Sequence[Die]) -> bytes:
    """The tray as each batch lay, side by side, with a ring round each die that was counted."""
    panels: dict[object, Picture] = {}
    for die in dice:
        panel = panels.setdefault(die.seen_in, die.seen_in.picture.copy())
        centre = (round(die.at[0]), round(die.at[1]))
        cv2.circle(panel, centre, round(0.9 * die.side_px), _RING, 2, cv2.LINE_AA)
    height, width = next(iter(panels.values())).shape[:2]
    scale = min(1.0, _LONGEST_PX / max(width * len(panels), height))
    size = (int(width * scale), int(height * scale))
    return jpeg_of(
        np.hstack([cv2.resize(one, size, interpolation=cv2.INTER_AREA) for one in panels.values()])
    )


def close_up_of(die: Die) -> bytes:
    side = round(1.6 * die.side_px)
    return jpeg_of(np.asarray(cv2.getRectSubPix(die.seen_in.picture, (side, side), die.at), np.uint8))


def jpeg_of(picture: Picture) -> bytes:
    return encode_jpeg(np.ascontiguousarray(picture[..., ::-1]), 82)
