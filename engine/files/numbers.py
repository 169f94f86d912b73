"""Numbers as people write them: "2,5", "1 524", "4+", "1½ in"."""

import re
import unicodedata

from engine.base.units import PACE_MM
from engine.files.spelling import folded

_INCH_MM = 25.4
_UNIT_MM = {
    word: size_mm
    for size_mm, words in (
        (1.0, "mm millimetre millimetres millimeter millimeters millimetro millimetri"),
        (10.0, "cm centimetre centimetres centimeter centimeters centimetro centimetri"),
        (1000.0, "m metre metres meter meters metro metri"),
        (_INCH_MM, 'in inch inches " ” “ ″ po pouce pouces pollice pollici'),
        (12 * _INCH_MM, "ft foot feet pied pieds piede piedi"),
        (PACE_MM, "pace paces pas passo passi"),
    )
    for word in words.split()
}
_FIELD_UNIT_MM = {"mm": 1.0, "paces": PACE_MM}
_AMOUNT_AND_SUFFIX = re.compile(r"([+-]?) ?([\d.,][\d.,'’ /]*?(?:e[+-]?\d+)?) ?([^\d.,/ ]\D*)?", re.ASCII)
_FRACTION = re.compile(r"(?:(\d+) )?(\d+)/([1-9]\d*)")
_PLAIN = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ '’.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2},\d{3}")
_LONGEST = 40


def parse_number(text: str, unit: str | None = None) -> int | float | None:
    """The number in a field's own `unit`, or None if the text is no such number or could be two."""
    parts = _parts(text)
    if parts is None:
        return None
    sign, digits, suffix = parts
    amount, scale = _amount(digits), _scale(suffix, unit)
    if amount is None or scale is None:
        return None
    if scale != 1:
        amount = round(amount * scale, 9)  # so that 3 in is the very 76.2 that a clean file holds
    return -amount if sign == "-" else amount


def two_readings(text: str) -> tuple[str, str] | None:
    """What a number like "1,524" means in London and in Paris."""
    parts = _parts(text)
    if parts is None or not _AMBIGUOUS.fullmatch(parts[1]):
        return None
    return (parts[0] + parts[1].replace(",", ""), parts[0] + parts[1].replace(",", "."))


def _parts(text: str) -> tuple[str, str, str] | None:
    if len(text) > _LONGEST:
        return None
    text = re.sub("[¼-¾⅐-⅞]", lambda part: " " + unicodedata.normalize("NFKC", part[0]), text)
    text = " ".join(re.sub("[−–]", "-", text).replace("\u2044", "/").lower().split())
    match = _AMOUNT_AND_SUFFIX.fullmatch(text)
    return (match[1], match[2], match[3] or "") if match else None


def _amount(digits: str) -> int | float | None:
    if _AMBIGUOUS.fullmatch(digits):
        return None
    if digits.isdigit():
        return int(digits)
    if _PLAIN.fullmatch(digits):
        return float(digits.replace(",", "."))
    if grouped := _GROUPED.fullmatch(digits):
        whole = grouped[1].replace(grouped[2], "")
        return float(f"{whole}.{grouped[3]}") if grouped[3] else int(whole)
    if fraction := _FRACTION.fullmatch(digits):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    return None


def _scale(suffix: str, unit: str | None) -> float | None:
    if not suffix or (unit, suffix) in (("dice", "+"), (None, "°")):
        return 1.0
    written_mm = _UNIT_MM.get(folded(suffix).removesuffix("."))
    return written_mm / _FIELD_UNIT_MM[unit] if written_mm and unit in _FIELD_UNIT_MM else None
