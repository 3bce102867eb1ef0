"""The player's folder while the game runs."""

from collections import deque
from pathlib import Path
from typing import Protocol

from game.storage.write_queue import WriteQueue
from game.text import _


class Rescuable(Protocol):
    """A file that the report of a crash names, or writes elsewhere if it lags behind."""

    path: Path

    @property
    def saved(self) -> bool: ...

    def text(self) -> str: ...


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[str] = deque()
        """What the players should be told about their files."""
        self.writes = WriteQueue(home / ".lock", self._warn)
        self.latest_match: Rescuable | None = None

    def flush(self) -> None:
        self.writes.flush()

    def close(self) -> None:
        self.writes.close()

    def _warn(self, error: Exception) -> None:
        message = _("Nothing can be saved in {folder} ({cause}). You can still play.")
        cause = getattr(error, "strerror", None) or repr(error)
        self.notices.append(message.format(folder=self.home, cause=cause))
