"""What the replay and the slow motion share: a shrunken table above a bar of controls."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.input.events import Action, Press
from game.desktop.scenes.replay.slider import Slider, is_key
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.text import _

BAR = Box(6, 452, 948, 84)
SHARE = BAR.y / STAGE.h
"""How large the table is drawn."""
_TOP_ROW, _BOTTOM_ROW = BAR.inset(10, 6).cut_top(26, 4)
_COUNTER, SCRUB = _TOP_ROW.cut_right(112, 4)
_JUMPS = {
    -1: (pygame.KSCAN_PAGEUP, pygame.CONTROLLER_BUTTON_X),
    1: (pygame.KSCAN_PAGEDOWN, pygame.CONTROLLER_BUTTON_Y),
}


class Words(NamedTuple):
    """What the buttons that step and jump are called."""

    jump_back: str
    step_back: str
    step_on: str
    jump_on: str


class Transport(Scene):
    toast_box = Box(170, 400, 620, 40)
    speeds: dict[str, float]
    """By what the button shows, in the order in which it goes through them."""
    slider: Slider

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.playing = False
        self.position = 0
        self.end = 0
        self._speed = 0

    @property
    def speed(self) -> float:
        return list(self.speeds.values())[self._speed]

    @abstractmethod
    def seek(self, position: int) -> None:
        """Stops, and goes there at once."""

    @abstractmethod
    def step(self, by: int) -> None: ...

    @abstractmethod
    def jump(self, by: int) -> None: ...

    def toggle(self) -> None:
        """Plays or pauses. From the end it starts again."""
        if not self.playing and self.position == self.end:
            self.seek(0)
        self.playing = not self.playing and self.position < self.end

    def on_press(self, press: Press) -> bool:
        if press.action is Action.CONFIRM and self.slider.focused:
            self.toggle()
            return True
        for by, (key, button) in _JUMPS.items():
            if is_key(press, key) or press.button[:2] == ("pad", button):
                self.jump(by)
                return True
        return self.slider.on_press(press, self.position)

    def on_behind(self) -> None:
        self.seek(self.position)

    def draw_bar(self, canvas: Canvas, words: Words, counter: str) -> Box:
        """Draws the controls, and gives the room that is left beside them."""
        canvas.panel(BAR, shadow=3)
        self.slider.draw(canvas, self.position, _("Timeline. Left and right move along it"))
        canvas.text(counter, _COUNTER, theme.SMALL_LABEL)
        buttons, room = _BOTTOM_ROW.cut_left(246, 10)
        if self.playing:
            sign, label = "pause", _("Pause")
        elif self.position == self.end:
            sign, label = "again", _("Watch again")
        else:
            sign, label = "play", _("Play")
        keys: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("jump-back", "page-back-far", words.jump_back, lambda: self.jump(-1)),
            ("step-back", "page-back", words.step_back, lambda: self.step(-1)),
            ("play", sign, label, self.toggle),
            ("step-on", "page-next", words.step_on, lambda: self.step(1)),
            ("jump-on", "page-next-far", words.jump_on, lambda: self.jump(1)),
        )
        for (name, sign, label, press), cell in zip(keys, buttons.columns(5, 5), strict=True):
            hue = widgets.MAIN if name == "play" else widgets.PLAIN
            widgets.icon_button(canvas, name, cell, sign, label, press, hue=hue, tip_lift=28)
        widest = max(canvas.text_width(name, theme.LABEL) for name in self.speeds)
        cell, room = room.cut_left(min(130, max(62, widest + 18)), 12)
        shown = list(self.speeds)[self._speed]
        spoken = _("Speed: {speed}").format(speed=shown)
        widgets.button(canvas, "speed", cell, shown, self._change_speed, spoken=spoken)
        widgets.icon_button(canvas, "back", Box(12, 10, 52, 48), "back", _("Back"), self.back)
        return room

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(self.speeds)
