"""What goes into the bundle, and what stays out."""

import pkgutil
import sys
from pathlib import Path

import pymupdf_fonts
from babel.core import Locale, get_global

from game.desktop.graphics.theme import Face
from game.storage.resources import font_file
from game.text.formats import locale_name
from game.text.languages import available
from tools.environment import ROOT

PACKAGES = ("game", "rules")
REPLACEABLE = ("pygame", "pytmx", "bidi")
"""The LGPL wants users able to swap these, so they lie in folders, not inside the program."""

_EVERY_SYSTEM_HAS = {
    # An older copy of these in the bundle would break the system's graphics and sound drivers.
    "linux": (
        *("libstdc++.", "libgcc_s.", "libz."),
        *("libx11.", "libxext.", "libxss.", "libxau.", "libxdmcp.", "libbsd.", "libmd."),
        # It must match the system's plugins, and the game does without it.
        "libdecor-0.",
    ),
    # Windows 10 and later use their own C library, whatever lies beside the program.
    "win32": ("ucrtbase.", "api-ms-win-"),
}
_SPARE_FONT = "FiraGO_Bold"
_UNUSED = (
    *("numpy", "tkinter", "yaml", "setuptools", "pkg_resources", "unittest", "pydoc"),
    *("ssl", "_ssl", "_hashlib", "ftplib", "xmlrpc", "sqlite3", "readline"),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("fontpkg", "fitz", "pygame.docs", "pygame.examples", "pygame.tests"),
)


def is_left_to_system(library: str) -> bool:
    return library.lower().startswith(_EVERY_SYSTEM_HAS.get(sys.platform, ()))


def sources() -> list[Path]:
    return [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]


def modules() -> list[str]:
    """All of ours, since the catalogues import games and tables by name."""
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources()]
    ours = [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]
    return sorted([*ours, *(face.value[0] for face in Face)])


def unused_modules() -> list[str]:
    fonts = [found.name for found in pkgutil.iter_modules(pymupdf_fonts.__path__)]
    return [*_UNUSED, *(f"pymupdf_fonts.{name}" for name in fonts if name != _SPARE_FONT)]


def data_files() -> list[tuple[str, str]]:
    """Each file with its folder in the bundle, which is laid out like the wheel."""
    places = {"game": "game", "rules": "rules", "art": "game/art", "sounds": "game/sounds"}
    files = [
        (str(path), str(Path(place, path.parent.relative_to(ROOT / folder))))
        for folder, place in places.items()
        for path in sorted((ROOT / folder).rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]
    return files + [(str(font_file(*face.value)), f"{face.value[0]}/files") for face in Face]


def without_other_locales(files: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Babel has 30 MB of data, for a thousand locales. Ours stay, and those they inherit from."""
    kept = {"root"}
    for name in (*available(), *map(locale_name, available())):
        name = str(Locale.parse(name))
        while name not in kept:
            kept.add(name)
            name = get_global("parent_exceptions").get(name) or name.rpartition("_")[0] or "root"
    return [file for file in files if _locale_of(Path(file[0])) in (None, *kept)]


def _locale_of(path: Path) -> str | None:
    return path.stem if path.match("babel/locale-data/*.dat") else None
