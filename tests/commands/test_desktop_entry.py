import subprocess
import sys

import pytest

from game.storage.resources import ART
from tests.real_window.needs import need
from tools.xvfb import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
ENTRY = "applications/kitchen-table.desktop"
ICON = "icons/hicolor/scalable/apps/kitchen-table.svg"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def test_it_is_written_with_its_icon_and_removed_again(command, data):
    files = [str(data / ENTRY), str(data / ICON)]
    assert command("desktop-entry") == (0, [{"written": files}], "")
    assert (data / ICON).read_text("utf-8") == (ART / "app-icon.svg").read_text("utf-8")
    for _ in range(2):
        assert command("desktop-entry", "--remove") == (0, [{"removed": files}], "")
    assert not [path for path in data.rglob("*") if path.is_file()]


@pytest.mark.parametrize("unusable", ["", "relative"])
def test_the_default_folder(command, tmp_path, monkeypatch, unusable):
    monkeypatch.setenv("XDG_DATA_HOME", unusable)
    command("desktop-entry")
    assert (tmp_path / ".local/share" / ENTRY).exists()


@pytest.mark.parametrize(("frozen", "arguments"), [(True, ""), (False, "-P -m game")])
@pytest.mark.parametrize("folder", ["Spiele für alle", "a\"b'c $d `e` \\f;{g}", "100%u", "a=b\nc"])
def test_a_desktop_starts_it_from_any_folder(
    command, data, tmp_path, monkeypatch, folder, frozen, arguments
):
    need("desktop-file-validate", "gio")
    program, heard = tmp_path / folder / "program", tmp_path / "heard"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "started $*" > "$HOME/heard"\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    assert command("desktop-entry")[0] == 0
    verdict = subprocess.run(["desktop-file-validate", data / ENTRY], capture_output=True)
    assert (verdict.returncode, verdict.stdout) == (0, b"")
    subprocess.run(["gio", "launch", data / ENTRY], check=True)
    assert wait_for(lambda: heard.exists() and heard.read_text(), "it") == f"started {arguments}\n"


def test_a_path_that_the_format_cannot_hold_is_refused(command, data, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/caf\udce9/python")
    status, _, err = command("desktop-entry")
    assert (status, data.exists()) == (1, False)
    assert "cannot hold the path" in err


def test_a_folder_that_cannot_be_written_is_named(command, data):
    data.write_text("a file in the way")
    status, _, err = command("desktop-entry")
    assert (status, err.count("\n")) == (1, 1)
    assert str(data) in err


def test_other_systems_are_told(command, data, monkeypatch):
    monkeypatch.setattr("game.commands.desktop_entry.sys.platform", "darwin")
    assert command("desktop-entry") == (1, [], "kitchen-table: Desktop entries are for Linux.\n")
