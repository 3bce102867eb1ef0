"""The hard bot: tries each move on the same imagined deals, and plays those to the end."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import sqrt
from random import Random
from typing import TypeVar

from rules.cabbages.bots import heuristics, medium
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.lanes import tile
from rules.cabbages.bots.playout import Table
from rules.cabbages.bots.sampling import sample_deals
from rules.cabbages.moves import PASS_SIZE, Pass, Play

MoveT = TypeVar("MoveT", Pass, Play)

PLAYOUTS = 10_240
"""For one heat of a search, shared among the moves in it."""
MOST_DEALS = 2048
FINALISTS = 4
SHORTLIST = 7
USUAL_PACK = 80
LUCK = 20
"""Moves within this many points, over the root of the number of deals, are too close to call."""


def best_move(knowledge: Knowledge, rng: Random) -> Pass | Play:
    """Where moves look equal, the rules of thumb decide."""
    usual = medium.move(knowledge, expert=True)
    if isinstance(usual, Pass):
        return _race(knowledge, [usual, *_promising_passes(knowledge, rng)], rng)
    if not knowledge.points_left:
        return usual
    return _race(knowledge, distinct_plays(knowledge, usual), rng)


def distinct_plays(knowledge: Knowledge, first: Play) -> list[Play]:
    """`first`, then the other plays. Of cards with nothing left between them, one will do."""
    pack, view = knowledge.pack, knowledge.view
    rivals = [pack.cards[card] for card in knowledge.unseen]
    rivals += [play.card for play in view.trick.plays]

    def effect(play: Play) -> object:
        card = play.card
        if card.wild:
            return card, None if view.trick.on_led else play.suit
        lower = sum(other.suit == card.suit and other.rank < card.rank for other in rivals)
        return card.suit, lower, view.deck.points.get(card, 0)

    plays: dict[object, Play] = {}
    for play in (first, *view.plays()):
        plays.setdefault(effect(play), play)
    return list(plays.values())


def expected_points(
    knowledge: Knowledge, moves: Sequence[MoveT], playouts: int, rng: Random
) -> list[float]:
    """What the seat takes on average in the rest of the round, after each of `moves`.

    A pass of fewer than three cards is filled up by the rules of thumb.
    """
    deals = _deals(knowledge, len(moves), playouts)
    block = (1 << deals) - 1
    hands = [
        [lanes and tile(lanes, deals, len(moves)) for lanes in hand]
        for hand in sample_deals(knowledge, deals, rng)
    ]
    table = knowledge.table(hands, tile(block, deals, len(moves)))
    blocks = [block << deals * index for index in range(len(moves))]
    _make_moves(knowledge, table, list(zip(moves, blocks, strict=True)))
    table.play_out(heuristics.play)
    return [table.points(lanes) / deals for lanes in blocks]


def _deals(knowledge: Knowledge, moves: int, playouts: int) -> int:
    """A playout's cost grows with the square of the pack, so a huge deck gets fewer."""
    playouts = playouts * USUAL_PACK**2 // max(USUAL_PACK, len(knowledge.pack.cards)) ** 2
    return max(8, min(MOST_DEALS, playouts // moves // 8 * 8))


def _make_moves(knowledge: Knowledge, table: Table, moves: list[tuple[MoveT, int]]) -> None:
    pack = knowledge.pack
    cards, named = [0] * len(pack.cards), [0] * len(pack.suits)
    for move, lanes in moves:
        if isinstance(move, Pass):
            for card in pack.numbers(move.cards, knowledge.hand):
                cards[card] |= lanes
        else:
            cards[knowledge.number(move)] |= lanes
            if move.suit is not None:
                named[pack.suit_codes.index(move.suit)] |= lanes
    if knowledge.passing:
        # Rivals may pass either way, so every other lane has each.
        alternate = table.everywhere // 3
        rival = partial(heuristics.give_points_first, when=alternate)
        gifts = [
            table.gift(place, heuristics.give, cards) if mine else table.gift(place, rival)
            for place, mine in enumerate(table.mine)
        ]
        table.exchange(gifts, knowledge.view.passing.step(len(gifts)))
    else:
        table.play(cards, named)


def _race(knowledge: Knowledge, moves: list[MoveT], rng: Random) -> MoveT:
    """A heat for all moves, then a final on fresh deals for those too close to call."""
    moves = list(dict.fromkeys(moves))
    if len(moves) == 1:
        return moves[0]
    heat = dict(zip(moves, expected_points(knowledge, moves, PLAYOUTS, rng), strict=True))
    heat_deals = _deals(knowledge, len(moves), PLAYOUTS)
    close = min(heat.values()) + LUCK / sqrt(heat_deals)
    finalists = [move for move in sorted(moves, key=heat.__getitem__) if heat[move] <= close]
    del finalists[FINALISTS:]
    if len(finalists) == 1 or len(moves) <= FINALISTS:
        return finalists[0]
    final = dict(zip(finalists, expected_points(knowledge, finalists, PLAYOUTS, rng), strict=True))
    final_deals = _deals(knowledge, len(finalists), PLAYOUTS)
    return min(finalists, key=lambda move: heat[move] * heat_deals + final[move] * final_deals)


def _promising_passes(knowledge: Knowledge, rng: Random) -> list[Pass]:
    """Every three of the cards that do best when passed along with two usual ones."""
    view, seat = knowledge.view, knowledge.seat
    shortlist = view.hand
    if len(shortlist) > SHORTLIST:
        singles = [Pass(seat, (card,)) for card in dict.fromkeys(view.hand)]
        points = expected_points(knowledge, singles, PLAYOUTS, rng)
        cost = {single.cards[0]: taken for single, taken in zip(singles, points, strict=True)}
        shortlist = view.deck.sorted(sorted(view.hand, key=cost.__getitem__)[:SHORTLIST])
    return [Pass(seat, cards) for cards in combinations(shortlist, PASS_SIZE)]
