"""The rules of a trick (C5 to C10), for all lanes at once."""

from itertools import groupby

from rules.cabbages.bots.lanes import Lanes, union
from rules.cabbages.bots.pack import Pack

Cards = list[Lanes]
"""By card number: the lanes in which a hand, say, holds that card."""


class Tricks:
    """The trick under way in each lane. Players are counted from its leader."""

    def __init__(self, pack: Pack, everywhere: Lanes, opening: bool = False) -> None:
        self._pack = pack
        self._everywhere = everywhere
        self._opening = opening
        self.plays: list[Cards] = []
        self.cards: Cards = [0] * len(pack.cards)
        self.in_force: list[Lanes] = [0] * len(pack.suits)
        self.on_led: Lanes = 0

    def playable(self, hand: Cards) -> Cards:
        pack = self._pack
        if not self.plays and not self._opening:
            return hand
        playable = hand.copy()
        if not self.plays:
            only_wild = self._everywhere ^ union(hand, pack.suited)
            for card in (*pack.jokers, *pack.rules, *pack.ons):
                playable[card] &= only_wild
            return playable
        free = self._everywhere
        for suit, in_force in zip(pack.suits, self.in_force, strict=True):
            free ^= in_force & union(hand, suit)
        for suit, in_force in zip(pack.suits, self.in_force, strict=True):
            allowed = free | in_force
            for card in suit:
                playable[card] &= allowed
        for card in pack.ons:
            playable[card] &= free
        return playable

    def add(self, play: Cards, named: list[Lanes]) -> None:
        """`named` says, by suit, where a New Rule names it."""
        pack = self._pack
        if not self.plays:
            self.on_led = union(play, pack.ons)
            self.in_force = [union(play, suit) for suit in pack.suits]
        if changed := union(play, pack.rules) & ~self.on_led:
            self.in_force = [
                old ^ (old ^ new) & changed for old, new in zip(self.in_force, named, strict=True)
            ]
        self.plays.append(play)
        self.cards = [old | new if new else old for old, new in zip(self.cards, play, strict=True)]

    def beaten(self) -> Cards:
        """Where a suited card or an ON would not be winning if it were played now."""
        pack, cards = self._pack, self.cards
        joker = union(cards, pack.jokers)
        beaten = [0] * len(cards)
        for group, counts in zip(
            (*pack.suits, pack.ons), (*self.in_force, self.on_led), strict=True
        ):
            lanes = self._everywhere ^ counts | joker
            for card in reversed(group):
                beaten[card] = lanes
                lanes |= cards[card]
        return beaten

    def winners(self) -> list[Lanes]:
        """Where each player takes the trick."""
        pack, plays = self._pack, list(enumerate(self.plays))
        claims = [(place, union(play, pack.jokers)) for place, play in reversed(plays)]
        for _rank, group in groupby(reversed(pack.ons), lambda card: pack.cards[card].rank):
            twins = list(group)
            claims += [(place, self.on_led & union(play, twins)) for place, play in plays]
        beaten = self.beaten()
        for place, play in plays:
            lost = 0
            for card in pack.suited:
                if play[card]:
                    lost |= play[card] & beaten[card]
            claims.append((place, union(play, pack.suited) ^ lost))
        claims += [(place, union(play, pack.rules)) for place, play in reversed(plays)]
        winners, undecided = [0] * len(plays), self._everywhere
        for place, lanes in claims:
            winners[place] |= lanes & undecided
            undecided ^= lanes & undecided
        return winners
