"""A record is one match: who played, under which options, and every move."""

from collections.abc import Mapping
from dataclasses import dataclass, field

FORMAT = 1
BOT_LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    animal: str | None = None
    profile: str | None = None


@dataclass(frozen=True)
class SeatChange:
    """`player` took `seat` over when `move` moves had been made."""

    move: int
    seat: int
    player: Player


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
    phones: tuple[int, ...] = ()
    """The seats that were on a phone at some time, ascending."""

    def players_at(self, move: int | None = None) -> tuple[Player, ...]:
        """Who held each seat for the move with this index, or holds it now."""
        players = list(self.players)
        for change in self.seat_changes:
            if move is None or change.move <= move:
                players[change.seat] = change.player
        return tuple(players)
