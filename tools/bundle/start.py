"""The bundle's entry point."""

import os
import sys

from game.cli import main

if __name__ == "__main__":
    # The window starts the system's speech programs, which must not load the bundle's libraries.
    # The workers of `simulate` are copies of the bundle, and must.
    opens_window = not sys.argv[1:] or sys.argv[1].startswith(("open", "--phones"))
    if sys.platform == "linux" and opens_window:
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
    sys.exit(main())
