"""One step of acting out a move."""

from typing import NamedTuple

from game.games.koffer.desktop.stage.moment import Moment


class Beat(NamedTuple):
    moment: Moment
    hold: float
    effect: str | None = None
    lines: tuple[str, ...] = ()
    hear_out: bool = True
    """Whether it also lasts until its first line has been said."""
    lingers: bool = False
    """A card is on show that goes back face down, and stays up for the players' chosen time."""
    least: float = 0
    """No skip cuts it shorter, so that a double click does not run on into what follows."""
