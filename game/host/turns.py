"""The director of a game of turns. A simple game needs no other."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from game.host.bots import BotMaker, SeatedBot
from game.host.director import Audience, Director
from game.host.prompts import Prompt
from game.host.session import Session
from rules.errors import Illegal
from rules.protocol import Event, MoveT, ViewT

LANDING_MS = 300
"""A search shares the processor with drawing, so it lets a card in flight land first."""


class TurnDirector(Director[MoveT, ViewT]):
    """Deals, asks the people who are due, and lets bots move at a pace that can be followed.

    With a `script`, it directs a lesson's step: those moves are made, and no others.
    """

    make_bot: ClassVar[BotMaker[Any, Any]]

    def __init__(
        self,
        session: Session[MoveT, ViewT],
        audience: Audience | None = None,
        script: Sequence[str] | None = None,
    ) -> None:
        super().__init__(session, audience)
        self._script = None if script is None else (*self.record.moves, *script)
        self._bots: dict[int, SeatedBot[MoveT, ViewT]] = {}
        self._bot_move: MoveT | None = None
        self._since: float = self.clock.now()

    @property
    def scripted(self) -> MoveT | None:
        """The script's next move, whoever is to make it."""
        match = self._session.match
        left = self._script[len(self.record.moves) :] if self._script else ()
        return match.game.read_move(left[0], match.state) if left else None

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that are to move."""
        return () if self._script_is_over else self._session.state.actors()

    @property
    def bot_due(self) -> int | None:
        players = self.seating.players
        return next((seat for seat in self.due if players[seat].bot), None)

    def wait(self) -> None:
        """Begins the pause before a bot's move again, as after a break."""
        self._since = self.clock.now()

    def hurry(self) -> None:
        self._since = float("-inf")

    def catch_up(self) -> None:
        for seat, player in enumerate(self.seating.players):
            if player.bot and not self.over:
                self._bot(seat).catch_up()

    def advance(self, now: int) -> None:
        audience, seat = self.audience, self.bot_due
        if seat is None:
            if self._table_is_due and not audience.showing:
                self._session.play_table_move()
        elif not (audience.moving and now < self._since + LANDING_MS):
            move = self._bot_move = self.scripted or self._bot(seat).think(audience.background)
            if move and now >= self._bot_time and not (audience.showing or audience.listening):
                self._move_bot(seat, move)

    def next_wake(self) -> int | None:
        if self.bot_due is not None:
            return int(max(self.clock.now(), self._bot_time))
        return self.clock.now() if self._table_is_due else None

    def prompt(self, seat: int | None) -> Prompt:
        if seat is None or seat not in self.due:
            return Prompt("over" if self.over else "wait", {"seats": self.due})
        return replace(self._ask(seat), suggested=self.scripted)

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        if self._script is not None:
            state, wanted = self._session.state, self.scripted
            # The rules have the first word, and a move counts however it is spelt.
            if wanted is None or state.apply(offer)[0] != state.apply(wanted)[0]:
                raise Illegal("not-in-lesson")
        self._session.submit(offer, seat)

    def _ask(self, seat: int) -> Prompt:
        """The prompt of a seat that is due."""
        return Prompt("turn", offers=tuple(self._session.state.legal(seat)))

    def _pause_before(self, move: MoveT) -> int:
        """Milliseconds between what happened last and this move of a bot."""
        return 700

    def _move_bot(self, seat: int, move: MoveT) -> None:
        port = self.seating.ports[seat]
        port.act(move, port.revision)

    @property
    def _recall(self) -> int | None:
        """How many moves back anything can still matter to a bot; None for all."""
        return None

    @property
    def _table_is_due(self) -> bool:
        return not (self.over or self.due or self._script_is_over)

    @property
    def _script_is_over(self) -> bool:
        return self._script is not None and len(self.record.moves) >= len(self._script)

    @property
    def _bot_time(self) -> float:
        pause = self._pause_before(self._bot_move) if self._bot_move else 0
        return self._since + round(pause * self.audience.pace)

    def _bot(self, seat: int) -> SeatedBot[MoveT, ViewT]:
        port, level = self.seating.ports[seat], self.seating.players[seat].bot or ""
        if seat not in self._bots or self._bots[seat].port is not port:
            make, rng = type(self).make_bot, self._session.rng
            self._bots[seat] = SeatedBot(
                port, lambda: make(level, seat, Random(rng.getrandbits(64))), self._recall
            )
        return self._bots[seat]

    def _note(self, event: Event) -> None:
        self._bot_move = None
        self.wait()
