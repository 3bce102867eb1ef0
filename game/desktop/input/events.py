"""Input as scenes receive it. No pygame."""

from enum import Enum, auto
from typing import Literal, NamedTuple


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    READ_ALOUD = auto()
    REPEAT = auto()
    PASTE = auto()


class Button(NamedTuple):
    """One physical thing to press. A key's `code` is its scancode, which names its place."""

    device: Literal["key", "mouse", "pad", "finger"]
    code: int
    pad: int = 0
    """The gamepad's slot, which it gets back when it is plugged in again."""


LEFT_CLICK = Button("mouse", 1)
FINGER = Button("finger", 0)
BACKSPACE = Button("key", 42)


class Press(NamedTuple):
    button: Button
    stamp: float
    """When it arrived, in milliseconds on the app's clock."""
    action: Action | None = None
    key_name: str = ""
    """What is printed on the key, in the player's layout."""
    character: str = ""
    pixel: tuple[float, float] | None = None
    repeated: bool = False
    """Made by holding a direction or Backspace down, not by a fresh press."""
    shortcut: bool = False
    """Ctrl, Alt or Command was down. Only a scene that is typing ever sees such a press."""
    stands_for: int = 0
    """The scancode of the key that the desktop says this is, as when Caps Lock is Escape."""
    by_finger: bool = False
    """The click that the system makes of the first finger on a touch screen."""

    @property
    def meaning(self) -> Button:
        """For getting about. A key that belongs to a player goes by `button`, its place."""
        return Button("key", self.stands_for) if self.stands_for else self.button


class Release(NamedTuple):
    button: Button
    pixel: tuple[float, float] | None = None
    by_finger: bool = False


class FingerDown(NamedTuple):
    """Any finger on a touch screen, at these shares of the window's width and height."""

    across: float
    down: float
    stamp: float


class PointerMoved(NamedTuple):
    pixel: tuple[float, float] | None


class Typed(NamedTuple):
    """Text for a text field. An input method's draft is not `final`."""

    text: str
    final: bool = True


class PadChanged(NamedTuple):
    pad: int
    connected: bool


class FileDropped(NamedTuple):
    path: str


class WindowChange(Enum):
    CLOSED = auto()
    FOCUS_LOST = auto()
    NEEDS_PAINT = auto()


Input = (
    Press | Release | FingerDown | PointerMoved | Typed | PadChanged | FileDropped | WindowChange
)
