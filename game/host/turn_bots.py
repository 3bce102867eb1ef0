"""Lets bots take their turns in a session."""

from collections.abc import Callable
from concurrent.futures import Future
from random import Random
from typing import Generic

from game.host.background import at_once
from game.host.session import Session
from rules.protocol import MoveT, TurnBot, ViewT

BotMaker = Callable[[str, int, Random], TurnBot[MoveT, ViewT]]
"""A level, a seat and a source of chance give a bot."""


class TurnBots(Generic[MoveT, ViewT]):
    """The bots in a session's seats. `run` decides where they think."""

    def __init__(
        self,
        session: Session[MoveT, ViewT],
        make: BotMaker[MoveT, ViewT],
        run: Callable[[Callable[[], MoveT]], Future[MoveT]] = at_once,
    ) -> None:
        self._session = session
        self._make = make
        self._run = run
        self._bots: dict[tuple[int, str], TurnBot[MoveT, ViewT]] = {}
        self._thinking: tuple[int, Future[MoveT]] | None = None

    def due(self) -> int | None:
        """The lowest seat whose bot has a move to make."""
        players = self._session.match.players
        return next((seat for seat in self._session.state.actors() if players[seat].bot), None)

    def think(self) -> MoveT | None:
        """Sets the due bot thinking, and gives its move once ready. A stale answer is dropped."""
        seat = self.due()
        if seat is None:
            return None
        revision = self._session.revision
        if self._thinking is not None and self._thinking[0] != revision:
            if not self._thinking[1].done():
                return None
            self._thinking = None
        if self._thinking is None:
            bot, view = self._bot(seat), self._session.state.view(seat)
            self._thinking = revision, self._run(lambda: bot.choose(view))
        answer = self._thinking[1]
        return answer.result() if answer.done() else None

    def _bot(self, seat: int) -> TurnBot[MoveT, ViewT]:
        level = self._session.match.players[seat].bot or ""
        if (seat, level) not in self._bots:
            bot = self._make(level, seat, Random(self._session.rng.getrandbits(64)))
            for event in self._session.past_events(seat):
                bot.observe(event)
            self._session.watch(seat, bot.observe)
            self._bots[seat, level] = bot
        return self._bots[seat, level]
