"""What the monkey does. All of it reaches the game as pygame events, or from a phone."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame

from game.desktop.graphics.geometry import STAGE, Point
from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui.controls import Control
from tools.driver import Driver
from tools.monkey.pen import something_to_drop
from tools.monkey.phones import Phones

STEERING = ("up", "down", "left", "right", "tab", "return", "return", "space", "space")
TABLE_KEYS = ("q", "p", "m", "x", "g", "4", "8", "w", "o", "space", "space", "space")
RARE_KEYS = ("escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "f7", "f8", "f9")
MODIFIERS = (0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI)
LETTERS = "aecvkßéçяש字İ1 {%\b\x7f"
TEXTS = (
    *(
        "a",
        "Jo",
        " ",
        "ß",
        "e\u0301\u0301",
        "שרה",
        "مريم",
        "小明",
        "ไก่",
        "क्षि",
        "👨‍👩‍👧",
        "🇩🇪",
        "W" * 40,
    ),
    *("{0}{name}", "%s", "../..", "-v", "\n\t", "\u202e", "\u200b", "\U0010fffd", "\u0301", ""),
)
SMALL_SIZES = ((1, 1), (2, 300), (400, 3), (37, 21), (160, 90), (333, 187), (200, 420), (480, 270))
LARGE_SIZES = ((960, 540), (1280, 720), (700, 1100), (1920, 1080), (3840, 2160))
WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED),
    *(pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED, pygame.WINDOWLEAVE),
)
# An aimed press seldom takes these, or no match would get far.
WAYS_OUT = ("pause", "menu", "quit", "back", "lesson-leave", "book")
PADS = 3
# The share of frames before which it waits until a new screen takes presses.
LOOKS_FIRST = 0.7


class Hands:
    def __init__(self, driver: Driver, rng: Random, root: Path) -> None:
        self.driver = driver
        self.sent: Counter[str] = Counter()
        self._rng, self._root = rng, root
        self.phones = Phones(lambda: self.driver.context.phones, rng, self.sent, TEXTS)
        self._held: list[tuple[int, dict[str, object]]] = []
        """The events that will let go of what is down."""
        habits: dict[Callable[[], None], float] = {
            self.press_control: 30,
            self._steer: 16,
            self._table_key: 10,
            self._any_key: 6,
            self._rare_key: 3,
            self._type: 4,
            self._click: 6,
            self._drag: 6,
            self._wave: 5,
            self._pad_button: 7,
            self._stick: 3,
            self.let_go: 3,
            self._plug: 0.6,
            self._window: 0.6,
            self._resize: 0.15,
            self._drop: 0.15,
            **self.phones.habits,
        }
        # Each monkey has habits of its own, so that some never pause and some never aim.
        self._antics = list(habits)
        self._weights = [weight * rng.choice([0.05, 1, 1, 3]) for weight in habits.values()]

    def fidget(self) -> str:
        """One frame's input, and its names."""
        if self._rng.random() < LOOKS_FIRST:
            self.driver.look()
        count = self._rng.choice([1, 1, 1, 2, 3, 4, 8])
        antics = self._rng.choices(self._antics, self._weights, k=count)
        with self.driver.too_early():
            for antic in antics:
                antic()
        self.phones.stay_in_touch(self.driver.time)
        return " ".join(antic.__name__.lstrip("_") for antic in antics)

    def let_go(self) -> None:
        while self._held:
            kind, attributes = self._held.pop()
            self._post(kind, **attributes)

    def press_control(self) -> None:
        self.driver.look()
        controls = self.driver.scene.cursor.controls
        if controls:
            weights = [self._appeal(control) for control in controls]
            self._tap_mouse(self._on(self._rng.choices(controls, weights)[0]), 1)

    def _appeal(self, control: Control) -> float:
        if control.id in WAYS_OUT:
            return 0.03
        if control.refusal:
            return 0.2
        return 4 if control.default else 1

    def _post(self, kind: int, **attributes: object) -> None:
        self.sent[pygame.event.event_name(kind)] += 1
        self.driver.post(kind, **attributes)

    def _tap(self, down: int, up: int, hold: float = 0.1, **attributes: object) -> None:
        self._post(down, **attributes)
        if self._rng.random() < hold:
            self._held.append((up, attributes))
        else:
            self._post(up, **attributes)

    def _tap_key(self, scancode: int, letter: str = "", mod: int = 0) -> None:
        key = ord(letter) if letter else scancode | 1 << 30
        attributes = {"scancode": scancode, "key": key, "mod": mod, "unicode": letter}
        self._tap(pygame.KEYDOWN, pygame.KEYUP, 0.05, **attributes)

    def _tap_one_of(self, names: tuple[str, ...]) -> None:
        name = self._rng.choice(names)
        self._tap_key(getattr(pygame, f"KSCAN_{name.upper()}"), name if len(name) == 1 else "")

    def _tap_mouse(self, pixel: Point, button: int, hold: float = 0) -> None:
        self._tap(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, hold, button=button, pos=pixel)

    def _on(self, control: Control) -> Point:
        box, share = control.box, self._rng.uniform
        point = box.x + box.w * share(0.05, 0.95), box.y + box.h * share(0.05, 0.95)
        return self.driver.app.screen.viewport.to_pixels(point)

    def _anywhere(self) -> Point:
        point = self._rng.uniform(-60, STAGE.w + 60), self._rng.uniform(-60, STAGE.h + 60)
        x, y = self.driver.app.screen.viewport.to_pixels(point)
        return round(x), round(y)

    def _steer(self) -> None:
        self._tap_one_of(STEERING)

    def _table_key(self) -> None:
        for _finger in range(self._rng.choice([1, 1, 2, 7])):
            self._tap_one_of(TABLE_KEYS)

    def _rare_key(self) -> None:
        self._tap_one_of(RARE_KEYS)

    def _any_key(self) -> None:
        rng = self._rng
        scancode = rng.randrange(rng.choice([100, 100, 290]))
        self._tap_key(scancode, rng.choice(["", *LETTERS]), rng.choice(MODIFIERS))

    def _type(self) -> None:
        if self._rng.random() < 0.8:
            self._post(pygame.TEXTINPUT, text=self._rng.choice(TEXTS))
        else:
            self._post(pygame.TEXTEDITING, text=self._rng.choice(TEXTS), start=0, length=0)

    def _click(self) -> None:
        self._tap_mouse(self._anywhere(), self._rng.choice([1, 1, 1, 1, 2, 3, 4, 5, 7]), hold=0.1)

    def _drag(self) -> None:
        controls = [control for control in self.driver.scene.cursor.controls if control.drop]
        start = self._on(self._rng.choice(controls)) if controls else self._anywhere()
        self._post(pygame.MOUSEBUTTONDOWN, button=1, pos=start)
        self._held.append((pygame.MOUSEBUTTONUP, {"button": 1, "pos": self._wander()}))
        if self._rng.random() < 0.6:
            self.let_go()

    def _wave(self) -> None:
        self._wander()

    def _wander(self) -> Point:
        for _twitch in range(self._rng.randint(1, 9)):
            pixel = self._anywhere()
            self._post(pygame.MOUSEMOTION, pos=pixel)
        return pixel

    def _pad_button(self) -> None:
        down, up = self._rng.choice(
            [(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)] * 3
            + [(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)]
        )
        button = self._rng.choice([0, 0, 0, 2, 3, 11, 12, 13, 14, self._rng.randrange(24)])
        self._tap(down, up, instance_id=self._rng.randrange(PADS), button=button)

    def _stick(self) -> None:
        rng, pad = self._rng, self._rng.randrange(PADS)
        if rng.random() < 0.3:
            hat = rng.randint(-1, 1), rng.randint(-1, 1)
            self._post(pygame.JOYHATMOTION, instance_id=pad, hat=0, value=hat)
        else:
            axis = {"instance_id": pad, "axis": rng.randrange(6)}
            self._post(pygame.CONTROLLERAXISMOTION, value=rng.randint(-32768, 32767), **axis)
            self._held.append((pygame.CONTROLLERAXISMOTION, {"value": 0, **axis}))

    def _plug(self) -> None:
        pad = self._rng.randrange(PADS)
        if self._rng.random() < 0.7:
            self._post(pygame.JOYDEVICEADDED, device_index=pad)
        else:
            self._post(pygame.JOYDEVICEREMOVED, instance_id=pad)

    def _window(self) -> None:
        self._post(self._rng.choice(WINDOW_EVENTS))

    def _resize(self) -> None:
        self.sent["Resize"] += 1
        large = self._rng.random() < 0.06
        self.driver.window.resize(self._rng.choice(LARGE_SIZES if large else SMALL_SIZES))

    def _drop(self) -> None:
        if not isinstance(self.driver.scene, PlayScene) or self._rng.random() < 0.4:
            self._post(pygame.DROPFILE, file=str(something_to_drop(self._root, self._rng)))
