"""Reads rivals' plays: had they held certain cards, they would probably have played those."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.cabbages.bots.knowledge import Knowledge, shows_void
from rules.cabbages.bots.lanes import Lanes, Tally, union
from rules.cabbages.bots.playout import Table
from rules.cabbages.bots.trick import Cards, Tricks
from rules.cabbages.events import Played
from rules.cabbages.moves import Play
from rules.cabbages.trick import Trick
from rules.cards import Kind

WEAK, STRONG = 1, 3
ODD_LEAD, ODD_CARD, ODD_SUIT, FREE_CHOICE = 4, 2, 1, 1
"""Surprises. Two make a deal half as likely. Fitted to rounds between hard bots."""


class Doubt(NamedTuple):
    """`seat` is unlikely to hold these unseen cards: one lane in `2 ** strength` allows it."""

    seat: int
    cards: list[int]
    strength: int


def doubts(knowledge: Knowledge) -> Iterator[Doubt]:
    # In a small hand the same plays count again, among the surprises.
    discount = int(knowledge.small_hands)
    if knowledge.small_hands and not knowledge.passing and knowledge.view.passed:
        yield from _passed_on(knowledge)
    before = Trick()
    for event in knowledge.plays:
        if event.play.seat != knowledge.seat and event.play.card.kind is Kind.SUITED:
            for cards, strength in _chances_missed(knowledge, before, event):
                if unseen := [card for card in cards if card in knowledge.unseen]:
                    yield Doubt(event.play.seat, unseen, strength - discount)
        before = event.trick if len(event.trick.plays) < knowledge.view.seats else Trick()


def surprises(knowledge: Knowledge, hands: list[Cards], everywhere: Lanes) -> Tally:
    """Replays the round with these `hands`, and counts how far rivals left the rules of thumb."""
    pack, view = knowledge.pack, knowledge.view
    history = list(zip((event.play for event in knowledge.plays), knowledge.played, strict=True))
    dealt = [hand.copy() for hand in hands]
    for play, number in history:
        dealt[play.seat][number] = everywhere
    order = [(view.opener + place) % view.seats for place in range(view.seats)]
    table = Table(
        pack,
        Tricks(pack, everywhere, opening=True),
        [dealt[seat] for seat in order],
        [[0] * len(pack.suits) for _ in order],
        [everywhere * (seat == knowledge.seat) for seat in order],
        len(pack.cards) // view.seats,
    )
    found = Tally(everywhere)
    for play, number in history:
        if play.seat != knowledge.seat:
            turn, card = table.turn(len(table.trick.plays)), play.card
            knowledge.policy(turn)
            alike = [c for c in pack.every if pack.cards[c][:2] == card[:2]]
            odd = everywhere ^ union(turn.chosen, (c for c in alike if pack.cards[c] == card))
            found.add_times(odd, ODD_CARD if table.trick.plays else ODD_LEAD)
            if table.trick.plays:
                found.add_times(everywhere ^ union(turn.chosen, alike), ODD_SUIT)
            found.add_times(Tally(everywhere, turn.playable).at_least(2), FREE_CHOICE)
        table.play(*knowledge.in_lanes(play, number, everywhere))
    return found


def _passed_on(knowledge: Knowledge) -> Iterator[Doubt]:
    """Three cards are much of a small hand, and players pass their highest and their Jokers."""
    pack, view = knowledge.pack, knowledge.view
    loose = set(knowledge.unseen) - set(knowledge.given)
    yield Doubt(knowledge.receiver, [card for card in pack.jokers if card in loose], STRONG)
    for suit in pack.suits:
        for above, card in enumerate(reversed(suit)):
            if card not in loose or card in pack.bombs:
                continue
            if (strength := STRONG - above * 7 // len(suit)) > 0:
                yield Doubt(knowledge.receiver, [card], strength)
            held = pack.cards[card]
            if any(gift.suit == held.suit and gift.rank < held.rank for gift in view.received):
                yield Doubt(view.giver(knowledge.seat), [card], WEAK)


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
