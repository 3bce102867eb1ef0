"""What only Windows needs. Elsewhere these find and do nothing."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_uppercase


def drives() -> list[Path]:
    """No drive is touched, since a network drive that is out of reach takes long to say so."""
    if sys.platform != "win32":
        return []
    present = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{name}:\\") for bit, name in enumerate(ascii_uppercase) if present >> bit & 1]


@contextmanager
def system_libraries() -> Iterator[None]:
    """A program started within it does not inherit the bundle's folder of DLLs."""
    if sys.platform == "win32":
        kernel, folder = ctypes.windll.kernel32, ctypes.create_unicode_buffer(32768)
        if kernel.GetDllDirectoryW(len(folder), folder):
            # Another thread may be importing meanwhile. This kind of folder is not inherited.
            with os.add_dll_directory(folder.value):
                kernel.SetDllDirectoryW(None)
                try:
                    yield
                finally:
                    kernel.SetDllDirectoryW(folder.value)
            return
    yield
