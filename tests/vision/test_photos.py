import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from engine.refusals.errors import BadInput, TooLarge
from engine.refusals.limits import PICTURE_BYTES
from tests.support.capped import run_capped
from vision.photos import decode_photo, encoder_for, read_photo

# Blocks of eight survive lossy formats, and no turn or flip of this picture equals another.
GREY = np.kron(np.random.default_rng(0).integers(0, 256, (6, 8)), np.ones((8, 8))).astype(np.uint8)
STORED = {
    1: GREY,
    2: GREY[:, ::-1],
    3: GREY[::-1, ::-1],
    4: GREY[::-1],
    5: GREY.T,
    6: np.rot90(GREY),
    7: GREY[::-1, ::-1].T,
    8: np.rot90(GREY, -1),
}


def saved(image, file_format, **options):
    pillow_heif.register_heif_opener()
    content = io.BytesIO()
    image.save(content, file_format, **options)
    return content.getvalue()


def difference(picture):
    assert picture.dtype == np.uint8
    assert picture.shape == GREY.shape
    return np.abs(picture.astype(int) - GREY).mean()


def png_claiming(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(1000))) + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("file_format", "mode"),
    [
        *(("JPEG", mode) for mode in ("L", "RGB", "CMYK")),
        *(("PNG", mode) for mode in ("L", "LA", "P", "RGB", "RGBA")),
        *((name, mode) for name in ("WEBP", "HEIF", "AVIF", "TIFF", "BMP") for mode in ("L", "RGB", "RGBA")),
        ("PPM", "L"),
        ("PPM", "RGB"),
        ("GIF", "L"),
        ("TIFF", "F"),
    ],
)
def test_every_format_gives_the_same_picture(file_format, mode):
    content = (
        saved(Image.fromarray(GREY).convert(mode), file_format, quality=95)
        if file_format in ("JPEG", "WEBP", "HEIF", "AVIF")
        else saved(Image.fromarray(GREY).convert(mode), file_format)
    )
    assert difference(decode_photo(content, "photo")) < 2
    assert difference(decode_photo(content, "photo", colour=True)[..., 1]) < 2


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF"])
@pytest.mark.parametrize("orientation", STORED)
def test_every_exif_rotation_is_undone_once(file_format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = saved(Image.fromarray(STORED[orientation]).convert("RGB"), file_format, exif=exif.tobytes())
    assert difference(decode_photo(content, "photo")) < 4


def test_damaged_exif_is_ignored():
    content = saved(Image.fromarray(GREY), "PNG", exif=b"Exif\0\0MM\0*\xff\xff\xff\xff")
    assert difference(decode_photo(content, "photo")) == 0


@pytest.mark.parametrize("file_format", ["PNG", "TIFF", "PPM"])
@pytest.mark.parametrize("scale", [1, 4, 16, 257])
def test_sixteen_bits_however_many_are_used(file_format, scale):
    deep = Image.fromarray(GREY.astype(np.uint16) * scale)
    content = saved(deep.convert("I") if file_format == "PPM" else deep, file_format)
    assert difference(decode_photo(content, "photo")) == 0


def test_a_twelve_bit_pgm_with_a_comment():
    content = b"P5\n# raw\n64 48\n4095\n" + (GREY.astype(np.uint16) * 16).astype(">u2").tobytes()
    assert difference(decode_photo(content, "photo")) == 0


def test_what_is_transparent_is_white_paper():
    clear_black = Image.new("RGBA", (4, 4), (0, 0, 0, 0))
    clear_black.putpixel((0, 0), (0, 0, 0, 255))
    assert decode_photo(saved(clear_black, "PNG"), "photo")[0].tolist() == [0, 255, 255, 255]


def test_a_path_with_accents_and_spaces_and_the_wrong_suffix(tmp_path):
    path = tmp_path / "Île au trésor 1.JPG"
    path.write_bytes(saved(Image.fromarray(GREY), "PNG"))
    assert difference(read_photo(path)) == 0


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "PPM", "BMP", "TIFF"])
@pytest.mark.parametrize("kept", [0.3, 0.6, 0.9])
def test_a_truncated_file_is_refused(file_format, kept):
    content = saved(Image.fromarray(GREY), file_format)
    with pytest.raises(BadInput, match=r"half\.img: the photo is cut short"):
        decode_photo(content[: int(len(content) * kept)], "half.img")


def test_what_is_no_photo_is_refused_by_cause(tmp_path):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "notes.jpg").write_text("%!PS-Adobe-3.0 EPSF-3.0")
    causes = {
        "empty.jpg": "is empty",
        "notes.jpg": "not a photo",
        "lost.jpg": "no such",
        ".": "cannot be read",
    }
    for name, cause in causes.items():
        with pytest.raises(BadInput, match=cause):
            read_photo(tmp_path / name)


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP", "PPM", "BMP", "GIF"])
def test_corrupt_bytes_give_a_picture_or_a_refusal(file_format):
    rng = np.random.default_rng(1)
    refused = 0
    for _ in range(60):
        content = bytearray(saved(Image.fromarray(GREY), file_format))
        for place in rng.integers(0, 60, 3):
            content[place] = rng.integers(256)
        try:
            assert decode_photo(bytes(content), "photo").ndim == 2
        except BadInput:
            refused += 1
    assert refused


def test_a_file_past_the_byte_limit_is_refused_unread(tmp_path):
    with (tmp_path / "film.jpg").open("wb") as sparse:
        sparse.truncate(PICTURE_BYTES + 1)
    with pytest.raises(TooLarge, match="limit for a photo"):
        read_photo(tmp_path / "film.jpg")


READ_EACH = """
for path in paths:
    try:
        print(read_photo(Path(path)).shape)
    except TooLarge as refusal:
        print(refusal.message.id)
"""


def test_48_megapixels_are_read_and_more_than_the_limit_refused_under_a_memory_and_time_cap(tmp_path):
    files = {
        "phone.jpg": saved(Image.new("RGB", (8064, 6048), "teal"), "JPEG"),
        "just-over.png": png_claiming(9000, 9000),
        "over.png": png_claiming(12_000, 12_000),
        "far-over.png": png_claiming(60_000, 60_000),
        "far-over.pgm": b"P5 50000 50000 255\n" + bytes(100),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    setup = f"""
        from pathlib import Path
        from engine.refusals.errors import TooLarge
        from vision.photos import read_photo
        paths = {[str(tmp_path / name) for name in files]}
    """
    printed = run_capped(READ_EACH, setup=setup, megabytes=80, seconds=3)
    assert printed.splitlines() == ["(6048, 8064)", *["photo-too-many-pixels"] * 4]


def test_a_picture_is_written_in_the_format_of_its_name(tmp_path):
    assert encoder_for(tmp_path / "a.PNG")(GREY).startswith(b"\x89PNG")
    assert difference(decode_photo(encoder_for(tmp_path / "a.jpeg")(GREY), "photo")) < 1
    with pytest.raises(BadInput, match=r"\.jpg or \.png"):
        encoder_for(tmp_path / "a.toml")(GREY)
