"""A bot in a seat of a game of turns. Like anyone in a seat, it has only its port."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from itertools import chain
from random import Random
from typing import Any, Generic

from game.host.ports import Port
from game.host.session import Notice, TakenBack
from rules.protocol import Event, MoveT, TurnBot, ViewT

BotMaker = Callable[[str, int, Random], TurnBot[MoveT, ViewT]]
"""A level, a seat and a source of chance give a bot."""


class SeatedBot(Generic[MoveT, ViewT]):
    def __init__(
        self,
        port: Port[ViewT],
        make: Callable[[], TurnBot[MoveT, ViewT]],
        recall: int | None = None,
    ) -> None:
        """On joining, the bot is shown the last `recall` moves, or all."""
        self._recall = recall
        self.port = port
        self._make = make
        self._bot: TurnBot[MoveT, ViewT] | None = None
        self._unseen: list[Iterable[Event]] = []
        self._thinking: tuple[int, Future[MoveT]] | None = None
        port.subscribe(self._hear)

    def think(self, run: Callable[[Callable[[], Any]], Future[Any]]) -> MoveT | None:
        """Its answer to the present prompt, once that is ready. One to an older is dropped."""
        if self._thinking is None or self._thinking[0] != self.port.revision:
            # A bot learns nothing new while it thinks, so it need not know of threads.
            if self._thinking and not self._thinking[1].done():
                return None
            bot, view = self._catching_up(), self.port.view
            self._thinking = self.port.revision, run(lambda: bot().choose(view))
        answer = self._thinking[1]
        return answer.result() if answer.done() else None

    def catch_up(self) -> None:
        self._catching_up()()

    def _catching_up(self) -> Callable[[], TurnBot[MoveT, ViewT]]:
        """Work for any thread, as it can be long: it shows the bot all that it has missed."""
        if self._bot is None:
            self._bot, self._unseen = self._make(), [self.port.past_events(self._recall)]
        bot, unseen, self._unseen = self._bot, self._unseen, []

        def show() -> TurnBot[MoveT, ViewT]:
            for event in chain.from_iterable(unseen):
                bot.observe(event)
            return bot

        return show

    def _hear(self, event: Event) -> None:
        if isinstance(event, TakenBack):
            self._bot = None
        elif not isinstance(event, Notice):
            self._unseen.append([event])
