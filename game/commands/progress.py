"""A progress line for whoever watches a terminal."""

import sys
from threading import RLock
from typing import NoReturn

from tqdm import tqdm


def progress_line(matches: int) -> "tqdm[NoReturn]":
    """Writes nothing unless standard error is a terminal, and clears its line at the end."""
    # Workers are started beside it, and should inherit no thread and no lock between processes.
    tqdm.monitor_interval = 0
    tqdm.set_lock(RLock())
    return tqdm(
        total=matches,
        bar_format="[{bar:24}] {n}/{total} matches, {remaining} left",
        ascii="-#",
        mininterval=0,
        leave=False,
        disable=not (sys.stderr and sys.stderr.isatty()),
        # It would hide on a terminal that does not tell its size.
        ncols=79,
        nrows=24,
    )
