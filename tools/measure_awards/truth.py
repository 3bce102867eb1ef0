"""What each award claims, counted afresh from a match. It shares no code with the awards.

A figure is what the award's sentence says; for a sentence without a number it is 1.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from rules import cabbages, koffer, snap
from rules.match import Match
from rules.protocol import Event

Figures = dict[str, int]
SUPERLATIVES = {
    "quickest-paw": min,
    "biggest-pile": max,
    "most-snaps": max,
    "comeback": max,
    "longest-recital": max,
}


def false_claims(match: Match[Any, Any], claims: Mapping[int, tuple[str, int]]) -> Iterator[str]:
    """`claims` has each seat's award and figure. No seat may have changed hands."""
    count = {"super-snap": _snap, "cabbages": _cabbages, "koffer-packen": _koffer}[match.game.name]
    events = [event for made in match.events() for event in made]
    facts = [count(match, events, seat) for seat in range(len(match.players))]
    for seat, (key, figure) in claims.items():
        if key == "good-company":
            continue
        rivals = [it[key] for it in facts if it[key]]
        if not figure or facts[seat][key] != figure:
            yield f"seat {seat} has {key} with {figure}, but it is {facts[seat][key]}"
        elif key in SUPERLATIVES and SUPERLATIVES[key](rivals) != figure:
            yield f"seat {seat} has {key} with {figure}, but the table has {rivals}"


def _longest(hits: Iterable[bool]) -> int:
    return max((len(list(run)) for hit, run in groupby(hits) if hit), default=0)


def _comeback(standings: Sequence[Sequence[int]], seat: int) -> int:
    gaps = [max(scores) - scores[seat] for scores in standings]
    while gaps and gaps[-1]:
        gaps.pop()
    return max(gaps, default=0)


def _verbs(match: Match[Any, Any], seat: int) -> list[list[str]]:
    """The seat's own moves, in the record's words."""
    return [move.split()[1:] for move in match.record.moves if move.startswith(f"{seat} ")]


def _snap(_match: Match[Any, Any], events: Sequence[Event], seat: int) -> Figures:
    turns: list[snap.CardTurned] = []
    answers: dict[int, int] = {}
    made = 0
    for event in events:
        if isinstance(event, snap.CardTurned):
            turns.append(event)
        if isinstance(event, snap.Snapped):
            made += turns[len(turns) - event.unseen - 1].seat == seat
        if isinstance(event, snap.Snapped | snap.SlapIgnored) and event.seat == seat:
            reaction = event.reaction
            if reaction is not None:
                answers.setdefault(len(turns), reaction)
    snaps = [it for it in events if isinstance(it, snap.Snapped)]
    cards = [it.card for it in turns if it.seat == seat]
    pile_ends = snap.Snapped | snap.WrongSlap | snap.Reshuffled
    return {
        "quickest-paw": min(answers.values(), default=0),
        "sharp-eyes": len(answers),
        "biggest-pile": max((len(it.pile) for it in snaps if it.seat == seat), default=0),
        "most-snaps": sum(it.seat == seat for it in snaps),
        "on-fire": _longest(it.seat == seat for it in snaps),
        "never-fooled": all(it.seat != seat for it in events if isinstance(it, snap.WrongSlap)),
        "comeback": _comeback([it.held for it in events if isinstance(it, pile_ends)], seat),
        "snap-maker": made,
        "royal-visit": sum(len(it.code) == 2 and it.code[0] in "JQK" for it in cards),
        "wild-thing": sum(not it.suit for it in cards),
        "busy-bee": len(cards),
    }


def _cabbages(match: Match[Any, Any], events: Sequence[Event], seat: int) -> Figures:
    points, sheet = match.state.view(None).deck.points, match.state.view(None).sheet
    tricks = [it for it in events if isinstance(it, cabbages.TrickTaken)]
    costs = [sum(points.get(play.card, 0) for play in it.trick.plays) for it in tricks]
    own = [next(play.card for play in it.trick.plays if play.seat == seat) for it in tricks]
    tops = [next(play.card for play in it.trick.plays if play.seat == it.seat) for it in tricks]
    won = [it.seat == seat for it in tricks]
    jacks = [it.seat for it in tricks if "JR" in [play.card.code for play in it.trick.plays]]
    played = [words[1] for words in _verbs(match, seat) if words[0] == "play"]
    plays = [it for it in events if isinstance(it, cabbages.Played) and it.play.seat == seat]
    standings = [[0] * len(match.players)]
    for event in events:
        if isinstance(event, cabbages.TrickTaken):
            cost, before = event.trick.points, enumerate(standings[-1])
            standings.append([score - cost * (at == event.seat) for at, score in before])
        elif isinstance(event, cabbages.RoundEnded):
            standings[-1] = [-total for total in event.totals]
    return {
        "dodged-the-jack": bool(jacks) and seat not in jacks,
        "clean-plate": sum(not row[seat] for row in sheet),
        "moon-shot": sum(it.moon == seat for it in events if isinstance(it, cabbages.RoundEnded)),
        "slippery-fish": _longest(not (it and cost) for it, cost in zip(won, costs, strict=True)),
        "safe-hands": sum(it and not cost for it, cost in zip(won, costs, strict=True)),
        "special-delivery": sum(
            points.get(card, 0) for card, it in zip(own, won, strict=True) if not it
        ),
        "close-shave": sum(
            bool(cost and top.suit) and (card.suit, card.rank + 1) == (top.suit, top.rank)
            for card, top, cost in zip(own, tops, costs, strict=True)
        ),
        "comeback": _comeback(standings, seat),
        "rule-maker": played.count("RULE"),
        "juggler": played.count("JOKER"),
        "clean-sweep": sum(
            len({it.to_follow, it.play.card.suit} - {None, ""}) == 2 for it in plays
        ),
        "busy-bee": len(played),
    }


def _koffer(match: Match[Any, Any], events: Sequence[Event], seat: int) -> Figures:
    def most_between(end: type[Event], step: type[koffer.Packed | koffer.Recited]) -> int:
        spells = (list(run) for _end, run in groupby(events, lambda it: isinstance(it, end)))
        counts = (sum(isinstance(it, step) and it.seat == seat for it in run) for run in spells)
        return max(counts, default=0)

    packed = [it for it in events if isinstance(it, koffer.Packed)]
    shown_by = {it.thing: it.seat for it in events if isinstance(it, koffer.Missed)}
    own = [it.thing for it in packed if it.seat == seat]
    nonsense = [it.seat for it in events if isinstance(it, koffer.NonsenseTurned)]
    scores = [state.scores for state, _events in match.history()]
    return {
        "longest-recital": most_between(koffer.RecitalEnded, koffer.Recited),
        "on-a-roll": most_between(koffer.TurnBegan, koffer.Packed),
        "early-bird": [it.seat for it in packed[:1]] == [seat],
        "ready-to-go": [it.seat for it in packed[-1:]] == [seat] and bool(match.state.winners),
        "detective": len(shown_by.keys() & own),
        "comeback": _comeback(scores, seat),
        "good-packer": len(own),
        "helping-paw": sum(it.seat != seat == shown_by.get(it.thing) for it in packed),
        "table-layer": sum(it.seat == seat for it in events if isinstance(it, koffer.CardPutDown)),
        "lookout": ["ready"] in _verbs(match, seat),
        "giggle-finder": nonsense.count(seat),
        "explorer": sum(words[0] == "pack" for words in _verbs(match, seat)),
    }
