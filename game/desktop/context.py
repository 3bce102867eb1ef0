"""What every scene is handed."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.desktop.aloud.narrator import Narrator
from game.desktop.audio import Audio
from game.desktop.input.devices import Devices
from game.desktop.ui.toast import Toast
from game.storage.disk import Disk
from game.storage.document import OpenDocuments
from game.storage.profiles import Profiles
from game.storage.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game.desktop.scenes.stack import SceneStack


class Context(NamedTuple):
    now: Callable[[], float]
    """The app's clock, on which presses are stamped."""
    rng: Random
    background: Callable[[Callable[[], Any]], "Future[Any]"]
    """Runs slow work away from the frame loop."""
    disk: Disk
    documents: OpenDocuments
    settings: Settings
    profiles: Profiles
    audio: Audio
    narrator: Narrator
    devices: Devices
    scenes: "SceneStack"
    toast: Toast
