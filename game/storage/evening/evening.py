"""`evening.json`: the results of this evening, and the Cup."""

from collections.abc import Callable
from datetime import datetime, timedelta

from game.storage.disk import Disk
from game.storage.document import Document, OpenDocuments
from game.storage.evening.cup import Cup, read_cup
from game.storage.evening.results import Result, Tally, read_result, tallies
from game.storage.family.profiles import Profiles
from game.storage.merging import by_item, whole
from game.text import N_
from rules.files.schema import Field, Table
from rules.files.values import Fault, Usable, Value
from rules.record import Record

NIGHT = timedelta(hours=6)
"""An evening is over when no match has ended for so long. A Cup waits."""
MOST_RESULTS = 300

_EVENING = Table(
    {
        "results": Field(Usable(read_result), (), lenient=True),
        "cup": Field(read_cup, None, lenient=True),
    },
    spelling=str,
)


class _File(Document):
    title = N_("the evening’s crowns")


def _now() -> datetime:
    return datetime.now().astimezone()


class Evening:
    """As the file stood when this was made, with its own changes since."""

    def __init__(
        self,
        documents: OpenDocuments,
        disk: Disk,
        profiles: Profiles,
        now: Callable[[], datetime] = _now,
    ) -> None:
        self._document, self._profiles, self.now = documents.open("evening", _File), profiles, now
        doubts: list[Fault] = []
        fields = _EVENING(Value(self._document.values, doubts=doubts))
        disk.doubts.tell(self._document.file, doubts)
        self._results: list[Result] = list(fields["results"])
        self.cup: Cup | None = fields["cup"]

    @property
    def results(self) -> list[Result]:
        recent = any(abs(self.now() - result.ended) < NIGHT for result in self._results)
        return self._results if recent else []

    def crowns(self) -> list[Tally]:
        """Those who have any, with the most first."""
        crowned = (it for it in tallies(self.results, self._profiles) if it.crowns)
        return sorted(crowned, key=lambda it: -it.crowns)

    def begin(self, record: Record) -> None:
        """Hears of a new match, which may be the Cup's next."""
        if self.cup and self.cup.takes(record.game, record.players, self._profiles):
            self.keep_cup(self.cup._replace(match=record.id))

    def add(self, result: Result) -> bool:
        """Says whether it was new."""
        if any(it.match == result.match for it in self._results):
            return False
        # The evening's earlier entries stay as they were typed, also any that cannot be read.
        typed = self._document.values.get("results")
        kept = typed if self.results and isinstance(typed, list) else []
        self._results = [*self.results, result][-MOST_RESULTS:]
        self._document.set("results", [*kept, result.as_data()][-MOST_RESULTS:], by_item())
        if self.cup and self.cup.match == result.match:
            self.keep_cup(self.cup._replace(played=(*self.cup.played, result), match=None))
        return True

    def start_afresh(self) -> None:
        self._results = []
        self._document.set("results", [], by_item())

    def keep_cup(self, cup: Cup | None) -> None:
        self.cup = cup
        self._document.set("cup", cup.as_data() if cup else None, whole)
