"""What a player can see of a play before making it."""

from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.moves import Play
from rules.cards import Card, Kind


class Look:
    def __init__(self, knowledge: Knowledge, play: Play) -> None:
        view, pack, card = knowledge.view, knowledge.pack, play.card
        self.knowledge, self.play, self.card = knowledge, play, card
        self.points = view.deck.points.get(card, 0)
        self.trick = trick = view.trick.after(self.play, self.points)
        self.leads = not view.trick.plays
        self.winning = trick.winner == play.seat
        self.behind = [
            (play.seat + step) % view.seats for step in range(1, view.seats - len(view.trick.plays))
        ]
        """The seats that have yet to play."""
        self.out = [pack.cards[number] for number in knowledge.unseen]
        self.bombs_out = [pack.cards[number] for number in pack.bombs if number in knowledge.unseen]
        self.kept = list(view.hand)
        self.kept.remove(card)
        self.kept_of_suit = [own for own in self.kept if card.suit and own.suit == card.suit]
        suit_out = [other.rank for other in self.out if card.suit and other.suit == card.suit]
        self.higher = sum(rank > card.rank for rank in suit_out)
        self.lower = len(suit_out) - self.higher
        self.followers = [other for other in self.out if other.suit == trick.suit]
        """The cards that are out of the suit in force."""
        self.duckers = [other for other in self.followers if self.wins_against(other)]

    def wins_against(self, card: Card, suit: str | None = None) -> bool:
        return self.trick.after(Play(-1, card, suit), 0).winner == self.play.seat

    @property
    def safe(self) -> bool:
        """Sure to lose. A later New Rule can hand the trick to a discard, by naming its suit."""
        if self.winning:
            return False
        rules = [card for card in self.out if card.kind is Kind.NEW_RULE]
        if not (rules and self.behind and self.card.suit):
            return True
        return not self.wins_against(rules[0], self.card.suit)

    @property
    def beaters(self) -> int:
        """How many cards that are out would take the trick from it without being wild."""
        return len(self.followers) - len(self.duckers)

    @property
    def void_behind(self) -> int | None:
        """A seat that has yet to play, and has shown that it lacks the suit in force."""
        if self.trick.suit is None:
            return None
        suit = self.knowledge.pack.suit_codes.index(self.trick.suit)
        return next((seat for seat in self.behind if self.knowledge.voids[seat][suit]), None)

    @property
    def invited(self) -> Card | None:
        """A bomb that a later player may hold, and could follow suit with."""
        knowledge = self.knowledge
        for bomb in self.bombs_out:
            number = knowledge.pack.cards.index(bomb)
            if bomb in self.duckers and any(knowledge.may_hold(at, number) for at in self.behind):
                return bomb
        return None

    def bomb_out(self, above: bool) -> Card | None:
        """One of the card's own suit, and above or below it."""
        card = self.card
        bombs = (bomb for bomb in self.bombs_out if bomb.suit == card.suit)
        return next((bomb for bomb in bombs if (bomb.rank > card.rank) == above), None)
