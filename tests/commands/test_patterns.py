"""Windows' shells hand `*` and `?` on as they are."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.commands import arguments
from rules import new_match, write_record

RECORD = write_record(new_match("super-snap", ["Ann", "Bo"], seed=1).record)


@pytest.fixture
def on_windows(monkeypatch, write):
    monkeypatch.setattr(arguments, "sys", SimpleNamespace(platform="win32"))
    Path("old [2]").mkdir()
    for name in ("b.json", "a.json", "notes.txt"):
        write(f"old [2]/{name}", RECORD)


@pytest.mark.parametrize("pattern", ["*.json", "?.json"])
def test_a_pattern_stands_for_its_files_in_order(on_windows, command, pattern):
    status, lines, _ = command("check", Path("old [2]", pattern))
    assert (status, [Path(line["file"]).name for line in lines]) == (0, ["a.json", "b.json"])


def test_a_pattern_without_a_match_is_a_missing_file(on_windows, command):
    status, [line], _ = command("advise", "*.toml")
    assert (status, line["error"]) == (1, command("check", "gone.json")[1][0]["error"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that expands")
def test_elsewhere_a_star_is_part_of_a_name(write, command):
    write("a.json", RECORD)
    assert command("check", "*.json")[0] == 1
