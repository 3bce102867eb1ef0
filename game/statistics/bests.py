"""Who did better in a match than in any before it, by the figure that their statistics show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.games.catalog import GAMES
from game.statistics.figures import tallies
from game.statistics.summary import Summary
from game.text import _


class Best(NamedTuple):
    game: str
    value: float

    @property
    def words(self) -> str:
        statistics = GAMES[self.game].spec.statistics
        figure, value = _(statistics.best.label), statistics.value(self.value)
        return _("{setting}: {value}").format(setting=figure, value=value)


def new_bests(
    match_id: str | None, summaries: Sequence[Summary], present_ids: Mapping[str, str]
) -> dict[str, Best]:
    """By profile id. A first figure beats nothing, and nor does one that reads as the old one."""
    match = next((it for it in summaries if it.id == match_id), None)
    if match is None:
        return {}
    earlier = (it for it in summaries if it.id != match_id and it.written_ns <= match.written_ns)
    before, reduce = tallies(earlier, present_ids), GAMES[match.game].spec.statistics.best.reduce
    bests = {}
    for key, tally in tallies([match], present_ids).items():
        old, new = before[key].overall(reduce) if key in before else None, tally.overall(reduce)
        if old is not None and new is not None:
            best = Best(match.game, reduce([int(old), int(new)]))
            if best.words != Best(match.game, old).words:
                bests[key[0]] = best
    return bests
