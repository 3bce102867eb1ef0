"""What a player sees on their turn, in every lane, and the card that they settle on."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import and_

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
        tricks_left: int,
    ) -> None:
        self.pack = pack
        self.everywhere = everywhere
        self.hand = hand
        self._held = held
        self.trick = trick
        self._later_voids = later_voids
        self.rivals = seats - 1
        self.tricks_left = tricks_left
        self.playable = trick.playable(hand)
        self._counts: dict[tuple[int, bool], Cards] = {}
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

    def holds(self, cards: Iterable[int]) -> Lanes:
        return union(self.hand, cards)

    def still_out(self, cards: Iterable[int]) -> Lanes:
        return union(self.unseen, cards)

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
        return self.higher_unseen(1)

    @cached_property
    def can_be_ducked(self) -> Cards:
        """A rival holds a lower card of the suit."""
        return self.lower_unseen(1)

    def lower_unseen(self, count: int) -> Cards:
        """Rivals hold at least `count` lower cards of the suit."""
        return self._counted(count, upwards=True)

    def higher_unseen(self, count: int) -> Cards:
        return self._counted(count, upwards=False)

    @cached_property
    def has_lower(self) -> Cards:
        """The player holds a lower card of the suit as well."""
        return self._running(self.hand, self.pack.suited, upwards=True)

    @cached_property
    def covered(self) -> Cards:
        """The player holds a card of the suit that at most one rival's card can duck."""
        risky = self.lower_unseen(2)
        low = [held ^ held & lanes for held, lanes in zip(self.hand, risky, strict=True)]
        return self._by_suit(union(low, suit) for suit in self.pack.suits)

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

    def _counted(self, count: int, upwards: bool) -> Cards:
        """Where rivals hold at least `count` cards earlier in the same suit."""
        if (count, upwards) not in self._counts:
            out = self._ranks_out
            if count > 1:
                out = list(map(and_, out, self._counted(count - 1, upwards)))
            self._counts[count, upwards] = self._running(out, self.pack.suited, upwards)
        return self._counts[count, upwards]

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
