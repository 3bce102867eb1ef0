"""Hints and reviews. Both judge only by what the seat could know, and one seed gives one answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from rules.cabbages.bots import search
from rules.cabbages.bots.coach.explaining import (
    LEAST_CHANCE,
    LEAST_COST,
    TELLING,
    explain,
    explain_pass,
    percent,
)
from rules.cabbages.bots.coach.reasons import Reason, Why
from rules.cabbages.bots.forecast import Forecast, Plan, forecast
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.stakes import Stakes
from rules.cabbages.decision import Decision
from rules.cabbages.moves import Pass, Play
from rules.cabbages.view import View
from rules.protocol import Event

__all__ = ["Hint", "Mistake", "Reason", "Why", "hint", "review"]

PLAYOUTS = 8192
SUSPECTS = 5
MISTAKES = 3


@dataclass(frozen=True)
class Hint:
    move: Pass | Play
    reason: Reason


@dataclass(frozen=True)
class Mistake:
    """`better` would have saved `cost` points on average, and `reason` tells it from the play."""

    decision: Decision
    better: Play
    cost: float
    reason: Reason


def hint(view: View, events_seen: Iterable[Event], rng: Random) -> Hint:
    """The hard bot's move. `events_seen` must reach back to the round's deal, or further."""
    knowledge = Knowledge(view, events_seen)
    plan, heat = search.best_plan(knowledge, rng)
    return Hint(plan.move, _reason_for(knowledge, plan, heat))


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


def _reason_for(knowledge: Knowledge, plan: Plan, heat: search.Heat) -> Reason:
    """Sets a play against the nearest one that is clearly worse."""
    if not heat:
        if len(knowledge.view.plays()) == 1:
            return Reason(Why.ONLY_CARD)
        return Reason(Why.HARDLY_MATTERS if knowledge.points_left else Why.NO_POINTS_LEFT)
    move, best = plan.move, heat[plan]
    if plan.shoots and best.worth.moon >= TELLING:
        return Reason(Why.SHOOTS_MOON, count=percent(best.worth.moon))
    if isinstance(move, Pass):
        usual = sum(each.worth.points for each in heat.values()) / len(heat)
        return explain_pass(knowledge, move, usual - best.worth.points)
    others = sorted(_by_play(heat).items(), key=lambda tried: tried[1].cost)
    reasons = (explain(knowledge, (move, best), other) for other in others if other[0] != move)
    telling = (reason for reason in reasons if reason.why is not Why.HARDLY_MATTERS)
    return next(telling, Reason(Why.HARDLY_MATTERS))


def _by_play(heat: search.Heat) -> dict[Play, Forecast]:
    """Each play with the better of its plans."""
    best: dict[Play, Forecast] = {}
    for (move, _shoots), found in heat.items():
        assert isinstance(move, Play)
        best[move] = min(best.get(move, found), found, key=lambda each: each.worth.points)
    return best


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
    plans: list[Plan] = search.plans_for(knowledge, plays)
    forecasts = forecast(knowledge, Stakes(decision.view, made.seat), plans, PLAYOUTS, rng)
    tried = _by_play(dict(zip(plans, forecasts, strict=True)))
    better = min(tried, key=lambda play: tried[play].worth.points)
    good, bad = tried[better], tried[made]
    cost = bad.worth.points - good.worth.points
    # Points that were paid for the match, as a hint would have advised, are no mistake.
    paid = bad.cost < good.cost and bad.worth.chance - good.worth.chance >= LEAST_CHANCE
    if cost < LEAST_COST or paid:
        return None
    return Mistake(decision, better, cost, explain(knowledge, (better, good), (made, bad)))
