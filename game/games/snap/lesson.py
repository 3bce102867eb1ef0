"""Learning Super-snap: a short pile for each combination, which waits to be slapped."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.games.snap.director import Race, Task
from game.games.snap.pace import Pace, pace_for
from game.games.snap.view import Request
from game.host.director import Audience
from game.host.lessons import LEARNER, Lesson, Step
from game.host.session import Session
from game.text import N_
from rules.deck_file import deck_option
from rules.errors import Illegal
from rules.protocol import Event
from rules.snap import CardTurned, Move, View
from rules.snap.pile import QUICKEST_REACTION

OPPONENT, BLUNDER_MS = 1, 1100

# A step's moves are the cards of its pile, oldest first.
PRACTICES = {
    "pair": Step(
        N_("Pair"),
        ("9M", "KF", "7C", "7R"),
        N_("Take turns to turn a card. When the top two have the same rank, slap to win the pile!"),
    ),
    "run": Step(
        N_("Run"),
        ("QB", "3C", "4R", "5F"),
        N_("Slap three ranks in a row, going up or down. The suits do not matter."),
    ),
    None: Step(
        N_("A wrong slap"),
        ("8F", "10M", "9R"),
        N_("Keep your hand still this time, and watch what happens to {left}."),
        N_("A wrong slap gives the pile to everyone else. So look first, then slap."),
    ),
    "suit": Step(
        N_("One suit"),
        ("6R", "2M", "9M", "KM"),
        N_("Slap three cards of one suit, one straight after the other."),
    ),
    "odd-even": Step(
        N_("Odd-even"),
        ("KC", "3F", "5B", "7R"),
        N_("Slap three numbers in steps of two, up or down, such as 3, 5, 7 or 8, 6, 4."),
    ),
    "skeletons": Step(
        N_("Skeletons"),
        ("9B", "4M", "NO4"),
        N_("Slap a 2, 4 or 6 on or under the NO card (ON in Cabbages) with that many skeletons."),
    ),
    "no-rule": Step(
        N_("No rule"),
        ("8C", "3B", "NO2", "RULE"),
        N_("Slap a New Rule straight after a NO, in that order only."),
    ),
    "five-suits": Step(
        N_("Five suits"),
        ("2C", "9R", "KF", "5M", "10B"),
        N_("Slap when the top five cards show all five suits, in any order."),
    ),
    "one-eyed": Step(
        N_("One-eyed"),
        ("4B", "KC", "JM", "KR"),
        N_("Slap two faces with eye patches, one straight after the other."),
    ),
    "joker-pair": Step(
        N_("Joker pair"),
        ("2R", "5F", "JOKER", "5B"),
        N_("Slap a pair with a Joker between. A Joker breaks every other combination."),
    ),
}


class Practice(Race):
    """Turns `pile` and no more. It waits for the learner, and refuses what would spoil the step."""

    def __init__(
        self, session: Session[Move, View], audience: Audience | None, pile: Sequence[str]
    ) -> None:
        self._cards = len(pile)
        super().__init__(session, audience)

    @property
    def all_turned(self) -> bool:
        return self._stats.cards_turned >= self._cards

    @property
    def waits_for_learner(self) -> bool:
        return self._table.turn == LEARNER and not (self._turner.asked or self.all_turned)

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        view = self._table
        right = view.snappable and self._presses.time_of(stamp) - view.now >= QUICKEST_REACTION
        if seat == LEARNER and (not right if offer is Request.SLAP else self.all_turned):
            raise Illegal("not-in-lesson")
        super().answer(seat, offer, stamp)

    def _card_task(self) -> Task | None:
        return None if self.all_turned or self.waits_for_learner else super()._card_task()

    def _work_out_pace(self) -> Pace:
        return pace_for(self._table.options, (), ())

    def _note(self, event: Event) -> None:
        """The opponent's only slap is the wrong one, at the pile that makes no combination."""
        super()._note(event)
        if isinstance(event, CardTurned):
            blunders = self.all_turned and not self._table.snappable
            self._bots.presses = {OPPONENT: event.at + BLUNDER_MS} if blunders else {}


def opening(number: int) -> tuple[str, ...]:
    pile = list(PRACTICES.values())[number].moves
    rest = Counter(card.code for card in deck_option({}).cards) - Counter(pile)
    cards = [*pile, *rest.elements()]
    return (f"deal {' '.join(cards[::2])} / {' '.join(cards[1::2])}",)


LESSON = Lesson(
    tuple(PRACTICES.values()),
    opening,
    Practice,
    N_("Win every card to win the match. Out of cards? You may slap until the next snap."),
)
