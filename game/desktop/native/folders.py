"""Folders as the system's own file manager shows them."""

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.desktop.native import windows
from game.text import _

_MOUNTS = ("/Volumes", "/run/media", "/media")
# A memory stick carries these to systems that do not know that they are hidden.
_HOUSEKEEPING = ("$recycle.bin", "system volume information", "lost+found")


class Entry(NamedTuple):
    name: str
    path: Path
    is_folder: bool


ALL_DRIVES = Path()
"""Stands for the level above Windows' drives, which is no folder."""


def listing(folder: Path) -> list[Entry]:
    """What is not hidden. Raises `OSError`."""
    if folder == ALL_DRIVES:
        return [Entry(str(drive).rstrip("\\"), drive, True) for drive in windows.drives()]
    with os.scandir(folder) as found:
        return [Entry(it.name, Path(it.path), is_folder(it)) for it in found if not _is_hidden(it)]


def above(folder: Path) -> Path | None:
    if folder.parent != folder:
        return folder.parent
    return ALL_DRIVES if folder != ALL_DRIVES and windows.drives() else None


def places() -> list[Entry]:
    own = [
        (_("Documents"), platformdirs.user_documents_path()),
        (_("Downloads"), platformdirs.user_downloads_path()),
        (_("Desktop"), platformdirs.user_desktop_path()),
        (_("Home folder"), Path.home()),
    ]
    drives = [ALL_DRIVES] if windows.drives() else list(filter(is_folder, map(Path, _MOUNTS)))
    found = [Entry(name, path, True) for name, path in own if is_folder(path)]
    return found + [Entry(_("Drives"), path, True) for path in drives[:1]]


def is_folder(path: Path | os.DirEntry[str]) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False


def _is_hidden(item: os.DirEntry[str]) -> bool:
    if item.name.startswith(".") or item.name.casefold() in _HOUSEKEEPING:
        return True
    with suppress(OSError):
        status = item.stat(follow_symlinks=False)
        on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)
    return False
