"""Real keys under other layouts. A number is X's code for a key's place."""

import subprocess

import pytest

from tests.real_window.needs import need
from tests.real_window.saved import Saved

CAPS_LOCK_PLACE, Q_PLACE = "66", "24"
SNAP = {
    "game": "super-snap",
    "players": [{"name": "Ann"}, {"name": "Bo"}],
    "options": {"nobody_out": True, "reshuffle_ms": 600_000},
    "moves": ["deal 4C 9F 2B / 4R KM 3B", "0 turn @1000", "1 turn @2000"],
}


@pytest.mark.parametrize("layout", ["us", "fr"])
def test_escape_goes_by_the_desktop_a_slap_by_its_place_and_a_shortcut_is_no_move(
    display, launch, layout
):
    need("setxkbmap")
    options = ["-layout", layout, "-option", "caps:swapescape"]
    subprocess.run(["setxkbmap", "-display", display, *options], check=True)
    window = launch(SNAP)
    match = Saved(window)
    window.press("alt+Return")
    window.wait(lambda: window.size == (1600, 900), "it filled the screen")
    window.press(CAPS_LOCK_PLACE)
    window.press_until(lambda: match.count("turn") == 3, ["space"], "Escape had ended the pause")
    window.press(f"super+{Q_PLACE}", f"ctrl+{Q_PLACE}")
    assert match.count("slap") == 0
    window.press(Q_PLACE)
    assert [move[:6] for move in match.moves if "slap" in move] == ["0 slap"]
