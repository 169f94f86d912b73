"""Reads a stranger's zip file without unpacking more than was bargained for."""

import zipfile
import zlib

ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError, OverflowError)


def count_listed(content: bytes) -> int:
    """Opening a zip file makes an object for all that it lists, so they are counted first."""
    return content.count(b"PK\x01\x02")


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    """At most one byte past the limit. Other ways of packing would unpack it all before stopping."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(member.compress_type)
    with archive.open(member) as file:
        return file.read(most + 1)
