"""python3 -m tools.installers windows|debian|macos, which sets itself up first if need be."""

import sys

from tools.environment import run

sys.exit(run(["installers"], ["-m", "tools.installers.command", *sys.argv[1:]]))
