import os
import subprocess
import sys
import tempfile

import pytest

from game.desktop import crash
from game.storage.loading import load_match
from game.storage.matches import MatchFolder
from tests.storage.samples import CABBAGES, ROOT


def doomed(home, how):
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return subprocess.run(
        [sys.executable, "-m", "tests.storage.doomed", how],
        cwd=ROOT,
        env={**os.environ, **drivers, "KITCHEN_TABLE_HOME": str(home), "LANGUAGE": "en"},
        capture_output=True,
        text=True,
        timeout=120,
    )


def ended(home, how):
    result = doomed(home, how)
    [match] = (home / "matches").iterdir()
    assert load_match(match).record == CABBAGES
    assert "Traceback" not in result.stderr
    return result, match


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 0), ("SIGINT", 130)])
def test_a_signal_waits_for_the_save(tmp_path, name, status):
    assert ended(tmp_path, name)[0].returncode == status


@pytest.mark.parametrize("how", ["error", "error-on-screen"])
def test_an_error_saves_the_match_writes_a_log_and_says_where(tmp_path, how):
    result, match = ended(tmp_path, how)
    [log] = (tmp_path / "logs").iterdir()
    assert result.returncode == 1
    assert str(match) in result.stderr
    assert str(log) in result.stderr
    assert "ZeroDivisionError: planted" in log.read_text()


def test_match_and_log_go_to_the_temporary_folder_if_they_must(disk, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("matches", "logs"):
        (disk.home / name).write_text("a file in the folder's place")
    MatchFolder(disk).file(CABBAGES).save(CABBAGES)
    message = crash.report(ValueError("planted"), disk)
    [match], [log] = tmp_path.glob("*.json"), tmp_path.glob("*.log")
    assert load_match(match).record == CABBAGES
    assert str(match) in message
    assert str(log) in message


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 0), ("SIGINT", 130)])
def test_a_signal_ends_the_game_though_nothing_can_be_saved_and_says_so(tmp_path, name, status):
    (tmp_path / "matches").write_text("a file in the folder's place")
    result = doomed(tmp_path, name)
    [copy] = (tmp_path / "logs").iterdir()
    assert (result.returncode, load_match(copy).record) == (status, CABBAGES)
    assert "Not saved: the latest moves of Cabbages" in result.stderr
    assert str(copy) in result.stderr
