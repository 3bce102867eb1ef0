"""The hint that was asked for, at the table or on a phone."""

from concurrent.futures import Future
from random import Random

from game.games.cabbages.coach.reasons import move_in_words, reason_in_words
from game.games.cabbages.director import moves_a_round
from game.games.cabbages.hands import Held, held
from game.host.director import Audience
from game.host.ports import Port
from game.host.seats import seats_of
from game.text import _
from rules.cabbages import Pass, Play, View
from rules.cabbages.bots import coach
from rules.cabbages.bots.coach import Hint, Reason


class Hints:
    """A turn's hint, worked out away from the frame loop. A lesson's comes without a reason."""

    def __init__(self, port: Port[View], audience: Audience, rng: Random) -> None:
        self.move: Pass | Play | None = port.prompt.suggested
        self._reason: Reason | None = None
        self._port, self._audience, self._rng, self._deck = port, audience, rng, port.view.deck
        self._seats = seats_of(port.snapshot().players)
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
        if self._reason is None:
            return advice
        return f"{advice} {reason_in_words(self._reason, self._deck, self._seats)}"
