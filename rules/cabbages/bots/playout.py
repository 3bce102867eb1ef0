"""Plays a round to its end in every lane, and counts what each seat takes."""

from collections.abc import Callable

from rules.cabbages.bots.lanes import Lanes, Tally, union
from rules.cabbages.bots.pack import Pack
from rules.cabbages.bots.trick import Cards, Tricks
from rules.cabbages.bots.turn import Turn
from rules.cabbages.moves import PASS_SIZE

Policy = Callable[[Turn], None]


class Table:
    """`hands`, `voids` and `mine` go by place in the trick, so they turn when the lead moves."""

    def __init__(
        self,
        pack: Pack,
        trick: Tricks,
        hands: list[Cards],
        voids: list[list[Lanes]],
        mine: list[Lanes],
        tricks_left: int,
    ) -> None:
        self.pack = pack
        self.trick = trick
        self.hands = hands
        self.voids = voids
        """By place and suit: where that player has shown the table a void."""
        self.mine = mine
        """By place: where the seat that imagines all this sits."""
        self.tricks_left = tricks_left
        self.everywhere = union(mine, range(len(mine)))
        self.taken = [Tally(self.everywhere) for _ in hands]
        """The points since the table was set, clockwise from the imagining seat."""
        self.bombed: Lanes = 0
        """Where that seat has taken a bomb."""
        self._held = [sum(hand[card] for hand in hands) for card in pack.every]

    def turn(self, place: int) -> Turn:
        """What the player at `place` can see, which is all that a policy is given."""
        return self._turn(place, self.hands[place], self.trick)

    def gift(self, place: int, policy: Policy, settled: Cards | None = None) -> Cards:
        """The three cards that a player passes: any `settled` ones, then the policy's choices."""
        hand = self.hands[place]
        for _ in range(PASS_SIZE):
            turn = self._turn(place, hand, Tricks(self.pack, self.everywhere))
            if settled is not None:
                turn.take(self.pack.every, only=[settled])
            policy(turn)
            hand = [held ^ given for held, given in zip(hand, turn.chosen, strict=True)]
        return [held ^ kept for held, kept in zip(self.hands[place], hand, strict=True)]

    def exchange(self, gifts: list[Cards], step: int) -> None:
        self.hands = [
            [
                held ^ out | new
                for held, out, new in zip(hand, gifts[at], gifts[at - step], strict=True)
            ]
            for at, hand in enumerate(self.hands)
        ]

    def play(self, play: Cards, named: list[Lanes]) -> None:
        """The next player plays one card in each lane."""
        pack, trick = self.pack, self.trick
        place = len(trick.plays)
        if place:
            excused = union(play, (*pack.jokers, *pack.rules))
            for suit, in_force in enumerate(trick.in_force):
                kept = in_force & (excused | union(play, pack.suits[suit]))
                self.voids[place][suit] |= in_force ^ kept
        hand = self.hands[place]
        for card, lanes in enumerate(play):
            if lanes:
                hand[card] ^= lanes
                self._held[card] ^= lanes
        trick.add(play, named)
        if len(trick.plays) == len(self.hands):
            self._finish_trick()

    def play_out(self, policy: Policy, until: int = 0) -> None:
        """Plays on until so many tricks are left."""
        while self.tricks_left > until:
            turn = self.turn(len(self.trick.plays))
            policy(turn)
            self.play(turn.chosen, turn.named)

    def at_place(self, clockwise: list[Lanes], place: int) -> Lanes:
        """Of facts that go clockwise from the imagining seat, that of the player at `place`."""
        return sum(lanes & self.mine[place - offset] for offset, lanes in enumerate(clockwise))

    def _turn(self, place: int, hand: Cards, trick: Tricks) -> Turn:
        voids, seats, left = self.voids[place + 1 :], len(self.hands), self.tricks_left
        return Turn(self.pack, self.everywhere, hand, self._held, trick, voids, seats, left)

    def _finish_trick(self) -> None:
        winners = self.trick.winners()
        for offset, taken in enumerate(self.taken):
            won = sum(lanes & self.mine[place - offset] for place, lanes in enumerate(winners))
            if not offset:
                self.bombed |= won & union(self.trick.cards, self.pack.bombs)
            for card in self.pack.scoring:
                taken.add_times(self.trick.cards[card] & won, self.pack.points[card])
        self.trick = Tricks(self.pack, self.everywhere)
        self.tricks_left -= 1
        seats = len(winners)
        for digit in range((seats - 1).bit_length()):
            step = 1 << digit
            if lanes := union(winners, (place for place in range(seats) if place & step)):
                self.hands = _turned(self.hands, step, lanes)
                self.voids = _turned(self.voids, step, lanes)
                self.mine = [row[0] for row in _turned([[m] for m in self.mine], step, lanes)]


def _turned(rows: list[list[Lanes]], step: int, lanes: Lanes) -> list[list[Lanes]]:
    """`rows` moved up by `step` places, in `lanes` only."""
    return [
        [old ^ (old ^ new) & lanes for old, new in zip(row, later, strict=True)]
        for row, later in zip(rows, rows[step:] + rows[:step], strict=True)
    ]
