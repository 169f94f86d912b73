"""The typeface for labels on pictures and pages."""

import unicodedata
from functools import cache
from pathlib import Path

import reportlab
from reportlab.pdfbase.ttfonts import TTFontFile

_DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
_VERA = Path(reportlab.__file__).parent / "fonts"


def font_file(*, bold: bool) -> Path:
    """DejaVu Sans where the system has it; else Vera, the same design with only western letters."""
    dejavu = _DEJAVU / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return dejavu if dejavu.is_file() else _VERA / ("VeraBd.ttf" if bold else "Vera.ttf")


def drawable(text: str) -> str:
    """One line, in which a letter that the typeface lacks has lost its accent or become a question mark."""
    known = _letters(font_file(bold=True))

    def plainer(letter: str) -> str:
        if letter.isspace():
            return letter if letter == "\N{NO-BREAK SPACE}" else " "
        if ord(letter) in known and letter.isprintable():
            return letter
        return "".join(part for part in unicodedata.normalize("NFKD", letter) if ord(part) in known) or "?"

    return "".join(map(plainer, unicodedata.normalize("NFC", text)))


@cache
def _letters(file: Path) -> frozenset[int]:
    return frozenset(code for code in TTFontFile(str(file)).charToGlyph if code >= ord(" "))
