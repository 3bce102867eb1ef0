"""Plays the real app without a screen, through real pygame events and on a clock of its own."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from math import ceil, inf
from pathlib import Path
from random import Random

import pygame

from game.desktop.aloud.speech import Words
from game.desktop.app import App
from game.desktop.graphics.geometry import Point
from game.desktop.input.pads import Pad, Pads
from game.desktop.phone_switch import PhoneSwitch
from game.desktop.scenes.scene import Scene
from game.desktop.ui.controls import Control
from game.desktop.window import SMALLEST, Window
from game.host.background import at_once
from rules.record import Record

FRAME = 20
_PRESSES = (
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.JOYBUTTONDOWN,
    pygame.FINGERDOWN,
)


class Listener:
    """Stands in for the system's speech. Unless `slow`, it has said everything at once."""

    def __init__(self) -> None:
        self.heard: list[Words] = []
        self.cut_off: list[str] = []
        self.installed, self.slow, self.busy = True, False, False

    def available(self, language: str) -> bool:
        return self.installed

    def start(self, words: Words) -> None:
        self.heard.append(words)
        self.busy = self.slow

    def stop(self) -> None:
        if self.busy:
            self.cut_off.append(self.heard[-1].text)
        self.busy = False

    close = stop


class Driver:
    """Like a person, it looks at a new screen before it presses, except within `too_early`.

    Frames are painted only when a picture is asked for, which keeps whole matches quick.
    """

    def __init__(self, home: Path, size: tuple[int, int] = SMALLEST, seed: int = 1) -> None:
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        # SDL would turn a signal to end into a request to quit, and a test would wait for ever.
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
        self.time = 0.0
        self.by_finger = False
        """Whether `click` and `drag` are a finger's, and not the mouse's."""
        self._hasty = False
        self.speech = Listener()
        self.window = Window(size)
        pygame.event.clear()
        self.app = App(
            self.window,
            home,
            time_source=lambda: self.time,
            rng=Random(seed),
            background=at_once,
            pads=Pads(lambda index: Pad(index, "test pad", mapped=True)),
            speech=self.speech,
            phones=PhoneSwitch(["127.0.0.1"], port=0),
        )
        self.context = self.app.context
        self.step()

    def close(self) -> None:
        self.context.phones.turn_off()
        self.context.disk.flush()
        self.window.close()

    @property
    def scene(self) -> Scene:
        return self.context.scenes.top

    @property
    def controls(self) -> dict[str, Control]:
        return {control.id: control for control in self.scene.cursor.controls}

    @property
    def texts(self) -> list[str]:
        return [mark.text for mark in self.app.screen.canvas.texts]

    def step(self, milliseconds: float = FRAME) -> None:
        self.time += milliseconds
        self.app.step(paint=False)

    def wait(self, milliseconds: float, frame: float = 100) -> None:
        end = self.time + milliseconds
        while self.time < end:
            self.step(min(frame, end - self.time))

    def wait_until(
        self, done: Callable[[], object], most: float = 120_000, frame: float = 100
    ) -> None:
        end = self.time + most
        while not done():
            if self.time >= end:
                raise TimeoutError(f"still waiting in {type(self.scene).__name__}: {self.texts}")
            self.step(frame)

    def settle(self) -> None:
        """Waits until nothing moves and no cue is left."""
        self.wait_until(lambda: self.scene.still)
        self.step()

    def look(self) -> None:
        """Keeps its hands still until a press cannot be taken for one meant for another screen."""
        scenes = self.context.scenes
        while scenes.running and not self._hasty:
            if (left := scenes.guard.all_clear - self.context.now()) <= 0:
                return
            self.step(min(100, ceil(left)) if left < inf else 0)

    @contextmanager
    def too_early(self) -> Iterator[None]:
        """Presses without a look, as in a double click or when hammering."""
        before, self._hasty = self._hasty, True
        try:
            yield
        finally:
            self._hasty = before

    def post(self, kind: int, **attributes: object) -> None:
        if kind in _PRESSES:
            self.look()
        pygame.event.post(pygame.Event(kind, attributes))

    def post_key(
        self, name: str, down: bool = True, printed: str | None = None, mod: int = 0
    ) -> None:
        """`name` is the key on a US keyboard; `printed` is its letter in another layout."""
        scancode = getattr(pygame, f"KSCAN_{name.upper()}")
        letter = printed or (name.lower() if len(name) == 1 else "")
        key = ord(letter) if letter else getattr(pygame, f"K_{name.upper()}", 0)
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, scancode=scancode, key=key, mod=mod, unicode=letter)

    def key(self, *names: str, mod: int = 0) -> None:
        for name in names:
            self.post_key(name, mod=mod)
            self.post_key(name, down=False)
            self.step()

    def pad(self, button: int, pad: int = 0) -> None:
        """Presses a button of a pad that has been plugged in with a JOYDEVICEADDED event."""
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, instance_id=pad, button=button)
        self.step()

    def pixel(self, target: str | Point) -> Point:
        """A pixel at which the control with this id is on top, or that of a point on the stage."""
        if isinstance(target, str):
            control = self.controls[target]
            box = control.box
            points = [box.centre, *((box.x + 4, box.y + box.h * share) for share in (0.5, 0.1))]
            target = next(point for point in points if self.scene.cursor.at(point) is control)
        return self.app.screen.viewport.to_pixels(target)

    def hover(self, target: str | Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.step()

    def click(self, *targets: str | Point) -> None:
        for target in targets:
            self.look()
            pixel = self.pixel(target)
            while self.context.toast.hides(self.app.screen.to_stage(pixel)) and not self._hasty:
                self.step(400)
            if self.by_finger:
                self.post_finger(target)
            else:
                self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=pixel)
                self.post(pygame.MOUSEBUTTONUP, button=1, pos=pixel)
            self.step()

    def post_finger(self, target: str | Point, number: int = 0) -> None:
        """As in SDL, the first finger on the screen is also a click."""
        (x, y), (width, height) = self.pixel(target), self.window.surface.size
        if not number:
            self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y), touch=True)
        self.post(pygame.FINGERDOWN, touch_id=1, finger_id=number, x=x / width, y=y / height)
        if not number:
            self.post(pygame.MOUSEBUTTONUP, button=1, pos=(x, y), touch=True)

    def touch(self, *targets: str | Point) -> None:
        """A finger on each, all at once."""
        self.look()
        for number, target in enumerate(targets):
            self.post_finger(target, number)
        self.step()

    def drag(self, start: str | Point, end: str | Point) -> None:
        self.look()
        pixel = self.pixel(end)
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=self.pixel(start), touch=self.by_finger)
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.step()
        self.post(pygame.MOUSEBUTTONUP, button=1, pos=pixel, touch=self.by_finger)
        self.step()

    def choose(self, *control_ids: str) -> None:
        """Reaches each control with Tab and presses Enter."""
        for control_id in control_ids:
            self.look()
            for _ in range(len(self.controls)):
                if self.scene.cursor.focus != control_id:
                    self.key("tab")
            if self.scene.cursor.focus != control_id:
                raise LookupError(f"Tab does not reach {control_id} among {list(self.controls)}")
            self.key("return")

    def open(self, record: Record) -> None:
        """As the `open` command does: the match is then paused."""
        self.context.go.open_record(record)
        self.step()

    def resize(self, size: tuple[int, int]) -> None:
        self.window.resize(size)
        self.step()

    def paint_ahead(self) -> None:
        """Paints all that the real loop would in its spare time, which a driver never has."""
        screen = self.app.screen
        while screen.paint_ahead() or screen.cache.ordered:
            wait(screen.cache.ordered.values())

    def picture(self) -> pygame.Surface:
        self.app.screen.compose()
        self.app.screen.show()
        return self.window.surface.copy()
