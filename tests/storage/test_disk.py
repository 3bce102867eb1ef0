import errno
import os
import stat
import time

import pytest
from filelock import FileLock

from game.storage.disk import Disk
from game.storage.files import write_queue
from game.storage.files.writing import sweep_drafts, write_atomically, write_copy
from game.storage.loading import load_match
from game.storage.matches import MatchFolder
from game.storage.settings import MUTED, PACE, Settings
from tests.storage.samples import CABBAGES, fill_disk, make_read_only, until


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    write_atomically(tmp_path / "a.json", "old")
    fill_disk(monkeypatch)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "a.json", "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.json": "old"}


def test_ctrl_c_leaves_no_draft(tmp_path, monkeypatch):
    def interrupted(_descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(tmp_path / "a.json", "new")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_the_draft_is_synced_and_after_the_renaming_the_folder(tmp_path, monkeypatch):
    path, synced = tmp_path / "a.json", []

    def note(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), path.exists()))

    monkeypatch.setattr(os, "fsync", note)
    write_atomically(path, "new")
    assert synced == [(False, False), (True, True)]


def test_a_frozen_copy_does_not_stop_the_saving(disk, monkeypatch):
    monkeypatch.setattr(write_queue, "PATIENCE_SECONDS", 0.01)
    with FileLock(disk.home / ".lock"):
        Settings(disk)[MUTED] = True
        disk.flush()
        assert Settings(disk)[MUTED]


def test_a_drive_without_locks_does_not_stop_the_saving(disk, monkeypatch):
    def no_locks(*_arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", no_locks)
    Settings(disk)[MUTED] = True
    disk.flush()
    assert (Settings(disk)[MUTED], list(disk.notices)) == (True, [])


@pytest.mark.parametrize(
    ("spoil", "cause"), [(fill_disk, "No space left"), (make_read_only, "Read-only")]
)
def test_a_drive_that_takes_nothing_gives_one_warning(disk, monkeypatch, spoil, cause):
    spoil(monkeypatch)
    settings, file = Settings(disk), MatchFolder(disk).file(CABBAGES)
    for moves in range(5):
        file.save(until(CABBAGES, moves))
        settings[MUTED] = moves % 2 == 0
        disk.flush()
    [warning] = disk.notices
    assert cause in warning
    assert str(disk.home) in warning
    assert settings[MUTED]
    assert not file.saved


def test_what_could_not_be_saved_follows_the_next_write_that_works(disk, monkeypatch):
    settings, file = Settings(disk), MatchFolder(disk).file(CABBAGES)
    with monkeypatch.context() as patch:
        fill_disk(patch)
        file.save(CABBAGES)
        settings[PACE] = "slow"
        disk.flush()
    settings[MUTED] = True
    disk.flush()
    assert load_match(file.path).record == CABBAGES
    assert Settings(Disk(disk.home))[PACE] == "slow"


def test_closing_tries_once_more(disk, monkeypatch):
    file = MatchFolder(disk).file(CABBAGES)
    with monkeypatch.context() as patch:
        fill_disk(patch)
        file.save(CABBAGES)
        disk.flush()
    disk.close()
    assert load_match(file.path).record == CABBAGES


def test_only_old_drafts_are_swept(disk):
    folder = disk.home / "matches"
    folder.mkdir()
    for name, hours in {".a.json.12.tmp": 2, ".b.json.13.tmp": 0, "notes.tmp": 2}.items():
        (folder / name).touch()
        os.utime(folder / name, (time.time() - hours * 3600,) * 2)
    sweep_drafts(disk.home)
    assert sorted(path.name for path in folder.iterdir()) == [".b.json.13.tmp", "notes.tmp"]


def test_a_copy_replaces_nothing_and_is_not_made_twice(tmp_path):
    names = [write_copy(tmp_path / "a.json", text).name for text in ("one", "two", "one", "on")]
    assert names == ["a.json", "a-2.json", "a.json", "a-3.json"]
    assert (tmp_path / "a.json").read_text() == "one"
