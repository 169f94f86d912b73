"""Works out what a power cut could leave of a folder, on storage that drops or tears unsynced writes."""

import itertools
import os
import stat
from pathlib import Path


class ForgetfulStorage:
    """Follows the real calls made under `root`, and notes before and after each what a cut could leave.

    A file's bytes are safe once the file is synced, and its name once its folder is. Until then each may
    be old or new independently of the other, and new bytes may be cut short or zeroed.
    """

    def __init__(self, root, monkeypatch):
        self._root = root
        self._safe = {}
        self._kept_open = []
        for path in (root, *root.rglob("*")):
            self._synced(path)
        self._watched = {}
        for name in ("open", "fsync", "replace", "rename", "unlink", "mkdir"):
            monkeypatch.setattr(os, name, self._following(name, getattr(os, name)))

    def watch(self, path):
        """A set that gathers every content that a cut from now on could leave there; None is no file."""
        return self._watched.setdefault(path, self.after_a_cut(path))

    def after_a_cut(self, path):
        live = {each.stat().st_ino: each for each in (self._root, *self._root.rglob("*"))}
        inodes = {self._root.stat().st_ino}
        for name in path.relative_to(self._root).parts:
            inodes = {
                entries.get(name)
                for folder in inodes
                for entries in (self._safe.get(folder, {}), _entries(live[folder]) if folder in live else {})
            }
        return set(itertools.chain.from_iterable(self._contents(inode, live) for inode in inodes))

    def _contents(self, inode, live):
        if inode is None:
            return {None}
        safe = self._safe.get(inode, b"")
        now = live[inode].read_bytes() if inode in live else safe
        return {safe} if now == safe else {safe, now, now[: len(now) // 2], bytes(len(now))}

    def _synced(self, path):
        if path.is_file():
            self._kept_open.append(path.open("rb"))  # so that no later file takes its inode
        self._safe[path.stat().st_ino] = _entries(path) if path.is_dir() else path.read_bytes()

    def _following(self, name, real):
        def call(*args, **kwargs):
            self._note()
            result = real(*args, **kwargs)
            if name == "fsync":
                inode = os.fstat(args[0])[stat.ST_INO]
                for path in (self._root, *self._root.rglob("*")):
                    if path.stat().st_ino == inode:
                        self._synced(path)
            self._note()
            return result

        return call

    def _note(self):
        for path, outcomes in self._watched.items():
            outcomes |= self.after_a_cut(path)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._watched = {}
        for file in self._kept_open:
            file.close()


def _entries(folder: Path):
    return {child.name: child.stat().st_ino for child in folder.iterdir()}
