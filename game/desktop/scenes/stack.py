"""The scene manager."""

from collections.abc import Callable

from game.desktop.scenes.scene import Scene


class SceneStack:
    """Only the top scene gets input and time. The bottom one, the menu, always stays."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.running = True
        self._scenes: list[Scene] = []
        self._changed = changed

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def all(self) -> tuple[Scene, ...]:
        return tuple(self._scenes)

    @property
    def visible(self) -> list[Scene]:
        """The topmost opaque scene and, if a dialog is open, the topmost dialog."""
        base = next(scene for scene in reversed(self._scenes) if scene.opaque)
        return [base] if base is self.top else [base, self.top]

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1] or self._scenes)

    def replace(self, scene: Scene) -> None:
        """Puts `scene` in place of the top one, without waking the one beneath."""
        self._become([*(self._scenes[:-1] or self._scenes), scene])

    def home(self, *scenes: Scene) -> None:
        """Back to the menu, and then on to `scenes`, of which only the last wakes."""
        self._become([self._scenes[0], *scenes])

    def quit(self) -> None:
        self.running = False

    def _become(self, scenes: list[Scene]) -> None:
        if self._scenes:
            if scenes[-1] is self.top:
                return
            leaving = self.top
            leaving.cursor.release()
            leaving.on_behind()
        self._scenes = scenes
        for scene in scenes:
            scene.covered = scene is not self.top
            if scene.covered:
                scene.motion.skip()
        self._changed()
        self.top.refresh()
        self.top.on_front()
