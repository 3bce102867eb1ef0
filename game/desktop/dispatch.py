"""Hands each piece of input to the top scene and its controls."""

from game.desktop.aloud.screen_reader import ScreenReader, switch_reading
from game.desktop.input.bindings import DIRECTIONS
from game.desktop.input.events import (
    BACKSPACE,
    LEFT_CLICK,
    Action,
    FileDropped,
    Input,
    PadChanged,
    PointerMoved,
    Press,
    Release,
    Typed,
    WindowChange,
)
from game.desktop.scenes.letter_board import LetterBoard
from game.desktop.scenes.scene import Context, Scene
from game.desktop.screen import Screen
from game.desktop.ui.controls import Control
from game.desktop.ui.text_field import TextField
from game.storage.settings import FULL_SCREEN, MUTED, READ_ALOUD
from game.text import _


class Dispatcher:
    def __init__(self, context: Context, screen: Screen, reader: ScreenReader) -> None:
        self._context = context
        self._reader = reader
        self._screen = screen

    def handle(self, event: Input) -> None:
        scene = self._context.scenes.top
        match event:
            case Press():
                self._press(scene, event)
            case Release():
                self._release(scene, event)
            case PointerMoved(pixel):
                self._screen.pointer = self._screen.to_stage(pixel) if pixel else None
                if not scene.cursor.point(self._screen.pointer):
                    return
                self._show_focus(False)
            case Typed():
                scene.on_typed(event)
            case PadChanged():
                scene.on_pad(event)
            case FileDropped(path):
                scene.on_file(path)
            case WindowChange.FOCUS_LOST:
                scene.cursor.release()
                scene.on_focus_lost()
            case WindowChange.NEEDS_PAINT:
                self._screen.damage()
            case WindowChange.CLOSED:
                scene.on_quit()
        scene.refresh()

    def _press(self, scene: Scene, press: Press) -> None:
        settings, press = self._context.settings, _one_meaning(press, scene.typing)
        if press.repeated and press.action not in DIRECTIONS and not scene.typing:
            return
        self._reader.pressed = True
        if scene.takes_every_key and press.button.device == "key":
            scene.on_press(press)
        elif press.action is Action.READ_ALOUD:
            switch_reading(scene, not settings[READ_ALOUD])
        elif press.action is Action.REPEAT:
            self._context.narrator.repeat()
        elif press.action is Action.FULL_SCREEN:
            settings[FULL_SCREEN] = not settings[FULL_SCREEN]
        elif press.action is Action.MUTE:
            self._context.audio.toggle_mute()
            scene.tell_done(_("Sound is off.") if settings[MUTED] else _("Sound is on."))
        elif not scene.on_press(press) and (press.action or press.button == LEFT_CLICK):
            # An earlier press in this frame may have changed what there is to press.
            self._screen.compose()
            if press.button == LEFT_CLICK and press.pixel:
                self._click(scene, press.pixel)
            elif press.action is not None:
                self._act(scene, press.action)

    def _click(self, scene: Scene, pixel: tuple[float, float]) -> None:
        point = self._screen.pointer = self._screen.to_stage(pixel)
        self._show_focus(False)
        cursor, control = scene.cursor, scene.cursor.at(point)
        if control is None:
            scene.skip()
            return
        cursor.held, cursor.held_at, cursor.dragged_by = control.id, point, None
        if control.focusable:
            cursor.focus = control.id
        if control.drop is None:
            self._activate(scene, control)

    def _release(self, scene: Scene, release: Release) -> None:
        scene.on_release(release)
        if release.button == LEFT_CLICK:
            if (held := scene.cursor.named(scene.cursor.held)) and held.drop:
                self._screen.compose()
            control, dragged = scene.cursor.named(scene.cursor.held), scene.cursor.dragged_by
            scene.cursor.release()
            if control and control.drop and release.pixel:
                if dragged and control.refusal is None:
                    control.drop(self._screen.to_stage(release.pixel))
                else:
                    self._activate(scene, control)

    def _act(self, scene: Scene, action: Action) -> None:
        cursor = scene.cursor
        self._show_focus(True)
        if action is Action.BACK:
            scene.back()
        elif action is Action.CONFIRM:
            if control := cursor.named(cursor.focus):
                self._activate(scene, control)
            else:
                scene.skip()
        else:
            before = cursor.focus
            if action in DIRECTIONS:
                cursor.move(*DIRECTIONS[action])
            else:
                cursor.step(1 if action is Action.NEXT else -1)
            self._reader.steered |= cursor.focus is not None
            if cursor.focus != before:
                self._context.audio.play("focus")

    def _activate(self, scene: Scene, control: Control) -> None:
        if control.refusal is not None:
            scene.refuse(control.refusal)
            return
        if control.sound:
            self._context.audio.play(control.sound)
        self._context.toast.clear()
        if isinstance(control.types_into, TextField):
            self._context.scenes.push(LetterBoard(self._context, control.types_into))
        control.press()

    def _show_focus(self, shown: bool) -> None:
        self._screen.look = self._screen.look._replace(show_focus=shown)


def _one_meaning(press: Press, typing: bool) -> Press:
    """A letter that was bound to an action types in a text field, and elsewhere only acts."""
    letter = press.character.isprintable() and press.character.strip()
    if press.action is None or not (letter or press.button == BACKSPACE):
        return press
    return press._replace(action=None) if typing else press._replace(character="")
