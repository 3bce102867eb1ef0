import sys
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import main
from game.storage.loading import replayed
from rules.record_file import read_record
from tests.rules.samples import EXAMPLE, example_ending


@pytest.fixture
def opened(monkeypatch):
    """What the window was opened on. It closes with status 7."""
    records = []
    window = SimpleNamespace(run=lambda record, *_, phones=None: records.append(record) or 7)
    monkeypatch.setitem(sys.modules, "game.desktop.app", window)
    return records


def test_without_a_command_the_menu_opens(command, opened):
    assert command() == (7, [], "")
    assert opened == [None]


def test_the_window_opens_on_the_record(command, opened, write):
    assert command("open", write("a.json", EXAMPLE)) == (7, [], "")
    assert opened == [read_record(EXAMPLE)]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("b.json", "At move 6, counting from 0: Owl does not hold the 4 of Cabbages."),
        ("none.json", "There is no such file."),
    ],
)
def test_a_broken_record_opens_no_window(command, opened, write, name, why):
    write("b.json", example_ending("2 play 4C"))
    assert command("open", name) == (1, [], f"kitchen-table: {name}: {why}\n")
    assert opened == []


def test_a_long_record_is_checked_in_the_window_and_refused_alike(command, write, monkeypatch):
    shown = []
    window = SimpleNamespace(
        run=lambda record, *_more, phones: shown.append(record) or replayed(record)
    )
    monkeypatch.setitem(sys.modules, "game.desktop.app", window)
    monkeypatch.setattr("game.commands.loading.SHORT_RECORD", 6)
    why = "At move 6, counting from 0: Owl does not hold the 4 of Cabbages."
    name = write("b.json", example_ending("2 play 4C"))
    assert command("open", name) == (1, [], f"kitchen-table: b.json: {why}\n")
    assert len(shown) == 1


@pytest.mark.parametrize("words", [["chess"], ["open"], ["check"], ["--fast"], ["--"]])
def test_a_mistyped_command_shows_the_usage(command, opened, words):
    status, _, err = command(*words)
    assert (status, opened) == (2, [])
    assert err.startswith("usage: kitchen-table")


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--version", [f"kitchen-table {__version__}\n"]),
        ("--help", ["open", "check", "simulate", "advise"]),
    ],
)
def test_help_and_version(capsys, flag, words):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    out = capsys.readouterr().out
    assert all(word in out for word in words)
