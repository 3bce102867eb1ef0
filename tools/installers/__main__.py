"""python3 -m tools.installers windows|debian|macos, which sets itself up first if need be."""

import os
import sys

from tools.environment import run

# The file's path is all that is printed, for scripts to read.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.exit(run(["installers"], ["-m", "tools.installers.command", *sys.argv[1:]]))
