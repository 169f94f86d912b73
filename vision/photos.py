"""Photo files to arrays, upright and eight bits deep, and arrays back to files."""

import io
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile, UnidentifiedImageError

from engine.refusals.errors import BadInput, TooLarge
from engine.refusals.limits import PICTURE_BYTES, PICTURE_PIXELS
from engine.text import say

Picture = NDArray[np.uint8]
"""Rows by columns when grey, with a third axis of red, green and blue when in colour."""

# Only these parsers ever see a user's bytes; some of Pillow's others run outside programs.
_FORMATS = ("JPEG", "PNG", "PPM", "BMP", "GIF", "WEBP", "TIFF")
_SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"RIFF", b"II*\0", b"MM\0*", b"P5", b"P6")
_DECODER_FAULTS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, OverflowError)
_ORIENTATION_TAG = 0x0112
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Pillow's remarks on odd metadata and large pictures would be a second message beside ours.
warnings.filterwarnings("ignore", module=r"PIL\.")
Image.MAX_IMAGE_PIXELS = PICTURE_PIXELS


def read_photo(path: Path, *, colour: bool = False) -> Picture:
    """The picture in a file, grey unless `colour` is asked for. The array may be read-only."""
    try:
        with path.open("rb") as file:
            stream = file if file.seekable() else io.BytesIO(file.read(PICTURE_BYTES + 1))
            return _decode(stream, str(path), colour)
    except FileNotFoundError:
        raise BadInput(say("photo-missing", source=str(path))) from None
    except OSError as error:
        raise BadInput(say("photo-unreadable", source=str(path), cause=error.strerror or "")) from None


def decode_photo(content: bytes, source: str, *, colour: bool = False) -> Picture:
    """The same for an upload. `source` names it in a refusal."""
    return _decode(io.BytesIO(content), source, colour)


def jpeg_size(content: bytes) -> tuple[int, int] | None:
    """Its width and height, without decoding it. None if it is no JPEG."""
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG",)) as header:
            return header.size
    except (*_DECODER_FAULTS, Image.DecompressionBombError, Image.DecompressionBombWarning):
        return None


def encode_jpeg(picture: Picture, quality: int = 85) -> bytes:
    # Full colour resolution keeps thin drawn lines sharp.
    return _encode(picture, "JPEG", quality=quality, subsampling=0)


def encode_png(picture: Picture) -> bytes:
    return _encode(picture, "PNG", compress_level=1)


def encoder_for(path: Path) -> Callable[[Picture], bytes]:
    """What writes the format that a file's name asks for."""
    suffix = path.suffix.lower()
    if suffix in (".jpg", ".jpeg"):
        return partial(encode_jpeg, quality=92)
    if suffix == ".png":
        return encode_png
    raise BadInput(say("photo-unknown-suffix", source=str(path)))


def _encode(picture: Picture, file_format: str, **options: int) -> bytes:
    content = io.BytesIO()
    Image.fromarray(picture).save(content, file_format, **options)
    return content.getvalue()


def _decode(stream: BinaryIO, source: str, colour: bool) -> Picture:
    length = stream.seek(0, io.SEEK_END)
    if length == 0:
        raise BadInput(say("photo-empty", source=source))
    if length > PICTURE_BYTES:
        raise TooLarge(say("photo-too-many-bytes", source=source, most=PICTURE_BYTES // 10**6))
    stream.seek(0)
    start = stream.read(12)
    is_heif = start[4:8] == b"ftyp"
    too_many_pixels = TooLarge(say("photo-too-many-pixels", source=source, most=PICTURE_PIXELS // 10**6))
    try:
        with Image.open(stream, formats=_boxed_formats(start) if is_heif else _FORMATS) as header:
            if header.width * header.height > PICTURE_PIXELS:
                raise too_many_pixels
            return _pixels(header, stream, colour)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many_pixels from None
    except _DECODER_FAULTS as fault:
        if isinstance(fault, UnidentifiedImageError) and not (is_heif or start.startswith(_SIGNATURES)):
            raise BadInput(say("photo-not-a-photo", source=source)) from None
        raise BadInput(say("photo-damaged", source=source)) from None


def _boxed_formats(start: bytes) -> tuple[str, ...]:
    """Loads libheif only for those who bring an iPhone's photo."""
    if start[8:12] in (b"avif", b"avis"):
        return ("AVIF",)
    from pillow_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False)
    return ("HEIF", "AVIF")


def _pixels(file: ImageFile.ImageFile, stream: BinaryIO, colour: bool) -> Picture:
    mode = "RGB" if colour else "L"
    image: Image.Image = file
    if file.format == "PPM" and file.mode in ("L", "I", "RGB") and file.tile[0][0] in ("raw", "ppm"):
        samples = _netpbm_samples(file, stream)
        if samples.ndim == 2 and not colour:
            return samples
        image = Image.fromarray(samples)
    elif file.format in ("JPEG", "MPO"):
        file.draft(mode, None)  # a JPEG holds its grey plane ready made
        if file.mode == mode == "L" and _orientation(file) not in _UPRIGHT:
            return _decoded_in_place(file)
    image.load()
    turn = _UPRIGHT.get(_orientation(image))
    image = _flattened(image, mode)
    return np.asarray(image if turn is None else image.transpose(turn))


def _decoded_in_place(file: ImageFile.ImageFile) -> Picture:
    """Has Pillow decode into the array's own memory, which saves a third of the time."""
    grey = np.empty((file.height, file.width), np.uint8)
    shared = file.im = Image.fromarray(grey).im
    file.load()
    return grey if file.im is shared else np.asarray(file)


def _netpbm_samples(file: ImageFile.ImageFile, stream: BinaryIO) -> Picture:
    """One read, straight into the array: Pillow would copy it twice, or unpack it in Python."""
    decoder, _, offset, layout = file.tile[0]
    is_deep = file.mode == "I" or (decoder == "ppm" and isinstance(layout, tuple) and layout[1] > 255)
    shape = (file.height, file.width, 3) if file.mode == "RGB" else (file.height, file.width)
    samples = np.empty(shape, ">u2" if is_deep else np.uint8)
    stream.seek(offset)
    if stream.readinto(samples.data) != samples.nbytes:  # type: ignore[attr-defined]
        raise EOFError
    return _eight_bits(samples) if is_deep else samples


def _orientation(image: Image.Image) -> int:
    """Damaged metadata is no reason to refuse sound pixels."""
    try:
        return int(image.getexif().get(_ORIENTATION_TAG, 1))
    except (*_DECODER_FAULTS, TypeError, UserWarning):
        return 1


def _flattened(image: Image.Image, mode: str) -> Image.Image:
    """In `mode`, with anything transparent shown on white paper."""
    if image.mode == "F":
        levels = np.nan_to_num(np.asarray(image)).clip(0, 65535)
        image = Image.fromarray(_eight_bits((levels * (255 if levels.max() <= 1 else 1)).astype(np.uint16)))
    elif image.mode.startswith("I"):
        image = Image.fromarray(_eight_bits(np.asarray(image).clip(0)))
    elif image.has_transparency_data:
        image = image if image.mode in ("LA", "RGBA") else image.convert("RGBA")
        paper = Image.new(mode, image.size, "white")
        paper.paste(image.convert(mode), mask=image.getchannel("A"))
        return paper
    return image if image.mode == mode else image.convert(mode)


def _eight_bits(samples: NDArray[np.integer]) -> Picture:
    """The top eight of the bits in use: cameras store 10 or 12 bits in 16 without scaling them."""
    return (samples >> max(int(samples.max()).bit_length() - 8, 0)).astype(np.uint8)
