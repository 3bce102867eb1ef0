"""The easy bot: a sensible beginner, who looks at the trick and remembers nothing."""

from collections import Counter
from random import Random

from rules.cabbages.bots.pack import BOMB_POINTS
from rules.cabbages.bots.sense import sensible_plays
from rules.cabbages.moves import PASS_SIZE, Pass, Play
from rules.cabbages.view import Phase, View
from rules.cards import Card, Kind


def move(view: View, seat: int, rng: Random) -> Pass | Play:
    """Passes costly cards, leads low, ducks, sheds points, and keeps wild cards for need."""

    def burden(card: Card) -> tuple[int, int, float]:
        return view.deck.points.get(card, 0), card.rank, rng.random()

    if view.phase is Phase.PASS:
        return Pass(seat, view.deck.sorted(sorted(view.hand, key=burden)[-PASS_SIZE:]))
    trick = view.trick
    sensible = sensible_plays(view)
    plays = [it for it in sensible if it.suit in (None, _suit_to_name(view))] or list(sensible)
    winning = [play for play in plays if trick.after(play, 0).winner == seat]
    losing = [play for play in plays if play not in winning]
    if ducks := [play for play in losing if play.card.kind is not Kind.NEW_RULE]:
        return max(ducks, key=lambda play: burden(play.card))
    suited = [play for play in winning if not play.card.wild]
    if losing and (trick.points or all(view.deck.points.get(play.card) for play in suited)):
        return losing[0]
    # A Joker takes the trick too, but without a bomb's points in it.
    tame = [play for play in suited if view.deck.points.get(play.card, 0) < BOMB_POINTS]
    wild = [play for play in winning if play.card.kind in (Kind.JOKER, Kind.NEW_RULE)]
    return min(tame or wild or suited or winning, key=lambda play: burden(play.card))


def _suit_to_name(view: View) -> str:
    """The suit in force, or else the one of which the hand holds least."""
    held = Counter(card.suit for card in view.hand)
    return view.trick.suit or min((suit.code for suit in view.deck.suits), key=held.__getitem__)
