"""Tells the narrator which screen is up and where the focus is."""

from game.desktop.input.events import Action
from game.desktop.input.keyboard import keys_for
from game.desktop.scenes.scene import Context, Scene
from game.desktop.screen import Screen
from game.desktop.ui.controls import Control
from game.storage.settings import MUTED, READ_ALOUD, VOICE_VOLUME
from game.text import _


class ScreenReader:
    def __init__(self, context: Context, screen: Screen) -> None:
        self._context = context
        self._screen = screen
        self._place: tuple[Scene, str] | None = None
        self._focus: tuple[str | None, str] | None = None
        self._warned = False
        self.pressed = self.steered = False
        """Whether a player has pressed anything, or moved the focus, during this frame."""

    def update(self) -> None:
        narrator = self._context.narrator
        if narrator.enabled:
            self._read(self._context.scenes.top)
            if not self._warned and not narrator.can_speak:
                self._warned = True
                self._context.toast.show(no_speech(), lasting=True)
        else:
            self._place, self._warned = None, False
        self.pressed = self.steered = False
        narrator.update()

    def _read(self, scene: Scene) -> None:
        narrator = self._context.narrator
        place = scene, scene.spoken_title()
        focus = scene.cursor.focus, _spoken(scene.cursor.named(scene.cursor.focus))
        arrived = place != self._place
        if self.steered or (arrived and self.pressed):
            narrator.interrupt()
        if arrived:
            words = [place[1], *(self._loose_texts(scene) if scene.reads_whole else ())]
            narrator.introduce(" ".join(map(_sentence, dict.fromkeys(filter(None, words)))))
        if arrived or self.steered or focus != self._focus:
            narrator.focus(focus[1])
        self._place, self._focus = place, focus

    def _loose_texts(self, scene: Scene) -> list[str]:
        """The words on the screen that belong to no control."""
        canvas, texts = self._screen.canvas, []
        for mark in canvas.texts:
            stamp = canvas.stamps[mark.stamp]
            corner = canvas.viewport.to_stage((stamp.x + 2, stamp.y + 4))
            if mark.stamp < self._screen.overlay_from and scene.cursor.at(corner) is None:
                texts.append(mark.text)
        return texts


def switch_reading(scene: Scene, on: bool) -> None:
    """Switching on also ends any silence, since a player who cannot see has no way out of it."""
    settings = scene.context.settings
    settings[READ_ALOUD] = on
    if not on:
        scene.tell_done(_("Reading aloud is off."))
        return
    settings[MUTED] = False
    settings[VOICE_VOLUME] = settings[VOICE_VOLUME] or VOICE_VOLUME.default
    again = keys_for(settings, Action.REPEAT)
    scene.tell_done(_("Reading aloud is on. {key} repeats the last words.").format(key=again))


def no_speech() -> str:
    return _("This computer has no voice for reading aloud. On Linux, espeak-ng adds one.")


def _spoken(control: Control | None) -> str:
    if control is None:
        return ""
    return f"{_sentence(control.label)} {control.refusal}" if control.refusal else control.label


def _sentence(text: str) -> str:
    """A full stop makes the voice pause."""
    return text if text.endswith((".", "!", "?", ":", "…")) else f"{text}."
