import os
import stat
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.storage.document import MAX_BYTES, Document
from game.storage.files import reading, writing
from game.storage.files.writing import delete, write_atomically
from game.storage.loading import load_match
from game.storage.matches import MatchFolder, export
from rules.record_file import MAX_MOVE_LENGTH, MAX_MOVES
from tests.storage.samples import CABBAGES

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and permissions")


@pytest.fixture
def hold(monkeypatch):
    """Makes a function refuse as Windows does, on a clock that only sleeping moves."""
    now = [0.0]
    monkeypatch.setattr(reading, "monotonic", lambda: now[0])
    monkeypatch.setattr(reading, "sleep", lambda seconds: now.__setitem__(0, now[0] + seconds))

    def hold(owner, name, seconds):
        real, until = getattr(owner, name), now[0] + seconds

        def held(*arguments, **named):
            if now[0] < until:
                raise PermissionError(13, "The file is being used by another process")
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, held)

    return hold


def test_a_held_file_is_waited_for(tmp_path, hold):
    path = tmp_path / "a.json"
    hold(Path, "replace", 0.5)
    write_atomically(path, "new")
    hold(os, "open", 0.5)
    assert reading.read_file(path, 10) == b"new"
    hold(Path, "unlink", 0.5)
    delete(path)
    assert not path.exists()


def test_the_wait_has_an_end(tmp_path, hold):
    hold(Path, "replace", 60)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "a.json", "new")
    assert list(tmp_path.iterdir()) == []


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_saving_follows_a_link_and_keeps_the_permissions(tmp_path, disk, mode):
    target, link = tmp_path / "shared.json", disk.home / "settings.json"
    target.write_text('{"format": 1}')
    target.chmod(mode)
    link.symlink_to("../shared.json")
    Document(disk, "settings").set("muted", True)
    disk.flush()
    assert link.is_symlink()
    assert '"muted": true' in target.read_text()
    assert stat.S_IMODE(target.stat().st_mode) == mode


@posix
def test_a_link_to_something_that_is_no_file_replaces_nothing(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "a.json").symlink_to("pipe")
    with pytest.raises(OSError, match="Invalid"):
        write_atomically(tmp_path / "a.json", "new")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize(
    ("length", "count"), [(1, MAX_MOVES + 1), (MAX_MOVE_LENGTH + 1, 1), (MAX_MOVE_LENGTH, 1700)]
)
def test_a_match_that_outgrows_a_record_leaves_its_file_readable(disk, tmp_path, length, count):
    file, grown = MatchFolder(disk).file(CABBAGES), replace(CABBAGES, moves=("x" * length,) * count)
    for record in (CABBAGES, grown):
        file.save(record)
        disk.flush()
    assert load_match(file.path).record == CABBAGES
    assert (file.saved, disk.cause) == (False, "the match is too long for a record")
    with pytest.raises(OSError, match="too long"):
        export(grown, tmp_path)


def test_a_document_never_outgrows_what_can_be_read(disk):
    document = Document(disk, "settings")
    for value in ("short", "x" * MAX_BYTES):
        document.set("note", value)
        disk.flush()
    assert document.unsaved
    assert Document(disk, "settings").values == {"note": "short"}


@pytest.mark.parametrize(("able", "asked"), [(True, ["drive"]), (False, ["drive", "fsync"])])
def test_a_mac_has_the_drive_store_the_text_before_the_name(tmp_path, monkeypatch, able, asked):
    path, calls = tmp_path / "file", []

    def note(call):
        if not path.exists():
            calls.append(call)
        if call == "drive" and not able:
            raise OSError

    control = SimpleNamespace(F_FULLFSYNC="drive", fcntl=lambda _file, order: note(order))
    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(writing, "fcntl", control, raising=False)
    monkeypatch.setattr(writing.os, "fsync", lambda _file: note("fsync"))
    writing.write_atomically(path, "text")
    assert (calls, path.read_text()) == (asked, "text")
