"""Marker ids that nothing uses yet."""

from collections.abc import Collection

from engine.refusals.errors import BadInput
from engine.table import DICTIONARY_SIZES, Table
from engine.text import say
from vision import sheet


def unused_ids(*tables: Table, least: int = 0, avoid: Collection[int] = ()) -> list[int]:
    """The best first. The survey sheet's come late, since one left on the mat spoils a survey.

    Those to `avoid` belong to pieces that are not on these tables today, and come last.
    """
    used = {number for table in tables for number in table.reserved_ids}
    used |= {marker.id for table in tables for piece in table.pieces for marker in piece.markers}
    free = [number for number in range(least, DICTIONARY_SIZES[tables[0].dictionary]) if number not in used]
    return sorted(free, key=lambda number: (number in avoid, number in sheet.CENTRES))


def free_ids(count: int, *tables: Table, avoid: Collection[int] = ()) -> list[int]:
    free = unused_ids(*tables, avoid=avoid)
    if count > len(free):
        raise BadInput(say("print-too-many-spares", free=len(free), dictionary=tables[0].dictionary))
    return free[:count]
