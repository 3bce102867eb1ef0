"""Tries moves on the same imagined deals, and plays those to the end of the round."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from rules.cabbages.bots import heuristics
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.lanes import Lanes, tile
from rules.cabbages.bots.moon import minding_the_moon
from rules.cabbages.bots.playout import Table
from rules.cabbages.bots.sampling import likely_deals
from rules.cabbages.bots.stakes import Stakes, Taken, Worth
from rules.cabbages.moves import Pass, Play

MOST_DEALS = 4096
USUAL_PACK = 80


class Plan(NamedTuple):
    """A pass of fewer than three cards is filled up by the rules of thumb."""

    move: Pass | Play
    shoots: bool = False
    """Whether the seat then goes for the moon."""


class Forecast(NamedTuple):
    """Averages over the deals."""

    deals: int
    worth: Worth
    cost: float
    now: float
    """The points that the seat takes in the present trick."""
    bomb: float
    """The chance that it takes a bomb, now or later."""


def forecast(
    knowledge: Knowledge, stakes: Stakes, plans: Sequence[Plan], playouts: int, rng: Random
) -> list[Forecast]:
    deals = _deals(knowledge, len(plans), playouts)
    block = (1 << deals) - 1
    hands = [
        [lanes and tile(lanes, deals, len(plans)) for lanes in hand]
        for hand in likely_deals(knowledge, deals, rng)
    ]
    table = knowledge.table(hands, tile(block, deals, len(plans)))
    blocks = {plan: block << deals * index for index, plan in enumerate(plans)}
    policy, tricks = knowledge.policy, table.tricks_left
    if knowledge.view.house.shoot_the_moon:
        intent = sum(lanes for plan, lanes in blocks.items() if plan.shoots)
        policy = minding_the_moon(policy, table, stakes.so_far, intent)
    _make_moves(knowledge, table, blocks)
    table.play_out(policy, until=tricks - 1)
    now = [table.taken[0].total(lanes) / deals for lanes in blocks.values()]
    table.play_out(policy)
    endings = list(zip(*(tally.counts() for tally in table.taken), strict=True))
    forecasts = []
    for index, lanes in enumerate(blocks.values()):
        worth = _mean_worth(stakes, Counter(endings[deals * index : deals * (index + 1)]))
        bomb = (table.bombed & lanes).bit_count() / deals
        forecasts.append(Forecast(deals, worth, stakes.cost(worth), now[index], bomb))
    return forecasts


def _mean_worth(stakes: Stakes, endings: Counter[Taken]) -> Worth:
    columns, deals = zip(*map(stakes.worth, endings), strict=True), endings.total()
    return Worth(*(fsum(map(mul, column, endings.values())) / deals for column in columns))


def _deals(knowledge: Knowledge, plans: int, playouts: int) -> int:
    """A playout's cost grows with the square of the pack, so a huge deck gets fewer."""
    playouts = playouts * USUAL_PACK**2 // max(USUAL_PACK, len(knowledge.pack.cards)) ** 2
    most = MOST_DEALS if knowledge.small_hands else MOST_DEALS // 2
    return max(8, min(most, playouts // plans // 8 * 8))


def _make_moves(knowledge: Knowledge, table: Table, blocks: dict[Plan, Lanes]) -> None:
    pack = knowledge.pack
    cards, named = [0] * len(pack.cards), [0] * len(pack.suits)
    for (move, _shoots), lanes in blocks.items():
        if isinstance(move, Pass):
            for card in pack.numbers(move.cards, knowledge.hand):
                cards[card] |= lanes
        else:
            cards[knowledge.number(move)] |= lanes
            if move.suit is not None:
                named[pack.suit_codes.index(move.suit)] |= lanes
    if not knowledge.passing:
        table.play(cards, named)
        return
    # Rivals may pass either way: their points in every second lane, or from a small hand, fourth.
    some = table.everywhere // (15 if knowledge.small_hands else 3)
    rival = partial(heuristics.give_points_first, when=some)
    gifts = [
        table.gift(place, heuristics.give, cards) if mine else table.gift(place, rival)
        for place, mine in enumerate(table.mine)
    ]
    table.exchange(gifts, knowledge.view.passing.step(len(gifts)))
