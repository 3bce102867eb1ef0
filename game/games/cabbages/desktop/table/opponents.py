"""Bots at a table with people: they think in the background and move at a readable pace."""

from game.desktop.scenes.scene import Scene
from game.games.cabbages.desktop.table.stage import THROW_MS
from game.host.session import Session
from game.host.turn_bots import TurnBots
from rules.cabbages import Move, Pass, View
from rules.cabbages.bots import make_bot

PLAY_MS, PASS_MS = 700, 350


class Opponents:
    def __init__(self, scene: Scene, session: Session[Move, View]) -> None:
        self.bots = TurnBots(session, make_bot, scene.context.background)
        self._scene = scene
        self._waiting_since = 0.0

    def wait(self) -> None:
        """Something has just happened, which people should see before a bot moves."""
        self._waiting_since = self._scene.motion.now

    def hurry(self) -> None:
        self._waiting_since = float("-inf")

    def move(self) -> Move | None:
        """The due bot's move, once it is ready and the last one has been shown and read aloud."""
        scene = self._scene
        # A search shares the processor with drawing, so it lets the last card land first.
        if scene.motion.busy and scene.motion.now < self._waiting_since + THROW_MS:
            return None
        move = self.bots.think()
        if move is None or not scene.cues.idle or scene.context.narrator.busy:
            return None
        delay = scene.paced(PASS_MS if isinstance(move, Pass) else PLAY_MS)
        return move if scene.motion.now >= self._waiting_since + delay else None
