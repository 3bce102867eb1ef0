"""What the menu's first frame does not wait for."""

import subprocess
import sys

LATER = {"rules.record", "rules.match", "rules.catalog", "game.desktop.navigator", "pytmx", "bidi"}


def test_the_menu_starts_without_matches_records_and_other_screens():
    script = "import sys, game.desktop.app; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert "game.desktop.scenes.menu" in loaded
    assert loaded & LATER == set()
