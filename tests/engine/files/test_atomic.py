import errno
import os
import stat

import pytest

from engine.files import atomic
from engine.files.atomic import delete_durably, write_atomically
from engine.refusals.errors import StorageError
from tests.support.capped import refusal_under_cap
from tests.support.power_cut import ForgetfulStorage

OLD, NEW = b"old settings", b"the new settings"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "settings.toml").write_bytes(OLD)
    return tmp_path / "settings.toml"


def test_a_cut_leaves_the_old_or_the_new_and_after_the_write_only_the_new(path, monkeypatch):
    with ForgetfulStorage(path.parent, monkeypatch) as storage:
        outcomes = storage.watch(path)
        write_atomically(path, NEW)
        assert outcomes == {OLD, NEW}
        assert storage.after_a_cut(path) == {NEW}
        delete_durably(path)
        assert storage.after_a_cut(path) == {None}


def test_new_folders_outlast_a_cut_too(tmp_path, monkeypatch):
    path = tmp_path / "own/fleet/mine.toml"
    with ForgetfulStorage(tmp_path, monkeypatch) as storage:
        outcomes = storage.watch(path)
        write_atomically(path, NEW)
        assert outcomes == {None, NEW}
        assert storage.after_a_cut(path) == {NEW}


def test_the_simulation_catches_a_file_that_is_not_synced(path, monkeypatch):
    with ForgetfulStorage(path.parent, monkeypatch) as storage:
        path.with_name("draft").write_bytes(NEW)
        path.with_name("draft").replace(path)
        atomic.sync_folder(path.parent)
        assert {b"", NEW[:8]} < storage.after_a_cut(path)


def test_the_simulation_catches_a_folder_that_is_not_synced(path, monkeypatch):
    monkeypatch.setattr(atomic, "sync_folder", lambda folder: None)
    with ForgetfulStorage(path.parent, monkeypatch) as storage:
        write_atomically(path, NEW)
        assert storage.after_a_cut(path) == {OLD, NEW}


@pytest.mark.parametrize("call", ["open", "fsync", "replace"])
@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "output error")],
)
def test_a_failing_disk_keeps_the_old_file_and_works_again_later(path, monkeypatch, call, number, cause):
    def fail(*args, **kwargs):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as failing:
        failing.setattr(os, call, fail)
        with pytest.raises(StorageError, match=cause):
            write_atomically(path, NEW)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [OLD]
    write_atomically(path, NEW)
    assert path.read_bytes() == NEW


def test_a_write_that_the_kernel_cuts_short_keeps_the_old_file(path):
    setup = """
        import resource
        from pathlib import Path
        from engine.files.atomic import write_atomically
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
    """
    assert "disk is full" in refusal_under_cap(
        f"write_atomically(Path({str(path)!r}), bytes(2**21))", setup=setup
    )
    assert [file.read_bytes() for file in path.parent.iterdir()] == [OLD]


def test_drafts_left_by_a_crash_do_not_pile_up(path, monkeypatch):
    with monkeypatch.context() as crashing:
        crashing.setattr(os, "replace", lambda *args: None)
        write_atomically(path, NEW)
    assert len(list(path.parent.iterdir())) == 2
    write_atomically(path, NEW)
    assert list(path.parent.iterdir()) == [path]


def test_links_and_permissions_are_kept(path):
    link = path.with_name("link")
    link.symlink_to(path)
    path.chmod(0o640)
    write_atomically(link, NEW)
    assert (link.is_symlink(), path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (True, NEW, 0o640)
    write_atomically(path, NEW, private=True)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(StorageError, match="a folder or a device"):
        write_atomically(tmp_path, NEW)
