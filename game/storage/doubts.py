"""Tells the players what their files hold that the game had to pass over."""

from collections import defaultdict, deque
from collections.abc import Iterable

from game.text import _
from rules.errors import Unreadable
from rules.files.decoding import printable

MOST_FOR_A_FILE = 4
MAX_FILE_NAME = 60


class Doubts:
    """Each is told once while the game runs, however often its file is read."""

    def __init__(self, notices: deque[str]) -> None:
        self._notices = notices
        self._told: defaultdict[str, set[str]] = defaultdict(set)
        self._remarked: set[str] = set()

    def remark(self, notice: str) -> None:
        """About a file as a whole."""
        if notice not in self._remarked:
            self._remarked.add(notice)
            self._notices.append(notice)

    def tell(self, file: str, doubts: Iterable[Unreadable]) -> None:
        told = self._told[file]
        for doubt in doubts:
            mark = repr((doubt.key, getattr(doubt, "place", ()), doubt.details))
            if mark in told or len(told) > MOST_FOR_A_FILE:
                continue
            told.add(mark)
            if len(told) <= MOST_FOR_A_FILE:
                self._notices.append(warning(printable(file)[:MAX_FILE_NAME], doubt))
            else:
                more = _("{file} holds more that cannot be used. Mend these first.")
                self._notices.append(more.format(file=printable(file)[:MAX_FILE_NAME]))


def warning(file: str, doubt: Unreadable) -> str:
    # Only a doubtful file makes the launch wait for the words of every refusal.
    from game.text.refusals import explain

    if "used" in doubt.details:
        return f"{file}: {explain(doubt)}"
    return _("{file}: {cause} The game does without it.").format(file=file, cause=explain(doubt))
