"""What an installed wheel or a bundle must have, beside a window."""

import json
import os
import subprocess
import sys

import pytest

from game import __version__
from tests.real_window.needs import need
from tools.environment import ROOT
from tools.real_window import PROGRAM, bare_environment, run_command
from tools.xvfb import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="knows only Linux's layout")
IS_BUNDLE = (PROGRAM.parent / "_internal").is_dir()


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
    installed = data_in(next(PROGRAM.resolve().parent.glob(pattern)) / place)
    wanted = data_in(ROOT / source)
    assert wanted
    assert [name for name, data in wanted.items() if installed.get(name) != data] == []


@pytest.mark.skipif(not IS_BUNDLE, reason="this is no bundle")
def test_the_bundle_has_its_icon_and_licences_and_no_ballast():
    assert (PROGRAM.parent / "kitchen-table.png").read_bytes().startswith(b"\x89PNG")
    licences = data_in(PROGRAM.parent / "licences")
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
    inside = {path.name.partition(".")[0] for path in PROGRAM.parent.rglob("*")}
    assert {"pygame", "pytmx", "bidi", "de", "en_GB", "en_001"} <= inside
    assert not inside & {"numpy", "_tkinter", "libssl", "libcrypto", "libstdc++", "ja"}


def test_version(tmp_path):
    assert run_command(tmp_path, "--version").stdout == f"kitchen-table {__version__}\n"


@pytest.mark.parametrize("game", ["super-snap", "cabbages", "koffer-packen"])
def test_bots_play_in_worker_processes(tmp_path, game):
    words = "simulate", game, "--bots", "easy,easy,medium", "--matches", "2", "--jobs", "2"
    done = run_command(tmp_path, *words)
    assert (done.returncode, done.stderr) == (0, "")
    assert sum(json.loads(done.stdout)["wins"]) >= 2


def test_the_desktop_entry_starts_this_program(tmp_path):
    need("gio")
    entry, _icon = json.loads(run_command(tmp_path, "desktop-entry").stdout)["written"]
    env = bare_environment(tmp_path) | {"PATH": os.defpath, "XDG_RUNTIME_DIR": str(tmp_path)}
    log = tmp_path / "output.txt"
    with log.open("wb") as output:
        subprocess.run(["gio", "launch", entry], env=env, cwd=tmp_path, stderr=output, check=True)
    assert wait_for(lambda: "Kitchen Table needs a display" in log.read_text(), "its answer")
