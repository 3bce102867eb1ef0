"""On Wayland a title bar is the desktop's job or, where that declines, libdecor's."""

import ctypes
import os
import platform
from pathlib import Path

# The desktops that decline. Weston gives no name.
_DECLINING = {"gnome", "pantheon", "weston", ""}
_PREFIXES = "/usr", "/usr/local"


def lacks_title_bar(video_driver: str) -> bool:
    desktops = os.environ.get("XDG_CURRENT_DESKTOP", "").lower().split(":")
    if video_driver != "wayland" or _DECLINING.isdisjoint(desktops):
        return False
    try:
        ctypes.CDLL("libdecor-0.so.0")
    except OSError:
        return True
    # libdecor draws nothing without a plugin, which is a package of its own.
    return not any(any(folder.glob("*.so")) for folder in _plugin_folders())


def _plugin_folders() -> list[Path]:
    if named := os.environ.get("LIBDECOR_PLUGIN_DIR"):
        return [Path(folder) for folder in named.split(os.pathsep)]
    libraries = "lib", "lib64", f"lib/{platform.machine()}-linux-gnu"
    return [Path(root, name, "libdecor/plugins-1") for root in _PREFIXES for name in libraries]
