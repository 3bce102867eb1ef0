"""Reads the game aloud for players who cannot see it."""

from collections import deque
from typing import NamedTuple

from game.desktop.aloud.speech import Speech, Words
from game.storage.settings import MUTED, READ_ALOUD, VOICE_VOLUME, Settings
from game.text.direction import unmarked
from game.text.translation import language

# A race makes events faster than they can be said; the oldest are then dropped.
BACKLOG = 30


class _Line(NamedTuple):
    text: str
    is_focus: bool = False


class Narrator:
    """Events wait their turn. The focus comes last, and only as it is by then."""

    def __init__(self, settings: Settings, speech: Speech | None = None) -> None:
        self._settings = settings
        self._speech = speech
        self.said: deque[str] = deque(maxlen=200)
        """The latest announcements, whether or not they were spoken."""
        self._news: list[_Line] = []
        self._queue: deque[_Line] = deque(maxlen=BACKLOG)
        self._speaking: _Line | None = None
        self._last_words: deque[_Line] = deque(maxlen=BACKLOG)

    @property
    def enabled(self) -> bool:
        return self._settings[READ_ALOUD]

    @property
    def busy(self) -> bool:
        """Whether an event is still to be heard, so that a table can wait for it."""
        lines = (*self._news, *self._queue, self._speaking)
        return any(line and not line.is_focus for line in lines)

    @property
    def _voice(self) -> Speech:
        if self._speech is None:
            # This would make each launch 4% longer, also where nothing is read aloud.
            from game.desktop.aloud.system_speech import SystemSpeech

            self._speech = SystemSpeech()
        return self._speech

    @property
    def can_speak(self) -> bool:
        return self._voice.available(language())

    def say(self, text: str) -> None:
        self.said.append(text)
        if self.enabled:
            self._news.append(_Line(text))

    def introduce(self, text: str) -> None:
        """A new screen, which goes before whatever was announced as it opened."""
        self._news.insert(0, _Line(text))

    def focus(self, text: str) -> None:
        """Takes the place of the earlier focus, but never of an event."""
        self._queue, self._last_words = _events(self._queue), _events(self._last_words)
        if self._speaking and self._speaking.is_focus:
            self._cut_off()
        self._news.append(_Line(text, is_focus=True))

    def interrupt(self) -> None:
        """Drops all but this frame's news."""
        self._queue.clear()
        self._cut_off()

    def repeat(self) -> None:
        """Says again all that was said since the last silence."""
        lines = [*self._last_words, *self._queue]
        self.interrupt()
        self._queue.extend(lines)

    def update(self) -> None:
        """Once a frame."""
        news, self._news = [line for line in self._news if line.text], []
        volume = 0 if self._settings[MUTED] else self._settings[VOICE_VOLUME]
        if not (self.enabled and volume):
            self.interrupt()
            return
        self._queue = deque(sorted([*self._queue, *news], key=lambda line: line.is_focus), BACKLOG)
        if self._speaking and self._voice.busy:
            return
        if self._queue and not self._speaking:
            self._last_words.clear()
        self._speaking = self._queue.popleft() if self._queue else None
        if self._speaking:
            self._last_words.append(self._speaking)
            self._voice.start(Words(unmarked(self._speaking.text), language(), volume))

    def close(self) -> None:
        if self._speech is not None:
            self._speech.close()

    def _cut_off(self) -> None:
        if self._speaking:
            self._voice.stop()
            self._speaking = None


def _events(lines: deque[_Line]) -> deque[_Line]:
    return deque((line for line in lines if not line.is_focus), BACKLOG)
