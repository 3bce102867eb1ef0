"""A record is one match: who played, under which options, and every move."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

FORMAT = 1
BOT_LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    animal: str | None = None
    profile: str | None = None
    extras: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class SeatChange:
    """`player` took `seat` over when `move` moves had been made."""

    move: int
    seat: int
    player: Player
    extras: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Record:
    game: str
    players: tuple[Player, ...]
    """Those who began."""
    options: Mapping[str, object] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    id: str | None = None
    date: str | None = None
    """When the match began, in ISO 8601."""
    seat_changes: tuple[SeatChange, ...] = ()
    """Oldest first."""
    extras: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)
    """What its file held that the game has no use for, such as a note, to be written back."""
    phones: tuple[int, ...] = ()
    """The seats that were on a phone at some time, ascending."""
    finished_early: bool = False
    """Whether the players ended the match after the last move, so that whoever led has won."""

    def players_at(self, move: int | None = None) -> tuple[Player, ...]:
        """Who held each seat for the move with this index, or holds it now."""
        if move is None:
            return self._line_ups[-1]
        return self._line_ups[bisect_right(self.seat_changes, move, key=attrgetter("move"))]

    @cached_property
    def _line_ups(self) -> list[tuple[Player, ...]]:
        """At the start, and after each change."""
        players, line_ups = list(self.players), [tuple(self.players)]
        for change in self.seat_changes:
            players[change.seat] = change.player
            line_ups.append(tuple(players))
        return line_ups
