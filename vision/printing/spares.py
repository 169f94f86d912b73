"""Marker ids that nothing uses yet."""

from engine.refusals.errors import BadInput
from engine.table import DICTIONARY_SIZES, Table
from engine.text import say
from vision import sheet


def free_ids(count: int, *tables: Table, least: int = 0) -> list[int]:
    """The survey sheet's ids come last, so that a spare left on the mat does not spoil a survey."""
    dictionary = tables[0].dictionary
    used = {reference.id for table in tables for reference in table.references}
    used |= {marker.id for table in tables for piece in table.pieces for marker in piece.markers}
    free = [number for number in range(least, DICTIONARY_SIZES[dictionary]) if number not in used]
    if count > len(free):
        raise BadInput(say("print-too-many-spares", free=len(free), dictionary=dictionary))
    return sorted(free, key=lambda number: number in sheet.CENTRES)[:count]
