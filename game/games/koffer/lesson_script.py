"""Plays a lesson's match beforehand, and notes each move with what the voice says of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.host.lessons import Step
from game.text import N_
from rules.koffer import GAME
from rules.match import Match
from rules.record import Player, Record


class Lines(NamedTuple):
    """What the voice says of a move: before its thing is named, and after."""

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


class Script:
    """A step's subject is its moves' `Lines`."""

    def __init__(
        self, players: tuple[Player, ...], cards: Sequence[str], rules: Mapping[str, object]
    ) -> None:
        self.opening = (f"lay {' '.join(cards)}",)
        self.steps: list[Step] = []
        self.waiting = {seat for seat, player in enumerate(players) if not player.bot}
        """Those who have yet to name a thing."""
        self._players, self._cards, self._packed = players, list(cards), list[tuple[int, str]]()
        self._shared = bool(rules.get("together"))
        self._match = Match(GAME, Record(GAME.name, players, rules, self.opening))
        self._moves: list[tuple[str, Lines]] = []

    @property
    def turn(self) -> int:
        return self._match.state.view(None).turn or 0

    @property
    def suitcase(self) -> list[str]:
        """That of whoever is in turn."""
        return [thing for owner, thing in self._packed if self._shared or owner == self.turn]

    def lies_there(self, card: str) -> bool:
        return card in self._cards and self._match.state.view(None).places[self._cards.index(card)]

    def look(self) -> None:
        for seat in sorted(range(len(self._players)), key=lambda it: not self._players[it].bot):
            self._make(f"{seat} ready", Lines(("lesson-look",)))
        self._end_step(N_("Have a look"), None)

    def unpack(self) -> None:
        for place in range(len(self._cards)):
            lines = ("lesson-unpack", "lesson-put-down") if place == 0 else ()
            self._make(f"{self.turn} draw", Lines())
            self._make(f"{self.turn} put {place}", Lines(lines))
        self._end_step(N_("Unpacking"), None)

    def find(self, title: str, thing: str | None, *lines: str) -> None:
        seat, thing = self.turn, thing or self._things()[-1]
        self._packed.append((seat, thing))
        self._pack(thing, thing, Lines(lines, ("find",)))
        self._end_step(title, seat)

    def miss(self, title: str, *lines: str, named: str | None = None) -> None:
        seat = self.turn
        self._turn_wrong_card(named, Lines(lines, ("lesson-turn",)))
        self._end_step(title, seat)

    def pass_the_bot(self, *lines: str, finding: str | None = None) -> None:
        """A lone person's partner has its turn at the start of the next step."""
        if not self._players[self.turn].bot:
            return
        if finding:
            self._packed.append((self.turn, finding))
            self._pack(finding, finding, Lines(lines))
        else:
            self._turn_wrong_card(None, Lines(lines))

    def stumble(self, *more: str) -> None:
        """The nonsense card and the reciting."""
        seat = self.turn
        self._pack(self._things()[0], "elephant", Lines(("lesson-nonsense",), ("lesson-turn",)))
        self._end_step(N_("A nonsense card"), seat)
        first, *rest = self.suitcase
        self._make(f"{seat} recite {first}", Lines((*more, "lesson-recite"), ("lesson-check",)))
        for number, thing in enumerate(rest):
            line = "recite-next" if number else "lesson-slip"
            self._make(f"{seat} recite {thing}", Lines((line,)))
        self._end_step(N_("Reciting"), seat)

    def _things(self) -> list[str]:
        """Those that may be named and turned now."""
        nameable = self._match.state.view(None).nameable
        return [card for card in self._cards if card in nameable and self.lies_there(card)]

    def _turn_wrong_card(self, named: str | None, lines: Lines) -> None:
        things = [thing for thing in self._things() if thing != "key"]
        turned = next(thing for thing in things if thing != named)
        self._pack(named or next(it for it in self._things() if it != turned), turned, lines)

    def _pack(self, named: str, turned: str, lines: Lines) -> None:
        self.waiting.discard(self.turn)
        self._make(f"{self.turn} pack {named} {self._cards.index(turned)}", lines)

    def _make(self, move: str, lines: Lines) -> None:
        self._match.play(move)
        self._moves.append((move, lines))

    def _end_step(self, title: str, learner: int | None) -> None:
        moves, lines = zip(*self._moves, strict=True)
        self.steps.append(Step(title, moves, players=self._players, learner=learner, subject=lines))
        self._moves = []
