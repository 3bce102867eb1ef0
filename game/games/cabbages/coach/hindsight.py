"""What came of a play that the coach would not have made. No judgment rests on it."""

from collections.abc import Sequence

from game.games.cabbages import words
from game.games.cabbages.words import CARD_STYLE
from game.text import _
from game.text.cards import the_card
from rules.cabbages import Decision, Play, Trick
from rules.cabbages.bots.coach import Mistake


def play_of(decision: Decision) -> Play:
    assert isinstance(decision.move, Play)
    return decision.move


def trick_number(decision: Decision) -> int:
    return sum(decision.view.tricks_taken) + 1


def trick_of(decision: Decision) -> Trick:
    """The whole trick, unless the match was ended in the middle of it."""
    view, made = decision.view, play_of(decision)
    if decision.sequel:
        return decision.sequel[0]
    return view.trick.after(made, view.deck.points.get(made.card, 0))


def round_points(decision: Decision) -> tuple[int, ...] | None:
    """What the round came to, if it was played to its end."""
    view = decision.view
    if len(decision.sequel) < len(view.hand):
        return None
    before = enumerate(view.round_points)
    return view.house.scored(tuple(had + _taken(decision.sequel, seat) for seat, had in before))


def what_came_of_it(mistake: Mistake) -> str:
    decision, seat = mistake.decision, mistake.better.seat
    if not decision.sequel:
        return _("The match ended before this trick did.")
    now, later = _taken(decision.sequel[:1], seat), _taken(decision.sequel[1:], seat)
    scored = round_points(decision)
    if scored and scored[seat] > decision.view.round_points[seat] + now + later:
        return _("In the end someone else shot the moon.")
    if not now + later:
        return _("This time you got away with it: you took no more points.")
    sentence = _("You took {now} in this trick, and {later} after it.")
    if not later:
        sentence = _("You took {now} in this trick, and none after it.")
    elif not now:
        sentence = _("You took no points in this trick, but {later} after it.")
    taken = sentence.format(now=words.points(now), later=words.points(later))
    return f"{taken} {_fate_of_the_better_card(mistake)}".strip()


def _fate_of_the_better_card(mistake: Mistake) -> str:
    decision, better = mistake.decision, mistake.better
    for number, trick in enumerate(decision.sequel[1:], trick_number(decision) + 1):
        won = trick.winning
        if won and trick.points and (won.seat, won.card) == (better.seat, better.card):
            return _("You kept {card}, and it took {points} in trick {number}.").format(
                card=the_card(better.card, decision.view.deck, CARD_STYLE),
                points=words.points(trick.points),
                number=number,
            )
    return ""


def _taken(tricks: Sequence[Trick], seat: int) -> int:
    return sum(trick.points for trick in tricks if trick.winner == seat)
