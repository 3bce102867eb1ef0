"""Who is at the table and what they are doing, for clients that come and go."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from game.host.director import Director
    from game.host.seats import Seat
    from rules.record import Player


class Praise(NamedTuple):
    """Somebody's award, in words."""

    sticker: str
    title: str
    lines: Sequence[str]


class StandingRow(NamedTuple):
    seat: "Seat"
    score: str


class Standing(NamedTuple):
    title: str
    rows: Sequence[StandingRow]


class Toy(NamedTuple):
    """Something to tap for fun. `picture` names a file in `art/`."""

    id: str
    label: str
    picture: str


class ToyBox(NamedTuple):
    by_seat: Sequence[Sequence[Toy]]
    play: Callable[[int, str], object]
    """Takes a seat, and the id of one of its toys."""


class Gathering(NamedTuple):
    players: "Sequence[Player]" = ()
    game: str | None = None
    director: "Director[Any, Any] | None" = None
    """Of the match in play, if there is one."""
    paused: str = ""
    """The title of whatever lies over that match, and so holds it up."""
    resumed: bool = False
    """Whether that match was begun earlier."""
    news: str = ""
    """What to tell those who wait, such as who has won."""
    add: "Callable[[str], Player | None] | None" = None
    """Seats a newcomer of this name, if there is still room. No match may have begun."""
    scores: Sequence[str] = ()
    """Each seat's, in the game's words, while the big screen shows them."""
    awards: Mapping[int, Praise] = {}
    """By seat."""
    standing: Standing | None = None
    """The evening's or the Cup's."""
    toys: ToyBox | None = None
    lesson: bool = False
    """If so, the bots keep their seats, and any players beyond the seats wait for their turn."""
