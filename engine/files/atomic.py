"""Writes that a power cut cannot tear: afterwards a file is wholly old or wholly new."""

import contextlib
import errno
import os
import secrets
import stat
import threading
import zlib
from pathlib import Path

from engine.refusals.errors import StorageError
from engine.text import say

_writing = threading.Lock()


def write_atomically(path: Path, content: bytes, *, private: bool = False) -> None:
    """Replace a file, making its folder if need be. Once this returns, the content is on the disk.

    The file keeps its permissions, unless `private` restricts it to its owner.
    """
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise StorageError(say("file-not-a-file", source=str(path)))
        with _writing:
            make_folder(target.parent)
            _replace(target, content, private)
            sync_folder(target.parent)
    except OSError as error:
        raise storage_error(path, error) from error


def delete_durably(path: Path) -> None:
    try:
        path.unlink()
        sync_folder(path.parent)
    except OSError as error:
        raise storage_error(path, error) from error


def make_folder(folder: Path) -> None:
    """Make a folder and its parents so that they outlast a power cut."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A new, renamed or deleted file is only durable once its folder is."""
    if os.name == "nt":  # Windows cannot open a folder
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # some network and shared drives cannot sync one
            raise
    finally:
        os.close(descriptor)


def storage_error(path: Path, error: OSError) -> StorageError:
    """Names the cause of a failed write."""
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return StorageError(say("file-disk-full", source=str(path)))
        case errno.EROFS | errno.EACCES | errno.EPERM:
            return StorageError(say("file-read-only", source=str(path)))
    return StorageError(say("file-unwritable", source=str(path), reason=error.strerror or str(error)))


def _replace(target: Path, content: bytes, private: bool) -> None:
    prefix = f".{zlib.crc32(os.fsencode(target.name)):08x}-"
    for left_by_a_crash in target.parent.glob(f"{prefix}*.part"):
        left_by_a_crash.unlink(missing_ok=True)
    draft = target.with_name(f"{prefix}{secrets.token_hex(4)}.part")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if not private and target.exists():
                with contextlib.suppress(PermissionError):  # a FAT memory stick has no permissions
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
