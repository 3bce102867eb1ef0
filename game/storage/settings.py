"""Settings, each declared beside the code that uses it."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar, cast

from game.games.catalog import GAMES
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.merging import Identity, by_field_apart, by_item
from game.text import languages
from rules.files import plain
from rules.files.schema import Field, Table
from rules.files.values import MAX_USABLE, Choice, Fault, Kind, Switch, Text, Typed, Value, Whole

T = TypeVar("T")
_BY_TYPE: dict[type, Kind] = {
    bool: Switch(),
    str: Text(),
    int: Whole(-(2**31), 2**31 - 1),
    list: Typed(list, "field-not-list"),
    dict: Typed(dict, "field-not-table"),
}


class Setting(NamedTuple, Generic[T]):
    """A stored value: what `kind` reads, or one of `choices`, or else any of the default's type."""

    key: str
    default: T
    choices: Sequence[T] = ()
    identity: Identity = lambda item: item
    """What makes two items of a list the same one."""
    kind: Kind | None = None
    mistaken: tuple[str, ...] = ()
    """Quite different names that people give it."""

    def read(self, table: Value) -> T:
        """Its value in a table. What cannot be used is a doubt, and gives the default."""
        without_game = self.key.rpartition(".")[2]
        field = Field(self._read, self.default, True, (without_game, *self.mistaken))
        # The document has folded the names already, and keeps a second spelling beside ours.
        return cast(T, Table({self.key: field}, spelling=str, excerpt=True)(table)[self.key])

    def _read(self, value: Value) -> object:
        if self.kind:
            return self.kind(value)
        if self.choices:
            numbers = isinstance(self.default, int)
            return _step(value, self.choices) if numbers else Choice(self.choices)(value)
        return _BY_TYPE[type(self.default)](value)

    def keeping(self, stored: object, value: T) -> object:
        """`value`, and all that a stored list or object held which reading passed over."""
        if isinstance(stored, list | dict) and len(stored) > MAX_USABLE:
            return value
        if isinstance(stored, list) and isinstance(value, list):
            return [*value, *(item for item in stored if not self._read_alone([item]))]
        if isinstance(stored, dict) and isinstance(value, dict):
            unread = {
                key: item for key, item in stored.items() if not self._read_alone({key: item})
            }
            return unread | value
        return value

    def merge(self, before: object, ours: object, theirs: object) -> object:
        """Two running copies' changes to this setting."""
        merge = by_item(self.identity) if isinstance(self.default, list) else by_field_apart
        if before is None and isinstance(self.default, list):
            before = self.default
        return merge(before, ours, theirs)

    def _read_alone(self, data: object) -> object:
        return self.read(Value({self.key: data}))


def _step(value: Value, steps: Sequence[Any]) -> object:
    """A number between two steps counts as the higher, so that a low volume is not silence."""
    number, low, high = plain.number(value.data), min(steps), max(steps)
    if number is None or number in steps or not low < number < high:
        return (Whole(low, high) if steps == range(low, high + 1) else Choice(sorted(steps)))(value)
    used = min(step for step in steps if step > number)
    below = max(step for step in steps if step < number)
    doubt = value.fault("field-between-steps", text=value.name, value=number, low=below, used=used)
    value.doubt(doubt, harmless=True)
    return used


def named(kind: Kind, names: Callable[[str], str | None], known: Sequence[str]) -> Kind:
    """For an object whose fields all hold one kind. `names` gives the one that a field means."""

    def read(table: Value) -> dict[str, Any]:
        fields = {}
        for written, value in islice(table.entries(str).items(), MAX_USABLE):
            name = names(written)
            try:
                if name in fields:
                    raise value.fault("field-twice", text=written)
                if name:
                    fields[name] = kind(value)
                elif not plain.is_note(written):
                    raise value.fault("field-not-choice", value=written, known=known)
            except Fault as fault:
                value.doubt(fault, harmless=True)
        return fields

    return read


class Settings:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._document = Document(disk, "settings")
        self._read: dict[str, tuple[object, object]] = {}
        """What each stored value was found to mean, since screens ask in every frame."""

    def __getitem__(self, setting: Setting[T]) -> T:
        """Lists and objects are not to be changed in place."""
        stored, known = self.as_stored(setting), self._read.get(setting.key)
        if known is None or known[0] is not stored:
            doubts: list[Fault] = []
            known = stored, setting.read(Value(dict(self._document.values), doubts=doubts))
            self._read[setting.key] = known
            self._disk.doubts.tell(self._document.file, doubts)
        return cast(T, known[1])

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self._document.set(
            setting.key, setting.keeping(self.as_stored(setting), value), setting.merge
        )

    def as_stored(self, setting: Setting[T]) -> object:
        return self._document.values.get(setting.key)

    def forget(self, setting: Setting[T]) -> None:
        self._document.set(setting.key, None)

    def rename(self, old: Setting[T], new: Setting[T]) -> None:
        """Moves the stored value as it was typed."""
        if old.key != new.key and (stored := self.as_stored(old)) is not None:
            self._document.update({old.key: None, new.key: stored})

    def setter(self, setting: Setting[T]) -> Callable[[T], None]:
        return lambda value: self.__setitem__(setting, value)

    def review(self) -> None:
        """Tidies the file, and reads the shared settings, so that no doubt comes up in a match."""
        self._document.tidy_up()
        for setting in _SHARED:
            self[setting]


def _language(value: Value) -> str:
    """By its code, its own name, or a locale such as `de_AT`."""
    written = Text()(value).strip()
    code = written and languages.named(unicodedata.normalize("NFKC", written))
    if code is None:
        raise value.fault("field-not-choice", value=written, known=languages.available())
    return code


LANGUAGE = Setting("language", "", kind=_language, mistaken=("lang", "sprache"))
"""Empty follows the system."""
EFFECTS_VOLUME = Setting("effects_volume", 70, range(0, 101, 10), mistaken=("volume",))
VOICE_VOLUME = Setting("voice_volume", 100, range(0, 101, 10))
MUTED = Setting("muted", False)
REDUCED_MOTION = Setting("reduced_motion", False)
TEXT_SIZE = Setting("text_size", 100, (100, 125, 150), mistaken=("font_size",))
HIGH_CONTRAST = Setting("high_contrast", False)
FULL_SCREEN = Setting("full_screen", False)
PACE = Setting("pace", "normal", ("slow", "normal", "quick"), mistaken=("speed",))
"""How long the turn-taking games leave things on show. Super-snap's pace is a rule of its own."""
READ_ALOUD = Setting("read_aloud", False)
LAST_GAME = Setting("last_game", "", kind=lambda value: Choice(("", *GAMES))(value))
_SHARED: Sequence[Setting[Any]] = (EFFECTS_VOLUME, VOICE_VOLUME, MUTED, PACE, READ_ALOUD)


def known(game: str) -> Setting[bool]:
    """Whether the game has been learnt or played here."""
    return Setting(f"{game}.known", False)
