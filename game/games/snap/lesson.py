"""Learning Super-snap: a pile for each combination in force, and at least one for each person."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random

from game.games.snap import words
from game.games.snap.practice import Pile, Practice, deal_for, pile_for, pile_without_snap
from game.games.snap.words import Combination
from game.host.lessons import Lesson, Step, partners
from game.host.seats import seats_of
from game.text import N_
from rules.record import Player
from rules.snap import GAME, Options
from rules.snap.options import read_options

FEWEST_PILES, WRONG_SLAP_AT = 2, 2
_LEFT_OUT = ("first", "time_limit", "overtime", "even_us_out")
"""A lesson has no clock, and no race to make fair."""
_ADVICE = {
    "pair": N_("When the top two cards have the same rank, slap to win the pile!"),
    "run": N_("Slap three ranks in a row, going up or down. The suits do not matter."),
    "suit": N_("Slap three cards of one suit, one straight after the other."),
    "odd-even": N_("Slap three numbers in steps of two, up or down, such as 3, 5, 7 or 8, 6, 4."),
    "skeletons": N_(
        "Slap a 2, 4 or 6 on or under the NO card (ON in Cabbages) with that many skeletons."
    ),
    "no-rule": N_("Slap a New Rule straight after a NO, in that order only."),
    "five-suits": N_("Slap when the top five cards show all five suits, in any order."),
    "one-eyed": N_("Slap two faces with eye patches, one straight after the other."),
    "joker-pair": N_("Slap a pair with a Joker between. A Joker breaks every other combination."),
}


def lesson(players: Sequence[Player], options: Mapping[str, object]) -> Lesson:
    agreed = read_options(len(players), options)
    plan = _Plan(tuple(players), agreed, {k: v for k, v in options.items() if k not in _LEFT_OUT})
    steps = list(plan.practices())
    if not steps:
        return lesson(players, {})
    steps[WRONG_SLAP_AT:WRONG_SLAP_AT] = plan.wrong_slap()
    if len(plan.people) > 1:
        steps += plan.race(steps[0].subject)
    return Lesson(steps, Practice, _parting(agreed))


class _Plan:
    """A step's moves are the cards of its pile, oldest first, and its subject their combination."""

    def __init__(
        self, players: tuple[Player, ...], agreed: Options, options: Mapping[str, object]
    ) -> None:
        self.people = [seat for seat, player in enumerate(players) if not player.bot]
        self._players, self._agreed, self._options = players, agreed, options
        self._rng = Random(1)

    def practices(self) -> Iterator[Step]:
        in_force: list[Combination] = [*self._agreed.combinations, *self._agreed.own]
        piles = {it: self._pile(it) for it in in_force}
        possible = {it: pile for it, pile in piles.items() if pile}
        turns = range(max(len(possible), len(self.people), FEWEST_PILES))
        for turn, combination, seat in zip(turns, cycle(possible), cycle(self.people)):
            another = self._pile(combination) if turn >= len(possible) else None
            yield self._practice(combination, another or possible[combination], seat)

    def wrong_slap(self) -> Iterator[Step]:
        """A bot makes it. If none is seated, one joins, at a full table in the last seat."""
        players = self._players
        if len(self.people) == len(players):
            players = (*players[: GAME.seats[-1] - 1], *partners(players, 1))
        bot = next(seat for seat, player in enumerate(players) if player.bot)
        if pile := pile_without_snap(self._agreed, self._rng):
            yield self._step(N_("A wrong slap"), pile, players, None)._replace(
                advice=N_("No slapping this time. Watch what happens to {name}."),
                outcome=N_("A wrong slap gives the pile and two of your cards to everyone else.")
                if self._agreed.penalty_cards
                else N_("A wrong slap gives the pile to everyone else. So look first, then slap."),
                details=lambda: {"name": seats_of(players)[bot].name},
            )

    def race(self, combination: Combination) -> Iterator[Step]:
        if pile := self._pile(combination):
            yield self._step(N_("Everyone!"), pile, self._players, None)._replace(
                advice=N_("Now you may all slap. The quickest paw wins the pile!"),
                subject=combination,
            )

    def _pile(self, combination: Combination) -> Pile | None:
        return pile_for(combination, self._agreed, self._rng)

    def _practice(self, combination: Combination, pile: Pile, seat: int) -> Step:
        deck = self._agreed.deck
        if deck.pictures:
            advice = N_("When two pictures are the same, slap to win the pile!")
        elif isinstance(combination, str):
            advice = _ADVICE[combination]
        else:
            advice = N_("Your own combination: {meaning}")
        return self._step("{name}", pile, self._players, seat)._replace(
            advice=advice,
            subject=combination,
            details=lambda: {
                "name": words.name_of(combination),
                "meaning": words.meaning_of(combination, deck),
            },
        )

    def _step(
        self, title: str, pile: Pile, players: tuple[Player, ...], learner: int | None
    ) -> Step:
        first = self.people[0] if learner is None else learner
        return Step(
            title,
            tuple(card.code for card in pile),
            opening=(deal_for(pile, self._agreed, len(players), first),),
            options={**self._options, "first": first},
            players=players,
            learner=learner,
        )


def _parting(agreed: Options) -> str:
    if agreed.limit_ms is not None:
        return N_("Win as many cards as you can. When the time is up, the most cards win.")
    if agreed.nobody_out:
        return N_("Win every card to win the match. Out of cards? You may still slap.")
    return N_("Win every card to win the match. Out of cards? You may slap until the next snap.")
