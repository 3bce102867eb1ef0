"""Installing, upgrading and uninstalling, for a user whose name has an umlaut and a space."""

import json
import os
import shutil
import subprocess
from pathlib import PureWindowsPath

from game import __version__
from tests.installers.windows.computer import INSTALLER, files_in
from tools.environment import ROOT
from tools.installers.windows import pack
from tools.installers.wine import windows_path
from tools.xvfb import wait_for

STILL_OPEN = 2
STORED = {
    "settings.json": "settings-format-1.json",
    "profiles.json": "profiles-format-1.json",
    "combinations.json": "combinations-format-1.json",
    "matches/cabbages.json": "cabbages-format-1.json",
}


def test_it_is_installed_for_the_user_alone(installed):
    assert b'requestedExecutionLevel level="asInvoker"' in INSTALLER.read_bytes()
    (app,) = installed.listed("HKCU")
    assert app["DisplayVersion"] == __version__
    assert app["DisplayIcon"].endswith("Kitchen Table.exe")
    assert installed.listed("HKLM") == []
    answer = installed.wine.call(installed.programs / "kitchen-table.exe", "--version")
    assert answer.stdout == f"kitchen-table {__version__}\n"


def test_it_expands_a_pattern_as_no_windows_shell_does(installed, tmp_path):
    (folder := tmp_path / "old [2]").mkdir()
    for name in ("b.json", "a.json", "c.txt"):
        shutil.copy(ROOT / "tests/fixtures/example.json", folder / name)
    pattern = windows_path(folder / "*.json")
    answer = installed.wine.call(installed.programs / "kitchen-table.exe", "check", pattern)
    assert answer.returncode == 0, answer.stdout
    files = [json.loads(line)["file"] for line in answer.stdout.splitlines()]
    assert [PureWindowsPath(file).name for file in files] == ["a.json", "b.json"]


def test_it_has_every_picture_and_sound(installed):
    for folder in ("art", "sounds"):
        shipped = files_in(installed.programs / "_internal/game" / folder)
        differing = shipped.items() ^ files_in(ROOT / folder).items()
        assert {name for name, _content in differing} == set()


def test_every_library_has_its_licence(installed):
    licences = installed.programs / "licences"
    listing = (licences / "README.txt").read_text(encoding="utf-8").partition("In this build")[2]
    places = dict(line.split(": ") for line in listing.splitlines() if ": " in line)
    libraries = {path.name for path in installed.programs.rglob("*.dll")}
    assert {"SDL2.dll", "libexpat.dll"} <= libraries
    assert libraries - set(places) <= {"python3.dll", "python311.dll"}
    assert [place for place in places.values() if not (licences / place).exists()] == []
    runtime = next(name for name in libraries if name.lower() == "vcruntime140.dll")
    assert b"MICROSOFT" in (licences / places[runtime]).read_bytes()


def test_an_upgrade_and_the_uninstaller_keep_the_familys_files(installed, display, tmp_path):
    computer, program = installed, files_in(installed.programs)
    earlier = earlier_installer(computer, tmp_path)
    computer.uninstall()
    assert computer.install(earlier) == 0
    assert [app["DisplayVersion"] for app in computer.listed("HKCU")] == ["0.0.1"]
    (computer.family / "matches").mkdir(parents=True, exist_ok=True)
    for name, fixture in STORED.items():
        shutil.copy(ROOT / "tests/fixtures" / fixture, computer.family / name)
    family = files_in(computer.family)

    assert computer.install() == 0
    assert [app["DisplayVersion"] for app in computer.listed("HKCU")] == [__version__]
    assert files_in(computer.programs) == program
    assert files_in(computer.family) == family

    computer.wine.control("wine", "start", "/unix", str(computer.shortcut))
    # It keeps the menu's pictures once it has drawn them, and so has found the family's folder.
    wait_for((computer.family / "cache/menu.pixels").exists, "the Start menu to open the game")
    assert computer.install(earlier) == STILL_OPEN
    assert files_in(computer.programs) == program
    wait_for(lambda: close_the_game(computer, display), "the game to close")
    assert not (computer.family / "logs").exists()

    family = files_in(computer.family)
    computer.uninstall()
    assert not computer.programs.exists()
    assert not computer.shortcut.exists()
    assert files_in(computer.family) == family
    assert set(STORED) <= set(family)


def earlier_installer(computer, work):
    """Of a version with other programs, and with a library that this one no longer has."""
    bundle = work / "earlier"
    (bundle / "_internal").mkdir(parents=True)
    shutil.copy(computer.programs / "kitchen-table.png", bundle)
    for name in ("Kitchen Table.exe", "kitchen-table.exe", "_internal/earlier.dll"):
        (bundle / name).write_text("0.0.1")
    return pack(bundle, "0.0.1", work)


def close_the_game(computer, display):
    """Says whether it has gone."""
    subprocess.run(["xdotool", "key", "alt+F4"], env=os.environ | {"DISPLAY": display}, check=True)
    running = computer.wine.call("wmic", "process", "get", "Caption")
    running.check_returncode()
    return "Kitchen Table.exe" not in running.stdout.replace("\0", "")
