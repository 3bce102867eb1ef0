"""Loads the other screens while the menu waits, so that no later frame has to."""

import gc
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from game.text import languages
from game.text.animals import ANIMALS

# From the bottom up, so that each module finds most of what it imports loaded.
_LIBRARIES = "pytmx", "babel", "babel.dates", "babel.numbers"
_PACKAGES = (
    *("rules", "game.text", "game.host", "game.storage", "game.statistics"),
    *("game.desktop.ui", "game.desktop.faces", "game.desktop.scenes", "game.games"),
)
# A game's page waits until phones are on, and the window uses none of the library's older names.
_LEFT_OUT = ".phone", "rules.bots"


def preloading() -> Iterator[bool]:
    """One module a step. It is for the frame's thread, as two that import at once may deadlock."""
    # Modules stay for good, and going through them would be most of each garbage collection.
    for _step in _loading():
        gc.freeze()
        yield True


def _loading() -> Iterator[bool]:
    for name in _LIBRARIES:
        import_module(name)
        yield True
    for name in _PACKAGES:
        yield from _with_all_in_it(name)
    # Babel reads a language's conventions when they are first asked for.
    import_module("game.text.formats").listed(["", ""])
    yield True
    # A table looks for its players' names among the animals of every language.
    for code in languages.available():
        languages.own_name(code)
        yield True
    for name in ANIMALS.values():
        languages.in_every_language(name)
        yield True


def _with_all_in_it(name: str) -> Iterator[bool]:
    module = import_module(name)
    yield True
    within = iter_modules(getattr(module, "__path__", []), f"{name}.")
    for inner in sorted(within, key=lambda inner: inner.ispkg):
        if not inner.name.endswith(_LEFT_OUT):
            yield from _with_all_in_it(inner.name)
