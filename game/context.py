"""What every scene is handed."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.aloud.narrator import Narrator
from game.audio import Audio
from game.input.devices import Devices
from game.storage.disk import Disk
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.ui.toast import Toast

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game.scenes.stack import SceneStack


class Context(NamedTuple):
    now: Callable[[], float]
    """The app's clock, on which presses are stamped."""
    rng: Random
    background: Callable[[Callable[[], Any]], "Future[Any]"]
    """Runs slow work away from the frame loop."""
    disk: Disk
    settings: Settings
    profiles: Profiles
    audio: Audio
    narrator: Narrator
    devices: Devices
    scenes: "SceneStack"
    toast: Toast
