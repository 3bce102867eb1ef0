"""A bot in a seat of a game of turns. Like anyone in a seat, it has only its port."""

from collections.abc import Callable
from concurrent.futures import Future
from random import Random
from typing import Any, Generic

from game.host.ports import Port
from game.host.session import Notice, TakenBack
from rules.protocol import Event, MoveT, TurnBot, ViewT

BotMaker = Callable[[str, int, Random], TurnBot[MoveT, ViewT]]
"""A level, a seat and a source of chance give a bot."""


class SeatedBot(Generic[MoveT, ViewT]):
    def __init__(self, port: Port[ViewT], make: Callable[[], TurnBot[MoveT, ViewT]]) -> None:
        self.port = port
        self._make = make
        self._bot: TurnBot[MoveT, ViewT] | None = None
        self._unseen: list[Event] = []
        self._thinking: tuple[int, Future[MoveT]] | None = None
        port.subscribe(self._hear)

    def think(self, run: Callable[[Callable[[], Any]], Future[Any]]) -> MoveT | None:
        """Its answer to the present prompt, once that is ready. One to an older is dropped."""
        if self._thinking is None or self._thinking[0] != self.port.revision:
            # A bot learns nothing new while it thinks, so it need not know of threads.
            if self._thinking and not self._thinking[1].done():
                return None
            bot, view = self._up_to_date(), self.port.view
            self._thinking = self.port.revision, run(lambda: bot.choose(view))
        answer = self._thinking[1]
        return answer.result() if answer.done() else None

    def _up_to_date(self) -> TurnBot[MoveT, ViewT]:
        if self._bot is None:
            self._bot, self._unseen = self._make(), list(self.port.past_events())
        for event in self._unseen:
            self._bot.observe(event)
        self._unseen.clear()
        return self._bot

    def _hear(self, event: Event) -> None:
        if isinstance(event, TakenBack):
            self._bot = None
        elif not isinstance(event, Notice):
            self._unseen.append(event)
