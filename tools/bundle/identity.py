"""The name, icon and version that a file manager shows."""

import re
from pathlib import Path

import pygame

from game import __version__
from game.desktop.graphics.pictures import svg
from game.desktop.window import TITLE


def write_icon(path: Path) -> str:
    """A PNG, which PyInstaller turns into the icon formats of Windows and macOS."""
    pygame.image.save(svg("app-icon", (1024, 1024)), path)
    return str(path)


def four_numbers(version: str) -> tuple[int, ...]:
    """As Windows counts versions."""
    release = re.split(r"[^\d.]", version)[0].strip(".").split(".")
    return tuple(int(part) for part in [*release, "0", "0", "0"][:4])


def write_windows_version(path: Path) -> str:
    """In the notation of PyInstaller's version files."""
    numbers = four_numbers(__version__)
    fields = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in fields.items())
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])",
        encoding="utf-8",
    )
    return str(path)
