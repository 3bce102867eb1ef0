"""Where a player's files are kept."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    if chosen := os.environ.get("KITCHEN_TABLE_HOME"):
        path = Path(chosen)
        # As in a shell, a tilde that names no user is part of the name.
        with suppress(RuntimeError):
            path = path.expanduser()
        return path.absolute()
    return user_data_path("kitchen-table", appauthor=False)
