"""The player's folder while the game runs."""

import errno
from collections import deque
from pathlib import Path
from typing import Protocol, runtime_checkable

from game.storage.doubts import Doubts
from game.storage.files.write_queue import WriteQueue
from game.text import N_, _

RETRY_MS = 3000
QUIT_WAIT_SECONDS = 2
# The system words these in English, whatever the players' language.
_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
    errno.EACCES: N_("Permission denied"),
}


class Stored(Protocol):
    """What the game saves. If that fails, it can be named to the players and copied elsewhere."""

    @property
    def title(self) -> str:
        """Untranslated."""

    @property
    def file_name(self) -> str: ...

    def text(self) -> str: ...


@runtime_checkable
class StoredMatch(Stored, Protocol):
    path: Path

    @property
    def saved(self) -> bool: ...


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[str] = deque()
        """What the players should be told about their files."""
        self.doubts = Doubts(self.notices)
        self.writes = WriteQueue[Stored](home / ".lock", self._warn, self._reassure)
        self.latest_match: StoredMatch | None = None
        self._warning = ""
        self._tried = 0.0

    @property
    def cause(self) -> str:
        """Why something is unsaved."""
        error = self.writes.error
        return _cause(error) if error else _("the drive does not answer")

    def flush(self) -> None:
        self.writes.flush()

    def keep_trying(self, now: float) -> None:
        """Once a frame, so that making room is all that the players need to do."""
        if not self.writes.error:
            self._tried = now
        elif now - self._tried >= RETRY_MS:
            self._tried = now
            self.writes.retry()

    def catch_up(self) -> bool:
        """Tries once more, without a long wait, and says whether everything is saved."""
        self.writes.retry()
        self.writes.flush(QUIT_WAIT_SECONDS)
        return not self.writes.owed

    def close(self) -> None:
        self.writes.retry()
        self.writes.flush()

    def _warn(self, error: Exception) -> None:
        message = _("Nothing can be saved in {folder} ({cause}). You can still play.")
        self._warning = message.format(folder=self.home, cause=_cause(error))
        self._tell(self._warning, instead_of=_("Everything is saved again."))

    def _reassure(self) -> None:
        self._tell(_("Everything is saved again."), instead_of=self._warning)

    def _tell(self, news: str, instead_of: str) -> None:
        """News that is outdated before it is shown cancels out."""
        try:
            self.notices.remove(instead_of)
        except ValueError:
            self.notices.append(news)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    return getattr(error, "strerror", None) or repr(error)
