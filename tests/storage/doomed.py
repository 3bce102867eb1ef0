"""The real app, ended in its first frame with a slow save under way: `doomed HOW`."""

import os
import signal
import sys
import time

from game.cli import main
from game.desktop import crash
from game.desktop.scenes.menu import MenuScene
from game.desktop.window import Window
from game.storage.matches import MatchFolder
from tests.storage.samples import CABBAGES


def end(menu):
    MenuScene.shown = lambda _menu: None
    MatchFolder(menu.context.disk).file(CABBAGES).save(CABBAGES)
    if sys.argv[1].startswith("SIG"):
        signal.raise_signal(getattr(signal, sys.argv[1]))
    else:
        raise ZeroDivisionError("planted")


if __name__ == "__main__":
    # A shell's background job starts with Ctrl-C ignored, and the game respects that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.fsync = lambda _descriptor: time.sleep(0.2)
    MenuScene.shown = end
    if sys.argv[1] == "error-on-screen":
        Window.visible, crash.SHOWN_FOR_SECONDS = True, 0.2
    sys.exit(main([]))
