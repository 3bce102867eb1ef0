"""Small deals from the cards in play, in which a trick or a round goes as a lesson wants."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules.cabbages import GAME, PASS_SIZE, Deal, Pass, Play, Trick, View
from rules.cabbages.options import cards_to_deal, read_options, without
from rules.cards import NEW_RULE, Card
from rules.match import Match
from rules.record import Player, Record

SEATS, HAND_SIZE = 3, 5
DEALS_TRIED, ROUNDS_TRIED = 150, 100

Hand = tuple[Card, ...]


class Arranged(NamedTuple):
    opening: tuple[str, ...]
    moves: tuple[str, ...]
    options: Mapping[str, object]


class Dealer:
    """The learner has seat 0. The same players and options always get the same cards."""

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        agreed = read_options(players, options)
        self.deck, self.house = agreed.deck, agreed.house
        self.cards = cards_to_deal(agreed)
        kept = ("deck", "play_to", "rotating_pass", "shoot_the_moon")
        self._options = {name: options[name] for name in kept if name in options} | {"rounds": 1}
        self._rng = Random(1)

    def points(self, card: Card) -> int:
        return self.deck.points.get(card, 0)

    def passing(self) -> Arranged:
        """The learner is last to pass, and gives away their highest cards."""
        hands = self._hands()
        passes = [
            Pass(seat, self.deck.sorted(sorted(hand, key=lambda card: card.rank)[-PASS_SIZE:]))
            for seat, hand in enumerate(hands)
        ]
        own, *others = map(GAME.write_move, passes)
        return Arranged((GAME.write_move(Deal(hands)), *others), (own,), self._options)

    def trick(
        self, leader: int, wanted: Callable[[Trick, Hand], object], card: Card | None = None
    ) -> Arranged | None:
        """A first trick that is `wanted`, given the learner's hand. They play `card`, if any."""
        if card and card not in self.cards:
            return None
        for _deal in range(DEALS_TRIED):
            hands = self._hands(card)
            for trick in self._tricks(hands, leader, Trick()):
                if card in (None, play_of(trick, 0).card) and wanted(trick, hands[0]):
                    moves = tuple(map(GAME.write_move, trick.plays))
                    return Arranged(_opening(hands), moves, self._options | {"first": leader})
        return None

    def round(self, wanted: Callable[[View], object], left: int) -> Arranged | None:
        """A round whose end is `wanted`, with `left` plays to go. The learner then plays high."""
        players = (Player(""),) * SEATS
        for _round in range(ROUNDS_TRIED):
            opening = _opening(self._hands())
            match = Match(GAME, Record(GAME.name, players, self._options, opening))
            while match.state.actors():
                seat = match.state.actors()[0]
                plays = sorted(match.state.view(seat).plays(), key=lambda play: play.card.rank)
                match.apply(plays[-1] if left and seat == 0 else self._rng.choice(plays))
            if wanted(match.state.view(None)):
                moves, cut = match.record.moves, len(match.record.moves) - left
                return Arranged(moves[:cut], moves[cut:], self._options)
        return None

    def _hands(self, card: Card | None = None) -> tuple[Hand, ...]:
        """Wild cards stay out unless they are asked for, or the deck is too small without."""
        given = (card,) if card else ()
        rest = list(without(self.deck, self.cards, given))
        self._rng.shuffle(rest)
        cards = [*given, *sorted(rest, key=lambda each: each.wild)]
        size = max(PASS_SIZE, min(HAND_SIZE, sum(not it.wild for it in cards) // SEATS))
        return tuple(self.deck.sorted(cards[seat::SEATS][:size]) for seat in range(SEATS))

    def _tricks(self, hands: Sequence[Hand], seat: int, trick: Trick) -> Iterator[Trick]:
        if len(trick.plays) == SEATS:
            yield trick
            return
        for card in trick.playable(hands[seat], opening=True):
            for suit in [it.code for it in self.deck.suits] if card == NEW_RULE else [None]:
                after = trick.after(Play(seat, card, suit), self.points(card))
                yield from self._tricks(hands, (seat + 1) % SEATS, after)


def play_of(trick: Trick, seat: int) -> Play:
    return next(play for play in trick.plays if play.seat == seat)


def _opening(hands: Sequence[Hand]) -> tuple[str, ...]:
    """A deal and the passes that leave each seat with its hand."""
    given = [hands[(seat + 1) % SEATS][:PASS_SIZE] for seat in range(SEATS)]
    dealt = tuple(gift + hand[PASS_SIZE:] for gift, hand in zip(given, hands, strict=True))
    passes = (Pass(seat, gift) for seat, gift in enumerate(given))
    return GAME.write_move(Deal(dealt)), *map(GAME.write_move, passes)
