"""Settings, each declared beside the code that uses it."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.merging import Identity, by_field_apart, by_item

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """A stored value of the default's JSON type and, if given, among `choices`."""

    key: str
    default: T
    choices: Sequence[T] = ()
    identity: Identity = lambda item: item
    """What makes two items of a list the same one."""

    def accepts(self, value: object) -> bool:
        return type(value) is type(self.default) and (not self.choices or value in self.choices)

    def merge(self, before: object, ours: object, theirs: object) -> object:
        """Two running copies' changes to this setting."""
        merge = by_item(self.identity) if isinstance(self.default, list) else by_field_apart
        if before is None and isinstance(self.default, list):
            before = self.default
        return merge(before, ours, theirs)


class Settings:
    def __init__(self, disk: Disk) -> None:
        self._document = Document(disk, "settings")

    def __getitem__(self, setting: Setting[T]) -> T:
        """Lists and objects are the caller's to check, and not to change in place."""
        value = self._document.values.get(setting.key)
        return cast(T, value) if setting.accepts(value) else setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self._document.set(setting.key, value, setting.merge)

    def setter(self, setting: Setting[T]) -> Callable[[T], None]:
        return lambda value: self.__setitem__(setting, value)


LANGUAGE = Setting("language", "")
"""Empty follows the system."""
EFFECTS_VOLUME = Setting("effects_volume", 70, range(0, 101, 10))
VOICE_VOLUME = Setting("voice_volume", 100, range(0, 101, 10))
MUTED = Setting("muted", False)
REDUCED_MOTION = Setting("reduced_motion", False)
TEXT_SIZE = Setting("text_size", 100, (100, 125, 150))
HIGH_CONTRAST = Setting("high_contrast", False)
FULL_SCREEN = Setting("full_screen", False)
PACE = Setting("pace", "normal", ("slow", "normal", "quick"))
"""How long the turn-taking games leave things on show. Super-snap's pace is a rule of its own."""
READ_ALOUD = Setting("read_aloud", False)
LAST_GAME = Setting("last_game", "")


def known(game: str) -> Setting[bool]:
    """Whether the game has been learnt or played here."""
    return Setting(f"{game}.known", False)
