"""Hints and reviews. Both judge only by what the seat could know, and one seed gives one answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from rules.cabbages.bots import search
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.reasons import Reason, Why, explain
from rules.cabbages.decision import Decision
from rules.cabbages.moves import Pass, Play
from rules.cabbages.view import View
from rules.protocol import Event

__all__ = ["Hint", "Mistake", "Reason", "Why", "hint", "review"]

PLAYOUTS = 8192
SUSPECTS = 5
MISTAKES = 3
LEAST_COST = 0.5
"""A smaller difference in points may be the luck of the imagined deals."""


@dataclass(frozen=True)
class Hint:
    move: Pass | Play
    reason: Reason


@dataclass(frozen=True)
class Mistake:
    """`better` would have saved `cost` points on average, and `reason` says what it achieves."""

    decision: Decision
    better: Play
    cost: float
    reason: Reason


def hint(view: View, events_seen: Iterable[Event], rng: Random) -> Hint:
    """The hard bot's move. `events_seen` must reach back to the round's deal, or further."""
    knowledge = Knowledge(view, events_seen)
    move = search.best_move(knowledge, rng)
    return Hint(move, explain(knowledge, move))


def review(decisions: Iterable[Decision], rng: Random) -> tuple[Mistake, ...]:
    """Up to three plays that cost most, the costliest first. A pass is not judged."""
    suspects = [found for decision in decisions if (found := _judge(decision, None, rng))]
    # The largest of many estimates flatters itself, so the leaders are measured afresh.
    confirmed = [
        found
        for suspect in _costliest(suspects)[:SUSPECTS]
        if (found := _judge(suspect.decision, suspect.better, rng))
    ]
    return tuple(_costliest(confirmed)[:MISTAKES])


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake.cost)


def _judge(decision: Decision, instead: Play | None, rng: Random) -> Mistake | None:
    """Compares the play made with `instead`, or with every other."""
    made = decision.move
    if isinstance(made, Pass):
        return None
    knowledge = Knowledge(decision.view, decision.events)
    plays = [made, instead] if instead else search.distinct_plays(knowledge, made)
    if len(plays) == 1 or not knowledge.points_left:
        return None
    points = search.expected_points(knowledge, plays, PLAYOUTS, rng)
    cost, better = points[0] - min(points), plays[points.index(min(points))]
    if cost < LEAST_COST:
        return None
    return Mistake(decision, better, cost, explain(knowledge, better))
