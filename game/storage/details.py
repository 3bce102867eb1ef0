"""What the players have changed in one of a game's presets."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from game.games.entry import GameEntry
from game.storage.settings import Setting, Settings

T = TypeVar("T")


def preset_setting(entry: GameEntry) -> Setting[str]:
    return Setting(f"{entry.name}.preset", "printed", list(entry.spec.presets))


class Details:
    """Reads and writes like `Settings`, but each preset keeps its own changes.

    A detail is a setting called `<game>.<option>`, whose default is the printed game's. Until it
    is changed, it has the preset's value for that option.
    """

    def __init__(
        self, settings: Settings, entry: GameEntry, preset: str, declared: Sequence[Setting[Any]]
    ) -> None:
        self.preset = preset
        self._settings, self._entry, self._declared = settings, entry, declared
        self._given = {
            option: list(value) if isinstance(value, tuple) else value
            for option, value in entry.spec.presets[preset].options.items()
        }

    def __getitem__(self, detail: Setting[T]) -> T:
        return self._settings[self._own(detail)]

    def __setitem__(self, detail: Setting[T], value: T) -> None:
        """Whoever changes a preset has chosen it, whatever is suggested later."""
        self._settings[preset_setting(self._entry)] = self.preset
        if value == self._own(detail).default:
            self.reset(detail)
        else:
            self._settings[self._own(detail)] = value

    def setter(self, detail: Setting[T]) -> Callable[[T], None]:
        return partial(self.__setitem__, detail)

    @property
    def changed(self) -> list[Setting[Any]]:
        return [it for it in self._declared if self[it] != self._own(it).default]

    @property
    def ever_stored(self) -> bool:
        return any(self._settings.as_stored(self._own(it)) is not None for it in self._declared)

    def reset(self, *details: Setting[Any]) -> None:
        """These details, or else all of them, go back to the preset's values."""
        for detail in details or self._declared:
            self._settings.forget(self._own(detail))

    def options(self) -> dict[str, Any]:
        """The preset's options with the changes on top, but for what is as in the printed game."""
        options = dict(self._given)
        for detail in self.changed:
            options[self._option(detail)] = self[detail]
            if self[detail] == detail.default:
                del options[self._option(detail)]
        return options

    def inherit(self) -> None:
        """Takes over the details from before each preset had its own, so that they play alike."""
        for detail in self._declared:
            own = self._own(detail)
            if self._settings[detail] == own.default:
                self._settings.forget(detail)
            elif self._settings.as_stored(detail) is None:
                self._settings[own] = detail.default
            else:
                self._settings.rename(detail, own)

    def _option(self, detail: Setting[Any]) -> str:
        return detail.key.removeprefix(f"{self._entry.name}.")

    def _own(self, detail: Setting[T]) -> Setting[T]:
        option = self._option(detail)
        key = detail.key
        if self.preset != "printed":
            key = f"{self._entry.name}.{self.preset}.{option}"
        default: Any = self._given.get(option, detail.default)
        return detail._replace(key=key, default=default)
