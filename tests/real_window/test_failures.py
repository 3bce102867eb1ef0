"""With no console, a failure to start or to draw shows the system's message box."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.real_window.needs import need
from tools.real_window import bare_environment
from tools.xvfb import wait_for

ROOT = Path(__file__).parents[2]
START = """
import sys
from pathlib import Path
from game.desktop import failure
failure.SHOWN_FOR_SECONDS = {seconds}
{fault}
from game.cli import main
sys.exit(main([]))
"""
NO_PICTURE = "import game.storage.resources as it; it.ART = Path('gone')"
FAULTS = {
    "import": ("sys.modules['platformdirs'] = None", "platformdirs"),
    "pygame": ("sys.modules['pygame'] = None", "pygame"),
    "font": ("sys.modules['font_fredoka_one'] = None", "font_fredoka_one"),
    "picture": (NO_PICTURE, "app-icon.svg"),
    "first-frame": ("from game.desktop.screen import Screen; Screen.show = None", "TypeError"),
    "crash-notice": (
        "from game.desktop.scenes import frames, menu; menu.MenuScene.shown = lambda it: 1 / 0;"
        "frames.Notice.draw = None",
        "ZeroDivisionError",
    ),
    "crash-report": (f"{NO_PICTURE}; from game.desktop import crash; del crash.report", "report"),
}


@pytest.fixture
def start(display, tmp_path):
    started = []

    def start(fault, seconds=60, stderr=subprocess.DEVNULL, path="/usr/bin"):
        own = {"DISPLAY": display, "PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path), "PATH": path}
        env = bare_environment(tmp_path) | own | {"SDL_AUDIODRIVER": "dummy"}
        command = [sys.executable, "-c", START.format(fault=fault, seconds=seconds)]
        started.append(subprocess.Popen(command, env=env, cwd=tmp_path, stderr=stderr))
        return started[-1]

    yield start
    for process in started:
        process.terminate()
        process.wait()


def ask(display, *command):
    env = os.environ | {"DISPLAY": display}
    return subprocess.run(command, env=env, capture_output=True, text=True).stdout


def box(display):
    """Whether a window has the game's title, and is too small to be the game's."""
    tree = ask(display, "xwininfo", "-root", "-tree")
    return any(int(width) < 960 for width in re.findall(r'"Kitchen Table": \(.*\) +(\d+)x', tree))


@pytest.mark.parametrize("name", FAULTS)
def test_a_box_names_the_cause_and_the_log(start, tmp_path, name):
    (zenity := tmp_path / "zenity").write_text('#!/bin/sh\nprintf "%s\\n" "$@" > shown\n')
    zenity.chmod(0o755)
    fault, cause = FAULTS[name]
    assert start(fault, path=str(tmp_path)).wait(50) == 1
    [log] = tmp_path.rglob("kitchen-table-error-*.log")
    shown = (tmp_path / "shown").read_text()
    assert cause in shown
    assert str(log) in shown
    assert cause in log.read_text()


def test_sdls_box_closes_on_a_key(start, display, tmp_path):
    process = start(NO_PICTURE, path=str(tmp_path))
    wait_for(lambda: box(display), "the box")
    assert process.poll() is None
    enter = "xdotool", "key", "Return"
    wait_for(lambda: ask(display, *enter) or process.poll() is not None, "the end")
    assert process.returncode == 1


@pytest.mark.parametrize("name", ["pygame", "picture"])
@pytest.mark.parametrize("ending", ["time", "signal"])
def test_a_box_that_nobody_answers_goes_away(start, display, name, ending):
    if name == "pygame":
        need("xmessage")
    process = start(FAULTS[name][0], seconds=3 if ending == "time" else 600)
    wait_for(lambda: box(display), "the box")
    if ending == "signal":
        process.terminate()
    assert process.wait(30) == 1
    wait_for(lambda: not box(display), "the box to go")


def test_a_console_gets_the_message_and_no_box(start):
    console, program = os.openpty()
    assert start(FAULTS["import"][0], seconds=600, stderr=program).wait(30) == 1
    assert b"Kitchen Table could not start" in os.read(console, 4096)
    os.close(console)
    os.close(program)
