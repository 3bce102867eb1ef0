import json

import pytest

from tests.real_window.needs import need
from tools import xvfb
from tools.real_window import RealWindow


@pytest.fixture
def screen():
    return 1600, 900


@pytest.fixture
def display(tmp_path, screen):
    need("Xvfb", "xdotool", "openbox", "xprop", "xwininfo")
    with xvfb.display(screen, window_manager=True, film=tmp_path) as name:
        yield name


@pytest.fixture
def launch(display, tmp_path):
    """Starts the program at the menu, or on a record."""
    windows = []

    def start(record=None, settings=None, flags=(), within=(), **env):
        words = []
        if record:
            (tmp_path / "match.json").write_text(json.dumps({"format": 1, **record}))
            words = ["open", "match.json"]
        if settings:
            (tmp_path / "home").mkdir()
            (tmp_path / "home/settings.json").write_text(json.dumps({"format": 1, **settings}))
        windows.append(RealWindow(display, tmp_path, [*words, *flags], env, within))
        windows[-1].wait_until_open()
        return windows[-1]

    yield start
    for window in windows:
        window.kill()
