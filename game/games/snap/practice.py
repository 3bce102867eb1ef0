"""A lesson's race: a short pile, which then waits to be slapped."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from game.games.snap.director import Race, Task
from game.games.snap.pace import Pace, pace_for
from game.games.snap.view import Request
from game.host.director import Audience
from game.host.lessons import Step
from game.host.session import Session
from rules.cards import Card
from rules.errors import Illegal
from rules.protocol import Event
from rules.snap import CardTurned, Move, Options, OwnCombination, Turning, View, example
from rules.snap.pile import QUICKEST_REACTION

BLUNDER_MS = 1100
PILE, TRIES = 4, 300

Pile = tuple[Card, ...]


class Practice(Race):
    """Turns the step's cards and no more, and refuses whatever would spoil the step."""

    def __init__(self, session: Session[Move, View], audience: Audience | None, step: Step) -> None:
        self._step = step
        super().__init__(session, audience)

    @property
    def all_turned(self) -> bool:
        return self._stats.cards_turned >= len(self._step.moves)

    @property
    def turner(self) -> int | None:
        """The person for whose card the table waits."""
        view = self._table
        by_hand = view.options.turning is not Turning.AUTOMATIC and view.turn in self.seating.people
        return view.turn if by_hand and not (self._turner.asked or self.all_turned) else None

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        view = self._table
        if self.all_turned and not view.pile:
            return
        if offer is Request.TURN:
            if self.all_turned:
                raise Illegal("snap-lesson-last-card")
        elif seat in self.seating.people:
            if not view.snappable or self._presses.time_of(stamp) - view.now < QUICKEST_REACTION:
                raise Illegal("snap-lesson-not-yet")
            if self._step.learner not in (None, seat):
                raise Illegal("snap-lesson-not-yours", other=self._step.learner)
        super().answer(seat, offer, stamp)

    def _card_task(self) -> Task | None:
        return None if self.all_turned or self.turner is not None else super()._card_task()

    def _work_out_pace(self) -> Pace:
        return pace_for(self._table.options, (), ())

    def _note(self, event: Event) -> None:
        """A bot's only slap is the wrong one, at the pile that makes no combination."""
        super()._note(event)
        if isinstance(event, CardTurned):
            blunders = self.all_turned and not self._table.snappable
            bots = list(self._bots.seated())[:1] if blunders else []
            self._bots.presses = dict.fromkeys(bots, event.at + BLUNDER_MS)


def pile_for(combination: str | OwnCombination, options: Options, rng: Random) -> Pile | None:
    """Its last card completes the combination, if possible alone, and no earlier one makes any."""
    if (sample := example(combination, options.deck, options.own)) is None:
        return None
    name, apart = (
        (combination, 0) if isinstance(combination, str) else (combination.name, combination.bottom)
    )
    spare = [card for card in _others(sample, options) if not card.wild]
    lead_in = min(len(spare), max(0, PILE - len(sample)))
    # Chance gives each player another pile, where the combination is common enough.
    shuffled = (tuple(rng.sample(spare, PILE)) for _try in range(TRIES) if len(spare) >= PILE)
    led_in = (
        (*sample[:apart], *rng.sample(spare, lead_in), *sample[apart:]) for _try in range(TRIES)
    )
    shared = None
    for piles in (shuffled, led_in, [sample]):
        for pile in piles:
            names = [found.name for found in options.find(pile)]
            if name in names and _is_quiet(pile[:-1], options):
                if names == [name]:
                    return pile
                shared = shared or pile
    return shared


def pile_without_snap(options: Options, rng: Random) -> Pile | None:
    cards = [card for card in options.deck.cards if not card.wild]
    piles = (tuple(rng.sample(cards, 3)) for _try in range(TRIES) if len(cards) >= 3)
    return next((pile for pile in piles if _is_quiet(pile, options)), None)


def deal_for(pile: Pile, options: Options, seats: int, first: int) -> str:
    """All the cards, with `pile` on top in the order of turning."""
    cards = [*pile, *_others(pile, options)]
    hands = (cards[(seat - first) % seats :: seats] for seat in range(seats))
    return "deal " + " / ".join(" ".join(card.code for card in hand) for hand in hands)


def _others(cards: Pile, options: Options) -> list[Card]:
    return list((Counter(options.deck.cards) - Counter(cards)).elements())


def _is_quiet(pile: Sequence[Card], options: Options) -> bool:
    return not any(options.find(pile[: end + 1]) for end in range(len(pile)))
