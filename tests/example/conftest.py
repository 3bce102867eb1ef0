import pytest

from game.games.catalog import GAMES
from rules.catalog import PACKAGES
from tests.commands.conftest import command
from tests.example.game import ENTRY
from tests.window.conftest import driver, start_app

__all__ = ["command", "driver", "start_app"]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    """The line in each catalogue, for as long as one test lasts."""
    monkeypatch.setitem(PACKAGES, "either-end", "tests.example.rules")
    monkeypatch.setitem(GAMES, "either-end", ENTRY)
