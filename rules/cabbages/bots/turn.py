"""What a player sees on their turn, in every lane, and the card that they settle on."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from rules.cabbages.bots.lanes import Lanes, Tally, union
from rules.cabbages.bots.pack import Pack
from rules.cabbages.bots.trick import Cards, Tricks


class Turn:
    """Facts about the table are `Lanes`. Facts about a card, or about its suit, are `Cards`."""

    def __init__(
        self,
        pack: Pack,
        everywhere: Lanes,
        hand: Cards,
        held: Cards,
        trick: Tricks,
        later_voids: list[list[Lanes]],
        seats: int,
    ) -> None:
        self.pack = pack
        self.everywhere = everywhere
        self.hand = hand
        self._held = held
        self.trick = trick
        self._later_voids = later_voids
        self.rivals = seats - 1
        self.playable = trick.playable(hand)
        self.undecided = everywhere
        self.chosen: Cards = [0] * len(hand)
        self.named: list[Lanes] = [0] * len(pack.suits)

    def take(
        self,
        cards: Iterable[int],
        when: Lanes = -1,
        only: Sequence[Cards] = (),
        unless: Sequence[Cards] = (),
    ) -> None:
        """In undecided lanes of `when`, chooses the first playable card that meets the terms."""
        wanted = left = self.undecided & when
        playable, chosen = self.playable, self.chosen
        for card in cards:
            if not left:
                break
            lanes = playable[card] & left
            if lanes:
                for fact in only:
                    lanes &= fact[card]
                for fact in unless:
                    lanes ^= lanes & fact[card]
                chosen[card] |= lanes
                left ^= lanes
        self.undecided ^= wanted ^ left

    def forget_ranks(self) -> None:
        """Makes facts about rank assume that rivals hold every card that is not in sight."""
        in_sight = zip(self.hand, self.trick.cards, strict=True)
        self._ranks_out = [self.everywhere ^ own ^ played for own, played in in_sight]

    def on_table(self, cards: Iterable[int]) -> Lanes:
        return union(self.trick.cards, cards)

    @property
    def still_to_play(self) -> int:
        return len(self._later_voids)

    @cached_property
    def unseen(self) -> Cards:
        """Where a rival still holds the card."""
        return [held ^ own for held, own in zip(self._held, self.hand, strict=True)]

    @cached_property
    def beaten(self) -> Cards:
        return self.trick.beaten()

    @cached_property
    def shunned(self) -> Cards:
        """Someone still to play has shown a void in the card's suit."""
        by_suit = zip(*self._later_voids, [0] * len(self.pack.suits), strict=True)
        return self._by_suit(union(voids, range(len(voids))) for voids in by_suit)

    @cached_property
    def catches_bomb(self) -> Cards:
        """A rival holds a bomb that this card would outrank."""
        return self._running(self.unseen, self.pack.bombs, upwards=True)

    @cached_property
    def bomb_out(self) -> Cards:
        """A rival holds a bomb of this card's suit."""
        return self._with_bomb(self.unseen)

    @cached_property
    def guards_bomb(self) -> Cards:
        """The player holds a bomb of this card's suit."""
        return self._with_bomb(self.hand)

    @cached_property
    def can_lose(self) -> Cards:
        """A rival holds a higher card of the suit."""
        return self._running(self._ranks_out, self.pack.suited, upwards=False)

    @cached_property
    def can_be_ducked(self) -> Cards:
        """A rival holds a lower card of the suit."""
        return self._running(self._ranks_out, self.pack.suited, upwards=True)

    def lower_unseen(self, count: int) -> Cards:
        """Rivals hold at least `count` lower cards of the suit."""
        found = [0] * len(self.hand)
        for suit in self.pack.suits:
            tally = Tally(self.everywhere)
            for card in suit:
                found[card] = tally.at_least(count)
                tally.add(self._ranks_out[card])
        return found

    def length(self, count: int) -> Cards:
        """The player holds at least `count` cards of the suit."""
        return self._by_suit(tally.at_least(count) for tally in self._lengths)

    def rivals_hold(self, count: int) -> Cards:
        """Rivals hold at least `count` cards of the suit between them."""
        return self._by_suit(tally.at_least(count) for tally in self.unseen_by_suit)

    def of_suit_in_force(self, fact: Cards) -> Lanes:
        """Where a fact about suits is true of the suit in force."""
        suits = zip(self.pack.suits, self.trick.in_force, strict=True)
        return sum(fact[suit[0]] & in_force for suit, in_force in suits if suit)

    @cached_property
    def unseen_by_suit(self) -> list[Tally]:
        return self._tallies(self.unseen)

    @cached_property
    def _ranks_out(self) -> Cards:
        return self.unseen

    @cached_property
    def _lengths(self) -> list[Tally]:
        return self._tallies(self.hand)

    def _tallies(self, cards: Cards) -> list[Tally]:
        return [Tally(self.everywhere, (cards[c] for c in suit)) for suit in self.pack.suits]

    def _by_suit(self, facts: Iterable[Lanes]) -> Cards:
        found: Cards = []
        for suit, lanes in zip(self.pack.suits, facts, strict=True):
            found += [lanes] * len(suit)
        return found + [0] * (len(self.hand) - len(found))

    def _with_bomb(self, cards: Cards) -> Cards:
        bombs = self.pack.bombs
        return self._by_suit(
            union(cards, (bomb for bomb in bombs if bomb in suit)) for suit in self.pack.suits
        )

    def _running(self, cards: Cards, among: list[int], upwards: bool) -> Cards:
        """Where `cards` has one of `among` earlier in the same suit."""
        found, counted = [0] * len(cards), set(among)
        for suit in self.pack.suits:
            lanes = 0
            for card in suit if upwards else reversed(suit):
                found[card] = lanes
                if card in counted:
                    lanes |= cards[card]
        return found
