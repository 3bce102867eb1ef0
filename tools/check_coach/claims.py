"""What each reason claims, worked out anew from the decision and the real rules of a trick.

It shares nothing with the code that picks a reason. A claim is put to both plays with the same
details, so one that any play would meet fails. Estimates, such as "it saves two points", have no
claim here, and count as unchecked.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from rules.bots.cabbages.coach import Mistake, Reason, Why
from rules.cabbages import Decision, Play, Played, Trick
from rules.cards import JOKER, NEW_RULE, Card

BOMB, CHEAP = 5, 4


@dataclass(frozen=True)
class Case:
    decision: Decision
    play: Play

    @property
    def card(self) -> Card:
        return self.play.card

    def worth(self, card: Card | None) -> int:
        return self.decision.view.deck.points.get(card, 0) if card else 0

    @property
    def trick(self) -> Trick:
        return self.decision.view.trick.after(self.play, self.worth(self.card))

    @property
    def leads(self) -> bool:
        return len(self.trick.plays) == 1

    @property
    def later(self) -> set[int]:
        return set(range(self.decision.view.seats)) - {play.seat for play in self.trick.plays}

    @property
    def ahead(self) -> bool:
        return self.trick.winner == self.play.seat

    @property
    def hand(self) -> list[Card]:
        return list((Counter(self.decision.view.hand) - Counter([self.card])).elements())

    @property
    def out(self) -> list[Card]:
        view = self.decision.view
        seen = (*view.set_aside, *view.gone, *view.hand, *(it.card for it in view.trick.plays))
        return list((Counter(view.deck.cards) - Counter(seen)).elements())

    def of(self, suit: str | None, cards: list[Card]) -> list[Card]:
        return [card for card in cards if suit and card.suit == suit]

    def survives(self, card: Card, suit: str | None = None) -> bool:
        return self.trick.after(Play(-1, card, suit), 0).winner == self.play.seat

    @property
    def may_win(self) -> bool:
        """Any card but a New Rule can only take the trick further away."""
        suits = self.decision.view.deck.suits if self.later and NEW_RULE in self.out else ()
        return self.ahead or any(self.survives(NEW_RULE, suit.code) for suit in suits)

    @property
    def followers(self) -> list[Card]:
        return self.of(self.trick.suit, self.out) if self.later else []

    @property
    def under(self) -> list[Card]:
        return list(filter(self.survives, self.followers))

    @property
    def over(self) -> int:
        return len(self.followers) - len(self.under)

    def ranks_out(self, card: Card) -> tuple[int, int]:
        """How many cards of its suit are out below it, and above."""
        ranks = [other.rank for other in self.of(card.suit, self.out)]
        return sum(rank < card.rank for rank in ranks), sum(rank > card.rank for rank in ranks)

    def is_bomb_out(self, card: Card | None) -> bool:
        return card in self.out and self.worth(card) >= BOMB

    def has_shown_void(self, seat: int | None, suit: str | None) -> bool:
        return any(
            (event.play.seat, event.to_follow) == (seat, suit)
            and event.play.card.suit != suit
            and event.play.card not in (JOKER, NEW_RULE)
            for event in self.decision.events
            if isinstance(event, Played)
        )


def _ducks(it: Case, reason: Reason) -> bool:
    top = it.trick.winning
    under = reason.card and it.card.suit == reason.card.suit and it.card.rank < reason.card.rank
    return bool(under and top and top.card == reason.card) and not it.may_win


def _beaten_by(it: Case, reason: Reason) -> bool:
    return it.ahead and it.over == reason.count > 0


def _against_bomb(it: Case, reason: Reason, above: bool) -> bool:
    bomb = reason.card
    if bomb is None or not it.is_bomb_out(bomb) or it.card.suit != bomb.suit:
        return False
    return (it.card.rank > bomb.rank) == above


def _keeps_guard(it: Case, reason: Reason) -> bool:
    bomb = reason.card
    if bomb is None or bomb not in it.hand or it.worth(bomb) < BOMB:
        return False
    return it.card.suit != bomb.suit and len(it.of(bomb.suit, it.hand)) > 1


def _keeps_low_card(it: Case, reason: Reason) -> bool:
    """The hand can still duck most of that suit, and could not do so as well without the card."""
    assert reason.other
    low = reason.other.card
    below, above = it.ranks_out(low)
    lowest = min(it.of(low.suit, it.hand), key=lambda card: card.rank, default=None)
    given_below, given_above = it.ranks_out(it.card)
    return lowest == low and above > below and (given_below > below or given_above < above)


CLAIMS: dict[Why, Callable[[Case, Reason], bool]] = {
    Why.SHEDS_POINTS: lambda it, r: it.worth(it.card) >= r.points > 0 and not it.may_win,
    Why.DISCARDS: lambda it, r: it.worth(it.card) >= r.points > 0 and not it.ahead,
    Why.DUCKS: _ducks,
    Why.ESCAPES: lambda it, _r: not it.may_win,
    Why.CANNOT_WIN: lambda it, _r: not it.may_win,
    Why.STAYS_BEHIND: lambda it, _r: not it.ahead,
    Why.TAKES_EMPTY_TRICK: lambda it, _r: it.ahead and not it.later and not it.trick.points,
    Why.TAKES_FEWER: lambda it, r: not it.later and it.ahead * it.trick.points <= r.points,
    Why.STAKES_LESS: lambda it, r: not (it.may_win and it.worth(it.card) >= r.points),
    Why.AVOIDS_BOMB: lambda it, r: it.is_bomb_out(r.card) and r.card not in it.under,
    Why.AVOIDS_VOID: lambda it, r: (
        r.seat in it.later
        and it.has_shown_void(r.seat, r.suit)
        and not any(it.has_shown_void(seat, it.trick.suit) for seat in it.later)
    ),
    Why.HANDS_ON_LEAD: lambda it, r: it.leads and _beaten_by(it, r),
    Why.LEADS_LOW: lambda it, r: it.leads and _beaten_by(it, r),
    Why.STAYS_LOW: _beaten_by,
    Why.LEADS_LOWEST: lambda it, _r: it.leads and it.over > 0 and not it.under,
    Why.HARD_TO_DUCK: lambda it, r: len(it.under) == r.count,
    Why.WELL_FOLLOWED: lambda it, r: len(it.followers) == r.count,
    Why.HUNTS_BOMB: lambda it, r: it.leads and _against_bomb(it, r, above=False),
    Why.SPENDS_JOKER: lambda it, _r: it.card == JOKER and it.trick.points <= CHEAP,
    Why.SPENDS_CATCHER: lambda it, r: _against_bomb(it, r, above=True),
    Why.SPENDS_HIGH_CARD: lambda it, r: it.ranks_out(it.card)[0] == r.count,
    Why.SPENDS_LONE_SUIT: lambda it, _r: not it.card.wild and not it.of(it.card.suit, it.out),
    Why.MAKES_VOID: lambda it, r: not it.of(r.suit, it.hand) and bool(it.of(r.suit, it.out)),
    Why.NEARS_VOID: lambda it, _r: len(it.of(it.card.suit, it.hand)) == 1,
    Why.KEEPS_NEW_RULE: lambda it, _r: NEW_RULE in it.hand,
    Why.KEEPS_GUARD: _keeps_guard,
    Why.KEEPS_LOW_CARD: _keeps_low_card,
}
COMPARED: dict[Why, Callable[[Case, Reason], bool]] = {
    Why.HANDS_ON_LEAD: lambda it, r: it.over == r.than < r.count,
    Why.LEADS_LOW: lambda it, r: it.over == r.than < r.count,
    Why.STAYS_LOW: lambda it, r: it.over == r.than < r.count,
    Why.HARD_TO_DUCK: lambda it, r: len(it.under) == r.than > r.count,
    Why.WELL_FOLLOWED: lambda it, r: len(it.followers) == r.than < r.count,
    Why.SPENDS_HIGH_CARD: lambda it, r: it.ranks_out(it.card)[0] == r.than < r.count,
    Why.DUCKS: lambda it, _r: it.may_win,
    Why.TAKES_EMPTY_TRICK: lambda it, r: it.ahead * it.trick.points == r.than,
    Why.TAKES_FEWER: lambda it, r: it.ahead and it.trick.points == r.than,
}
"""What a reason says of the card that was played, beyond that the claim fails for it."""


def tells_apart(mistake: Mistake) -> bool | None:
    """Whether the reason holds for the better play and not for the other; None for an estimate."""
    reason, made = mistake.reason, mistake.decision.move
    assert isinstance(made, Play)
    if (claim := CLAIMS.get(reason.why)) is None:
        return None
    better, played = Case(mistake.decision, mistake.better), Case(mistake.decision, made)
    compared = COMPARED.get(reason.why, lambda _it, _reason: True)
    return claim(better, reason) and not claim(played, reason) and compared(played, reason)
