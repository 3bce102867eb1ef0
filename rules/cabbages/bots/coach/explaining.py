"""Chooses the reason that accounts for what the imagined deals showed."""

from dataclasses import replace
from itertools import chain

from rules.cabbages.bots.coach import contrasts
from rules.cabbages.bots.coach.look import Look
from rules.cabbages.bots.coach.reasons import Reason, Why
from rules.cabbages.bots.forecast import Forecast
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.moves import Pass, Play
from rules.cards import JACK, JOKER

Tried = tuple[Play, Forecast]

LEAST_COST = 0.5
"""A smaller difference in points may be the luck of the imagined deals."""
LEAST_CHANCE = 0.02
"""Likewise for the chance of the match."""
TELLING = 0.1
"""A difference in the chance of a bomb or a moon that is worth a sentence."""
PART = 0.2
"""A fact about this trick, or about later ones, counts if this part of the saving is made there."""


def explain(knowledge: Knowledge, better: Tried, other: Tried) -> Reason:
    (play, good), (instead, bad) = better, other
    reason = _moon(good, bad) or _fact(Look(knowledge, play), Look(knowledge, instead), good, bad)
    return replace(reason or _stake(knowledge, good, bad), other=instead)


def explain_pass(knowledge: Knowledge, move: Pass, saved: float) -> Reason:
    """`saved` is measured against the average of the passes that were tried."""
    view = knowledge.view
    kept = {card.suit for card in view.hand if card not in move.cards}
    for card in move.cards:
        if card.suit and card.suit not in kept:
            return Reason(Why.MAKES_VOID, suit=card.suit)
    points = sum(view.deck.points.get(card, 0) for card in move.cards)
    high = sum((card.rank >= JACK and not card.wild) or card == JOKER for card in move.cards)
    if high >= 2 and points <= 2:
        return Reason(Why.PASSES_HIGH_CARDS)
    return Reason(Why.PASSES_POINTS, points=points) if points else _saving(saved)


def percent(chance: float) -> int:
    return round(100 * chance)


def _moon(good: Forecast, bad: Forecast) -> Reason | None:
    if good.worth.moon - bad.worth.moon >= TELLING:
        return Reason(Why.SHOOTS_MOON, count=percent(good.worth.moon))
    if bad.worth.rivals_moon - good.worth.rivals_moon >= TELLING:
        return _chances(Why.STOPS_MOON, good.worth.rivals_moon, bad.worth.rivals_moon)
    return None


def _fact(better: Look, other: Look, good: Forecast, bad: Forecast) -> Reason | None:
    saved, now = bad.worth.points - good.worth.points, bad.now - good.now
    if saved < LEAST_COST:
        return None
    parts = [(now, contrasts.in_this_trick), (saved - now, contrasts.in_later_tricks)]
    parts.sort(key=lambda part: -part[0])
    facts = (find(better, other) for points, find in parts if points >= PART * saved)
    return next(chain.from_iterable(facts), None)


def _stake(knowledge: Knowledge, good: Forecast, bad: Forecast) -> Reason:
    pack, saved = knowledge.pack, bad.worth.points - good.worth.points
    if saved < LEAST_COST and good.worth.chance - bad.worth.chance >= LEAST_CHANCE:
        return _chances(Why.FOR_THE_MATCH, good.worth.chance, bad.worth.chance)
    if len(pack.bombs) == 1 and bad.bomb - good.bomb >= TELLING / 2:
        risk = _chances(Why.RISKS_LESS, good.bomb, bad.bomb)
        return replace(risk, card=pack.cards[pack.bombs[0]])
    return _saving(saved)


def _chances(why: Why, better: float, other: float) -> Reason:
    return Reason(why, count=percent(better), than=percent(other))


def _saving(saved: float) -> Reason:
    return (
        Reason(Why.FEWEST_POINTS, points=round(saved)) if saved >= 1 else Reason(Why.HARDLY_MATTERS)
    )
