"""The coach at the table: its reasons in words, and the hint that was asked for."""

from concurrent.futures import Future
from random import Random

from game.desktop.context import Context
from game.games.cabbages import words
from game.games.cabbages.desktop.table.arrange import Held, held
from game.host.session import Session
from game.text import N_, _
from game.text.cards import suit_called, the_card
from rules.cabbages import Move, Pass, Play, View
from rules.cabbages.bots import coach
from rules.cabbages.bots.coach import Hint, Reason, Why
from rules.deck import Deck

REASONS = {
    Why.ONLY_CARD: N_("No other card may be played."),
    Why.NO_POINTS_LEFT: N_("No points are left in this round."),
    Why.SHEDS_POINTS: N_("Someone else is sure to take its {points}."),
    Why.TAKES_EMPTY_TRICK: N_("It takes a trick that costs nothing."),
    Why.SPENDS_JOKER: N_("A Joker is best spent while the trick holds no points."),
    Why.ESCAPES: N_("It cannot win this trick."),
    Why.HANDS_ON_LEAD: N_("Others hold {suit}, so it can hand on the lead."),
    Why.MAKES_VOID: N_("It leaves you with no {suit} to follow with."),
    Why.DUCKS: N_("It stays under {card}."),
    Why.DISCARDS: N_("You hold no {suit}, so you can be rid of it."),
    Why.CANNOT_WIN: N_("Someone else is sure to take the trick."),
    Why.LEADS_LOWEST: N_("All the {suit} that others hold are higher."),
    Why.LEADS_LOW: N_("Most of the {suit} that others hold are higher."),
    Why.SPENDS_HIGH_CARD: N_("A high card is best spent while the trick holds no points."),
    Why.STAYS_LOW: N_("It is your lowest of the {suit}, and higher ones are still out."),
    Why.PASSES_POINTS: N_("That gives away {points}."),
    Why.PASSES_HIGH_CARDS: N_("High cards win tricks that you do not want."),
    Why.FEWEST_POINTS: N_("Nothing did better in the deals that the coach imagined."),
}


def reason_in_words(reason: Reason, deck: Deck) -> str:
    return _(REASONS[reason.why]).format(
        suit=suit_called(reason.suit or "", deck),
        card=the_card(reason.card, deck, cabbages=True) if reason.card else "",
        points=words.points(reason.points),
    )


def move_in_words(move: Pass | Play, deck: Deck) -> str:
    if isinstance(move, Pass):
        return _("Pass these: {cards}.").format(cards=words.cards(move.cards, deck))
    sentence = _("Play {card} and name {suit}.") if move.suit else _("Play {card}.")
    return sentence.format(
        card=the_card(move.card, deck, cabbages=True), suit=suit_called(move.suit or "", deck)
    )


class Hints:
    """One hint at a time, worked out away from the frame loop."""

    def __init__(self, context: Context, session: Session[Move, View], deck: Deck) -> None:
        self.given: Hint | None = None
        self._context, self._session, self.deck = context, session, deck
        self._asked: Future[Hint] | None = None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    @property
    def cards(self) -> list[Held]:
        if self.given is None:
            return []
        move = self.given.move
        return held(move.cards if isinstance(move, Pass) else [move.card])

    @property
    def text(self) -> str:
        if self.given is None:
            return _("The coach is thinking…") if self.thinking else ""
        move, reason = self.given.move, self.given.reason
        return f"{move_in_words(move, self.deck)} {reason_in_words(reason, self.deck)}"

    @property
    def caption(self) -> str:
        """Like `text`, for the screen, where three cards' names would crowd out the reason."""
        if self.given is None or not isinstance(self.given.move, Pass):
            return self.text
        advice = _("Pass the three marked cards.")
        return f"{advice} {reason_in_words(self.given.reason, self.deck)}"

    def ask(self, seat: int) -> None:
        view, seen = self._session.view(seat), list(self._session.past_events(seat))
        rng = Random(self._context.rng.getrandbits(64))
        self._asked = self._context.background(lambda: coach.hint(view, seen, rng))

    def arrived(self) -> bool:
        """True once, when the answer is there."""
        if self._asked is None or not self._asked.done():
            return False
        self.given, self._asked = self._asked.result(), None
        return True
