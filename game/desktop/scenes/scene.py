"""What all screens have in common, and what each is handed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from random import Random
from typing import Any, NamedTuple

from game.desktop.aloud.narrator import Narrator
from game.desktop.audio import Audio
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import Motion
from game.desktop.input.devices import Devices
from game.desktop.input.events import PadChanged, Press, Release, Typed
from game.desktop.phone_switch import PhoneSwitch
from game.desktop.scenes.navigation import Navigator
from game.desktop.scenes.stack import SceneStack
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Cursor
from game.desktop.ui.cues import Cues
from game.desktop.ui.toast import Toast
from game.host.gathering import Gathering
from game.storage.disk import Disk
from game.storage.document import OpenDocuments
from game.storage.family.profiles import Profiles
from game.storage.settings import PACE, REDUCED_MOTION, Settings
from game.text import _

PACE_FACTORS = {"slow": 1.6, "normal": 1.0, "quick": 0.65}


class Context(NamedTuple):
    now: Callable[[], float]
    """The app's clock, on which presses are stamped."""
    rng: Random
    background: Callable[[Callable[[], Any]], Future[Any]]
    """Runs slow work away from the frame loop."""
    disk: Disk
    documents: OpenDocuments
    settings: Settings
    profiles: Profiles
    audio: Audio
    narrator: Narrator
    devices: Devices
    scenes: "SceneStack[Scene]"
    toast: Toast
    phones: PhoneSwitch
    navigator: Callable[["Context"], Navigator]

    @property
    def go(self) -> Navigator:
        return self.navigator(self)


class Scene(ABC):
    """A screen. Its clock, tweens and cues run only while it is on top of the stack.

    `draw` describes the whole frame and its controls. It is called again after input, while a
    tween runs, after a cue, and after `refresh`; otherwise nothing is drawn.
    """

    opaque = True
    """A scene that is not opaque is a dialog: the one beneath shows through, dimmed."""
    dims = True
    """Off only for a dialog that has yet to show itself."""
    is_table = False
    """Whether a match is played on it."""
    is_pause = False
    """Whether the match beneath it is at rest, and not just being looked into."""
    reads_whole = False
    """Whether reading aloud begins with all the words that belong to no control."""
    takes_every_key = False
    """Whether `on_press` also sees the keys that work everywhere, such as mute."""
    is_result = False
    """Whether it comes unasked with news, which hands that are still busy must not dismiss."""
    toast_box = Box(170, 486, 620, 40)

    def __init__(self, context: Context) -> None:
        self.context = context
        self.motion = Motion(lambda: context.settings[REDUCED_MOTION])
        self.cues = Cues(self.motion)
        self.cursor = Cursor()
        self.stale = True
        self.only_moved = False
        """Whether nothing but a tween has made it stale."""
        self._moved = False
        self.covered = False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @property
    def still(self) -> bool:
        """Whether nothing moves and no cue is left."""
        return self.cues.idle and not self.motion.busy

    @property
    def racing(self) -> bool:
        """Whether presses must be stamped to the millisecond, which costs processor time."""
        return False

    @property
    def typing(self) -> bool:
        """Whether a text field is waiting for `on_typed`."""
        return False

    def spoken_title(self) -> str:
        """What is read aloud first when this scene comes to the top."""
        return ""

    def gathering(self) -> Gathering | None:
        """Who is at the table, for the phones. Without one, the scene beneath is asked."""
        return None

    def refresh(self) -> None:
        self.stale, self.only_moved = True, False

    def tell(self, text: str) -> None:
        self.context.toast.show(text)
        self.announce(text)

    def tell_done(self, text: str) -> None:
        """Says, with a tick, that something has worked."""
        self.context.toast.show(text, good=True)
        self.announce(text)

    def announce(self, text: str) -> None:
        """Says what just happened, for those who have the game read aloud."""
        self.context.narrator.say(text)

    def paced(self, milliseconds: float) -> float:
        return milliseconds * PACE_FACTORS[self.context.settings[PACE]]

    def refuse(self, why: str) -> None:
        self.context.audio.play("refuse")
        self.tell(why)

    def advance(self, elapsed: float) -> None:
        self._moved = self.motion.busy
        self.motion.now += elapsed

    def tick(self) -> None:
        # Only now, so that a press meets the controls that were on show and costs no extra frame.
        changed = self.cues.update() or self.stale
        self.stale, self.only_moved = changed or self._moved, self._moved and not changed
        if self.context.scenes.top is self:
            self.update()

    def skip(self) -> None:
        """A click or Enter that hits no control hurries things along."""
        self.motion.skip()
        self.cues.skip()

    def back(self) -> None:
        """Escape, or a gamepad's B."""
        self.context.scenes.pop()

    def update(self) -> None:
        """Once a frame, after input and cues."""

    def shown(self) -> None:
        """Once a frame, the moment that what `draw` last described is on the screen."""

    def counts_at_once(self, press: Press) -> bool:
        """Whether it is part of a race, and so is never taken for a left-over press."""
        return False

    def on_press(self, press: Press) -> bool:
        """Sees each press before the controls do, and says whether it took it."""
        return False

    def on_release(self, release: Release) -> None:
        """A button came up."""

    def on_typed(self, typed: Typed) -> None:
        """Text arrived while `typing`."""

    def on_pad(self, change: PadChanged) -> None:
        number = change.pad + 1
        news = (
            _("Gamepad {number} is ready.") if change.connected else _("Gamepad {number} is gone.")
        )
        self.tell(news.format(number=number))

    def on_file(self, path: str) -> None:
        """A file was dropped on the window."""
        self.context.go.open_file(path)

    def on_quit(self) -> None:
        """The window's close button, or Quit."""
        if self.context.disk.catch_up():
            self.context.scenes.quit()
        else:
            self.context.go.ask_before_quitting()

    def on_focus_lost(self) -> None:
        """The window is no longer the one in front."""

    def on_woken(self) -> None:
        """The game or the whole machine has been suspended, and runs again."""

    def on_front(self) -> None:
        """This scene has come to the top: when pushed, and whenever it is uncovered."""

    def on_behind(self) -> None:
        """This scene has been covered or removed."""
