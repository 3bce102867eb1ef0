"""Reads rivals' plays: had they held certain cards, they would probably have played those."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.cabbages.bots.knowledge import Knowledge, shows_void
from rules.cabbages.events import Played
from rules.cabbages.moves import Play
from rules.cabbages.trick import Trick
from rules.cards import Kind

WEAK, STRONG = 1, 3


class Doubt(NamedTuple):
    """`seat` is unlikely to hold these unseen cards: one lane in `2 ** strength` allows it."""

    seat: int
    cards: list[int]
    strength: int


def doubts(knowledge: Knowledge) -> Iterator[Doubt]:
    before = Trick()
    for event in knowledge.plays:
        if event.play.seat != knowledge.seat and event.play.card.kind is Kind.SUITED:
            for cards, strength in _chances_missed(knowledge, before, event):
                if unseen := [card for card in cards if card in knowledge.unseen]:
                    yield Doubt(event.play.seat, unseen, strength)
        before = event.trick if len(event.trick.plays) < knowledge.view.seats else Trick()


def _chances_missed(
    knowledge: Knowledge, before: Trick, event: Played
) -> Iterator[tuple[list[int], int]]:
    pack, after = knowledge.pack, event.trick
    seat, played = event.play.seat, event.play.card
    suit = [c for c in pack.suits[pack.suit_codes.index(played.suit)] if c not in pack.bombs]
    if not before.plays:
        yield [card for card in suit if pack.cards[card].rank < played.rank], WEAK
        return

    def losing(cards: list[int]) -> list[int]:
        return [c for c in cards if before.after(Play(seat, pack.cards[c]), 0).winner != seat]

    free = shows_void(event)
    yield losing([c for c in pack.bombs if free or pack.cards[c].suit == before.suit]), STRONG
    if len(after.plays) == knowledge.view.seats and not after.points:
        yield pack.jokers, WEAK
    if after.winner != seat:
        yield losing([card for card in suit if pack.cards[card].rank > played.rank]), STRONG
    elif before.points:
        yield losing(suit), STRONG
        yield pack.rules, STRONG
