"""Reads a stranger's zip file without unpacking more than was bargained for."""

import zipfile
import zlib
from typing import IO

ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError, OverflowError)


def count_listed(content: bytes) -> int:
    """Opening a zip file makes an object for all that it lists, so they are counted first."""
    return content.count(b"PK\x01\x02")


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """Other ways of packing would unpack it all, however little was read."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(member.compress_type)
    return archive.open(member)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    """At most one byte past the limit."""
    with open_member(archive, member) as file:
        return file.read(most + 1)
