"""Imports pygame without the optional parts that the menu would have to wait for."""

import os
import sys
from importlib import import_module

# pygame does without each of these if it is missing. `Audio.start` imports the mixer later.
LEFT_OUT = (
    "importlib.resources",
    "pygame._debug",
    "pygame.mixer",
    "pygame.mixer_music",
    "pygame.system",
    "pygame.typing",
)


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in LEFT_OUT if name not in sys.modules]
    # `None` in this table makes an import fail.
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in hidden:
            del sys.modules[name]
