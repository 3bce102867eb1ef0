"""Where a round's points are, as far as the whole table has seen."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.games.cabbages import words
from game.games.cabbages.director import moves_a_round
from game.games.cabbages.hands import feared
from game.host.ports import Port
from game.host.seats import Seat
from game.text import _
from game.text.cards import the_card
from rules.cabbages import Dealt, TrickTaken, View
from rules.cards import Card
from rules.deck import Deck


class Gone(NamedTuple):
    card: Card
    taker: int | None
    """None while it lies on the table."""


class Tally(NamedTuple):
    """The cards that cost points, in the deck's order."""

    deck: Deck
    out: tuple[Card, ...]
    gone: tuple[Gone, ...]

    @property
    def out_title(self) -> str:
        return _("Still out: {points}").format(points=self._points(self.out))

    @property
    def gone_title(self) -> str:
        return _("Gone: {points}").format(points=self._points([it.card for it in self.gone]))

    def of_the_feared(self, seats: Sequence[Seat]) -> str:
        """Where the Jack of Rainbows is, in a deck that has such a card."""
        if (card := feared(self.deck)) is None:
            return ""
        taker = next((it.taker for it in self.gone if it.card == card), None)
        if card in self.out:
            sentence = _("Someone still holds {card}.")
        elif taker is not None:
            sentence = _("{name} has taken {card}.")
        elif Gone(card, None) in self.gone:
            sentence = _("This trick holds {card}.")
        else:
            sentence = _("Nobody holds {card}: it is set aside.")
        return sentence.format(
            name=seats[taker or 0].name, card=the_card(card, self.deck, words.CARD_STYLE)
        )

    def _points(self, cards: Sequence[Card]) -> str:
        return words.points(sum(self.deck.points[card] for card in cards))


def point_cards(view: View) -> list[Card]:
    """Those that are dealt in every round."""
    dealt = Counter(view.deck.cards) - Counter(view.set_aside)
    return [card for card in view.deck.sorted(dealt.elements()) if view.deck.points.get(card)]


def tally(port: Port[View]) -> Tally:
    view = port.view
    played: list[Gone] = []
    for event in port.past_events(last=moves_a_round(view)):
        if isinstance(event, Dealt):
            played.clear()
        elif isinstance(event, TrickTaken):
            played += (Gone(play.card, event.seat) for play in event.trick.plays)
    played += (Gone(play.card, None) for play in view.trick.plays)
    out, gone = [], []
    for card in point_cards(view):
        if found := next((it for it in played if it.card == card), None):
            played.remove(found)
            gone.append(found)
        else:
            out.append(card)
    return Tally(view.deck, tuple(out), tuple(gone))
