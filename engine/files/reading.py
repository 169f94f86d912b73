"""Gets a file's bytes within a limit, and its text whichever editor saved it."""

import codecs
import re
from pathlib import Path

from engine.files.spelling import nearest
from engine.refusals.errors import BadInput, TooLarge
from engine.text import Message, say

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_BEYOND_ASCII = re.compile("[^\x00-\x7f]")


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole of a file, of which no more than `limit` bytes are ever held."""
    try:
        if path.is_dir():
            raise BadInput(say("file-is-folder", source=str(path)))
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise _missing(path) from None
    except OSError as error:
        raise BadInput(say("file-unreadable", source=str(path), reason=error.strerror or "")) from error
    check_size(content, limit, path.name)
    return content


def check_size(content: bytes, limit: int, source: str) -> None:
    if len(content) > limit:
        raise TooLarge(say("file-too-large", source=source, kilobytes=limit // 1000))


def decode_text(content: bytes, source: str) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows' western code page."""
    try:
        text = _decode(content)
    except UnicodeDecodeError:
        raise BadInput(say("file-not-text", source=source)) from None
    text = re.sub("\r{1,2}\n|\r", "\n", text)
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if text.startswith("{\\rtf") or _CONTROL.search(text, 0, 8):
        raise BadInput(say("file-not-text", source=source))
    if control := _CONTROL.search(text):
        raise BadInput(located(source, line_at(text, control.start()), say("file-control")))
    return text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def located(source: str, line: int | None, cause: Message) -> Message:
    if line is None:
        return say("file-in", source=source, cause=cause)
    return say("file-at-line", source=source, line=str(line), cause=cause)


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    # Unmarked UTF-16 shows in the zero half of each Latin letter.
    even, odd = content[::2].count(0), content[1::2].count(0)
    if abs(even - odd) > len(content) / 4:
        return content.decode("utf-16-be" if even > odd else "utf-16-le")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError:
        text = content.decode(errors="surrogateescape")
    if 2 * len(_NOT_UTF8.findall(text)) > len(_BEYOND_ASCII.findall(text)):
        return content.decode("cp1252")
    # Mostly UTF-8, with a line added in an older editor.
    return _NOT_UTF8.sub(lambda byte: byte[0].encode(errors="surrogateescape").decode("cp1252"), text)


def _missing(path: Path) -> BadInput:
    try:
        neighbours = [other.name for other in path.parent.iterdir() if path.suffix in other.suffixes]
    except (OSError, ValueError):
        neighbours = []
    if meant := nearest(path.name, (name for name in neighbours if name != path.name)):
        return BadInput(say("file-missing-near", source=str(path), nearest=meant))
    return BadInput(say("file-missing", source=str(path)))
