"""On Wayland a title bar is the desktop's job or, where that declines, libdecor's."""

import ctypes
import os

# The desktops that decline. Weston gives no name.
_DECLINING = {"gnome", "pantheon", "weston", ""}


def lacks_title_bar(video_driver: str) -> bool:
    desktops = os.environ.get("XDG_CURRENT_DESKTOP", "").lower().split(":")
    if video_driver != "wayland" or _DECLINING.isdisjoint(desktops):
        return False
    try:
        ctypes.CDLL("libdecor-0.so.0")
    except OSError:
        return True
    return False
