"""The coach at the table: its reasons in words, and the hint that was asked for."""

from concurrent.futures import Future
from random import Random

from game.games.cabbages import words
from game.games.cabbages.director import moves_a_round
from game.games.cabbages.hands import Held, held
from game.games.cabbages.words import CARD_STYLE
from game.host.director import Audience
from game.host.ports import Port
from game.text import N_, _
from game.text.cards import suit_called, the_card
from rules.cabbages import Pass, Play, View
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
        card=the_card(reason.card, deck, CARD_STYLE) if reason.card else "",
        points=words.points(reason.points),
    )


def move_in_words(move: Pass | Play, deck: Deck) -> str:
    if isinstance(move, Pass):
        return _("Pass these: {cards}.").format(cards=words.cards(move.cards, deck))
    sentence = _("Play {card} and name {suit}.") if move.suit else _("Play {card}.")
    return sentence.format(
        card=the_card(move.card, deck, CARD_STYLE), suit=suit_called(move.suit or "", deck)
    )


class Hints:
    """A turn's hint, worked out away from the frame loop. A lesson's comes without a reason."""

    def __init__(self, port: Port[View], audience: Audience, rng: Random) -> None:
        self.move: Pass | Play | None = port.prompt.suggested
        self._reason: Reason | None = None
        self._port, self._audience, self._rng, self._deck = port, audience, rng, port.view.deck
        self._asked: Future[Hint] | None = None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    @property
    def cards(self) -> list[Held]:
        if self.move is None:
            return []
        return held(self.move.cards if isinstance(self.move, Pass) else [self.move.card])

    @property
    def text(self) -> str:
        if self.move is None:
            return _("The coach is thinking…") if self.thinking else ""
        return self._with_reason(move_in_words(self.move, self._deck))

    @property
    def caption(self) -> str:
        """Like `text`, for the screen, where three cards' names would crowd out the reason."""
        passing = isinstance(self.move, Pass)
        return self._with_reason(_("Pass the three marked cards.")) if passing else self.text

    def ask(self) -> None:
        view = self._port.view
        seen = list(self._port.past_events(last=moves_a_round(view)))
        rng = Random(self._rng.getrandbits(64))
        self._asked = self._audience.background(lambda: coach.hint(view, seen, rng))

    def arrived(self) -> bool:
        """True once, when the answer is there."""
        if self._asked is None or not self._asked.done():
            return False
        hint, self._asked = self._asked.result(), None
        self.move, self._reason = hint.move, hint.reason
        return True

    def _with_reason(self, advice: str) -> str:
        return f"{advice} {reason_in_words(self._reason, self._deck)}" if self._reason else advice
