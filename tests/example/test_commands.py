"""Once it is in the catalogues, the commands know the example."""

import json
import multiprocessing
import sys

import pytest

from game.commands import simulate

SIMULATE = ("simulate", "either-end", "--bots", "hard,random")


def checked(command, path, *moves):
    players = [{"name": "Mia"}, {"name": "Opa"}]
    record = {"format": 1, "game": "either-end", "players": players, "options": {"short": True}}
    path.write_text(json.dumps({**record, "moves": moves}))
    status, [line], _ = command("check", path)
    assert line.pop("file") == str(path)
    return status, line


def test_check_scores_a_record(command, tmp_path):
    found = checked(command, tmp_path / "a.json", "deal 6F 5F 2F 7F 3F 4F", "0 take 0")
    assert found == (0, {"over": False, "winners": [], "scores": [6, 0], "turn": 1, "left": 5})


def test_check_explains_a_broken_record(command, tmp_path):
    found = checked(command, tmp_path / "a.json", "0 take 0")
    assert found == (1, {"error": "The cards have not been dealt yet.", "move": 0})


@pytest.mark.parametrize(("flags", "points"), [((), 54), (("--preset", "short"), 27)])
def test_simulate_plays_each_preset(command, tmp_path, flags, points):
    status, [result], _ = command(*SIMULATE, *flags, "--matches", 32, "--out", tmp_path)
    assert (status, sum(result["mean_scores"])) == (0, points)
    assert result["wins"][0] > result["wins"][1]
    status, lines, _ = command("check", *tmp_path.iterdir())
    assert (status, [line["over"] for line in lines]) == (0, [True] * 32)


@pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork",
    reason="only a forked worker inherits a fixture's lines in the catalogues",
)
def test_workers_give_the_same_result(command, monkeypatch):
    monkeypatch.setattr(simulate, "usable_cores", lambda: 2)
    shared = command(*SIMULATE, "--preset", "short", "--jobs", 2)
    assert shared[0] == 0
    assert shared == command(*SIMULATE, "--preset", "short", "--jobs", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_desktop_entry_has_its_title_as_a_keyword(command, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert command("desktop-entry")[0] == 0
    entry = (tmp_path / "applications/kitchen-table.desktop").read_text(encoding="utf-8")
    assert "\nKeywords=Super-snap;Cabbages;Koffer packen;Either End;\n" in entry
