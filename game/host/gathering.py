"""Who is at the table and what they are doing, for clients that come and go."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from game.host.director import Director
    from rules.record import Player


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
    """Each seat's, in the game's words, once the winners are known."""
