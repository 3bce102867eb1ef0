"""All that a seat knows of a round, from its view and the events that it saw."""

from collections import Counter
from collections.abc import Iterable

from rules.cabbages.bots import heuristics, small_hands
from rules.cabbages.bots.lanes import Lanes
from rules.cabbages.bots.pack import SMALL_HAND, pack_of
from rules.cabbages.bots.playout import Policy, Table
from rules.cabbages.bots.trick import Cards, Tricks
from rules.cabbages.events import Dealt, Played
from rules.cabbages.moves import Play
from rules.cabbages.view import Phase, View
from rules.cards import Kind
from rules.protocol import Event


def remember(plays: tuple[Played, ...], event: Event) -> tuple[Played, ...]:
    """The round's plays after one more event. Nothing else is missing from a view."""
    if isinstance(event, Dealt):
        return ()
    return (*plays, event) if isinstance(event, Played) else plays


class Knowledge:
    """For a seat that is due to move. Cards are the pack's numbers."""

    def __init__(self, view: View, events: Iterable[Event]) -> None:
        self.view = view
        self.seat = seat_due(view)
        self.passing = view.phase is Phase.PASS
        pack = self.pack = pack_of(view.deck, view.set_aside)
        self.small_hands = len(pack.cards) <= SMALL_HAND * view.seats
        self.policy: Policy = small_hands.play if self.small_hands else heuristics.play
        """How everyone is imagined to play."""
        self.sizes = (len(view.hand),) * view.seats if self.passing else view.hand_sizes
        self.plays = _plays_until(events, len(pack.cards) - sum(self.sizes))
        played = [event.play.card for event in self.plays]
        numbers = pack.numbers((*played, *view.hand), pack.every)
        self.played, self.hand = numbers[: len(played)], numbers[len(played) :]
        self.unseen = sorted(set(pack.every) - set(numbers))
        self.voids = self._voids()
        """By seat and suit."""
        self.receiver = view.receiver(self.seat)
        spent = Counter(e.play.card for e in self.plays if e.play.seat == self.receiver)
        self.given = pack.numbers((Counter(view.passed) - spent).elements(), self.unseen)
        """The passed cards that their receiver must still hold."""

    def may_hold(self, seat: int, card: int) -> bool:
        """Whether an unseen card can be in that seat's hand."""
        if card in self.given:
            return seat == self.receiver
        suit = self.pack.cards[card].suit
        void = bool(suit) and self.voids[seat][self.pack.suit_codes.index(suit)]
        return seat != self.seat and not void

    def table(self, hands: list[Cards], everywhere: Lanes) -> Table:
        """The present position in every lane, if the seats held `hands`."""
        pack, view = self.pack, self.view
        plays = view.trick.plays
        leader = view.opener if self.passing else self.seat - len(plays)
        order = [(leader + place) % view.seats for place in range(view.seats)]
        trick = Tricks(pack, everywhere, opening=view.last_trick is None)
        for play, number in zip(plays, self.played[len(self.played) - len(plays) :], strict=True):
            trick.add(*self.in_lanes(play, number, everywhere))
        return Table(
            pack,
            trick,
            [hands[seat] for seat in order],
            [[everywhere * void for void in self.voids[seat]] for seat in order],
            [everywhere * (seat == self.seat) for seat in order],
            len(view.hand),
        )

    def in_lanes(self, play: Play, number: int, everywhere: Lanes) -> tuple[Cards, list[Lanes]]:
        """The card and the named suit of a play that is the same in every lane."""
        return (
            [everywhere * (card == number) for card in self.pack.every],
            [everywhere * (code == play.suit) for code in self.pack.suit_codes],
        )

    @property
    def place(self) -> int:
        """This seat's place in the trick under way, or in the first one while passing."""
        view = self.view
        return (self.seat - view.dealer - 1) % view.seats if self.passing else len(view.trick.plays)

    @property
    def points_left(self) -> bool:
        held = (*self.hand, *self.unseen)
        return self.view.trick.points > 0 or any(self.pack.points[card] for card in held)

    def number(self, play: Play) -> int:
        return self.hand[self.view.hand.index(play.card)]

    def _voids(self) -> list[list[bool]]:
        codes = self.pack.suit_codes
        voids = [[False] * len(codes) for _ in self.sizes]
        for index, event in enumerate(self.plays):
            seat, card = event.play.seat, event.play.card
            if index == 0 and card.wild:
                voids[seat] = [True] * len(codes)  # C5
            elif event.to_follow is not None and shows_void(event):
                voids[seat][codes.index(event.to_follow)] = True
        return voids


def seat_due(view: View) -> int:
    if view.seat is None or not (
        view.playable or (view.phase is Phase.PASS and not view.has_passed[view.seat])
    ):
        raise ValueError("this view's seat has no move to make")
    return view.seat


def shows_void(event: Played) -> bool:
    """A Joker or a New Rule says nothing about the hand (C6); an ON does (C8)."""
    card = event.play.card
    return card.suit != event.to_follow and card.kind not in (Kind.JOKER, Kind.NEW_RULE)


def _plays_until(events: Iterable[Event], count: int) -> tuple[Played, ...]:
    """Play may have gone on since the view was taken; those plays are left out."""
    plays: tuple[Played, ...] = ()
    for event in events:
        plays = remember(plays, event)
    if len(plays) < count:
        raise ValueError("the events do not reach as far as the view")
    return plays[:count]
