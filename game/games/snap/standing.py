"""How the players stand: who leads, who has a last chance, and who gains from a pile."""

from collections import Counter
from collections.abc import Sequence

from game.games.snap.view import RaceView
from rules.snap import Reshuffled, Snapped, View, WrongSlap


def leaders(held: Sequence[int]) -> list[int]:
    """Nobody leads by the one card that an uneven deal or a turn makes."""
    most = max(held)
    return [seat for seat, count in enumerate(held) if count == most > min(held) + 1]


def last_chances(view: View | RaceView) -> list[int]:
    """Those without cards whom another player's snap would put out (S7)."""
    if not view.dealt or view.winners or view.options.nobody_out:
        return []
    return [seat for seat, count in enumerate(view.held) if not count and seat not in view.out]


def gains(event: Snapped | WrongSlap | Reshuffled) -> Counter[int]:
    """By seat, how many cards it gets."""
    if isinstance(event, Snapped):
        return Counter({event.seat: len(event.pile)})
    return Counter(share.seat for share in event.shares)


def sharer(event: WrongSlap, due: int | None) -> int:
    """Who deals the pile out (S6): the player who was `due` to turn, even the slapper."""
    return event.shares[0].seat if due is None else due
