"""Records what SQLite writes and syncs, so that the disk can be rebuilt as a power cut would leave it.

SQLite writes from C, so this wraps its default VFS: https://www.sqlite.org/vfs.html
"""

import _sqlite3
import ctypes
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_int, c_int64, c_void_p
from pathlib import Path

SECTOR = 512

_Open = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
_Delete = CFUNCTYPE(c_int, c_void_p, c_void_p, c_int)
_Write = CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_int64)
_Truncate = CFUNCTYPE(c_int, c_void_p, c_int64)
_Sync = CFUNCTYPE(c_int, c_void_p, c_int)


class _Vfs(Structure):
    _fields_ = (
        ("sizes", c_int * 3),
        ("next", c_void_p),
        ("name", c_char_p),
        ("data", c_void_p),
        ("open", _Open),
        ("delete", _Delete),
        ("others", c_void_p * 14),
    )


class _Methods(Structure):
    _fields_ = (
        ("version", c_int),
        ("close_and_read", c_void_p * 2),
        ("write", _Write),
        ("truncate", _Truncate),
        ("sync", _Sync),
        ("others", c_void_p * 13),
    )


def sqlite_library():
    """None where Python hides SQLite's symbols."""
    library = ctypes.CDLL(getattr(_sqlite3, "__file__", None))
    return library if hasattr(library, "sqlite3_vfs_find") else None


@contextmanager
def recording():
    """Gives a growing list of (file name, "write" | "truncate" | "sync" | "delete", offset, bytes)."""
    library, done, keep_alive = sqlite_library(), [], []
    library.sqlite3_vfs_find.restype = POINTER(_Vfs)
    real = library.sqlite3_vfs_find(None)

    def noting(name, action, call):
        def noted(file, *more):
            offset = more[-1] if action in ("write", "truncate") else 0
            done.append((name, action, offset, ctypes.string_at(*more[:2]) if action == "write" else b""))
            return call(file, *more)

        return type(call)(noted)

    def open_file(_, path, file, flags, out_flags):
        status = real.contents.open(real, path, file, flags, out_flags)
        slot = ctypes.cast(file, POINTER(POINTER(_Methods)))
        if path and status == 0:
            original, methods = slot[0].contents, _Methods.from_buffer_copy(slot[0].contents)
            plain = _Methods.from_address(ctypes.addressof(original))
            for action in ("write", "truncate", "sync"):
                setattr(methods, action, noting(_name(path), action, getattr(plain, action)))
            keep_alive.append(methods)
            slot[0] = ctypes.pointer(methods)
        return status

    def delete_file(_, path, sync_folder):
        done.append((_name(path), "delete", 0, b""))
        return real.contents.delete(real, path, sync_folder)

    wrapper = _Vfs.from_buffer_copy(real.contents)
    wrapper.name, wrapper.open, wrapper.delete = b"recording", _Open(open_file), _Delete(delete_file)
    library.sqlite3_vfs_register(ctypes.byref(wrapper), 1)
    try:
        yield done
    finally:
        library.sqlite3_vfs_register(real, 1)
        library.sqlite3_vfs_unregister(ctypes.byref(wrapper))


def after_a_cut(done, folder, rng):
    """Write the files as a power cut might leave them: each unsynced sector is kept, lost or garbled."""
    files, unsynced = {}, {}
    for name, action, offset, content in done:
        if action == "delete":
            files.pop(name, None)
            unsynced.pop(name, None)
        elif action == "sync":
            for change in unsynced.pop(name, []):
                _apply(files.setdefault(name, bytearray()), *change)
        else:
            unsynced.setdefault(name, []).append((action, offset, content))
    luck = rng.choice((0.0, 0.5, 0.9, 1.0))
    for name, changes in unsynced.items():
        file = files.setdefault(name, bytearray())
        for action, offset, content in changes:
            for start in range(0, len(content) or 1, SECTOR):
                sector = content[start : start + SECTOR]
                if rng.random() < luck:
                    _apply(file, action, offset + start, sector)
                elif sector and rng.random() < 0.2:
                    _apply(file, action, offset + start, rng.randbytes(len(sector)))
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _apply(file, action, offset, content):
    file.extend(bytes(max(0, offset + len(content) - len(file))))
    if action == "truncate":
        del file[offset:]
    else:
        file[offset : offset + len(content)] = content


def _name(path):
    return Path(ctypes.string_at(path).decode()).name
