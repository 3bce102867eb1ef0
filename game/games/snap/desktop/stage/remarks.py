"""What the stage says: a word or two at a seat, the voice, and what is read aloud."""

from collections.abc import Callable
from typing import Any

from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.replay.viewer import ReplayScene

NOTE = 1400


class Remarks:
    def __init__(self, scene: PlayScene[Any] | ReplayScene[Any]) -> None:
        self._scene = scene
        self.silent = False
        self._notes: dict[int, tuple[Callable[[], str], float]] = {}

    def at(self, seat: int) -> str:
        return self._notes[seat][0]() if seat in self._notes else ""

    def note(self, seat: int, text: Callable[[], str], duration: float = NOTE) -> None:
        """Worded when shown, since the language may change in a pause."""
        self._notes[seat] = text, self._scene.motion.now + duration

    def remark(self, seat: int, text: Callable[[], str]) -> None:
        """A note that is read aloud, but once, or a hammered key would talk over the cards."""
        if seat not in self._notes:
            self.say_of(seat, text())
        self.note(seat, text)

    def say_of(self, seat: int, note: str) -> None:
        self._scene.announce(f"{self._scene.seats[seat].name}: {note}")

    def sound(self, effect: str) -> None:
        if not self.silent:
            self._scene.context.audio.play(effect)

    def shout(self, line: str) -> None:
        if not self.silent:
            self._scene.context.audio.say(line)

    def call(self, line: str, text: str) -> None:
        """The voice's `line` or, for those who have the game read aloud, the fuller `text`."""
        self._scene.announce(text)
        if not self._scene.context.narrator.enabled:
            self.shout(line)

    def clear(self) -> None:
        self._notes.clear()

    def update(self) -> bool:
        """Says whether a note has gone."""
        before, now = self._notes, self._scene.motion.now
        self._notes = {seat: note for seat, note in before.items() if note[1] > now}
        return len(self._notes) < len(before)
