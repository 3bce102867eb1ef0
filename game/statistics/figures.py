"""Each player's figures in one game, over all stored matches."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from game.games.spec import Reduce
from game.statistics.summary import Summary


@dataclass
class Tally:
    finished: int = 0
    wins: int = 0
    """Shared wins included."""
    weeks: dict[date, list[int]] = field(default_factory=lambda: defaultdict(list))
    """The samples of each week, under its Monday."""

    def overall(self, reduce: Reduce) -> float | None:
        samples = [sample for week in self.weeks.values() for sample in week]
        return reduce(samples) if samples else None

    def by_week(self, reduce: Reduce) -> list[tuple[date, float]]:
        return [(monday, reduce(self.weeks[monday])) for monday in sorted(self.weeks)]


def tallies(
    summaries: Iterable[Summary], present_ids: Mapping[str, str] = {}
) -> dict[tuple[str, str], Tally]:
    """By profile id and game. Bots, and people without a profile, have none.

    `present_ids` leads from each earlier id of a player to the one that they have now.
    """
    found: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for summary in _once_each(summaries):
        day = date.fromisoformat(summary.began[:10])
        monday = date.fromordinal(day.toordinal() - day.weekday())
        for share in summary.shares:
            tally = found[present_ids.get(share.profile, share.profile), summary.game]
            tally.finished += summary.over and share.played
            tally.wins += share.won
            if share.samples:
                tally.weeks[monday] += share.samples
    return dict(found)


def _once_each(summaries: Iterable[Summary]) -> Iterable[Summary]:
    """Of files copied by hand, the one that went furthest counts."""
    ordered = sorted(summaries, key=lambda summary: (summary.over, summary.size))
    return {(summary.game, summary.id or summary.file): summary for summary in ordered}.values()
