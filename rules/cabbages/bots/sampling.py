"""Imagines where the unseen cards lie: a different deal in each lane."""

from bisect import bisect
from itertools import accumulate
from random import Random

from rules.cabbages.bots.inference import doubts, surprises
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.lanes import Lanes, picker
from rules.cabbages.bots.trick import Cards

SWEEPS = 48
POOL = 2
"""So many deals are drawn for each that is kept."""


def likely_deals(knowledge: Knowledge, count: int, rng: Random) -> list[Cards]:
    """In a small hand every play tells much, so deals that explain the plays come up more often."""
    if not knowledge.small_hands or not knowledge.plays:
        return sample_deals(knowledge, count, rng)
    width = POOL * count
    pool = sample_deals(knowledge, width, rng)
    found = surprises(knowledge, pool, (1 << width) - 1).counts()
    weights = {each: 0.5 ** (each / 2) for each in set(found)}
    ends = list(accumulate(map(weights.__getitem__, found)))
    step = ends[-1] / count
    pick = picker([bisect(ends, (index + 0.5) * step) for index in range(count)], width)
    return [list(map(pick, hand)) for hand in pool]


def sample_deals(knowledge: Knowledge, count: int, rng: Random) -> list[Cards]:
    """Hands by seat for `count` lanes, each of which agrees with all that the seat has seen.

    Every lane starts from one possible deal. Cards then change owners at random, wherever the new
    owners may hold them, which leaves all possible deals about equally likely. Doubts tilt that.
    """
    everywhere = (1 << count) - 1
    seats = range(len(knowledge.sizes))
    owners = {
        card: [everywhere * (seat == owner) for seat in seats]
        for card, owner in _possible_deal(knowledge, rng).items()
    }
    barred = _barred(knowledge, count, rng)
    rivals = [seat for seat in seats if seat != knowledge.seat]
    loose = [card for card in knowledge.unseen if card not in knowledge.given]
    for sweep in range(SWEEPS):
        # Voids can allow a ring of exchanges where they allow no swap of two cards.
        size = rng.randint(2, len(rivals)) if sweep % 3 == 0 else 2
        rng.shuffle(loose)
        for start in range(0, len(loose) - size + 1, size):
            _exchange(loose[start : start + size], owners, barred, rivals, rng.getrandbits(count))
    hands = [[0] * len(knowledge.pack.cards) for _ in seats]
    for card in knowledge.hand:
        hands[knowledge.seat][card] = everywhere
    for card, by_seat in owners.items():
        for seat in rivals:
            hands[seat][card] = by_seat[seat]
    return hands


def _exchange(
    ring: list[int],
    owners: dict[int, list[Lanes]],
    barred: dict[int, list[Lanes]],
    rivals: list[int],
    lanes: Lanes,
) -> None:
    """In those of `lanes` that allow it, each card goes to the owner of the next."""
    takers = [owners[card].copy() for card in (*ring[1:], ring[0])]
    for card, taker in zip(ring, takers, strict=True):
        for seat in rivals:
            if barred[card][seat]:
                lanes ^= lanes & taker[seat] & barred[card][seat]
    for card, taker in zip(ring, takers, strict=True):
        owner = owners[card]
        for seat in rivals:
            owner[seat] ^= (owner[seat] ^ taker[seat]) & lanes


def _barred(knowledge: Knowledge, count: int, rng: Random) -> dict[int, list[Lanes]]:
    """By card and seat, where that seat may not be given that card."""
    everywhere = (1 << count) - 1
    seats = range(len(knowledge.sizes))
    barred = {
        card: [0 if knowledge.may_hold(seat, card) else everywhere for seat in seats]
        for card in knowledge.unseen
    }
    for seat, cards, strength in doubts(knowledge):
        heeded = 0
        for _ in range(strength):
            heeded |= rng.getrandbits(count)
        for card in cards:
            barred[card][seat] |= heeded
    return barred


def _possible_deal(knowledge: Knowledge, rng: Random) -> dict[int, int]:
    """An owner for each unseen card, found by moving cards on to make room."""
    hands: list[list[int]] = [[] for _ in knowledge.sizes]

    def place(card: int, tried: set[int]) -> bool:
        seats = [s for s in range(len(hands)) if s not in tried and knowledge.may_hold(s, card)]
        tried.update(seats)
        rng.shuffle(seats)
        for seat in seats:
            if len(hands[seat]) < knowledge.sizes[seat]:
                hands[seat].append(card)
                return True
        for seat in seats:
            for index, other in enumerate(hands[seat]):
                if place(other, tried):
                    hands[seat][index] = card
                    return True
        return False

    for card in rng.sample(knowledge.unseen, len(knowledge.unseen)):
        if not place(card, set()):
            raise ValueError("no deal agrees with these events")
    return {card: seat for seat, hand in enumerate(hands) for card in hand}
