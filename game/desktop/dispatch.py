"""Hands each piece of input to the top scene and its controls."""

from collections.abc import Callable

from game.desktop.aloud.screen_reader import ScreenReader, switch_reading
from game.desktop.graphics.geometry import Point
from game.desktop.input.bindings import DIRECTIONS
from game.desktop.input.events import (
    BACKSPACE,
    FINGER,
    LEFT_CLICK,
    Action,
    Button,
    FileDropped,
    FingerDown,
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

# These mean the same on every screen, so they cannot have been meant for another.
_EVERYWHERE = (Action.READ_ALOUD, Action.REPEAT, Action.FULL_SCREEN, Action.MUTE)
EXPLAIN_AFTER_MS = 2500
# A finger that lifts this near its button has only rolled.
SLIP = 20


class Dispatcher:
    def __init__(self, context: Context, screen: Screen, reader: ScreenReader) -> None:
        self._context = context
        self._reader = reader
        self._screen = screen
        self._guard = context.scenes.guard
        self._typing_key: Button | None = None
        """The last key to go down, while it is down: the system types and repeats that one."""

    def handle(self, event: Input) -> None:
        scene = self._context.scenes.top
        match event:
            case Press():
                self._press(scene, event)
            case Release():
                self._release(scene, event)
            case FingerDown():
                self._touch(scene, event)
            case PointerMoved(pixel):
                self._screen.pointer = self._screen.to_stage(pixel) if pixel else None
                if not scene.cursor.point(self._screen.pointer):
                    return
                self._show_focus(False)
            case Typed():
                if self._typing_key is None or self._guard.heeds(self._typing_key):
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
        if (
            press.by_finger
            and press.pixel
            and _touchable(scene, self._screen.to_stage(press.pixel))
        ):
            return
        press = _one_meaning(press, scene.typing)
        if press.repeated and press.action not in DIRECTIONS and not scene.typing:
            return
        if press.button.device == "key":
            self._typing_key = press.button
        meant = self._is_meant(scene, press)
        taken = scene.takes_every_key and press.button.device == "key" and not press.shortcut
        if press.action in _EVERYWHERE and not taken:
            self._reader.pressed = True
            self._act_anywhere(scene, press.action)
        elif not meant:
            self._explain_deafness(scene, press)
        elif not press.shortcut or (scene.typing and _edits(press)):
            self._reader.pressed = True
            if not scene.on_press(press) and not taken and not press.shortcut:
                self._work_controls(scene, press)

    def _touch(self, scene: Scene, finger: FingerDown) -> None:
        viewport = self._screen.viewport
        spot = viewport.to_stage((finger.across * viewport.size[0], finger.down * viewport.size[1]))
        press, touch = Press(FINGER, finger.stamp), _touchable(scene, spot)
        meant = self._guard.admit(press, spot) or scene.counts_at_once(press)
        if touch and meant:
            self._reader.pressed = True
            touch(finger.stamp)

    def _is_meant(self, scene: Scene, press: Press) -> bool:
        spot = self._screen.to_stage(press.pixel) if press.pixel else (0, 0)
        return self._guard.admit(press, spot) or scene.counts_at_once(press)

    def _explain_deafness(self, scene: Scene, press: Press) -> None:
        """Someone who presses harder because nothing happens would otherwise never get on."""
        chooses = press.action in (Action.CONFIRM, Action.BACK) or press.button == LEFT_CLICK
        late = press.stamp > self._guard.shown_at + EXPLAIN_AFTER_MS
        if chooses and late and self._context.toast.text is None:
            scene.tell(_("Stop pressing for a moment, then choose."))

    def _act_anywhere(self, scene: Scene, action: Action) -> None:
        settings = self._context.settings
        if action is Action.READ_ALOUD:
            switch_reading(scene, not settings[READ_ALOUD])
        elif action is Action.REPEAT:
            self._context.narrator.repeat()
        elif action is Action.FULL_SCREEN:
            settings[FULL_SCREEN] = not settings[FULL_SCREEN]
        else:
            self._context.audio.toggle_mute()
            scene.tell_done(_("Sound is off.") if settings[MUTED] else _("Sound is on."))

    def _work_controls(self, scene: Scene, press: Press) -> None:
        if press.action or press.button == LEFT_CLICK:
            # An earlier press in this frame may have changed what there is to press.
            self._screen.compose()
            if press.button == LEFT_CLICK and press.pixel:
                self._click(scene, press.pixel, press.by_finger)
            elif press.action is not None:
                self._act(scene, press.action)

    def _click(self, scene: Scene, pixel: Point, by_finger: bool) -> None:
        point = self._screen.pointer = self._screen.to_stage(pixel)
        self._show_focus(False)
        if self._context.toast.hides(point):
            self._context.toast.send_away()
            return
        cursor, control = scene.cursor, scene.cursor.at(point)
        if control is None:
            scene.skip()
            return
        cursor.held, cursor.held_at, cursor.dragged_by = control.id, point, None
        if control.focusable:
            cursor.focus = control.id
        if by_finger and isinstance(control.spells, TextField):
            self._context.scenes.push(LetterBoard(self._context, control.spells))
        elif not _acts_on_release(control, by_finger):
            self._activate(scene, control)

    def _release(self, scene: Scene, release: Release) -> None:
        if release.button == self._typing_key:
            self._typing_key = None
        scene.on_release(release)
        if release.button == LEFT_CLICK and release.pixel:
            self._let_go(scene, self._screen.to_stage(release.pixel), release.by_finger)
        if release.button == LEFT_CLICK:
            scene.cursor.release()
        if release.by_finger:
            # Nothing hovers once the finger has gone.
            self._screen.pointer = None

    def _let_go(self, scene: Scene, point: Point, by_finger: bool) -> None:
        cursor = scene.cursor
        if (held := cursor.named(cursor.held)) and _acts_on_release(held, by_finger):
            self._screen.compose()
            control, dragged = cursor.named(cursor.held), cursor.dragged_by
            cursor.release()
            if control and control.drop and dragged and control.refusal is None:
                control.drop(point)
            elif control and (control.drop or control.box.inset(-SLIP).contains(point)):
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
            self._guard.steered()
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


def _acts_on_release(control: Control, by_finger: bool) -> bool:
    """A finger cannot hover, so it reads a tip while it rests, and may then slide away."""
    return control.drop is not None or (by_finger and control.tip)


def _touchable(scene: Scene, spot: Point) -> Callable[[float], object] | None:
    control = scene.cursor.at(spot)
    return control.touch if control else None


def _one_meaning(press: Press, typing: bool) -> Press:
    """A letter that was bound to an action types in a text field, and elsewhere only acts."""
    letter = press.character.isprintable() and press.character.strip()
    if press.action is None or not (letter or press.meaning == BACKSPACE):
        return press
    return press._replace(action=None) if typing else press._replace(character="")


def _edits(press: Press) -> bool:
    return press.action is Action.PASTE or press.meaning == BACKSPACE
