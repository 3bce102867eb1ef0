"""Says lines one after another, and keeps the words of the last for the screen."""

from collections import deque
from collections.abc import Callable, Sequence

from game.desktop.audio import Audio
from game.desktop.graphics.motion import Motion

BREATH_MS = 120


class Voice:
    def __init__(self, audio: Audio, motion: Motion) -> None:
        self.line: str | None = None
        self.reword: Callable[[Sequence[str]], Sequence[str]] = tuple
        """What is said in place of the table's instructions. A lesson and a replay differ."""
        self.muted: Callable[[], bool] = lambda: False
        self._audio = audio
        self._motion = motion
        self._waiting: deque[str] = deque()
        self._quiet_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._motion.now < self._quiet_at

    def say(self, first: str, *more: str) -> float:
        """Breaks in, and gives the milliseconds that the first line takes."""
        if self.muted():
            return 0
        self._waiting = deque(more)
        return self._speak(first)

    def instruct(self, lines: Sequence[str]) -> None:
        """Lets the present line end. Any that were waiting are out of date, and are dropped."""
        self._waiting = deque(self.reword(lines))

    def drop_waiting(self) -> None:
        self._waiting.clear()

    def hush(self) -> None:
        self.drop_waiting()
        self._quiet_at = 0
        self._audio.hush()

    def update(self) -> bool:
        """Says whether a new line began."""
        due = bool(self._waiting) and self._motion.now >= self._quiet_at
        if due:
            self._speak(self._waiting.popleft())
        return due

    def _speak(self, line: str) -> float:
        length = self._audio.say(line)
        self.line, self._quiet_at = line, self._motion.now + length + BREATH_MS
        return length
