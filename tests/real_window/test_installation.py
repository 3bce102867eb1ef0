"""What an installed wheel or a bundle must have, beside a window."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from game import __version__
from tests.real_window.needs import need
from tests.real_window.phones.outside import LOOPBACK, link
from tests.real_window.saved import Saved
from tests.real_window.test_window import PACKING
from tools.environment import ROOT
from tools.real_window import PROGRAM, bare_environment, run_command
from tools.xvfb import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="knows only Linux's layout")
FOLDER = PROGRAM.resolve().parent
IS_BUNDLE = (FOLDER / "_internal").is_dir()
IS_PACKAGE = Path("/usr/lib/kitchen-table") == FOLDER


def data_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    data = [path for path in files if path.suffix not in (".py", ".pyc")]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in data}


@pytest.mark.skipif("KITCHEN_TABLE_PROGRAM" not in os.environ, reason="this is the checkout")
@pytest.mark.parametrize(
    ("source", "place"),
    [("art", "game/art"), ("sounds", "game/sounds"), ("game", "game"), ("rules", "rules")],
)
def test_it_has_every_data_file_of_the_checkout(source, place):
    pattern = "_internal" if IS_BUNDLE else "../lib/python*/site-packages"
    installed = data_in(next(FOLDER.glob(pattern)) / place)
    wanted = data_in(ROOT / source)
    assert wanted
    assert [name for name, data in wanted.items() if installed.get(name) != data] == []


@pytest.mark.skipif(not IS_BUNDLE, reason="this is no bundle")
def test_the_bundle_has_its_icon_and_licences_and_no_ballast():
    assert (FOLDER / "kitchen-table.png").read_bytes().startswith(b"\x89PNG")
    licences = data_in(FOLDER / "licences")
    for name, words in {
        "README.txt": f"Kitchen Table {__version__}",
        "python/LICENSE.txt": "PYTHON SOFTWARE FOUNDATION",
        "pygame-ce/LGPL.txt": "LESSER GENERAL PUBLIC",
        "pytmx/LICENSE": "LESSER GENERAL PUBLIC",
        "filelock/LICENSE": "MIT",
        "platformdirs/LICENSE": "MIT",
        "babel/LICENSE": "Babel Team",
        "babel/LICENSE.unicode": "UNICODE LICENSE",
        "fonttools/LICENSE": "MIT",
        "python-bidi/COPYING.LESSER": "LESSER GENERAL PUBLIC",
        "tqdm/LICENCE": "MPL",
        "aiohttp/LICENSE.txt": "Apache License",
        "aiohttp/LICENSE": "Fedor Indutny",
        "segno/LICENSE": "Lars Heuer",
        "ifaddr/LICENSE.txt": "MIT",
        "pillow/LICENSE": "OPENJPEG",
        "font-fredoka-one/OFL.txt": "OPEN FONT LICENSE",
        "fontpkg-atkinson-hyperlegible/LICENSE": "OPEN FONT LICENSE",
        "pymupdf-fonts/LICENSE.txt": "FiraGO",
        "libraries/sdl2.txt": "Sam Lantinga",
    }.items():
        assert words.encode() in licences[name]
    inside = {path.name.partition(".")[0] for path in FOLDER.rglob("*")}
    assert {"pygame", "pytmx", "bidi", "de", "en_GB", "en_001"} <= inside
    assert not inside & {"numpy", "_tkinter", "libssl", "libcrypto", "libstdc++", "libX11", "ja"}


@pytest.mark.skipif(not IS_BUNDLE, reason="this is no bundle")
def test_the_bundle_runs_from_any_folder(launch, tmp_path, monkeypatch):
    moved = shutil.copytree(FOLDER, tmp_path / "Spiele für alle", symlinks=True)
    monkeypatch.setattr("tools.real_window.PROGRAM", moved / PROGRAM.name)
    window = launch(PACKING, flags=LOOPBACK)
    assert Saved(window).check()["over"] is False
    with build_opener(ProxyHandler({})).open(link(window)) as page:
        assert page.status == 200
    assert str(FOLDER) not in Path(f"/proc/{window.process.pid}/maps").read_text()
    assert window.close() == 0


@pytest.mark.skipif(not IS_PACKAGE, reason="this is not the Debian package")
def test_the_package_is_whole_and_anyone_can_start_it_from_the_desktop(tmp_path):
    need("desktop-file-validate")
    entry = "/usr/share/applications/kitchen-table.desktop"
    # A small system may be set to leave /usr/share/doc out.
    damaged = output_of("dpkg", "--verify", "kitchen-table").splitlines()
    assert [line for line in damaged if "/usr/share/doc/" not in line] == []
    assert output_of("desktop-file-validate", entry) == ""
    assert Path("/usr/share/icons/hicolor/scalable/apps/kitchen-table.svg").is_file()
    for path in (FOLDER, *FOLDER.rglob("*")):
        assert (path.stat().st_uid, path.stat().st_mode & 0o026) == (0, 0o004)
    assert_it_starts(entry, tmp_path)


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_version(tmp_path):
    assert run_command(tmp_path, "--version").stdout == f"kitchen-table {__version__}\n"


@pytest.mark.parametrize("game", ["super-snap", "cabbages", "koffer-packen"])
def test_bots_play_in_worker_processes(tmp_path, game):
    words = "simulate", game, "--bots", "easy,easy,medium", "--matches", "2", "--jobs", "2"
    done = run_command(tmp_path, *words)
    assert (done.returncode, done.stderr) == (0, "")
    assert sum(json.loads(done.stdout)["wins"]) >= 2


def test_the_desktop_entry_starts_this_program(tmp_path):
    entry, _icon = json.loads(run_command(tmp_path, "desktop-entry").stdout)["written"]
    assert_it_starts(entry, tmp_path)


def assert_it_starts(entry, tmp_path):
    need("gio")
    env = bare_environment(tmp_path) | {"PATH": os.defpath, "XDG_RUNTIME_DIR": str(tmp_path)}
    log = tmp_path / "output.txt"
    with log.open("wb") as output:
        subprocess.run(["gio", "launch", entry], env=env, cwd=tmp_path, stderr=output, check=True)
    assert wait_for(lambda: "Kitchen Table needs a display" in log.read_text(), "its answer")
