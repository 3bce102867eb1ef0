"""The hard bot: races its moves against each other, for the best chance of the match."""

from itertools import combinations
from math import sqrt
from random import Random

from rules.cabbages.bots import medium
from rules.cabbages.bots.forecast import Forecast, Plan, forecast
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.sense import moon_is_open, sensible_plays
from rules.cabbages.bots.stakes import Stakes
from rules.cabbages.moves import PASS_SIZE, Pass, Play

PLAYOUTS = 10_240
"""For one heat of a search, shared among the moves in it."""
FINALISTS = 4
SHORTLIST = 7
EARNEST = 0.3
"""With a smaller chance of the moon, taking a heavy trick does not count as shooting it."""

Heat = dict[Plan, Forecast]


def best_move(knowledge: Knowledge, rng: Random) -> Pass | Play:
    return best_plan(knowledge, rng)[0].move


def best_plan(knowledge: Knowledge, rng: Random) -> tuple[Plan, Heat]:
    """With the first heat, if one was needed. Where moves look equal, the rules of thumb decide."""
    usual, stakes = medium.move(knowledge, expert=True), Stakes(knowledge.view, knowledge.seat)
    if isinstance(usual, Pass):
        plans = [Plan(usual), *_promising_passes(knowledge, stakes, rng)]
        return _race(knowledge, stakes, list(dict.fromkeys(plans)), rng)
    plays = distinct_plays(knowledge, usual)
    if len(plays) == 1 or not knowledge.points_left:
        return Plan(usual), {}
    return _race(knowledge, stakes, plans_for(knowledge, plays), rng)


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


def plans_for(knowledge: Knowledge, plays: list[Play]) -> list[Plan]:
    intents = (False, True) if moon_is_open(knowledge.view) else (False,)
    return [Plan(play, shoots) for shoots in intents for play in plays]


def _race(
    knowledge: Knowledge, stakes: Stakes, plans: list[Plan], rng: Random
) -> tuple[Plan, Heat]:
    """A heat for all, then more on fresh deals for those that are too close to call."""

    def run(plans: list[Plan]) -> Heat:
        return dict(zip(plans, forecast(knowledge, stakes, plans, PLAYOUTS, rng), strict=True))

    heat = first = run(plans)
    if not knowledge.passing:
        sensible = sensible_plays(knowledge.view)
        plans = [it for it in plans if it.move in sensible or heat[it].worth.moon >= EARNEST]
    costs, deals = dict.fromkeys(plans, 0.0), 0
    # A small hand is played out in a fraction of the time.
    for heats_left in reversed(range(3 if knowledge.small_hands else 2)):
        deals += heat[plans[0]].deals
        costs = {plan: costs[plan] + heat[plan].cost * heat[plan].deals for plan in plans}
        close = min(costs.values()) + stakes.luck * sqrt(deals)
        places = max(FINALISTS, len(plans) // 4) if heats_left > 1 else FINALISTS
        plans = [it for it in sorted(plans, key=costs.__getitem__) if costs[it] <= close][:places]
        settled = len({plan.move for plan in plans}) == 1 or len({costs[it] for it in plans}) == 1
        if settled or not heats_left or (len(heat) <= FINALISTS and not knowledge.small_hands):
            break
        heat = run(plans)
    return plans[0], first


def _promising_passes(knowledge: Knowledge, stakes: Stakes, rng: Random) -> list[Plan]:
    """Every three of the cards that do best when passed along with two usual ones."""
    view, seat = knowledge.view, knowledge.seat
    shortlist = view.hand
    if len(shortlist) > SHORTLIST:
        kinds = list(dict.fromkeys(view.hand))
        singles = [Plan(Pass(seat, (card,))) for card in kinds]
        cost = dict(zip(kinds, forecast(knowledge, stakes, singles, PLAYOUTS, rng), strict=True))
        shortlist = view.deck.sorted(sorted(view.hand, key=lambda it: cost[it].cost)[:SHORTLIST])
    plans = [Plan(Pass(seat, cards)) for cards in combinations(shortlist, PASS_SIZE)]
    if view.house.shoot_the_moon:
        weakest = sorted(view.hand, key=lambda card: (card.wild, card.rank))[: PASS_SIZE + 1]
        gifts = combinations(view.deck.sorted(weakest), PASS_SIZE)
        plans += [Plan(Pass(seat, cards), shoots=True) for cards in gifts]
    return plans
