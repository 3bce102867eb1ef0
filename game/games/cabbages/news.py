"""What the curtain tells a player who has been looking away. All of it is public."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.cabbages import words
from game.games.cabbages.hands import feared
from game.host.seats import Seat
from game.text import _
from game.text.cards import suit_called, the_card
from rules.cabbages import Passing, Phase, Trick, View
from rules.deck import Deck


class News(NamedTuple):
    about: int
    text: str
    bad: bool = False
    """For the seat that it is about."""


def since_last_look(view: View, seat: int, seats: Sequence[Seat]) -> list[News]:
    """Everyone plays to every trick, so one trick at most has ended between two of their turns."""
    giver = view.giver(seat)
    gift = News(giver, _("{name} has passed you three cards.").format(name=seats[giver].name))
    if view.phase is Phase.PASS:
        dealt = _("{name} has dealt, and {other} will lead.").format(
            name=seats[view.dealer].name, other=seats[view.opener].name
        )
        return [News(view.dealer, dealt), *[gift] * view.has_passed[giver]]
    if view.last_trick:
        before = _taken(view.last_trick, seats, view.deck)
    elif view.passing is Passing.NONE:
        before = News(view.dealer, words.no_passing())
    else:
        before = gift
    return [before, _so_far(view.trick, seat, seats, view.deck)]


def _taken(trick: Trick, seats: Sequence[Seat], deck: Deck) -> News:
    assert trick.winner is not None
    worst = next((play.card for play in trick.plays if play.card == feared(deck)), None)
    if worst:
        sentence = _("{name} took {card}: {points} in that trick!")
    elif trick.points:
        sentence = _("{name} took the last trick and {points}.")
    else:
        sentence = _("{name} took the last trick, with no points.")
    text = sentence.format(
        name=seats[trick.winner].name,
        card=worst and the_card(worst, deck, words.CARD_STYLE),
        points=words.points(trick.points),
    )
    return News(trick.winner, text, bad=bool(trick.points))


def _so_far(trick: Trick, seat: int, seats: Sequence[Seat], deck: Deck) -> News:
    """The lead, and the one thing since that changes most."""
    if not trick.plays:
        return News(seat, _("It is your lead."))
    lead, *later = trick.plays
    worst = [play for play in later if play.card == feared(deck)]
    naming = [play for play in trick.plays if play.suit and not trick.on_led]
    told = [(lead, _("{name} led {card}."))]
    if worst:
        told.append((worst[0], _("{name} played {card}!")))
    elif naming:
        told.append((naming[-1], _("{name} named {suit}.")))
    sentences = (
        sentence.format(
            name=seats[play.seat].name,
            card=the_card(play.card, deck, words.CARD_STYLE),
            suit=suit_called(play.suit or "", deck),
        )
        for play, sentence in told
    )
    return News(lead.seat, " ".join(sentences))
