"""Moments that the rules go past in one move, as views for the stage."""

from collections import Counter
from dataclasses import replace

from rules.cabbages import Phase, TrickTaken, View


def before_exchange(view: View) -> View:
    """All have passed, and the cards still lie on the table."""
    hand = view.deck.sorted((Counter(view.hand) - Counter(view.received)).elements())
    return replace(view, phase=Phase.PASS, turn=None, hand=hand, playable=(), received=())


def before_sweep(view: View, before: View, taken: TrickTaken) -> View:
    """The complete trick still lies on the table, and its points are not yet counted."""
    return replace(
        before,
        seat=view.seat,
        hand=view.hand,
        hand_sizes=view.hand_sizes,
        trick=taken.trick,
        turn=None,
        playable=(),
    )


def before_moon(view: View) -> View:
    """Whoever has shot the moon still has all the points."""
    taken = tuple(max(view.round_points) - due for due in view.round_points)
    by_seat = zip(view.totals, view.round_points, taken, strict=True)
    totals = tuple(total - due + took for total, due, took in by_seat)
    return replace(view, round_points=taken, totals=totals, moon=None)
