"""How long the loop rests between two frames."""

from collections.abc import Callable
from time import sleep

from game.desktop.input.events import FingerDown, Press, Release
from game.desktop.scenes.scene import Context

FRAME_MS = 1000 / 60
# Between two looks at the queue in a race, where a press is stamped as it is seen.
RACE_NAP_MS = 0.25
# From one frame to the next on a still screen, and once that has idled for a while.
STILL_MS, IDLE_AFTER_MS, IDLE_MS = 25, 2000, 200
# Cues and phones do not wake the loop, so it looks for them this often.
WATCHFUL_MS = 50


class Pacing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._last_active = context.now()

    @property
    def pressed(self) -> bool:
        """Whether something waits that should be answered without waiting for the next frame."""
        return any(
            isinstance(it, Press | FingerDown | Release) for it in self._context.devices.inbox
        )

    def rest(self, began: float, active: bool) -> None:
        """After the frame that `began` then. It is `active` if it changed or prepared anything."""
        context, scene = self._context, self._context.scenes.top
        if scene.racing:
            while not self._input_waits() and context.now() < began + FRAME_MS:
                sleep(RACE_NAP_MS / 1000)
                context.devices.poll()
        elif active or scene.motion.busy or context.phones.waiting:
            self._last_active = began
            self._wait(began + FRAME_MS, lambda: self.pressed)
        elif began < self._last_active + IDLE_AFTER_MS:
            self._wait(began + STILL_MS, lambda: self.pressed)
        else:
            self._wait(began + (IDLE_MS if scene.cues.idle else WATCHFUL_MS), self._input_waits)

    def _input_waits(self) -> bool:
        return bool(self._context.devices.inbox) or self._context.phones.waiting

    def _wait(self, until: float, woken: Callable[[], bool]) -> None:
        context = self._context
        while not woken() and (left := until - context.now()) > 0:
            context.devices.wait(min(left, WATCHFUL_MS) if context.phones.hub else left)
