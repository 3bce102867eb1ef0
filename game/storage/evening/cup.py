"""A Cup: a run of games, with points by place."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.storage.evening.results import Result, Tally, read_game, read_result, tallies, who
from game.storage.family.profiles import Profiles
from rules.files.schema import Field, Table
from rules.files.values import ListOf, Switch, Text, Value
from rules.places import ranked
from rules.record import Player

FEWEST_GAMES, MOST_GAMES = 2, 5
BEST_OF, TO_WIN = 3, 2


class Cup(NamedTuple):
    games: tuple[str, ...]
    """In the order of play. One that is ended early keeps only those that were played."""
    best_of_three: bool = False
    played: tuple[Result, ...] = ()
    match: str | None = None
    """The id of its match that has been begun and not finished."""

    def standing(self, profiles: Profiles) -> list[tuple[int, Tally]]:
        """Each player after their place, best first. Two wins of three go before any points."""
        rows = tallies(self.played, profiles)
        places = ranked([(self._deciding_wins(it), sum(it.points), it.crowns) for it in rows])
        return sorted(zip(places, rows, strict=True), key=lambda row: row[0])

    def _deciding_wins(self, row: Tally) -> int:
        return row.crowns if self.best_of_three and row.crowns >= TO_WIN else 0

    def winners(self, profiles: Profiles) -> list[Player]:
        return [row.player for place, row in self.standing(profiles) if place == 1]

    def due(self, profiles: Profiles) -> str | None:
        """The game to play next, unless the Cup is decided."""
        crowns = sorted((row.crowns for row in tallies(self.played, profiles)), reverse=True)
        left = self.games[len(self.played) :]
        if self.best_of_three and crowns and crowns[0] >= TO_WIN and crowns[0] not in crowns[1:]:
            return None
        return left[0] if left else None

    def takes(self, game: str, players: Sequence[Player], profiles: Profiles) -> bool:
        """Whether a new match is the Cup's: the game that is due, with half its people or more."""
        people = {who(it, profiles) for it in self.players if not it.bot}
        if all(it.bot for it in players):
            # It would never be counted, and so hold the Cup up.
            return False
        present = people.intersection(who(it, profiles) for it in players)
        return game == self.due(profiles) and 2 * len(present) >= len(people)

    @property
    def players(self) -> list[Player]:
        """Those of its latest match."""
        return [seat.player for result in self.played[-1:] for seat in result.seats]

    def as_data(self) -> dict[str, Any]:
        played = [result.as_data() for result in self.played]
        return self._asdict() | {"games": list(self.games), "played": played}


def read_cup(value: Value) -> Cup:
    return Cup(**_CUP(value))


_CUP = Table(
    {
        "games": Field(ListOf(read_game, MOST_GAMES, low=1)),
        "best_of_three": Field(Switch(), False),
        "played": Field(ListOf(read_result, MOST_GAMES), ()),
        "match": Field(Text(), None),
    },
    spelling=str,
)
