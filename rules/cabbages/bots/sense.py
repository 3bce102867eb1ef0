"""What no bot does, whatever its level."""

from rules.cabbages.moves import Play
from rules.cabbages.view import View

ABSURD = 10
"""Nobody takes this many points as last to play, when another card takes none."""


def sensible_plays(view: View) -> tuple[Play, ...]:
    """The plays that are not absurd. One that makes a moon certain is the only one."""
    plays = view.plays()
    if len(view.trick.plays) < view.seats - 1:
        return plays
    taken = {play: _points_taken(view, play) for play in plays}
    if moon_is_open(view):
        missing = points_in_play(view) - sum(view.round_points)
        if moons := tuple(play for play in plays if taken[play] == missing > 0):
            return moons
    return plays if min(taken.values()) else tuple(it for it in plays if taken[it] < ABSURD)


def moon_is_open(view: View) -> bool:
    """Whether this seat can still shoot the moon."""
    others = (points for seat, points in enumerate(view.round_points) if seat != view.seat)
    return view.house.shoot_the_moon and not any(others)


def points_in_play(view: View) -> int:
    worth = view.deck.points
    return sum(worth.get(card, 0) for card in view.deck.cards) - sum(
        worth.get(card, 0) for card in view.set_aside
    )


def _points_taken(view: View, play: Play) -> int:
    trick = view.trick.after(play, view.deck.points.get(play.card, 0))
    return trick.points if trick.winner == play.seat else 0
