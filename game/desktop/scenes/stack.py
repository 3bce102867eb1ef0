"""The scene manager."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from game.desktop.graphics.motion import Motion
from game.desktop.input.guard import Guard
from game.desktop.ui.controls import Cursor


class Stacked(Protocol):
    opaque: bool
    is_result: bool
    covered: bool
    stale: bool
    cursor: Cursor
    motion: Motion

    def on_front(self) -> None: ...
    def on_behind(self) -> None: ...


SceneT = TypeVar("SceneT", bound=Stacked)


class SceneStack(Generic[SceneT]):
    """Only the top scene gets input and time. The bottom one, the menu, always stays."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.running = True
        self.guard = Guard()
        self._scenes: list[SceneT] = []
        self._changed = changed

    @property
    def top(self) -> SceneT:
        return self._scenes[-1]

    @property
    def all(self) -> tuple[SceneT, ...]:
        return tuple(self._scenes)

    @property
    def visible(self) -> list[SceneT]:
        """The topmost opaque scene and, if a dialog is open, the topmost dialog."""
        base = next(scene for scene in reversed(self._scenes) if scene.opaque)
        return [base] if base is self.top else [base, self.top]

    def push(self, scene: SceneT) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1] or self._scenes)

    def replace(self, scene: SceneT) -> None:
        """Puts `scene` in place of the top one, without waking the one beneath."""
        self._become([*(self._scenes[:-1] or self._scenes), scene])

    def home(self, *scenes: SceneT) -> None:
        """Back to the menu, and then on to `scenes`, of which only the last wakes."""
        self._become([self._scenes[0], *scenes])

    def quit(self) -> None:
        self.running = False

    def _become(self, scenes: list[SceneT]) -> None:
        if self._scenes:
            if scenes[-1] is self.top:
                return
            self.top.cursor.release()
            self.top.on_behind()
        self.guard.screen_changed(scenes[-1].is_result and scenes[-1] not in self._scenes)
        self._scenes = scenes
        for scene in scenes:
            scene.covered = scene is not self.top
            if scene.covered:
                scene.motion.skip()
        self._changed()
        self.top.stale = True
        self.top.on_front()
